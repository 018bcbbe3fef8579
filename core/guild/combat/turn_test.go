package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func TestStandardInitiative(t *testing.T) {
	tb := prepare(t, Setup{Entrants: []Entrant{minions(3), foe("Orc"), hero("Ada"), hero("Bo"), foe("Troll")}})
	tb.refuses(Command{Kind: EndTurn}, ErrNotStarted)
	tb.do(Command{Kind: Start}, 10, 10, 1, 12)
	tb.is("the order, with the tie to the Hero and minions last", tb.TurnOrder(), []ID{5, 3, 2, 4, 1})
}

func TestAdvancedInitiative(t *testing.T) {
	tb := prepare(t, Setup{Advanced: true, Entrants: []Entrant{foe("Orc"), hero("Ada"), hero("Bo")}})
	tb.do(Command{Kind: Start}, 15, 2, 15)
	tb.is("the order", tb.TurnOrder(), []ID{2, 3, 1})
	tb.do(Command{Kind: GoFirst, Actor: 3})
	tb.attack(1, 2)
	tb.refuses(Command{Kind: GoFirst, Actor: 2}, ErrTurnUsed)
	tb.next()
	tb.turn(1, 2)
	tb.next()
	tb.turn(1, 1)
}

func TestAHeroHoldsAndInterrupts(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), foe("Troll"))
	tb.do(Command{Kind: Move, Amount: 20})
	tb.do(Command{Kind: Hold})
	tb.refuses(Command{Kind: Hold}, ErrNotHero)
	tb.do(Command{Kind: Move, Amount: 10})
	tb.do(Command{Kind: Interrupt, Actor: 1})
	tb.is("what is left", tb.Remaining(1),
		TurnRemaining{Attacks: 1, Skill: true, Step: true, Feet: 10, Activations: 2, Slots: 2})
	tb.attack(2, 15, 1)
	tb.next()
	tb.turn(1, 2)
	tb.is("the Orc's movement", tb.Remaining(2).Feet, 20)
	tb.refuses(Command{Kind: Interrupt, Actor: 1}, ErrNotHolding)
	tb.next()
	tb.turn(1, 3)
}

func TestTheActionsOfATurn(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	tb.impose(1, guild.Prone)
	tb.refuses(Command{Kind: Move, Amount: 5}, ErrProne)
	tb.do(Command{Kind: Stand})
	tb.refuses(Command{Kind: Move, Amount: 20}, ErrTooFar)
	tb.is("a sprint would do", tb.PreviewMove(Command{Amount: 45}).Sprint, true)
	tb.do(Command{Kind: Move, Amount: 45, Sprint: true})
	tb.refuses(attack(2, sword), ErrAttackSpent)
	tb.do(Command{Kind: Step})
	tb.refuses(Command{Kind: Step}, ErrStepSpent)
	look := Command{Kind: Roll, Test: &Test{Score: ScoreObservation, TN: guild.Target{TN: 11}}}
	tb.do(look, 10)
	tb.refuses(look, ErrSkillSpent)
	tb.is("what is left", tb.Remaining(1), TurnRemaining{Reaction: true, Activations: 2, Slots: 2})
}

func TestR10ThreatResponseAndTheReactionsReturn(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 5, 5), at(hero("Bo"), 7, 5), at(foe("Orc"), 6, 5), at(minions(2), 5, 4))
	away := toward(Command{Kind: Move}, 2, 5)
	p := tb.PreviewMove(away)
	tb.is("the preview", []any{p.Feet, p.Left, p.Threats}, []any{15, 15, []ID{3}})
	tb.is("going round it", len(tb.PreviewMove(toward(Command{}, 6, 6)).Threats), 0)
	tb.do(away)
	tb.asks(AskThreat, 3)
	tb.is("where Ada waits", tb.Fighter(1).At, cell(5, 5))
	tb.do(yes, 15, 4)
	tb.hp(1, 26)
	tb.is("where Ada ends", tb.Fighter(1).At, cell(2, 5))
	tb.next()
	tb.do(toward(Command{Kind: Move}, 9, 5))
	tb.asks(NoQuestion, Nobody)
	tb.next()
	tb.is("the reaction", tb.Remaining(3).Reaction, true)
}

func TestAMoveEndsWhereTheMoverFalls(t *testing.T) {
	tb := fight(t, at(wounded(hero("Ada"), 1), 3, 6), at(foe("Orc"), 5, 5), at(foe("Troll"), 5, 7))
	tb.do(toward(Command{Kind: Move}, 9, 6))
	tb.do(no)
	tb.asks(AskThreat, 3)
	tb.do(yes, 15, 4)
	tb.status(1, Dying)
	tb.is("where Ada lies", tb.Fighter(1).At, cell(6, 6))
}

func TestAStepProvokesNothingButLeavingAGunDoes(t *testing.T) {
	gunner := hero("Ada")
	gunner.Block.Attacks = gunner.Block.Attacks[pistol : pistol+1]
	tb := fight(t, at(foe("Orc"), 5, 5), at(gunner, 6, 5))
	tb.do(toward(Command{Kind: Step}, 4, 5))
	tb.asks(NoQuestion, Nobody)
	tb.do(toward(Command{Kind: Move}, 5, 5))
	tb.do(toward(Command{Kind: Move}, 4, 5))
	tb.do(yes, 2)
	tb.rolled(3, 12)
}

func TestWithoutAMapTheGMNamesWhoseReachIsLeft(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), minions(3))
	tb.do(Command{Kind: Move, Amount: 30, Targets: []ID{3, 2}})
	tb.asks(AskThreat, 2)
	tb.do(no)
	tb.is("the movement left", tb.Remaining(1).Feet, 0)
}

