package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

// duel is a Hero who has just used a Talent, on their own turn, against an Orc.
func duel(t *testing.T, id guild.TalentID, force int, faces ...int) *testFight {
	t.Helper()
	tb := fight(t, hero("Ada", id), foe("Orc"), foe("Troll"))
	tb.do(tb.talent(1, id, force), faces...)
	return tb
}

func TestT1T3AimIsRolledWithEachAttack(t *testing.T) {
	tb := duel(t, "aim", 2)
	tb.attack(2, 2, 1, 3)
	tb.rolled(11, 12)
	tb.round()
	tb.attack(2, 2, 1, 1)
	tb.rolled(9, 12)
}

func TestAlertness(t *testing.T) {
	tb := fight(t, foe("Orc"), foe("Troll"), hero("Ada", "alertness"))
	tb.do(once(tb.talent(3, "alertness", 2)), 2, 3)
	tb.is("the order and the reaction", []any{tb.TurnOrder(), tb.Fighter(3).Initiative}, []any{[]ID{3, 1, 2}, 19})
	tb.turn(1, 3)
	tb.next()
	tb.turn(1, 1)

	tb = fight(t, foe("Orc"), foe("Troll"), hero("Ada", "alertness"))
	tb.attack(3, 2)
	tb.do(once(tb.talent(3, "alertness", 1)), 2)
	tb.is("the reaction", tb.Remaining(3).Reaction, false)
	tb.turn(1, 1)
	tb.next()
	tb.turn(1, 3)
}

func TestAmbush(t *testing.T) {
	tb := fight(t, hero("Ada", "ambush"), foe("Orc"), hero("Bo"))
	tb.do(tb.talent(1, "ambush", 2))
	tb.do(Command{Kind: Attack, Target: 2, Split: 1}, 5, 2, 1, 4)
	tb.rolled(12, 12)
	tb.hp(2, 32)
	tb.round()
	tb.attack(2, 15, 1)
	tb.hp(2, 28)
	tb.next()
	tb.next()
	tb.attack(2, 2)
	tb.next()
	tb.attack(2, 15, 1, 2, 2)
	tb.hp(2, 20)
}

func TestBringThePain(t *testing.T) {
	tb := duel(t, "bring-the-pain", 2)
	tb.attack(2, 15, 2, 7)
	tb.hp(2, 30)
	tb.round()
	tb.attack(2, 15, 7, 2)
	tb.hp(2, 20)
}

func TestCloseQuarterCombat(t *testing.T) {
	tb := fight(t, at(hero("Ada", "close-quarter-combat"), 0, 0), at(foe("Orc"), 1, 0))
	tb.do(tb.talent(1, "close-quarter-combat", 1))
	tb.do(attack(2, pistol), 2)
	tb.rolled(5, 12)
}

func TestCounterstrike(t *testing.T) {
	tb := fight(t, foe("Orc"), foe("Troll"), hero("Ada", "counterstrike"))
	tb.attack(3, 15, 1)
	tb.asks(AskCounterstrike, 3)
	tb.do(yes, 15, 2)
	tb.hp(1, 35)
	tb.energy(3, 28)
	tb.next()
	tb.attack(3, 15, 1)
	tb.asks(NoQuestion, Nobody)
}

func TestCriticalHit(t *testing.T) {
	tb := duel(t, "critical-hit", 2)
	tb.attack(2, 19)
	tb.hp(2, 29)
	tb.do(no)
	tb.round()
	tb.do(Command{Kind: Attack, Target: 2, Bonus: -20}, 19)
	tb.asks(NoQuestion, Nobody)

	tb = fight(t, hero("Ada", "critical-hit"), foe("Orc"))
	tb.attack(2, 19)
	tb.asks(AskCritical, 1)
	tb.do(yes)
	tb.hp(2, 29)
	tb.energy(1, 28)
	tb.asks(AskFreeAttack, 1)
}

