package main

import (
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/storage/library"
)

func TestListEncountersSearchesNamesAndFoes(t *testing.T) {
	s := newShell(t)
	if got := s.run("list", "encounters", "--json"); got != "[]\n" {
		t.Errorf("an empty library lists %q", got)
	}
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	bridge := encounter.Encounter{Name: "Bridge"}
	bridge.Add(guild.Rules(guild.GM), &creature.Creature{Name: "Troll", HP: 30}, 2)
	if err := lib.Save(&bridge, &encounter.Encounter{Name: "Café"}); err != nil {
		t.Fatal(err)
	}
	if got := s.run("list", "encounters"); got != "Bridge: 2 × Troll\nCafé: No foes yet\n" {
		t.Errorf("the list is %q", got)
	}
	for search, want := range map[string]string{"troll": "Bridge", "cafe": "Café"} {
		got := runJSON[[]struct{ Name string }](s, "list", "encounters", "--search", search)
		if len(got) != 1 || got[0].Name != want {
			t.Errorf("%q finds %v", search, got)
		}
	}
}
