package tray

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/ui/internal/kit/kittest"
)

func openTray(t *testing.T, faces ...int) (*kittest.Rig, *Tray) {
	rig := kittest.New(t)
	tray := New(rig.Host, func() []guild.StatBlock {
		return []guild.StatBlock{{Name: "Ada", Skills: guild.Skills{guild.Observation: 5}}, {Name: "Bo"}}
	})
	tray.state.roller = &dice.Typed{Faces: faces}
	rig.ShowContent(tray.Layer())
	tray.Toggle()
	return rig, tray
}

func TestTypedDiceAndBasicRolls(t *testing.T) {
	rig, tray := openTray(t, 4, 2, 15)
	rig.Type("2d6+3")
	rig.Press(fyne.KeyReturn)
	rig.Sees("From 5 to 15, averaging 10.", "2d6+3: 9", "[4, 2] + 3 = 9")
	rig.Type("14C +3")
	rig.Press(fyne.KeyReturn)
	rig.Sees("succeeds 50% of the time", "18 against 14C: 3 successes", "15 rolled + 3 bonus = 18")
	rig.Type("1000000d6")
	rig.Press(fyne.KeyReturn)
	rig.Sees("too many dice")
	if rig.Press(fyne.KeyEscape); tray.Shown() {
		t.Error("Escape left the tray open")
	}
}

func TestAssistedCheckGetsHarderWithEachRetry(t *testing.T) {
	rig, _ := openTray(t, 2, 9, 14)
	rig.Tap("Check")
	rig.Tap("13 Tricky")
	rig.Tap("Assisted")
	rig.Fill("First Hero's stat", "3")
	rig.Fill("Second Hero's stat", "1")
	rig.Press(fyne.KeyTab)
	rig.Fill("and skill", "2")
	rig.Sees("d20 +5 against 13S succeeds 65%")
	rig.Tap("Roll")
	rig.Tap("Try again at 15S")
	rig.Tap("Try again at 17S")
	rig.Sees("7 against 13S: failure", "14 against 15S: failure", "19 against 17S: success")
}

func TestOpposedPartyAndTravel(t *testing.T) {
	rig, tray := openTray(t, 10, 10, 6, 10, 1)
	rig.Tap("Opposed")
	rig.Tap("Roll both")
	rig.Sees("The one acting wins: 10 to 10")
	rig.Tap("Party")
	rig.Tap("Roll for everyone")
	rig.Sees("Observation 11S: 1 of 2 pass", "Ada, 11 against 11S: success", "Bo, 10 against 11S: failure")
	rig.Tap("Travel")
	rig.Sees("20 turns walking, 10 at full tilt", "4 minutes walking, 2 at full tilt")
	tray.RollCheck("Sneak", guild.Sum{{Label: "Dex", Value: 20}})
	rig.Sees("Sneak: 21, short of the ladder", "disaster")
}

func TestEachExtraMinuteEasesACheck(t *testing.T) {
	rig, _ := openTray(t, 11)
	rig.Tap("Check")
	rig.Tap("15 Hard")
	rig.Fill("Minutes", "3")
	rig.Sees("d20 +0 against 11S succeeds 50%")
	rig.Tap("Roll")
	rig.Sees("11 against 11S")
}

func TestAPartyCheckTakesWhatEachPlayerCalls(t *testing.T) {
	rig, _ := openTray(t)
	rig.Tap("Party")
	rig.Tap("13 Tricky")
	rig.Tap("Real dice")
	rig.Sees("d20+5 against 13S")
	for _, called := range []string{"12", "nat 20"} {
		rig.Type(called)
		rig.Press(fyne.KeyReturn)
	}
	rig.Sees("Ada, 12 against 13S: failure", "7 rolled", "Critical!", "1 of 2")
}
