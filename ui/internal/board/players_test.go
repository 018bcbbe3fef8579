package board_test

import (
	"image"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
	"guildhall/ui/internal/playerscreen"
)

// openPlayers does what F5 does.
func (x *rig) openPlayers() kittest.Window {
	screen := playerscreen.New(x.Host, func() kit.Screen { return x.screen })
	x.Host.Players = screen
	screen.Open()
	windows := fyne.CurrentApp().Driver().AllWindows()
	players := kittest.Window{Window: windows[len(windows)-1]}
	x.t.Cleanup(players.Close)
	return players
}

// The order is Ogre, Ada, Ogre, Ogre in sight, Ogre: an unseen one is first, in the middle and last.
func TestUnseenFoesChangeNoPixelOfThePlayersScreen(t *testing.T) {
	frames := func(unseen bool) (shown []image.Image) {
		x := newRig(t)
		x.hero("Ada")
		e := x.prepare(1, at(2, 5), at(4, 5))
		e.Map.SetFog(true, at(18, 1), at(19, 1))
		faces, turns := []int{18, 5}, []bool{true, true, true}
		if unseen {
			hidden, fogged := e.Groups[0], e.Groups[0]
			hidden.Hidden, hidden.Count, hidden.At = true, 2, []grid.Cell{at(9, 9), at(10, 9)}
			fogged.At = []grid.Cell{at(18, 1)}
			e.Groups = []encounter.Group{hidden, e.Groups[0], fogged}
			e.Map.Paint(grid.Door, at(19, 1))
			faces, turns = []int{18, 20, 10, 5, 1}, []bool{false, true, false, true, false, false, true}
		}
		x.check(x.deps.Encounters.Put(e))
		x.restart(e.ID)
		x.Tap("Run the fight")
		players := x.openPlayers()
		shown = append(shown, players.Canvas().Capture())
		x.useDice("everyone")
		x.Type("n")
		for _, face := range faces {
			x.enter(face)
		}
		x.useDice("")
		shown = append(shown, players.Canvas().Capture())
		for turn, inSight := range turns {
			if turn == 2 && unseen {
				x.drag(at(9, 9), at(9, 3))
				x.stands("Ogre 2", at(9, 3))
			}
			x.Type("n")
			if frame := players.Canvas().Capture(); inSight {
				shown = append(shown, frame)
			} else if !reflect.DeepEqual(frame, shown[len(shown)-1]) {
				t.Errorf("turn %d, of an unseen foe, changed the screen", turn)
			}
		}
		return shown
	}
	plain, with := frames(false), frames(true)
	for i := range plain {
		if !reflect.DeepEqual(plain[i], with[i]) {
			t.Errorf("frame %d tells of the unseen", i)
		}
		if i > 0 && reflect.DeepEqual(plain[i], plain[i-1]) {
			t.Errorf("frame %d does not follow the fight", i)
		}
	}
}

func TestAnAmbushChangesNothingForThePlayersUntilTheGMBegins(t *testing.T) {
	x := duel(t, 1)
	players := x.openPlayers()
	before := players.Canvas().Capture()
	ambush := x.prepare(3, at(2, 5))
	x.Show(x.screen, ambush.ID)
	x.Tap("Run the fight")
	if !reflect.DeepEqual(players.Canvas().Capture(), before) {
		t.Errorf("the screen changed to:\n%s", players.Text())
	}
	x.screen.ShowSelected()
	if tokens := kittest.Find[*mapview.View](players)[0].Scene().Tokens; len(tokens) != 4 {
		t.Errorf("the players are shown %+v", tokens)
	}
	x.screen.Undo()
	if len(kittest.Find[*mapview.View](players)) > 0 {
		t.Error("undo left the map on show")
	}
}
