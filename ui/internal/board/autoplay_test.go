package board_test

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"guildhall/core/guild/grid"
)

// ogresTurn has Ada and Bo end their turns, with two ogres 25 ft from Ada.
func ogresTurn(t *testing.T) *rig {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	x.begin(x.prepare(2, at(2, 2), at(2, 8), at(7, 2), at(7, 3)))
	x.Type("nn")
	x.turnOf("Ogre 1")
	return x
}

func (x *rig) isBeside(a, b string) bool { return x.fighter(a).At.Distance(x.fighter(b).At) == 1 }

func TestAFoesTurnTakesTwoKeysAndOneUndo(t *testing.T) {
	x := ogresTurn(t)
	x.target("Ada")
	x.Type("s")
	x.Sees("Ogre 1 means to", "Move 20 ft", "at Ada: 60% to hit") // d20+4 against 13
	if hint := x.view().Hint(); len(hint.Path) != 4 || len(hint.Arrows) != 1 || x.fighter("Ogre 1").At != at(7, 2) {
		t.Fatalf("the plan on the map is %+v", hint)
	}
	x.Press(enter)
	x.turnOf("Ogre 2")
	x.Sees("Ogre 2 means to")
	if !x.isBeside("Ogre 1", "Ada") {
		t.Fatal("the ogre has not closed in")
	}
	x.screen.Undo()
	x.turnOf("Ogre 1")
	if x.hasHP("Ada", 16); x.fighter("Ogre 1").At != at(7, 2) {
		t.Error("one undo leaves some of the turn")
	}
}

func TestTheGMChangesAFoesTargetAndTakesOnlyItsMove(t *testing.T) {
	x := ogresTurn(t)
	x.Type("s")
	x.click(at(2, 8))
	x.Sees("at Bo: 60% to hit")
	x.Type("M")
	x.turnOf("Ogre 1")
	if !x.isBeside("Ogre 1", "Bo") || x.fighter("Ogre 1").Turn.Attack {
		t.Error("the ogre has not just walked up to Bo")
	}
}

func TestAFoePlaysWithRealDice(t *testing.T) {
	x := ogresTurn(t)
	x.target("Ada")
	x.Type("sR")
	x.enter(9)
	x.enter(5)
	x.hasHP("Ada", 11)
	x.turnOf("Ogre 2")
	x.screen.Undo()
	if x.turnOf("Ogre 1"); x.fighter("Ogre 1").At != at(7, 2) {
		t.Error("one undo leaves some of the turn")
	}
	x.screen.Redo()
	x.hasHP("Ada", 11)
}

func TestAllFoesActUpToTheNextHero(t *testing.T) {
	x := ogresTurn(t)
	x.Type("S")
	x.turnOf("Ada")
	x.screen.Undo()
	x.turnOf("Ogre 2")
}

func TestAFoeStopsForAPlayersChoice(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	x.begin(x.prepare(1, at(2, 2), at(10, 2), at(3, 2)))
	x.Type("nn")
	x.drag(at(2, 2), at(4, 2)) // so that the way to Bo leads past Ada, with no movement to spare
	x.target("Bo")
	x.Type("s")
	x.Sees("risking a Threat Response from Ada")
	x.Press(enter)
	x.Sees("Ada, who may attack")
	x.Type("n")
	if x.turnOf("Ada"); !x.isBeside("Ogre", "Bo") {
		t.Error("the ogre has not gone on")
	}
	x.screen.Undo()
	if x.turnOf("Ogre"); x.fighter("Ogre").At != at(3, 2) {
		t.Error("one undo leaves some of the turn")
	}
}

func TestAClickOnADoorIsTheActorsIfTheyStandAtIt(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1, at(2, 2), at(15, 9))
	near, locked := grid.Between(at(2, 2), at(3, 2)), grid.Between(at(2, 2), at(2, 3))
	far := grid.Between(at(9, 5), at(9, 6))
	e.Map.SetBarrier(grid.ShutDoor, near, far)
	e.Map.SetBarrier(grid.LockedDoor, locked)
	x.begin(e)
	click := func(door grid.Edge, want grid.Barrier, feet int) {
		t.Helper()
		one, other := door.Squares()
		a, b := x.view().Middle(one), x.view().Middle(other)
		test.TapAt(x.view(), a.AddXY((b.X-a.X)*0.45, (b.Y-a.Y)*0.45))
		if x.Host.Modal() {
			x.enter(19)
		}
		if got := x.saved().State().Map.Barrier(door); got != want || x.fighter("Ada").Turn.Feet != feet {
			t.Fatalf("the door is %d, and Ada has spent %d ft", got, x.fighter("Ada").Turn.Feet)
		}
	}
	click(far, grid.OpenedDoor, 0)
	click(near, grid.OpenedDoor, 5)
	click(near, grid.ShutDoor, 10)
	click(locked, grid.OpenedDoor, 10)
	if !x.fighter("Ada").Turn.Skill {
		t.Error("the lock took no skill action")
	}
}

func TestAFoeGoesWhereItsPlanShowed(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	x.begin(x.prepare(4, at(5, 5), at(3, 8), at(9, 2), at(10, 5), at(9, 8), at(2, 1)))
	x.Type("nns")
	for range 4 {
		who, path := x.saved().State().Active, x.view().Hint().Path
		if x.Press(enter); len(path) == 0 || x.saved().Fighter(who).At != path[len(path)-1] {
			t.Fatalf("%s is at %v, after planning %v", x.saved().Name(who), x.saved().Fighter(who).At, path)
		}
	}
}
