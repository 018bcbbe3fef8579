package main

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (s shell) content(path string) []byte {
	s.t.Helper()
	content, err := os.ReadFile(path)
	s.must(err)
	return content
}

func (s shell) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func TestOutputReplacesOnlyItsOwnKindAndKeepsTheOldFile(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--archetype", "Monk", "--name", "Ada")
	writers := [][]string{{"print", "chase"}, {"backup"}, {"export", "library"}, {"export", "hero", "Ada"},
		{"export", "creatures", "--search", "giant"}}
	// No file has an ending, and each writer's own comes at its index.
	var files []string
	for _, writer := range writers {
		files = append(files, s.path(strings.Join(writer, " ")))
		s.run(slices.Concat(writer, []string{"-o", files[len(files)-1]})...)
	}
	for name, content := range map[string]string{"thesis.pdf": "PK\x03\x04word/", "diary.csv": "Dear diary,\n",
		"budget.csv": "name,cost\nrent,900\n", "package.json": `{"name": "x", "version": 1}`} {
		files = append(files, s.path(name))
		s.must(os.WriteFile(s.path(name), []byte(content), 0o600))
	}
	db, err := sql.Open("sqlite3", s.path("recipes.db"))
	s.must(err)
	_, err = db.Exec(`CREATE TABLE soups (name)`)
	s.must(errors.Join(err, db.Close()))
	files = append(files, s.path("recipes.db"))

	for w, writer := range writers {
		for f, file := range files {
			before := s.content(file)
			_, said, status := s.try(slices.Concat(writer, []string{"-o", file})...)
			_, kept, replaced := strings.Cut(strings.TrimSpace(said), "in the trash, as ")
			if !replaced {
				kept = file
			}
			if replaced != (w == f) || replaced != (status == 0) || !bytes.Equal(s.content(kept), before) {
				t.Errorf("%v onto %s exited %d: %s", writer, filepath.Base(file), status, said)
			}
		}
	}
}

func TestMistypedLibraryNeverReplacesAGoodCopy(t *testing.T) {
	home, typo := newShell(t), newShell(t)
	home.run("hero", "new", "--name", "Ada")
	copies := map[string][]string{"good.db": {"backup"}, "good.json": {"export", "library"}}
	for name, command := range copies {
		home.run(append(command, "-o", home.path(name))...)
		typo.refuses("no such library", append(command, "-o", home.path(name))...)
	}
	home.run("export", "creatures", "-o", home.path("good.csv"))
	typo.refuses("no such library", "export", "creatures", "-o", home.path("good.csv"))
	typo.refuses("no such library", "export", "hero", "Ada", "-o", home.path("ada.MAGHero"))
	if made, _ := os.ReadDir(typo.dir); len(made) > 0 {
		t.Fatalf("it made %v", made)
	}
	for _, creates := range []bool{true, false} {
		_, said, status := typo.try("list", "creatures")
		if status != 0 || strings.Contains(said, "created a new library") != creates {
			t.Errorf("exited %d: %q", status, said)
		}
	}
	for name, command := range copies {
		typo.refuses("is empty", append(command, "-o", home.path(name))...)
	}
	typo.refuses("is empty", "export", "creatures", "--mine", "-o", home.path("good.csv"))
}

func TestLostLibraryNamesItsBackup(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--name", "Ada")
	for _, lose := range []func(string) error{os.Remove, func(path string) error { return os.Truncate(path, 0) }} {
		s.must(lose(s.path("library.db")))
		backups, _ := filepath.Glob(s.path("library.db.backups/*.db"))
		s.refuses(backups[len(backups)-1], "hero", "new")
		if s.run("restore", backups[len(backups)-1]); s.heroCount() != 1 {
			t.Errorf("restored %d Heroes", s.heroCount())
		}
	}
}

func TestRestoreLeavesAnotherKindOfFileAlone(t *testing.T) {
	home, away := newShell(t), newShell(t)
	home.run("hero", "new")
	away.must(os.WriteFile(away.path("library.db"), []byte("Chapter one"), 0o600))
	away.refuses("not a Guildhall library", "restore", home.path("library.db"))
}
