package multi

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// boost is the stepper of a stat's boosts. The actor's three come first, then the modifier, and then the opponent's.
func (r *rig) boost(side multi.Side, s multi.Stat) *kit.Entry {
	return kittest.Find[*kit.Stepper](r.Window)[4*int(side)+int(s)].Entry
}

func TestTheShotIsPlayedThroughTheWidgets(t *testing.T) {
	r := newRig(t, spent("Derek"), spent("Luke"))
	r.Tap("Open a scenario…")
	r.Tap("Luke")
	r.Tap("Begin")
	r.Sees("Derek opens a Body scenario.")
	for side, faces := range []string{"4 5 6", "111"} {
		r.Host.Focus(kittest.Find[*kit.Check](r.Window)[3*side+int(multi.Brains)])
		r.Type(" ")
		r.typeInto(r.boost(multi.Side(side), multi.Spirit), "10")
		r.typeInto(r.screen.scenarios.scenario.action.realDice[side], faces)
	}
	r.Tap("Buy a counteraction")
	r.Sees("Costs 1 Body, 1 Brains, 11 Spirit")
	r.Tap("Roll")
	r.Sees("15 against 16: it is resisted.", "A Fantastic Action!", "Luke may counteract")

	r.restart()
	r.Sees("15 ÷ 3 = 5, + 10 boost = 15", "Luke may counteract")
	r.Tap("Let it go")
	r.Sees("Luke's turn is forfeit.", "round 2")
	r.wantPools("Derek", multi.Points{40, 40, 40})
	r.Tap("End scenario…")
	r.Sees("Body 40 → 39,  Brains 40 → 39,  Spirit 40 → 29,  Experience 0 → 1")
	r.Press(fyne.KeyReturn)
	r.wantPools("Derek", multi.Points{39, 39, 29})
	r.wantPools("Luke", multi.Points{40, 40, 30})

	for range 3 {
		r.screen.Undo()
	}
	r.wantPools("Derek", multi.Points{40, 40, 40})
	r.Sees("Derek's turn", "Costs 1 Body, 1 Brains, 11 Spirit", "4 5 6")
	for range 4 {
		r.screen.Redo()
	}
	r.wantPools("Derek", multi.Points{39, 39, 29})
	if got := r.stored("Luke").Experience; got != 1 {
		t.Errorf("Luke has %d experience", got)
	}
	if r.Run("Export the scenario's log"); !strings.Contains(r.saved, "15 against 16") {
		t.Errorf("exported %q", r.saved)
	}
}

func TestTheExamIsPricedRefusedAndFailed(t *testing.T) {
	r := newRig(t, spent("Graham"))
	r.Tap("Open a scenario…")
	r.Tap("Spirit")
	r.Tap("Begin")
	r.Sees("A character cannot open a scenario with Spirit")
	r.Tap("Brains")
	r.Tap("Begin")

	r.Fill("Rating", "22")
	r.Sees("19 points for 50.0%", "21 points for 83.3%", "22 points for 100%")
	r.typeInto(r.boost(multi.Acting, multi.Brains), "40")
	r.Press(fyne.KeyReturn)
	r.Sees("Graham cannot spend 41 Brains with only 40 left.", "Force it")
	r.Lacks("Graham spends")
	r.Press(fyne.KeyEscape)
	r.Type("32")
	r.Sees("Spirit cannot open a scenario")
	r.Type("2")
	r.Tap("21 points")
	r.Sees("83.3% to succeed", "Costs 21 Brains")
	r.Type("d1")
	r.Press(fyne.KeyReturn)
	r.Sees("21 against 22: it fails by 1.", "Brains 18 / 50", "Spirit 39 / 50")
}

func TestTheCreatorOverridesAndForces(t *testing.T) {
	r := newRig(t, spent("Ada"))
	r.Run("New scenario")
	r.Tap("Begin")
	r.Tap("Add…")
	r.Tap("Quick antagonists…")
	r.Type("Thug")
	r.Press(fyne.KeyReturn)
	r.Tap("Add")
	r.Sees("Thug joins with")

	r.Type("o")
	r.Type("0")
	r.Press(fyne.KeyReturn)
	r.Sees("The Creator sets Ada's Body from 40 to 0.", "Ada has no Body left and cannot act.")
	r.Tap("Force it")
	r.Sees("The Creator sets a rule aside", "Thug's turn")
	r.Tap("Override…")
	r.Tap("Leave the scenario")
	r.Sees("Thug leaves the scenario.")
	if all := r.screen.allCharacters(); len(all) != 1 {
		t.Errorf("the library has %d characters", len(all))
	}
}

