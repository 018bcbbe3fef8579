package board_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

// duel is Ada, whose turn it is, against so many ogres and with no map.
func duel(t *testing.T, ogres int, talents ...guild.TalentID) *rig {
	x := newRig(t)
	x.hero("Ada", talents...)
	x.begin(x.prepare(ogres))
	return x
}

func TestTheKeysOfAFight(t *testing.T) {
	x := duel(t, 1)
	x.Type("d12")
	x.Press(enter)
	x.hasHP("Ogre", 18)
	x.enter("h4")
	x.enter("10")
	x.hasHP("Ogre", 12)
	x.Type("a")
	x.Press(enter)
	if !x.fighter("Ada").Turn.Attack || x.Host.Modal() {
		t.Fatalf("two keys made no attack:\n%s", x.Text())
	}
	x.Type("n")
	x.turnOf("Ogre")
	x.enter("dmuch")
	x.Sees("Damage Ada")
	x.Press(escape)
	x.hasHP("Ada", 16)
}

func TestAnAttackShowsItsOddsAndTakesModifiersAndRealDice(t *testing.T) {
	x := duel(t, 1)
	x.Type("a")
	// +3 against 12 hits on 9 or more. Eleven faces deal 7.5 and the critical 11.
	x.Sees("60%", "4.7", "d20+3")
	x.Tap("Flank")
	x.Sees("70%", "Flank +2")
	x.Fill("Add to hit", "-1")
	x.Sees("65%")
	x.Fill("Real dice", "8 9")
	x.Press(enter)
	x.Sees("A d8 cannot show 9")
	x.Fill("Real dice", "8 5")
	x.Press(enter)
	x.hasHP("Ogre", 22)
	x.Sees("d20 [8] + 3 to hit", "+ 2 flank = 12", "d8 [5]")
}

func TestTheTablesDiceAreAskedForOneByOneAndACriticalOffersAFreeAttack(t *testing.T) {
	x := duel(t, 1)
	x.useDice("heroes")
	x.enter("a")
	x.Sees("Ada rolls to hit Ogre (Sword)", "d20+3 against Defense 12")
	x.enter(21)
	x.Sees("A d20 cannot show 21")
	x.enter(20)
	x.hasHP("Ogre", 19)
	x.Sees("Free attack")
	x.Type("y")
	x.enter(15)
	x.Sees("Ada rolls damage (Sword)", "d8+3")
	x.enter(2)
	x.hasHP("Ogre", 14)
	x.enter("na")
	if x.Host.Modal() || !x.fighter("Ogre").Turn.Attack {
		t.Errorf("the app did not roll for the ogre:\n%s", x.Text())
	}
}

func TestWhatTheRulesForbidSaysWhyAndCanBeForced(t *testing.T) {
	x := duel(t, 1)
	x.enter("a2")
	x.Type("a15 1")
	x.Sees("The attack action is spent. You can force it.")
	x.Press(enter)
	x.Sees("The rules say no")
	x.Press(escape)
	x.hasHP("Ogre", 30)
	x.enter("a15 1")
	x.Press(enter)
	x.hasHP("Ogre", 26)
	x.Sees("The GM allows this")
}

func TestThreeGoblinsKeepTheirNumbersAfterARestartADeathAndAFourth(t *testing.T) {
	x := duel(t, 1)
	x.creature("Gob +3/14/8")
	x.enter("+3 gob +3/14/8")
	x.target("gob 2")
	x.enter(8)
	x.restart("")
	x.enter("+gob +3/14/8")
	for name, hp := range map[string]int{"gob 1": 8, "gob 2": 0, "gob 3": 8, "gob 4": 8} {
		x.hasHP(name, hp)
	}
	x.turnOf("Ada")
}

func TestAReopenedFightIsAtTheSameStepAndUndoReachesTheFirst(t *testing.T) {
	x := duel(t, 1)
	x.enter(5)
	x.Type("nn")
	x.enter(6)
	x.restart("")
	x.Sees("Round 2", "19 / 30")
	for range 10 {
		x.screen.Undo()
	}
	x.Sees("Before initiative", "30 / 30")
	if f := must(x.deps.Fights.All())[0]; f.Progress() != "Before initiative" {
		t.Errorf("the list says %s", f.Progress())
	}
	x.restart("")
	for range 10 {
		x.screen.Redo()
	}
	x.Sees("Round 2", "19 / 30")
}

