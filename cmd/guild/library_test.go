package main

import (
	"os"
	"testing"
)

func (s shell) heroCount() int {
	s.t.Helper()
	return len(runJSON[[]struct{ Name string }](s, "list", "heroes"))
}

func TestBackupAndRestore(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--archetype", "Monk", "--name", "Ada")
	s.run("backup", "-o", s.path("copy.db"))
	s.run("hero", "new", "--archetype", "Mage", "--name", "Bo")
	if s.run("restore", s.path("copy.db")); s.heroCount() != 1 {
		t.Errorf("restored %d Heroes", s.heroCount())
	}

	if err := os.Truncate(s.path("library.db"), 5000); err != nil {
		t.Fatal(err)
	}
	s.refuses("damaged", "list", "heroes")
	if s.run("restore", s.path("copy.db")); s.heroCount() != 1 {
		t.Errorf("restored %d Heroes over the damage", s.heroCount())
	}

	s.refuses("library itself", "backup", "-o", s.path("library.db"))
	s.refuses("library itself", "export", "library", "-o", s.path("library.db"))
	s.refuses("no such file", "restore", s.path("missing.db"))
	s.run("export", "library", "-o", s.path("all.json"))
	s.refuses("guild import", "restore", s.path("all.json"))
}

func TestExportedLibraryImportsElsewhereOnce(t *testing.T) {
	home, away := newShell(t), newShell(t)
	home.run("hero", "new", "--archetype", "Monk", "--name", "Łukasz", "--level", "4")
	home.run("export", "library", "-o", home.path("all.json"))
	away.run("import", home.path("all.json"))
	away.run("import", home.path("all.json"))
	if theirs, ours := away.run("hero", "show", "lukasz"), home.run("hero", "show", "lukasz"); theirs != ours ||
		away.heroCount() != 1 {
		t.Errorf("%d Heroes arrived, one as\n%s\nfrom\n%s", away.heroCount(), theirs, ours)
	}
}
