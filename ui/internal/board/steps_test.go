package board_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
)

// playersCallTotals has the Heroes throw real dice, and their players add the modifier.
func (x *rig) playersCallTotals() {
	x.useDice("heroes")
	fyne.CurrentApp().Preferences().RemoveValue("table-dice-reading")
}

func apart(t *testing.T) *rig {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(2, at(2, 2), at(7, 2), at(18, 10)))
	x.playersCallTotals()
	return x
}

func TestAHerosMoveAndAttackWithRealDiceTakesThreeActionsAndOneUndo(t *testing.T) {
	x := apart(t)
	x.Sees("Sword", "+3, d8+3", "Bow")
	x.click(at(7, 2))
	x.Sees("Ada rolls to hit Ogre 1", "d20+3 against Defense 12")
	x.enter(12)
	x.enter(9)
	x.hasHP("Ogre 1", 21)
	x.Sees("Hit", "vs Defense 12", "d20 [9] + 3 to hit = 12", "d8 [6]")
	if x.screen.Undo(); x.fighter("Ada").At != at(2, 2) {
		t.Error("one undo leaves the move")
	}
}

func TestCancellingTheDiceTakesBackTheMove(t *testing.T) {
	x := apart(t)
	x.click(at(7, 2))
	if x.Press(escape); x.fighter("Ada").At != at(2, 2) {
		t.Error("Ada has moved for nothing")
	}
}

func TestTheAttackWaitsForAThreatResponse(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(2, at(2, 2), at(1, 2), at(7, 2)))
	x.playersCallTotals()
	x.click(at(7, 2))
	x.Sees("Threat Response")
	x.Type("n")
	x.enter("15 11")
	x.hasHP("Ogre 2", 19)
}

func TestDamageThatIsCalledAfterACriticalOrAMissLandsOnNobody(t *testing.T) {
	for roll, hp := range map[string]int{"nat 20": 19, "n1": 30, "11": 30} {
		x := apart(t)
		x.click(at(7, 2))
		x.enter(roll)
		x.Type("7")
		x.Sees("No roll is waiting")
		x.Press(enter)
		x.hasHP("Ogre 1", hp)
	}
}

func TestANumberTypedOnADyingHerosTurnIsTheirRoll(t *testing.T) {
	x := duel(t, 1)
	x.target("ada")
	x.enter(18)
	x.Sees("Ada is dying")
	x.Type("nn")
	x.enter(10)
	x.hasHP("Ogre", 30)
	x.hasHP("Ada", -4)
	x.Sees("Still dying")
}

func TestInitiativeIsOneForm(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	x.restart(x.prepare(1).ID)
	x.Tap("Run the fight")
	x.playersCallTotals()
	x.Type("n")
	x.Sees("Initiative", "Ada", "Bo")
	x.enter(7)
	x.enter("n20")
	if ada, bo := x.fighter("Ada").Initiative, x.fighter("Bo").Initiative; ada != 7 || bo != 20 {
		t.Errorf("they have %d and %d", ada, bo)
	}
}

func TestADragOfOneSquareLeavesTheMoveActionForFirstAid(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	x.begin(x.prepare(1, at(2, 2), at(4, 2), at(15, 9)))
	x.target("bo")
	x.enter(17)
	x.drag(at(2, 2), at(3, 2))
	x.Tap("First aid for Bo")
	x.Sees("Ada gives Bo first aid")
}

func TestSeveralAreSelectedAndSaveTogether(t *testing.T) {
	x := duel(t, 3)
	x.Type("J")
	x.Sees("2 selected")
	x.enter("d4")
	x.useDice("everyone")
	x.Type("o14")
	x.Fill("Damage", "9")
	x.Press(enter)
	x.Sees("d20+4 against TN 14")
	x.enter(10)
	x.enter(9)
	for name, hp := range map[string]int{"Ogre 1": 22, "Ogre 2": 17, "Ogre 3": 30} {
		x.hasHP(name, hp)
	}
	x.screen.Undo()
	x.hasHP("Ogre 1", 26)
}

func TestAFoeIsRenamedAndTheRestSurrender(t *testing.T) {
	x := duel(t, 2)
	x.enter("EGrond")
	x.restart("")
	x.pick("x", "the rest surrender")
	if x.Sees("The party won"); x.fighter("Grond").Status != combat.Surrendered {
		t.Error("Grond fights on")
	}
}

func TestAClickAimsAFreeAttack(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(2, at(2, 2), at(3, 2), at(2, 3)))
	x.playersCallTotals()
	x.click(at(3, 2))
	x.Tap("Natural 20")
	x.Sees("Critical!", "Free attack")
	x.click(at(2, 3))
	x.enter("12 4")
	x.hasHP("Ogre 2", 26)
}

func TestTheBoardAsksAboutAWaveAndEndsTheFightOnItsObjective(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1)
	e.Add(x.Ruleset, x.creature("Wolf +2/12/6"), 1)
	e.Groups[1].Entrance = encounter.Entrance{When: combat.InRound, Round: 2}
	e.Objective = encounter.Objective{Goal: combat.HoldOut, Rounds: 2}
	x.begin(e)
	x.Type("nn")
	x.Sees("Wolf arrives. Bring it in?")
	x.Type("ynnn")
	x.Sees("End the fight as a win?")
	x.Type("y")
	x.Sees("The party won")
}
