package main

import (
	"os"
	"strings"
	"sync"
	"testing"

	"guildhall/storage/library"
)

func (s shell) file(name, content string) string {
	s.t.Helper()
	if err := os.WriteFile(s.path(name), []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return s.path(name)
}

func TestImportsAtOnceAddEachThingOnce(t *testing.T) {
	s := newShell(t)
	files := []string{s.file("a.csv", "name,attack,AC,hp\nEel,1,10,5\n"),
		s.file("a.MAGHero", `{"name": "Ada", "stats": {}}`)}
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			if _, stderr, status := s.try("import", files[0], files[1]); status != 0 {
				t.Error(stderr)
			}
		})
	}
	all.Wait()
	s.holdsOneOfEach()
}

func TestAnExportAndTheFilesItCameFromAddEachThingOnce(t *testing.T) {
	from, to := newShell(t), newShell(t)
	table, ada := from.file("a.csv", "name,attack,AC,hp\nEel,1,10,5\n"),
		from.file("a.MAGHero", `{"name": "Ada", "stats": {}}`)
	from.run("import", table, ada)
	from.run("export", "library", "-o", from.path("all.json"))
	to.refuses("nothing was imported", "import", from.path("all.json"), from.file("bad.csv", "name"))
	if got := to.run("list", "heroes", "--json"); got != "[]\n" {
		t.Errorf("a refused import left %s", got)
	}
	to.run("import", table, from.path("all.json"), ada)
	to.holdsOneOfEach()
}

func TestMixedImportIsOneWrite(t *testing.T) {
	from, to := newShell(t), newShell(t)
	from.run("hero", "new", "--name", "Bo")
	from.run("export", "library", "-o", from.path("all.json"))
	to.run("import", from.file("a.csv", "name,attack,AC,hp\nEel,1,10,5\n"), from.path("all.json"),
		from.file("a.MAGHero", `{"name": "Ada", "stats": {}}`))
	lib, err := library.Open(to.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	revision, _ := lib.Revision()
	if party, _ := lib.Party(); len(party) != 2 || party[0].Revision != revision || party[1].Revision != revision {
		t.Errorf("the write %d made the party %+v", revision, party)
	}
}

func (s shell) holdsOneOfEach() {
	s.t.Helper()
	heroes, creatures := runJSON[[]struct{}](s, "list", "heroes"), runJSON[[]struct{}](s, "list", "creatures", "--mine")
	if len(heroes) != 1 || len(creatures) != 1 {
		s.t.Errorf("the library has %d Heroes and %d creatures", len(heroes), len(creatures))
	}
}

func TestImportOfAnEmptyExportIsAnEmptyList(t *testing.T) {
	s := newShell(t)
	s.run("list", "creatures")
	s.run("export", "library", "-o", s.path("empty.json"))
	if got := s.run("import", s.path("empty.json"), "--json"); got != "[]\n" {
		t.Errorf("printed %q", got)
	}
}

func TestImportSaysWhatToDoWithAnotherKindOfFile(t *testing.T) {
	s := newShell(t)
	s.run("list", "creatures")
	s.run("backup", "-o", s.path("copy.db"))
	s.refuses("guild restore", "import", s.path("copy.db"))
	s.refuses(".csv", "import", s.file("monsters", "name,attack,AC,hp"))
}

func TestOutputMustBeAFileOfItsOwn(t *testing.T) {
	s := newShell(t)
	s.run("list", "creatures")
	for _, command := range [][]string{{"backup"}, {"export", "library"}, {"export", "creatures"}, {"print", "blank"}} {
		s.refuses("the library itself", append(command, "-o", s.path("library.db-journal"))...)
		s.refuses("the name of a file", append(command, "-o", "-")...)
		s.refuses("the name of a file", append(command, "-o", "")...)
	}
}

func TestReadingAHeroFileWarnsOfWhatWasInterpreted(t *testing.T) {
	s := newShell(t)
	path := s.file("a.MAGHero",
		`{"name": "Ada", "level": 2.5, "stats": {}, "weapons": [{"name": "Zap", "type": "Laser"}]}`)
	if _, stderr, status := s.try("hero", "show", path); status != 0 || !strings.Contains(stderr, "2.5") ||
		!strings.Contains(stderr, "Laser") {
		t.Errorf("exited %d, warning %q", status, stderr)
	}
}

func TestNamesakesAreToldApartBySpellingOrID(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--name", "Bo", "--archetype", "Monk")
	s.run("hero", "new", "--name", "BO", "--archetype", "Spy")
	if stdout, stderr, _ := s.try("hero", "show", "Bo"); !strings.Contains(stdout, "Monk") || stderr != "" {
		t.Errorf("the exact spelling showed %q, warning %q", stdout, stderr)
	}
	s.run("hero", "new", "--name", "Bo", "--archetype", "Mage")
	stdout, stderr, _ := s.try("hero", "show", "Bo")
	_, id, _ := strings.Cut(stderr, "ID: ")
	if older := s.run("hero", "show", strings.Trim(id, "[]\n")); !strings.Contains(stdout, "Mage") ||
		!strings.Contains(older, "Monk") {
		t.Errorf("showed %q, and by ID %q", stdout, older)
	}
	s.refuses("one line", "hero", "new", "--name", "Bo\nBo")
}
