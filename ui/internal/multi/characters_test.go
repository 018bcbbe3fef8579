package multi

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
)

func TestWizardKeepsToTheSpeciesAndSurvivesARestart(t *testing.T) {
	r := newRig(t)
	r.Run("New species")
	r.Type("Troll")
	r.Fill("Least Body", "70")
	r.Fill("Most Body", "60")
	r.Sees("The Body minimum of 70 is above its maximum of 60.")
	r.Fill("Most Body", "0")

	r.Tap("Characters")
	r.Tap("New character")
	r.Type("Grunda")
	r.Tap("Troll")
	r.Press(fyne.KeyReturn)
	r.Fill("such as 1 3 5", "1 3 7")
	r.Sees("A d6 cannot show 7.")
	r.Fill("such as 1 3 5", "1 3 5")
	r.Sees("= 120 points", "1, 3, 5 count as 6 × 4 × 5 = 120")

	r.restart()
	r.Sees("120 of 120 points shared")
	r.Fill("Body", "112")
	r.Tap("Finish")
	r.Sees("Body cannot go above the cap of 111.")
	r.Fill("Body", "80")
	r.Sees("10 points too many.")
	r.Fill("Spirit", "15")
	r.Tap("Finish")
	r.Sees("80 / 80", "Troll")
	r.wantPools("Grunda", multi.Points{80, 25, 15})
}

func TestSheetRestsSpendsAndUndoes(t *testing.T) {
	r := newRig(t, spent("Ada"))
	r.Tap("Spirit journey")
	r.Tap("Spirit journey")
	r.Sees("only one spirit journey a day")
	r.Tap("Sleep")
	r.wantPools("Ada", multi.Points{50, 50, 42})
	r.screen.Undo()
	r.wantPools("Ada", multi.Points{40, 40, 41})
	r.Tap("Everyone sleeps")
	r.wantPools("Ada", multi.Points{50, 50, 42})
	r.Host.UndoToast()
	r.wantPools("Ada", multi.Points{40, 40, 41})

	r.Fill("Experience", "130")
	r.Tap("+1 Brains")
	r.Tap("+1 Brains")
	r.Sees("40 / 51", "costs 100 experience, and Ada has 30")

	r.Fill("Maximum", "100")
	r.Tap("Add gear")
	r.Type("Crowbar")
	r.Press(fyne.KeyTab, fyne.KeyUp)
	r.Tap("Print…")
	if c := r.printed[0]; c.Gear[0] != (multi.Perk{Name: "Crowbar", Bonus: 1}) ||
		c.Pool[multi.Body] != 40 || c.Max[multi.Body] != 100 {
		t.Errorf("printed %+v", c)
	}
}

func TestAFinishedCharacterIsBurnedOnlyWhenAsked(t *testing.T) {
	ada := spent("Ada")
	ada.Pool = multi.Points{}
	r := newRig(t, ada)
	r.Tap("Burn the sheet…")
	r.Press(fyne.KeyEscape)
	r.stored("Ada")
	r.Tap("Burn the sheet…")
	r.Tap("Burn it")
	r.Sees("Three dice, three pools")
	r.Host.UndoToast()
	r.stored("Ada")
}

func TestQuickAntagonistsAndADeletedSpecies(t *testing.T) {
	ada := spent("Ada")
	ada.SpeciesID, ada.Species = "gone", "Dryad"
	r := newRig(t, ada)
	r.Sees("Dryad")
	r.Tap("Quick antagonists…")
	r.Type("Guard")
	r.Fill("How many", "2")
	r.Tap("Extra")
	r.Tap("Bruiser")
	r.Press(fyne.KeyReturn)
	r.wantPools("Guard 2", multi.Points{12, 6, 3})
}

func TestHouseRulesReachTheSheetAndNewScenariosOnly(t *testing.T) {
	r := newRig(t, spent("Ada"))
	r.Run("New scenario")
	r.Tap("Begin")
	r.Tap("House rules")
	r.Tap("Boosts before dividing")
	r.Fill("Body from sleep", "3")
	r.Sees("book: 20",
		"A night's sleep restores 3 Body, 10 Brains, 1 Spirit. No pool passes its maximum. (House rule.)")

	r.restart()
	if got := r.screen.scenarios.game.State().Rules; got != multi.BookRules() {
		t.Errorf("the running scenario has %+v", got)
	}
	r.Run("New scenario")
	r.Tap("Begin")
	if got := r.screen.scenarios.game.State().Rules; got.Scoring != multi.BoostsBefore {
		t.Errorf("the new scenario has %+v", got)
	}
	r.Tap("Characters")
	r.Tap("Sleep")
	r.wantPools("Ada", multi.Points{43, 50, 41})
	r.Tap("House rules")
	r.Tap("Back to the book")
	r.Lacks("(House rule.)")
}

func TestAHalfTypedMaximumStaysWithItsCharacter(t *testing.T) {
	r := newRig(t, spent("Ada"))
	r.Fill("Maximum", "100")
	r.Run("New character")
	if ada, draft := r.stored("Ada"), r.stored(""); ada.Max[multi.Body] != 100 || draft.Max != (multi.Points{}) {
		t.Errorf("Ada has %v and the draft %v", ada.Max, draft.Max)
	}
}