func TestT3DefensiveStrike(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	tb.do(tb.talent(1, "defensive-strike", 1), 3, 2)
	tb.energy(1, 30)
	tb.is("Defense and slots", []int{tb.Defense(1), tb.Remaining(1).SlotsUsed}, []int{16, 1})
	tb.attack(2, 10, 4)
	tb.rolled(11, 12)
	tb.next()
	tb.do(Command{Kind: Attack, Target: 1, On: Sources(0).With(FromCover)}, 2)
	tb.rolled(4, 20)
	tb.refuses(tb.talent(2, "defensive-strike", 1), ErrAfterAttack)
}

func TestOffensiveAttack(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	tb.do(once(tb.talent(1, "offensive-attack", 1)), 3)
	tb.attack(2, 2, 4)
	tb.rolled(11, 12)
	tb.next()
	tb.is("Defense until her turn", tb.Defense(1), 10)
	tb.next()
	tb.is("Defense after", tb.Defense(1), 13)
}

func TestT2Disarm(t *testing.T) {
	tb := duel(t, "disarm", 2)
	// 20 against 16 is three successes, so the TN is 16.
	tb.attack(2, 15, 13, 6)
	tb.rolled(20, 16)
	tb.has(2, guild.Disarmed, true)
	tb.hp(2, 36)
	tb.next()
	tb.refuses(attack(1, 0), ErrDropped)
	tb.is("what it has left", tb.Attacks(2)[tb.DefaultAttack(2, 1).Weapon].Damage.String(), "d4")
	tb.do(Command{Kind: PickUp})
	tb.is("movement left", tb.Remaining(2).Feet, 15)
	tb.attack(1, 2)

	tb = duel(t, "disarm", 2)
	tb.attack(2, 15, 14, 6)
	tb.has(2, guild.Disarmed, false)
	tb.hp(2, 31)
}

func TestDrunkenAttackIsTrackedForTheGM(t *testing.T) {
	tb := duel(t, "drunken-attack", 2)
	tb.round()
	tb.is("Energy and slots", []int{tb.Fighter(1).Energy, tb.Remaining(1).SlotsUsed}, []int{26, 1})
}

func TestEscape(t *testing.T) {
	tb := fight(t, at(hero("Ada", "escape"), 5, 5), at(foe("Orc"), 6, 5))
	tb.do(once(tb.talent(1, "escape", 1)))
	tb.do(toward(Command{Kind: Move}, 4, 5))
	tb.asks(NoQuestion, Nobody)
	tb.do(toward(Command{Kind: Move}, 5, 5))
	tb.do(toward(Command{Kind: Move}, 4, 5))
	tb.asks(AskThreat, 2)
}

func TestFerociousAttack(t *testing.T) {
	tb := duel(t, "ferocious-attack", 2)
	tb.attack(2, 20)
	tb.hp(2, 21)
	tb.do(attack(2, pistol), 15, 1)
	tb.hp(2, 19)
}

func TestFollowOnAttack(t *testing.T) {
	tb := fight(t, at(hero("Ada", "follow-on-attack", "ferocious-attack"), 5, 5),
		at(wounded(foe("Orc"), 1), 6, 5), at(foe("Troll"), 4, 4), at(foe("Imp"), 8, 8))
	tb.do(tb.talent(1, "ferocious-attack", 1))
	tb.attack(2, 15, 1, 1)
	tb.asks(AskFollowOn, 1)
	tb.refuses(attack(4, sword), ErrNotAdjacent)
	tb.refuses(attack(3, pistol), ErrNotMelee)
	tb.do(yes, 15, 2)
	tb.hp(3, 35)
	tb.energy(1, 27)
}

func TestMinionsCountAsAdjacentToEachOther(t *testing.T) {
	tb := fight(t, at(hero("Ada", "follow-on-attack"), 5, 5), at(minions(2), 6, 5), at(minions(5), 12, 12))
	tb.attack(2, 15)
	tb.attack(3, 15)
	tb.hp(3, 4)
}

