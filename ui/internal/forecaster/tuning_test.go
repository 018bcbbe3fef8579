package forecaster

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

func TestAnEncounterRemembersItsDifficultyAndSaysWhenItDrifts(t *testing.T) {
	x := newRig(t)
	id := x.prepare("Bridge", "Goblin +3/14/8")
	x.Show(x.screen, id)
	panel := x.owner.panel
	panel.intended.picker.pick.SetSelected("Meant to be Hard")
	x.Tap("Too easy: retune…")
	x.Sees("Hard means", "toll", "rounds")
	x.Press(fyne.KeyReturn)
	x.rung(forecast.Hard)
	if x.Sees("On target"); x.stored(id).Intended != "Hard" || panel.intended.picker.retune.Visible() {
		t.Errorf("it is meant to be %q, or still offers to retune", x.stored(id).Intended)
	}
	panel.edit(func(e *encounter.Encounter) { e.Party[0].Absent = true })
	x.Tap("Too hard: retune…")
	x.Tap("Legendary")
	x.Tap("Keep it Legendary")
	if x.Sees("On target"); x.stored(id).Intended != "Legendary" {
		t.Errorf("it is meant to be %q", x.stored(id).Intended)
	}
}