func TestTwoWindowsNeverPlayOverEachOtherUnnoticed(t *testing.T) {
	x := duel(t, 1)
	first := x.screen
	stale := first.Show("")
	x.restart("")
	x.enter(5)
	x.ShowContent(stale)
	first.TakeRune('7')
	x.Press(enter)
	x.hasHP("Ogre", 25)
	x.Sees("played on elsewhere", "25 / 30")
}

func TestAStepThatCannotBeSavedIsNotShown(t *testing.T) {
	x := duel(t, 1)
	x.check(x.Library.Close())
	x.enter(5)
	x.Sees("Not saved")
	x.Press(escape)
	x.Sees("30 / 30")
}

func TestAConditionOfTheGMsOwnCountsAndRunsOut(t *testing.T) {
	x := duel(t, 1)
	x.Type("c")
	x.Press(fyne.KeyY)
	x.Fill("Marked", "Dazzled")
	x.Fill("Adds to Defense", "-2")
	x.Fill("Turns (0: until ended)", "1")
	x.Press(enter)
	x.Sees("Dazzled", "Defense 10")
	x.Type("n")
	if got := x.saved().Defense(2); got != 12 {
		t.Errorf("Defense is %d on the ogre's turn", got)
	}
}

func TestStandingIsOfferedToTheProneAndCostsMovement(t *testing.T) {
	x := duel(t, 1)
	x.target("ada")
	x.enter("c")
	x.Tap("Stand up")
	x.Sees("Move 15 ft")
	x.Lacks("Stand up")
}

func TestHoldingAndBreakingIn(t *testing.T) {
	x := duel(t, 1)
	x.Type("w")
	x.turnOf("Ogre")
	x.Sees("Holding", "Ada breaks in")
	x.Type("w")
	x.turnOf("Ada")
	x.Sees("No reaction")
	x.Type("n")
	x.turnOf("Ogre")
}

func TestUnderAdvancedInitiativeHeroesGoInAnyOrder(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	e := x.prepare(1)
	e.Advanced = true
	x.begin(e)
	x.target("bo")
	x.Tap("Bo goes first")
	x.turnOf("Bo")
	x.Type("n")
	x.turnOf("Ada")
}

func TestAMoveWithoutAMapCanProvoke(t *testing.T) {
	x := duel(t, 2)
	x.Type("m20")
	x.Tap("Ogre 2")
	x.Tap("Move")
	x.Sees("Threat Response", "leaving the reach of Ogre 2")
	x.Type("n")
	x.Sees("Move 10 ft")
}

func TestRollsComplexOpposedAndAssisted(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	bo := x.hero("Bo")
	bo.Start.Skills[guild.Athletics] = 2
	x.check(x.deps.Heroes.Put(&bo))
	x.begin(x.prepare(1))
	x.Type("r")
	x.Tap("Complex")
	x.Sees("50% to succeed")
	x.Tap("Nobody")
	x.Tap("Bo")
	x.Sees("60% to succeed")
	x.Fill("Real dice", "13")
	x.Press(enter)
	x.Sees("3 successes", "No skill")
	x.Type("r")
	x.Tap("Opposed")
	x.Tap("The GM called for it")
	x.Fill("Real dice", "14 10") // the ogre adds 4, and a tie goes to the Hero
	x.Press(enter)
	x.Run("Export the log")
	if !strings.Contains(x.exported, "= 14") || x.Host.Modal() {
		t.Errorf("the log is:\n%s", x.exported)
	}
}

func TestTheGMChangesNumbersAndOrder(t *testing.T) {
	x := duel(t, 2)
	x.target("ogre 2")
	x.Type("e")
	x.Fill("HP", "44")
	x.Fill("Maximum HP", "50")
	x.Fill("Temporary HP", "5")
	x.Fill("Defense", "15")
	x.Fill("Place in the order", "2")
	x.Press(enter)
	x.Sees("HP 44 / 50 +5", "Defense 15")
	x.enter(7)
	x.hasHP("Ogre 2", 42)
	x.Type("n")
	x.turnOf("Ogre 2")
}