func TestRemovingSomeoneEarlierLeavesTheTurn(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), foe("Troll"))
	tb.next()
	tb.do(Command{Kind: Leave, Target: 1, Status: Removed})
	tb.turn(1, 2)
	tb.next()
	tb.turn(1, 3)
}

func TestRemovingTheLastWhileActiveStartsTheNextRound(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	tb.next()
	tb.do(Command{Kind: Leave, Target: 2, Status: Removed})
	tb.turn(2, 1)
}

func TestAddingSomeoneTicksNothingAndMovesNoTurn(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), foe("Troll"))
	tb.next()
	tb.do(Command{Kind: Impose, Target: 1, Imposed: &Imposed{Condition: guild.Prone, Turns: 1, Of: 3}})
	tb.do(tb.Reinforce(foe("Early")), 20)
	tb.do(tb.Reinforce(foe("Late")), 2)
	tb.turn(1, 2)
	tb.has(1, guild.Prone, true)
	for _, want := range [][2]int{{1, 3}, {1, 5}, {2, 4}, {2, 1}} {
		tb.next()
		tb.turn(want[0], ID(want[1]))
	}
}

func TestAnEffectEndsOnTheTurnThatItNames(t *testing.T) {
	for _, gone := range []bool{false, true} {
		tb := fight(t, hero("Ada"), foe("Orc"), foe("Troll"))
		tb.next()
		tb.do(Command{Kind: Impose, Target: 1, Imposed: &Imposed{Condition: guild.Prone, Turns: 1, Of: 2}})
		tb.do(Command{Kind: Impose, Target: 1, Imposed: &Imposed{Condition: guild.CustomCondition,
			Name: "Hexed", Defense: -2, Turns: 1, Of: 2, End: true}})
		tb.next()
		if gone {
			tb.do(Command{Kind: Leave, Target: 2, Status: Removed})
		}
		tb.next()
		tb.has(1, guild.Prone, true)
		tb.next()
		tb.has(1, guild.Prone, false)
		if !gone {
			tb.is("Defense while hexed", tb.Defense(1), 11)
			tb.next()
		}
		tb.turn(2, 3)
		tb.has(1, guild.CustomCondition, false)
	}
}

func TestReorderingGivesEveryoneOneTurnARound(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), foe("Troll"), foe("Imp"))
	tb.next()
	tb.do(Command{Kind: Reorder, Target: 1, Index: 3})
	tb.do(Command{Kind: Set, Target: 4, Field: FieldInitiative, Amount: 30})
	tb.is("the order", tb.TurnOrder(), []ID{4, 2, 3, 1})
	for _, want := range [][2]int{{1, 4}, {1, 3}, {2, 4}, {2, 2}} {
		tb.next()
		tb.turn(want[0], ID(want[1]))
	}
}

func TestGoblinsKeepTheirNumbers(t *testing.T) {
	goblins := foe("Goblin")
	goblins.Count = 3
	tb := fight(t, hero("Ada"), goblins)
	tb.do(Command{Kind: Damage, Target: 3, Amount: 99})
	tb.do(Command{Kind: Leave, Target: 4, Status: Removed})
	tb.do(tb.Reinforce(foe("Goblin")), 5)
	var names []string
	for id := range tb.IDs {
		names = append(names, tb.Name(id))
	}
	tb.is("the names", names, []string{"Ada", "Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"})
	tb.is("the stat blocks stored", len(tb.Fight().Blocks), 2)
}

func TestGroupsThatShareANameShareItsNumbers(t *testing.T) {
	base := minions(3)
	base.Block.Name = "Goblin minion"
	tb := fight(t, foe("Goblin"), minions(2), base)
	tb.is("the names", []string{tb.Name(1), tb.Name(2), tb.Name(3)},
		[]string{"Goblin", "Goblin minions 1", "Goblin minions 2"})
}

func TestAStatBlockChangesOnlyWhenAsked(t *testing.T) {
	orcs := foe("Orc")
	orcs.Count = 2
	tb := fight(t, hero("Ada"), orcs)
	unstarted := prepare(t, Setup{Entrants: []Entrant{orcs}})
	tb.do(Command{Kind: Damage, Target: 2, Amount: 5})
	orcs.Block.MaxHP, orcs.Block.Defense, orcs.Block.Attacks[0].ToHit = 50, 15, 9
	tb.is("the frozen attack", unstarted.Fight().Blocks[0].Attacks[0].ToHit, 2)
	tb.do(tb.Refresh(2, orcs.Block))
	tb.hp(2, 45)
	tb.is("the Defenses", []int{tb.Defense(2), tb.Defense(3)}, []int{15, 12})
}

func TestEveryRefusalHasItsOwnNameAndWords(t *testing.T) {
	seen := map[string]bool{}
	for r := ErrMalformed; r <= ErrNoGrenades; r++ {
		if seen[r.Error()] || r.Error() == "" || stored(t, r) != r {
			t.Errorf("refusal %d reads %q", r, r.Error())
		}
		seen[r.Error()] = true
	}
	if got := text(t, []Refusal{ErrNotTurn, ErrNoGrenades}); got != `["not-turn","no-grenades"]` {
		t.Errorf("the names have slipped: %s", got)
	}
}

func TestAFightRefusesAnotherFightsState(t *testing.T) {
	small, large := fight(t, hero("Ada")), fight(t, hero("Ada"), foe("Orc"))
	if _, err := Resume(small.Fight(), large.State()); err == nil {
		t.Error("it was accepted")
	}
}