func TestR7Goad(t *testing.T) {
	tb := fight(t, hero("Ada", "goad"), foe("Orc"), hero("Bo"))
	tb.do(on(tb.talent(1, "goad", 2), 2), 9)
	tb.has(2, guild.Goaded, false)
	tb.do(on(tb.talent(1, "goad", 2), 2), 10)
	tb.is("Energy and the skill action", []any{tb.Fighter(1).Energy, tb.Remaining(1).Skill}, []any{26, false})
	tb.next()
	tb.refuses(attack(3, 0), ErrGoaded)
	tb.next(11)
	tb.has(2, guild.Goaded, true)
	tb.next()
	tb.next()
	tb.next(12)
	tb.has(2, guild.Goaded, false)
}

func TestTheGoadedCannotBackAway(t *testing.T) {
	tb := fight(t, at(hero("Ada", "goad"), 0, 0), at(foe("Orc"), 5, 0))
	tb.do(once(on(tb.talent(1, "goad", 2), 2)), 10)
	tb.next()
	tb.refuses(toward(Command{Kind: Move}, 6, 0), ErrGoaded)
	tb.do(toward(Command{Kind: Move}, 1, 0))
}

func TestT6Grapple(t *testing.T) {
	tb := duel(t, "grapple", 1)
	tb.attack(2, 15, 1, 10, 10)
	tb.has(2, guild.Grappled, true)
	tb.next()
	tb.refuses(attack(1, 0), ErrGrappled)
	tb.refuses(Command{Kind: Move, Amount: 5}, ErrGrappled)
	tb.do(Command{Kind: BreakFree}, 13, 10)
	tb.has(2, guild.Grappled, true)
	tb.next()
	tb.next()
	tb.do(Command{Kind: Squeeze, Target: 2}, 12, 5, 2)
	tb.hp(2, 31)
	tb.next()
	tb.do(Command{Kind: BreakFree}, 14, 10)
	tb.do(Command{Kind: Move, Amount: 30})
	tb.refuses(attack(1, 0), ErrAttackSpent)
}

func TestAGrappleEndsWhenTheHolderFalls(t *testing.T) {
	tb := duel(t, "grapple", 1)
	tb.attack(2, 15, 1, 10, 2)
	tb.do(harm(1, 30))
	tb.has(2, guild.Grappled, false)
}

func TestAPushPartsAGrappleWithoutAMap(t *testing.T) {
	tb := duel(t, "push", 1)
	tb.do(Command{Kind: Impose, Target: 3, Imposed: &Imposed{Condition: guild.Grappled, By: 2}})
	tb.attack(2, 15, 1, 2, 2, 2)
	tb.has(3, guild.Grappled, false)
}

func TestKiBody(t *testing.T) {
	for force, sides := range map[int]int{1: 6, 2: 8} {
		tb := duel(t, "ki-body", force)
		tb.do(attack(2, fists), 20)
		tb.hp(2, 40-sides-3)
	}
}

func TestLongShot(t *testing.T) {
	for force, feet := range map[int]int{2: 120, 3: 240} {
		tb := fight(t, at(hero("Ada", "long-shot"), 0, 0), at(foe("Orc"), 24, 0))
		tb.refuses(attack(2, pistol), ErrOutOfRange)
		tb.do(tb.talent(1, "long-shot", force))
		tb.is("the range", tb.Attacks(1)[pistol].Range, feet)
		tb.do(attack(2, pistol), 2)
	}
}

func TestT7MeleeReach(t *testing.T) {
	for force, squares := range map[int]int{1: 2, 2: 3, 3: 11} {
		tb := fight(t, at(hero("Ada", "melee-reach"), 0, 0), at(foe("Orc", "parry"), squares, 0),
			at(foe("Troll"), 0, squares+1))
		tb.do(tb.talent(1, "melee-reach", force))
		tb.refuses(attack(3, sword), ErrOutOfRange)
		tb.attack(2, 7, 1)
		tb.hp(2, 36)
	}
}

