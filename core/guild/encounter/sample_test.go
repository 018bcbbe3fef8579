package encounter_test

import (
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
)

// emptied is a compendium from which everything has been deleted.
type emptied struct {
	record.Shelf[creature.Creature]
}

func (emptied) Get(record.ID) (creature.Creature, error) {
	return creature.Creature{}, record.ErrNotFound
}

func TestTheBoardNamesAndPlacesEveryoneAsThePrintedLineupDoes(t *testing.T) {
	party := named("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
	party[0].Wounds = 3
	e, err := encounter.Sample(rules, emptied{}, party)
	if err != nil {
		t.Fatal(err)
	}
	e.Add(rules, new(parsed(t, "Rat +1/12/2").Minion()), 2)
	fight, err := combat.Begin(e.Setup(rules, party, 1))
	if err != nil {
		t.Fatal(err)
	}
	for i, f := range e.Lineup(rules, party) {
		id := combat.ID(i + 1)
		if got := fight.Fighter(id); fight.Name(id) != f.Name || got.At != f.At ||
			got.Hidden != f.Hidden || (got.Side == combat.Party) != f.Ally {
			t.Errorf("%s on %v enters as %s on %v", f.Name, f.At, fight.Name(id), got.At)
		}
	}
	if n, hp := len(fight.State().Fighters), fight.Fighter(1).HP; n != 18 || hp != 7 {
		t.Errorf("%d enter, Ada with %d HP", n, hp)
	}
}

func TestMinionsComeInGroupsThatTheHouseRulesAllow(t *testing.T) {
	for most, want := range map[string]int{"3": 3, "5": 4, "20": 4} {
		r := houserule.Set{Changes: map[houserule.ID]string{"combat.minion_group": most}}.Ruleset()
		e, err := encounter.Sample(r, emptied{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		added := encounter.NewGroup(r, new(parsed(t, "Rat +1/12/2").Minion()), 1)
		if added.Minions != want || e.Groups[1].Minions != want {
			t.Errorf("with at most %s, a new group has %d and the sample's %d", most, added.Minions,
				e.Groups[1].Minions)
		}
	}
}
