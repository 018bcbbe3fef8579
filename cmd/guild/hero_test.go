package main

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestHeroNewShowAndList(t *testing.T) {
	s := newShell(t)
	made := runJSON[heroResult](s, "hero", "new", "--archetype", "barbarian", "--species", "Orc",
		"--name", "Łukasz", "--seed", "1")
	// Str +3, Attack +2 and melee +1; 10 + End +2.
	if made.Melee != 6 || made.MaxHP != 12 || made.Defense != 13 || made.Skills["outdoors"] != 2 ||
		len(made.Problems) != 0 {
		t.Errorf("made %+v", made)
	}
	if shown := runJSON[heroResult](s, "hero", "show", "lukasz"); !reflect.DeepEqual(shown, made) {
		t.Errorf("shown as %+v", shown)
	}
	if web := runJSON[heroResult](s, "hero", "show", "Łukasz", "--rules", "web"); web.Defense != 11 {
		t.Errorf("Defense %d under the Web edition", web.Defense)
	}
	s.run("hero", "party", "--size", "3", "--level", "5")
	if all, found := runJSON[[]heroResult](s, "list", "heroes"),
		runJSON[[]heroResult](s, "list", "heroes", "--search", "LUKASZ orc"); len(all) != 4 || len(found) != 1 {
		t.Errorf("listed %d, found %d", len(all), len(found))
	}
	s.refuses("no archetype named", "hero", "new", "--archetype", "Plumber")
	s.refuses("0 to 10", "hero", "new", "--level", "11")
	s.refuses("name is too long", "hero", "new", "--name", strings.Repeat("ł", 1001))
	s.refuses("species is too long", "hero", "new", "--species", strings.Repeat("ł", 1001))
	s.run("hero", "new", "--name", strings.Repeat("ł", 1000))
	s.refuses("no hero named", "hero", "show", "Nobody")
}

func TestHeroFilesGoOutAndComeBack(t *testing.T) {
	here, there := newShell(t), newShell(t)
	made := runJSON[heroResult](here, "hero", "new", "--archetype", "Mage", "--name", "Ada",
		"--level", "7", "--seed", "2")
	file, cut := here.path("Ada.MAGHero"), here.path("cut.MAGHero")
	here.run("export", "hero", "Ada", "-o", file)
	text, err := os.ReadFile(file)
	if err != nil || os.WriteFile(cut, text[:200], 0o600) != nil {
		t.Fatal(err)
	}

	there.refuses("cut short", "import", file, cut)
	if heroes := runJSON[[]heroResult](there, "list", "heroes"); len(heroes) != 0 {
		t.Fatalf("a failed import left %d Heroes", len(heroes))
	}
	there.run("import", file, file)
	if out := there.run("import", file); !strings.Contains(out, "unchanged") {
		t.Errorf("a second import said %q", out)
	}
	if heroes := runJSON[[]heroResult](there, "list", "heroes"); !reflect.DeepEqual(heroes, []heroResult{made}) {
		t.Errorf("imported %+v, want %+v", heroes, made)
	}

	if err := os.WriteFile(file, []byte(strings.Replace(string(text), `"totalXp": 70`, `"totalXp": "73"`, 1)),
		0o600); err != nil {
		t.Fatal(err)
	}
	if out := there.run("import", file); !strings.Contains(out, "XP 70 → 73") ||
		runJSON[heroResult](there, "hero", "show", "Ada").XP != 73 {
		t.Errorf("an update said %q", out)
	}
	if there.run("import", file, "--keep-both"); len(runJSON[[]heroResult](there, "list", "heroes")) != 2 {
		t.Error("--keep-both did not add a second Hero")
	}
}