func TestATalentIsSustainedPaidForAndEnded(t *testing.T) {
	x := duel(t, 1, "aim")
	x.pick("t", "aim")
	x.Sees("Costs 1 of 3 Energy")
	x.Press(enter)
	x.Sees("Energy 2 / 3", "Slots used 1 / 1", "1 activation")
	x.Type("a")
	x.Sees("Aim +d4")
	x.Tap("Aim")
	x.Sees("60%")
	x.Press(escape)
	x.pick("t", "end aim")
	x.Sees("Slots used 0 / 1")
}

func TestACreaturesAttacksAndRechargingAbility(t *testing.T) {
	x := newRig(t)
	dragon := must(x.deps.Creatures.Get("bestiary-red-dragon"))
	e := &encounter.Encounter{}
	e.Add(x.Ruleset, &dragon, 1)
	e.Add(x.Ruleset, x.creature("Knight +4/12/300"), 1)
	e.Groups[1].Ally = true
	x.begin(e)
	x.turnOf(dragon.Name)
	x.Sees("3 attacks")
	x.enter("a2")
	x.Sees("2 attacks")
	x.Type("nn")
	x.pick("t", dragon.Abilities[0].Name)
	x.Press(enter)
	x.Type("nnt")
	x.Sees("Ready in round 5")
	if x.fighter("Knight").HP == 300 {
		t.Error("the ability did no harm")
	}
}

func TestTheLastMinionIsTheGMsToDecide(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := &encounter.Encounter{
		Groups: encounter.Minions(x.Ruleset, new(must(creature.Parse(x.Ruleset, "Rat +1/12/3"))), 2)}
	e.AddHeroes(must(x.Library.Party())...)
	x.begin(e)
	x.enter(99)
	x.Sees("1 minion")
	x.Type("nn")
	x.Sees("The last minion", "Flee", "Fight on")
	x.Tap("Surrender")
	if got := x.fighter("Rat minions").Status; got != combat.Surrendered {
		t.Errorf("it is %s", got)
	}
	x.Sees("Finish the fight\nShift+F")
}

func TestALateHeroJoinsAndTheForecastGetsItsOwnEngine(t *testing.T) {
	x := newRig(t)
	var forked *combat.Engine
	x.deps.ForecastFight = func(e *combat.Engine) { forked = e }
	x.hero("Ada")
	x.begin(x.prepare(1))
	x.hero("Bo")
	x.Run("Add Heroes")
	x.enter("bo")
	x.Type("f")
	must(forked.Apply(combat.Command{Kind: combat.Damage, Target: 3, Amount: 9}))
	x.Type("n")
	x.hasHP("Bo", 16)
	if !slices.Contains(x.saved().TurnOrder(), 3) {
		t.Error("Bo has no turn")
	}
}

func TestADyingHeroRollsAtTheEndOfTheTurnAndTheHiddenDieShowsOnlyWhenItStops(t *testing.T) {
	x := duel(t, 1)
	x.target("ada")
	x.enter(18)
	x.Sees("Dying", "Nobody sees the die", "Ending the turn rolls")
	x.useDice("heroes")
	x.Type("n")
	x.enter(10)
	x.hasHP("Ada", -3)
	x.Lacks("d6 [")
	x.Type("nn")
	x.enter(11)
	x.Sees("that was hidden while dying")
	x.enter(2)
	if ada := x.fighter("Ada"); ada.Status != combat.InPlay || ada.HP != 0 {
		t.Errorf("a count of 2 against a 2 leaves Ada %s at %d HP", ada.Status, ada.HP)
	}
}

func TestTheBoardFitsALaptop(t *testing.T) {
	x := newRig(t)
	x.hero(strings.Repeat("Long name ", 20))
	x.begin(x.prepare(3, at(1, 1), at(2, 1)))
	x.Type("c")
	x.Press(fyne.KeyG, enter)
	x.Sees("Squeeze")
	if size := x.screen.Show("").MinSize(); size.Width > 1280 || size.Height > 730 {
		t.Errorf("the board needs %v", size)
	}
}
