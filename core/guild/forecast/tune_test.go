package forecast

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
)

// rerun checks each proposal on a seed that the search never saw.
func rerun(t *testing.T, table Table, e *encounter.Encounter, want Difficulty, proposals []Proposal) {
	t.Helper()
	if len(proposals) == 0 {
		t.Errorf("nothing makes it %v", want)
	}
	for _, p := range proposals {
		applied := e.Clone()
		applied.Groups = p.Groups
		if r := must(table.Forecast(t.Context(), &applied, Options{Runs: 4000, Seed: 99})); r.Difficulty() != want || p.Result.Difficulty() != want {
			t.Errorf("%q promised %v and gives %v, want %v", p.Changes, p.Result.Win, r.Win, want)
		}
	}
}

func TestTunedEncountersLandInTheBandOnAnotherSeed(t *testing.T) {
	table := seated(book, duelist, duelist, squire)
	for from, e := range map[Difficulty]*encounter.Encounter{
		Easy:      table.against(foes(2, "Kobold +2/12/6")),
		Legendary: table.against(foes(3, giant), goblinMinions(5)),
	} {
		before := e.Clone()
		for _, want := range AllDifficulties() {
			proposals, err := table.Tune(t.Context(), e, want, Options{Seed: 1})
			if want == from != errors.Is(err, ErrAlready) {
				t.Fatalf("from %v to %v: %v", from, want, err)
			}
			if want != from {
				rerun(t, table, e, want, proposals)
			}
		}
		if !reflect.DeepEqual(before, e.Clone()) {
			t.Error("tuning changed the encounter")
		}
	}
}

func TestTuningOffersTheSmallestChangesFirst(t *testing.T) {
	// Exactly, the duelist beats one goblin 95.2% of the time, and two of them in the Heroic band.
	table := seated(book, duelist)
	if win := solve(false, duelistPawn, goblinPawn, goblinPawn)[0]; Rate(win) != Heroic {
		t.Fatalf("two goblins are %v", win)
	}
	proposals := must(table.Tune(t.Context(), table.against(foes(1, goblin)), Heroic, Options{Tactics: Plain}))
	oneMore := slices.IndexFunc(proposals, func(p Proposal) bool { return slices.Equal(p.Changes, []string{"Goblin: 1 more (2 in all)"}) })
	if len(proposals) < 3 || oneMore < 0 || oneMore > 1 {
		t.Errorf("one more goblin is at %d among %d proposals", oneMore, len(proposals))
	}
}

func TestSuggestionsKeepToTheSettingAndLandInTheBand(t *testing.T) {
	horror := slices.DeleteFunc(bestiary.All(), func(c creature.Creature) bool { return c.Setting != "horror" })
	table, friend := party(3, 1, 1), foes(1, "Hound +2/12/6")
	friend.Ally = true
	e := table.against(friend, foes(9, giant))
	for _, want := range []Difficulty{Easy, Hard} {
		proposals := must(table.Suggest(t.Context(), e, horror, want, Options{Seed: 1}))
		rerun(t, table, e, want, proposals)
		for _, p := range proposals {
			if !p.Groups[0].Ally || slices.ContainsFunc(p.Groups[1:], func(g encounter.Group) bool { return g.Creature.Setting != "horror" }) {
				t.Errorf("%q loses the ally or leaves the setting", p.Changes)
			}
		}
	}
	if _, err := table.Suggest(t.Context(), e, nil, Hard, Options{}); !errors.Is(err, errNoCreatures) {
		t.Errorf("from nothing: %v", err)
	}
}