func TestASecondWindowCannotPlayOverTheFirst(t *testing.T) {
	r := newRig(t, spent("Ada"), spent("Bo"))
	r.Run("New scenario")
	r.Tap("Begin")
	other, err := r.screen.deps.Resume(r.screen.scenarios.game.Scenario.ID)
	if err != nil || other.Play(multi.Command{Verb: multi.Note, Text: "Rain."}) != nil {
		t.Fatal(err)
	}
	r.Tap("Pass")
	r.Sees("changed elsewhere", "Note: Rain.", "Ada's turn")
	r.Press(fyne.KeyEscape)
}

func TestSpentExperienceIsLeftAloneWhenAScenarioIsReopened(t *testing.T) {
	ada := spent("Ada")
	ada.Experience = 99
	r := newRig(t, ada)
	r.Run("New scenario")
	r.Tap("Begin")
	r.Tap("Roll")
	r.Type("e")
	r.Press(fyne.KeyReturn)
	r.Tap("Open the sheet")
	r.Tap("+1 Body")
	r.screen.open(scenariosTab, r.screen.scenarios.game.Scenario.ID)
	r.Tap("Reopen it")
	r.Sees("Changed since, and so left alone: Ada.")
	r.Type("e")
	r.Sees("Left alone", "Kept the results that were saved before")
	r.Press(fyne.KeyReturn)
	if left := r.stored("Ada").Experience; left != 0 {
		t.Errorf("Ada has %d experience", left)
	}
}

func TestTheEndingShowsEveryParticipant(t *testing.T) {
	r := newRig(t, multi.Antagonists("Thug", multi.Species{}, multi.Points{9, 9, 9}, 26, nil)...)
	o := multi.Opening{Opener: multi.Creator}
	for _, c := range r.screen.allCharacters() {
		o.Cast = append(o.Cast, c.Participant())
	}
	s, _, _ := multi.Open(multi.BookRules(), o)
	r.ShowContent(r.screen.scenarios.outcomes(&s))
	r.Sees("24 of 26 participants")
	r.Tap("Show 2 more")
	r.Sees(s.Cast[25].Name)
}

func TestTheLogMakesRoomForTheDice(t *testing.T) {
	r := newRig(t, spent("Derek"))
	r.Tap("Open a scenario…")
	r.Tap("Begin")
	r.Sees("Derek opens")
	log := kittest.Find[*kit.Log](r.Window)[0]
	before := log.Position().Y
	r.Press(fyne.KeyReturn) // Nothing may look at the window after this, since looking lays it out again.
	if moved := log.Position().Y - before; moved < 26 {
		t.Errorf("the log moved down by %v, which is less than a die", moved)
	}
}

func TestTheCastIsTickedAndConfirmedFromTheList(t *testing.T) {
	r := newRig(t, spent("Derek"), spent("Luke"))
	r.Tap("Open a scenario…")
	r.Host.Focus(kittest.Find[*candidateList](r.Window)[0])
	r.Press(fyne.KeyDown, fyne.KeySpace, fyne.KeyReturn)
	r.Sees("Derek opens a Body scenario.", "Luke joins")
}

func TestGearCountsWithItsDieUnlessItIsUnticked(t *testing.T) {
	ada := spent("Ada")
	ada.Gear = []multi.Perk{{Name: "Crowbar", Bonus: 2}, {Name: "Map", Stat: multi.Brains, Bonus: 1}}
	r := newRig(t, ada)
	r.Run("New scenario")
	r.Tap("Begin")
	r.Sees("Meet 4", "83.3% to succeed") // 2 or more on a d6
	r.Lacks("Map +1")
	r.Tap("Crowbar +2")
	r.Sees("50.0% to succeed")
	r.Run("Brains die on or off")
	r.Sees("Map +1")
}
