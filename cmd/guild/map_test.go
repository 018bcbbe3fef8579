package main

import (
	"slices"
	"testing"

	"guildhall/core/guild/encounter"
	"guildhall/storage/library"
)

func TestMapNewSavesWhatMapShowCounts(t *testing.T) {
	s := newShell(t)
	kinds := runJSON[[]string](s, "map", "kinds")
	if len(kinds) < 12 || !slices.Contains(kinds, "dungeon") {
		t.Fatalf("the kinds are %q", kinds)
	}
	s.run("hero", "party", "--size", "2", "--seed", "1")
	made := runJSON[newMapReport](s, "map", "new", "--name", "Red Dog", "--kind", "Saloon", "--seed", "7")
	shown := runJSON[mapReport](s, "map", "show", "red dog")
	if shown != made.mapReport || shown.Regions != 1 || shown.Doors < 2 || shown.WallEdges == 0 || shown.Picture ||
		made.Setting != "western" || made.Seed != 7 {
		t.Errorf("made %+v and showed %+v", made, shown)
	}
	again := runJSON[newMapReport](s, "map", "new", "--name", "Red Dog", "--kind", "tavern", "--setting", "Western",
		"--seed", "7")
	if again != made {
		t.Errorf("the same seed made %+v and then %+v", made, again)
	}
	if got := runJSON[[]encounterReport](s, "list", "encounters"); len(got) != 2 || !got[0].Map || got[0].Heroes != 2 {
		t.Errorf("the library holds %+v", got)
	}
}

func TestMapRefusesWhatItCannotDo(t *testing.T) {
	s := newShell(t)
	s.refuses("choose from dungeon, cave", "map", "new", "--name", "A", "--kind", "volcano")
	s.refuses("choose from fantasy, horror", "map", "new", "--name", "A", "--setting", "noir")
	s.refuses("choose from small, usual, large", "map", "new", "--name", "A", "--size", "vast")
	s.refuses("one line", "map", "new", "--name", " ")
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	if err := lib.Save(&encounter.Encounter{Name: "Parley"}); err != nil {
		t.Fatal(err)
	}
	s.refuses("has no map", "map", "show", "Parley")
	s.refuses("no encounter named", "map", "show", "A")
}