func TestMultiAttack(t *testing.T) {
	tb := fight(t, at(hero("Ada", "multi-attack"), 0, 0), at(foe("Orc"), 5, 0), at(foe("Troll"), 7, 0),
		at(foe("Imp"), 8, 0))
	tb.do(once(tb.talent(1, "multi-attack", 4)))
	tb.do(attack(2, pistol), 2)
	tb.refuses(attack(4, pistol), ErrTooSpread)
	tb.do(attack(3, pistol), 2)
	tb.do(attack(2, pistol), 2)
	tb.refuses(attack(2, pistol), ErrAttackSpent)
	tb.energy(1, 22)
}

func TestParry(t *testing.T) {
	tb := fight(t, foe("Orc"), hero("Ada", "parry"))
	tb.attack(2, 13)
	tb.asks(AskParry, 2)
	tb.do(yes, 3)
	tb.hp(2, 30)
	tb.energy(2, 29)
	tb.next()
	tb.do(tb.talent(2, "parry", 1))
	tb.next()
	tb.attack(2, 17, 1)
	tb.asks(NoQuestion, Nobody)
	tb.round()
	tb.attack(2, 13)
	tb.do(yes, 2, 4)
	tb.hp(2, 25)
	tb.energy(2, 28)
}

func TestPush(t *testing.T) {
	tb := fight(t, at(hero("Ada", "push"), 5, 5), at(foe("Orc"), 6, 6), at(foe("Troll"), 10, 10))
	tb.do(tb.talent(1, "push", 1))
	tb.attack(2, 15, 1, 4, 4, 6)
	tb.is("14 ft back", tb.Fighter(2).At, cell(8, 8))
	tb.round()
	tb.do(attack(2, pistol), 15, 1, 6, 6, 6)
	tb.is("up against the Troll", tb.Fighter(2).At, cell(9, 9))
}

func TestRunAndRunningAttack(t *testing.T) {
	tb := fight(t, hero("Ada", "run", "running-attack"), foe("Orc"))
	tb.do(tb.talent(1, "run", 1), 3, 3, 4)
	tb.do(tb.talent(1, "running-attack", 2), 1, 2)
	tb.is("movement", tb.Remaining(1).Feet, 40)
	tb.do(Command{Kind: Move, Amount: 25})
	tb.is("Defense short of a full move", tb.Defense(1), 13)
	tb.do(Command{Kind: Move, Amount: 5})
	tb.next()
	tb.is("Defense after one", tb.Defense(1), 16)
	tb.next(6, 6, 6)
	tb.is("the next turn", []int{tb.Remaining(1).Feet, tb.Defense(1)}, []int{48, 13})
}

func TestT6TacticalCommander(t *testing.T) {
	tb := prepare(t, Setup{Entrants: []Entrant{foe("Orc"), hero("Ada", "tactical-commander"), hero("Bo")}})
	tb.do(tb.talent(2, "tactical-commander", 1), 3)
	tb.do(Command{Kind: Start}, 15, 10, 2)
	tb.is("the order", []any{tb.TurnOrder(), tb.Fighter(3).Initiative}, []any{[]ID{2, 3, 1}, 15})
}

func TestTrip(t *testing.T) {
	horse, giant := foe("Horse"), foe("Giant")
	horse.Block.FourLegged, giant.Block.Size = true, guild.Large
	for _, c := range []struct {
		target Entrant
		roll   int
		falls  bool
	}{{foe("Orc"), 11, true}, {foe("Orc"), 12, false}, {horse, 8, false}, {giant, 8, false}, {giant, 7, true}} {
		tb := fight(t, hero("Ada", "trip"), c.target)
		tb.do(tb.talent(1, "trip", 2))
		tb.attack(2, 15, 1, c.roll)
		tb.has(2, guild.Prone, c.falls)
	}
}
