package board_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestNoActionIsListedTwice(t *testing.T) {
	x := newRig(t)
	x.restart("")
	seen := map[kit.Key]bool{}
	for _, a := range x.screen.Actions() {
		if a.Key != (kit.Key{}) && seen[a.Key] {
			t.Errorf("%s is listed twice", a.Key)
		}
		seen[a.Key] = true
	}
}

// counted notes how often a whole shelf is read.
type counted struct {
	record.Shelf[encounter.Encounter]
	reads int
}

func (c *counted) All() ([]encounter.Encounter, error) {
	c.reads++
	return c.Shelf.All()
}

func TestTheListIsReadAheadAndAgainOnlyWhenItHasChanged(t *testing.T) {
	x := newRig(t)
	x.prepare(1)
	shelf := &counted{Shelf: x.deps.Encounters}
	x.deps.Encounters = shelf
	x.screen = board.New(x.Host, x.deps)
	x.screen.Prepare()
	x.Show(x.screen, "")
	before := kittest.Find[*kit.Text](x.Window)
	x.screen.Show("")
	if same := slices.Equal(before, kittest.Find[*kit.Text](x.Window)); shelf.reads != 1 || !same {
		t.Errorf("the shelf was read %d times; the widgets are the same: %v", shelf.reads, same)
	}
	x.check(shelf.Put(&encounter.Encounter{Name: "Bridge"}))
	x.screen.Show("")
	x.Sees("Ambush", "Bridge")
}

func TestDeletingSelectsTheNeighbourAndUndoTheRestored(t *testing.T) {
	x := newRig(t)
	for _, name := range []string{"Ambush", "Bridge", "Crypt"} {
		x.check(x.deps.Encounters.Put(&encounter.Encounter{Name: name}))
	}
	open := func(want string) {
		t.Helper()
		if got := x.Entry("Name the encounter").Text; got != want {
			t.Errorf("%s is open, not %s", got, want)
		}
	}
	x.restart("")
	x.Press(down, fyne.KeyDelete)
	open("Crypt")
	x.Host.UndoToast()
	open("Bridge")
}

func TestAFightInPlayIsGivenNoVerdictAndAFinishedOneNoForecast(t *testing.T) {
	x := newRig(t)
	x.deps.ForecastFight = func(*combat.Engine) {}
	x.hero("Ada")
	x.begin(x.prepare(1))
	x.Lacks("Every roll and sum appears here")
	x.Run("Back to the list")
	x.Sees("Round 1", "30 of 30 left")
	x.Lacks("had won")
	x.Tap("Resume the fight")
	x.Type("x")
	x.Sees("Scores, attacks, Talents and notes.")
	x.Press(escape)
	x.Type("F")
	x.Sees("Neither side had won")
	x.Tap("Fight")
	x.Sees("Export the log")
	x.Lacks("Forecast")
	x.Lacks("Finish the fight")
}

func TestTheMapsToolsAreOnTheNumberKeysAndDeleteSparesTheEncounter(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1, at(2, 2), at(3, 2))
	x.restart(e.ID)
	x.Tap("Map")
	x.Type("6")
	x.Lacks("Drag tokens")
	x.click(at(9, 9))
	x.Press(fyne.KeyDelete)
	if got := x.only().Map.At(at(9, 9)); got != grid.DeepWater {
		t.Errorf("the builder painted %v", got)
	}
	x.Tap("Run the fight")
	x.click(at(3, 2))
	x.Type("p66")
	x.click(at(8, 8))
	if got := x.saved().State().Map.At(at(8, 8)); got != grid.Bridge {
		t.Errorf("the board painted %v", got)
	}
}

func TestAnotherMapOfTheSameSizeIsFittedAfresh(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	first, second := x.prepare(1, at(2, 2)), x.prepare(2, at(2, 2))
	x.restart(first.ID)
	x.Tap("Map")
	fitted := x.view().Middle(at(0, 0))
	x.Type("]")
	if x.screen.Show(""); x.view().Middle(at(0, 0)) == fitted {
		t.Error("the zoom was lost on the same map")
	}
	if x.screen.Show(second.ID); x.view().Middle(at(0, 0)) != fitted {
		t.Error("the builder kept the last map's zoom")
	}
	x.Tap("Run the fight")
	fitted = x.view().Middle(at(0, 0))
	x.Type("]")
	x.screen.Show(first.ID)
	if x.Tap("Run the fight"); x.view().Middle(at(0, 0)) != fitted {
		t.Error("the board kept the last map's zoom")
	}
}

func TestARefusedNameIsForgottenOnceItIsMended(t *testing.T) {
	x := newRig(t)
	x.restart(x.prepare(1).ID)
	x.enter("+zzyzx")
	x.Sees("Nothing in the compendium matches")
	x.Fill("3 goblins", "ogre")
	x.Lacks("Nothing in the compendium matches")
}

func TestAHerosPortraitReachesTheirToken(t *testing.T) {
	x := newRig(t)
	var file bytes.Buffer
	x.check(png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))))
	ada := x.hero("Ada")
	ada.Portrait = must(x.Library.AddPicture(file.Bytes()))
	x.check(x.deps.Heroes.Put(&ada))
	x.restart(x.prepare(1, at(2, 2)).ID)
	for _, button := range []string{"Map", "Run the fight"} {
		x.Tap(button)
		if tokens := x.view().Scene().Tokens; tokens[0].Picture != ada.Portrait || tokens[1].Picture != "" {
			t.Errorf("after %s the tokens are %+v", button, tokens)
		}
	}
}
