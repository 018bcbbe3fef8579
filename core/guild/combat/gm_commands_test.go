package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func TestSeveralSaveTogether(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), foe("Ogre"), minions(3))
	tb.do(Command{Kind: Save, Targets: []ID{2, 3, 4}, Amount: 9, Imposed: &Imposed{Condition: guild.Prone},
		Test: &Test{Score: ScoreAthletics, TN: guild.Target{TN: 14}}}, 12, 11)
	orc, ogre := tb.Fighter(2), tb.Fighter(3)
	tb.is("one who meets the TN", []any{orc.HP, orc.Has(guild.Prone)}, []any{36, false})
	tb.is("one who does not", []any{ogre.HP, ogre.Has(guild.Prone)}, []any{31, true})
	tb.is("the minions left", tb.Fighter(4).HP, 0)
}

func TestARenamedFoeKeepsItsWoundsAndLeavesTheOthersTheirNumbers(t *testing.T) {
	tb := fight(t, hero("Ada"), wounded(foe("Orc"), 7), foe("Orc"))
	tb.do(Command{Kind: Rename, Target: 2, Text: " Old  Snik "})
	tb.is("the names", []any{tb.Name(2), tb.Name(3), tb.Marks()[1], tb.Fighter(2).HP},
		[]any{"Old Snik", "Orc 2", "Ol", 7})
	tb.do(Command{Kind: Rename, Target: 3, Text: "Old Snik"})
	tb.is("two of a name", []string{tb.Name(2), tb.Name(3)}, []string{"Old Snik 1", "Old Snik 2"})
}

func TestTheRestFleeOrSurrenderAndThePartyHasWon(t *testing.T) {
	for _, status := range []Status{Fled, Surrendered} {
		tb := fight(t, hero("Ada"), foe("Orc"), foe("Ogre"))
		tb.do(Command{Kind: Damage, Target: 2, Amount: 40})
		tb.do(Command{Kind: Finish, Status: status})
		tb.is("the end", []any{tb.Fighter(2).Status, tb.Fighter(3).Status, tb.Outcome(), tb.State().Phase},
			[]any{Out, status, Won, Finished})
	}
}

func TestAnApproachMovesOnlyAsFarAsTheWeaponNeeds(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 0, 5), at(foe("Near"), 5, 5), at(foe("Far"), 10, 5), at(foe("Gone"), 25, 5))
	plan := func(target ID, weapon int) []any {
		a, err := tb.PlanApproach(1, target, weapon, false)
		return []any{a.Walk.Feet, a.Attack.Weapon, err == nil}
	}
	tb.is("25 ft off, with the sword in hand", plan(2, AnyWeapon), []any{20, sword, true})
	tb.is("with the pistol chosen", plan(2, pistol), []any{0, pistol, true})
	tb.is("too far for the sword", plan(3, AnyWeapon), []any{0, pistol, true})
	tb.is("too far for the chosen sword", plan(3, sword)[2], false)
	tb.is("too far for anything", plan(4, AnyWeapon)[2], false)
	a, _ := tb.PlanApproach(1, 2, AnyWeapon, false)
	tb.is("where it ends", a.Move.At, cell(4, 5))
}
