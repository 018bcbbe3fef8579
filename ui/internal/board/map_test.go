package board_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit/kittest"
)

func (x *rig) hints(want ...string) {
	x.t.Helper()
	if got := x.view().Hint().Lines; !slices.Equal(got, want) {
		x.t.Fatalf("the map says %q, want %q", got, want)
	}
}

func (x *rig) stands(name string, want grid.Cell) {
	x.t.Helper()
	if got := x.fighter(name).At; got != want {
		x.t.Fatalf("%s stands on %v, not %v:\n%s", name, got, want, x.Text())
	}
}

func TestDraggingShowsThePathAndWhoRespondsAndUndoTakesBothBack(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(1, at(8, 5), at(9, 5)))
	x.carry(at(8, 5), at(4, 5))
	x.hints("20 ft · 10 ft left", "Threat Response from Ogre")
	if h := x.view().Hint(); len(h.Path) != 4 || len(h.Rings) != 1 {
		t.Errorf("the hint is %+v", h)
	}
	x.view().DragEnd()
	x.Sees("Threat Response")
	x.enter("a15 4")
	x.hasHP("Ada", 12)
	x.stands("Ada", at(4, 5))
	x.screen.Undo()
	x.Sees("Threat Response")
	x.screen.Undo()
	x.hasHP("Ada", 16)
	x.stands("Ada", at(8, 5))
	x.Sees("Move 30 ft")
}

func TestOfEqualWalksTheOneThatProvokesNobodyIsTaken(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(1, at(7, 6), at(7, 8)))
	x.carry(at(7, 6), at(4, 8))
	x.hints("15 ft · 15 ft left")
	x.view().DragEnd()
	x.stands("Ada", at(4, 8))
}

func TestArrowsStepSprintAndStopAtTheLimit(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(1, at(2, 5), at(1, 5)))
	x.Press(right)
	x.hints("The free 5 ft step", "It provokes nothing")
	x.Press(enter)
	x.Sees("No step", "Move 30 ft")
	x.Press(slices.Repeat([]fyne.KeyName{right}, 13)...)
	x.hints("65 ft · 35 ft too far", "There is not enough movement left")
	x.Press(left)
	x.hints("60 ft · 0 ft left", "A sprint: it takes the attack action")
	x.Press(enter)
	x.stands("Ada", at(15, 5))
	x.Sees("No attack", "No movement")
	x.Press(down, escape)
	x.stands("Ada", at(15, 5))
}

func TestFlankCoverAndSightComeFromPositions(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	x.begin(x.prepare(2, at(5, 5), at(7, 5), at(6, 5), at(5, 10)))
	x.Type("a")
	x.Sees("Flank +2", "70%")
	x.Tap("Flank")
	x.Sees("60%")
	x.Press(escape)

	x.Type("p")
	x.Tap("Prop")
	x.click(at(5, 9))
	x.Press(escape)
	x.target("Ogre 2")
	shoots := func(text string) {
		t.Helper()
		x.Type("a")
		x.Sees(text)
		x.Press(escape)
	}
	x.Tap("Bow")
	shoots("35%")
	x.Type("p")
	x.Tap("Wall")
	x.drag(at(3, 8), at(7, 8))
	x.Type("p")
	shoots("You can force it")
	x.screen.Undo()
	shoots("35%")
}

func TestAGrenadeIsHandedOutAimedAndThrown(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(3, at(2, 5), at(8, 5), at(9, 6), at(11, 5)))
	x.pick("i", "hand out")
	x.Fill("Grenades", "1")
	x.Press(enter)
	x.pick("i", "grenade")
	x.hints("Catches Ogre 1, Ogre 2")
	x.Press(right, right)
	x.hints("Catches Ogre 2, Ogre 3")
	x.Press(enter)
	x.Sees("d20 against 14: 35%")
	x.enter("14 3 4 1 20") // on target for 7; one fails to dodge, and one halves it
	for name, hp := range map[string]int{"Ogre 1": 30, "Ogre 2": 23, "Ogre 3": 27} {
		x.hasHP(name, hp)
	}
	x.Lacks("Aim Grenade")
}

func TestThePlayersNeverSeeTheHiddenTheFoggedFoesNumbersOrNotes(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1, at(2, 5), at(4, 5))
	lurker, sleeper := encounter.NewGroup(x.Ruleset, x.creature("Lurker +4/17/33"), 1),
		encounter.NewGroup(x.Ruleset, x.creature("Sleeper +4/17/33"), 1)
	lurker.Hidden, sleeper.At = true, []grid.Cell{at(18, 1)}
	e.Groups = append(e.Groups, lurker, sleeper)
	e.Map.SetFog(true, at(18, 1))
	x.begin(e)
	x.enter(17)
	players := x.openPlayers()

	shown := players.Text()
	for text, want := range map[string]bool{
		"Round 1": true, "Ada": true, "16 / 16": true, "Ogre": true, "Bloodied": true,
		"Lurker": false, "Sleeper": false, "13": false, "30": false, "Defense": false, "fire": false,
	} {
		if strings.Contains(shown, text) != want {
			t.Errorf("%q on show is not %v:\n%s", text, want, shown)
		}
	}
	view := kittest.Find[*mapview.View](players)[0]
	if tokens := view.Scene().Tokens; len(tokens) != 2 || tokens[1].Health != 0.5 {
		t.Errorf("the players see %+v", tokens)
	}
	x.target("lurker")
	x.pick("x", "reveal")
	if len(view.Scene().Tokens) != 3 {
		t.Error("the lurker was not revealed")
	}
}

func TestTheMapCanBePutAwayAndLaidOutInMidFight(t *testing.T) {
	x := duel(t, 1)
	x.pick("x", "blank map")
	x.drag(x.fighter("Ogre").At, at(1, 1))
	x.stands("Ogre", at(1, 1))
	x.pick("x", "without the map")
	x.Sees("Against them")
	if s := x.saved().State(); s.Map != nil || s.Phase != combat.Fighting {
		t.Errorf("the state is %+v", s)
	}
}

func TestMoveTakesAClickOrADragAndPutsTheBrushDown(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(1, at(2, 5), at(15, 5)))
	x.Type("m")
	x.Sees("Move Ada: click")
	x.click(at(4, 5))
	x.stands("Ada", at(4, 5))
	x.Type("m")
	x.drag(at(4, 5), at(6, 5))
	x.stands("Ada", at(6, 5))
	x.Type("p2m") // with the Room tool in hand
	x.Press(right, enter)
	x.stands("Ada", at(7, 5))
	x.Sees("Move 5 ft")
	x.Lacks("Move Ada: click")
}
