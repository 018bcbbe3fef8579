package encounter_test

import (
	"encoding/json"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

var rules = guild.Rules(guild.GM)

func parsed(t *testing.T, shorthand string) *creature.Creature {
	t.Helper()
	c, err := creature.Parse(rules, shorthand)
	if err != nil {
		t.Fatal(err)
	}
	c.ID = record.ID(c.Name)
	return &c
}

func named(names ...string) (heroes []hero.Hero) {
	for _, name := range names {
		heroes = append(heroes, hero.Hero{Header: record.Header{ID: record.ID(name)}, Name: name})
	}
	return heroes
}

func TestLineupNumbersCopiesAndLeavesOutWhoIsNotThere(t *testing.T) {
	heroes := named("Ada", "Absent", "Dead", "Deleted")
	heroes[2].Dead = true
	var e encounter.Encounter
	e.AddHeroes(heroes...)
	e.AddHeroes(heroes[0])
	e.Party[1].Absent = true
	goblin := parsed(t, "Goblin +3/14/8")
	e.Add(rules, goblin, 1)
	e.Add(rules, parsed(t, "Giant +6/12/12"), 1)
	e.Add(rules, goblin, 1)
	lurker, mob := encounter.NewGroup(rules, goblin, 1), encounter.NewGroup(rules, goblin, 1)
	lurker.Hidden, mob.Minions = true, 4
	e.Join(lurker)
	e.Join(mob)

	var names []string
	for _, f := range e.Lineup(rules, heroes[:3]) {
		names = append(names, f.Name)
	}
	if want := []string{"Ada", "Goblin 1", "Goblin 2", "Giant", "Goblin 3",
		"Goblin minions"}; !slices.Equal(names, want) {
		t.Errorf("lineup is %q", names)
	}
	if got := e.Summary(); got != "2 × Goblin, Giant, Goblin, 4 × Goblin minions" {
		t.Errorf("summary is %q", got)
	}
}

func TestAGroupKeepsItsOwnCopyAndNoticesTheCompendiumChanging(t *testing.T) {
	goblin := parsed(t, "Goblin +3/14/8")
	goblin.Tags = []string{"small"}
	g := encounter.NewGroup(rules, goblin, 3)
	g.Creature.HP, g.Creature.Tags[0] = 20, "boss"
	goblin.Revision++
	if goblin.HP != 8 || goblin.Tags[0] != "small" || g.Outdated(goblin) {
		t.Fatalf("editing the copy reached the compendium's: %+v", goblin)
	}
	goblin.Defense = 15
	if !g.Outdated(goblin) || g.Creature.Defense != 14 {
		t.Fatal("a change in the compendium must be shown, and not applied")
	}
	if g.Decline(goblin); g.Outdated(goblin) || g.Creature.Defense != 14 {
		t.Error("declining must keep the copy and stop the notice")
	}
	if g.Update(rules, goblin); g.Creature.Defense != 15 || g.Creature.HP != 20 || g.Count != 3 {
		t.Errorf("adopted %+v", g)
	}
}

func TestPlacementIsSavedAndNobodyStandsInAWallOrOnAnother(t *testing.T) {
	heroes := named("Ada", "Bo")
	var e encounter.Encounter
	e.AddHeroes(heroes...)
	giant := parsed(t, "Giant +6/12/12")
	giant.Size = guild.Huge
	e.Add(rules, giant, 2)
	e.Map, _ = grid.New(12, 8)
	lineup := e.Lineup(rules, heroes)
	lineup[1].At, lineup[3].At = grid.Cell{X: 11}, grid.Cell{X: 0, Y: 5}
	e.Place(lineup)

	text, err := json.Marshal(&e)
	var back encounter.Encounter
	if err != nil || json.Unmarshal(text, &back) != nil {
		t.Fatalf("%v: %s", err, text)
	}
	back.Groups[0].Count++
	back.Map.Paint(grid.Wall, lineup[0].At)
	again := back.Lineup(rules, heroes)
	if again[1].At != lineup[1].At || again[3].At != lineup[3].At {
		t.Errorf("placed at %v and %v", again[1].At, again[3].At)
	}
	for i, f := range again {
		crowded := slices.ContainsFunc(again[:i],
			func(o encounter.Figure) bool { return o.Stands().Distance(f.Stands()) == 0 })
		if crowded || !back.Map.Fits(f.Stands()) {
			t.Errorf("%s cannot stand at %v", f.Name, f.At)
		}
	}
}

func TestR17MinionsFormTheFewestEvenGroups(t *testing.T) {
	for heads, want := range map[int][]int{2: {2}, 5: {5}, 6: {3, 3}, 7: {4, 3}, 11: {4, 4, 3}} {
		var got []int
		for _, g := range encounter.Minions(rules, parsed(t, "Goblin +3/14/8"), heads) {
			got = append(got, slices.Repeat([]int{g.Minions}, g.Count)...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d minions form %v", heads, got)
		}
	}
}
