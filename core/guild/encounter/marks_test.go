package encounter_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func groupOf(r *guild.Ruleset, name string, count int) encounter.Group {
	return encounter.NewGroup(r, &creature.Creature{Name: name}, count)
}

func TestTheLineupHasTheNamesAndMarksOfTheFight(t *testing.T) {
	r := guild.Rules(guild.GM)
	heroes := []hero.Hero{{Header: record.Header{ID: "a"}, Name: "Trix"},
		{Header: record.Header{ID: "b"}, Name: "Trix"}}
	for seed := range uint64(50) {
		random, e := rand.New(rand.NewPCG(seed, 0)), encounter.Encounter{Map: grid.Blank()}
		e.AddHeroes(heroes...)
		for range 6 {
			g := groupOf(r, []string{"Troll", "Treant", "Tree Rat", "Tree Raven"}[random.IntN(4)], 1+random.IntN(3))
			g.Hidden, g.Ally, g.Minions = random.IntN(3) == 0, random.IntN(6) == 0, random.IntN(4)/3*4
			if random.IntN(5) == 0 {
				g.Creature.Talents = []creature.Talent{{ID: "invisibility", Force: 2, Permanent: true}}
			}
			e.Groups = append(e.Groups, g)
			e.Map.SetFog(true, grid.Cell{X: 13 + random.IntN(3), Y: 6 + random.IntN(3)})
		}
		fight, err := combat.Begin(e.Setup(r, heroes, seed))
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range []combat.CommandKind{combat.Note, combat.Start} {
			if _, err := fight.Play(combat.Command{Kind: c}); err != nil {
				t.Fatal(err)
			}
			marks := fight.Marks()
			for i, f := range e.Lineup(r, heroes) {
				if name := fight.Name(combat.ID(i + 1)); f.Name != name || f.Mark != marks[i] {
					t.Fatalf("seed %d: %s (%s) is %s (%s) after %s", seed, f.Name, f.Mark, name, marks[i], c)
				}
			}
			if slices.Sort(marks); len(slices.Compact(marks)) != len(fight.State().Fighters) {
				t.Fatalf("seed %d: two tokens share a mark", seed)
			}
		}
	}
}

func TestTheHiddenLeaveNoGapInTheRanks(t *testing.T) {
	r := guild.Rules(guild.GM)
	e := encounter.Encounter{Map: grid.Blank(), Groups: []encounter.Group{groupOf(r, "Troll", 1)}}
	alone := e.Lineup(r, nil)[0]
	e.Groups = slices.Insert(e.Groups, 0, groupOf(r, "Troll", 2))
	e.Groups[0].Hidden = true
	if f := e.Lineup(r, nil)[2]; f.At != alone.At || f.Mark != "Tr" {
		t.Errorf("the troll in sight is %s on %s, not Tr on %s", f.Mark, f.At, alone.At)
	}
}
