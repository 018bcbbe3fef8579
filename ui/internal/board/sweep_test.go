package board_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero/pregen"
)

func TestEveryTalentCanBeUsedFromTheKeyboardWithAMapAndWithout(t *testing.T) {
	for _, squares := range [][]grid.Cell{nil, {at(5, 5), at(6, 5)}} {
		x := newRig(t)
		ada := x.hero("Ada")
		ada.XP = 100
		for _, talent := range x.Ruleset.Talents.Catalogue {
			if !talent.Everyone {
				ada.Learn(x.Ruleset, talent)
			}
		}
		x.check(x.deps.Heroes.Put(&ada))
		x.begin(x.prepare(1, squares...))
		x.pick("t", "Genius") // for End Talent to end
		x.Press(enter)
		x.Type("nn")
		before := x.saved().State().Clone()

		for _, talent := range x.Ruleset.Talents.Catalogue {
			if squares != nil && talent.Group != guild.Power {
				continue // only the powers are aimed
			}
			x.Type("t" + talent.Name)
			x.Press(enter, enter)
			if squares != nil && !x.Host.Modal() && x.view().Steering() {
				x.Press(down, enter)
				if talent.Effect.Kind == guild.RaisesWall {
					x.Press(enter)
				}
			}
			for i := 0; i < 3 && x.Host.Modal(); i++ {
				x.Press(enter)
			}
			step, _, err := x.deps.Journal.Current(x.saved().Fight().ID)
			if x.check(err); step.Command.Talent == 0 || x.Host.Modal() {
				t.Fatalf("%s was not used:\n%s", talent.Name, x.Text())
			}
			if x.screen.Undo(); x.fighter("Ada").Energy != before.Fighters[0].Energy {
				t.Fatalf("undo did not take %s back", talent.Name)
			}
		}
	}
}

// The board is given keys at random, as by a cat. Whatever they do, it must show the step that the library holds.
func TestAnyKeysLeaveTheBoardInStepWithTheLibrary(t *testing.T) {
	const letters = "nnnnyaaamtirwxjkdhcevupg+123"
	keys := []fyne.KeyName{enter, enter, enter, enter, escape, left, right, right, down, down, fyne.KeyUp, fyne.KeyTab}
	for seed := range uint64(2) {
		x, r := newRig(t), dice.NewRand(seed)
		party := pregen.SampleParty(x.Ruleset)
		for i := range party {
			x.check(x.deps.Heroes.Put(&party[i]))
		}
		e := must(encounter.Sample(x.Ruleset, x.deps.Creatures, party))
		if seed%2 == 1 {
			e.Map = nil
		}
		x.begin(&e)
		for range 250 {
			switch roll := r.Roll(10); {
			case x.Host.Modal() && roll > 3:
				x.Press(keys[r.Roll(len(keys))-1])
			case x.Host.Modal():
				x.Press(escape)
			case roll == 1:
				x.screen.Undo()
			case roll < 4:
				x.Press(keys[r.Roll(len(keys)-1)-1])
			default:
				x.Type(string(letters[r.Roll(len(letters))-1]))
			}
		}
		for i := 0; i < 5 && x.Host.Modal(); i++ {
			x.Press(escape)
		}
		if failures := x.Host.Failures(); len(failures) > 0 {
			t.Fatalf("seed %d: %q", seed, failures)
		}
		saved := x.saved()
		f := must(x.deps.Fights.Get(saved.Fight().ID))
		if f.Follow(saved.State()) {
			t.Errorf("seed %d: the list is behind the journal", seed)
		}
		x.Sees(f.Progress(), saved.Name(saved.State().Active))
	}
}
