package combat_test

import (
	"strings"
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func harm(id ID, amount int) Command { return Command{Kind: Damage, Target: id, Amount: amount} }

func TestR13CreaturesAreOutAtZeroAndHeroesCanOnlyMove(t *testing.T) {
	tb := fight(t, hero("Ada", "aim"), foe("Orc"), foe("Troll"))
	tb.do(harm(2, 40))
	tb.status(2, Out)
	tb.do(harm(1, 30))
	tb.status(1, InPlay)
	tb.refuses(attack(3, sword), ErrOnlyMove)
	tb.refuses(tb.talent(1, "aim", 1), ErrOnlyMove)
	tb.do(Command{Kind: Move, Amount: 30})
	tb.is("the outcome", tb.Outcome(), Lost)
	tb.next()
	tb.turn(1, 3)
}

func TestR14Dying(t *testing.T) {
	for name, c := range map[string]struct {
		rules      *guild.Ruleset
		failures   int
		last       []int
		want       Status
		hpMeantime int
	}{
		"stable on the third turn with a 3":   {book, 2, []int{11, 3}, InPlay, -4},
		"dead on the third turn with a 2":     {book, 2, []int{11, 2}, Dead, -4},
		"a count of 7 is death":               {book, 6, []int{20}, Dead, -8},
		"the clock counts only failures":      {web, 2, []int{11, 2}, InPlay, -2},
		"a die less than the clock is death":  {web, 2, []int{11, 1}, Dead, -2},
		"a seventh failure outruns every die": {web, 6, []int{10}, Dead, -2},
	} {
		t.Run(name, func(t *testing.T) {
			tb := fightOf(t, Setup{Rules: c.rules, Entrants: []Entrant{hero("Ada"), foe("Orc")}})
			tb.do(harm(1, 32))
			tb.refuses(Command{Kind: Move, Amount: 5}, ErrHelpless)
			for range c.failures {
				tb.next(10)
				tb.next()
			}
			tb.hp(1, c.hpMeantime)
			tb.next(c.last...)
			if tb.status(1, c.want); c.want == InPlay {
				tb.hp(1, 0)
			}
		})
	}
}

func TestR14TheHiddenDieIsNowhereToBeFound(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	dice := tb.State().Dice
	tb.do(harm(1, 31))
	if tb.State().Dice != dice || strings.Contains(text(t, tb.last), `"d":`) {
		t.Errorf("a die was drawn or logged: %s", text(t, tb.last))
	}
}

func TestR29HealingAndHurtingTheDying(t *testing.T) {
	bo := hero("Bo")
	bo.Patches = 3
	tb := fight(t, wounded(hero("Ada"), -1), bo, foe("Orc"))
	tb.next(2)
	tb.do(harm(1, 5))
	tb.is("HP and count", []int{tb.Fighter(1).HP, tb.Fighter(1).DyingCount}, []int{-7, 1})
	tb.do(Command{Kind: UsePatches, Target: 1}, 1)
	tb.hp(1, 0)
	tb.status(1, InPlay)
	tb.do(harm(1, 1))
	tb.status(1, Dying)
	tb.is("the count afresh", tb.Fighter(1).DyingCount, 0)
}

func TestFirstAidTakesAnAdjacentAllysMoveAction(t *testing.T) {
	tb := fight(t, at(hero("Bo"), 0, 0), at(wounded(hero("Ada"), -3), 2, 0), at(foe("Orc"), 9, 9))
	aid := Command{Kind: FirstAid, Target: 2}
	tb.refuses(aid, ErrNotAdjacent)
	tb.do(toward(Command{Kind: Step}, 1, 0))
	tb.do(aid, 1)
	tb.hp(2, 0)
	tb.refuses(toward(Command{Kind: Move}, 0, 0), ErrTooFar)
}

func TestTraumaPatches(t *testing.T) {
	ada := wounded(hero("Ada"), 5)
	ada.Patches = 4
	tb := fight(t, ada, foe("Orc"))
	tb.refuses(Command{Kind: UsePatches, Amount: 5}, ErrNoPatches)
	tb.do(Command{Kind: UsePatches, Amount: 2}, 1, 2, 3, 4)
	tb.hp(1, 15)
	tb.refuses(attack(2, sword), ErrAttackSpent)
	tb.do(Command{Kind: Finish})
	tb.do(Command{Kind: UsePatches, Actor: 1})
	tb.hp(1, 23)
	tb.do(Command{Kind: UsePatches, Actor: 1})
	tb.hp(1, 30)
	tb.is("patches used", tb.Summary().Results[0].Patches, 4)
}

func TestTemporaryHPIsLostFirstAndNeverHealed(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	tb.do(Command{Kind: Set, Target: 1, Field: FieldTempHP, Amount: 5})
	tb.do(harm(1, 7))
	tb.hp(1, 28)
	tb.do(Command{Kind: Heal, Target: 1, Amount: 9})
	tb.is("HP and temporary HP", []int{tb.Fighter(1).HP, tb.Fighter(1).TempHP}, []int{30, 0})
}

func TestAtTheEndTheDyingGetFirstAidInTurn(t *testing.T) {
	tb := fight(t, wounded(hero("Ada"), -1), hero("Bo"), hero("Cy"), foe("Orc"))
	tb.next(2)
	tb.next()
	tb.next()
	tb.next()
	tb.next(2)
	tb.attack(4, 15, 7)
	tb.do(harm(3, 31))
	tb.do(harm(4, 30))
	// Bo reaches Ada first, too late; Cy bleeds a turn, and then is saved.
	tb.do(Command{Kind: Finish}, 1, 2, 1)
	s := tb.Summary()
	tb.is("the summary", []any{s.Outcome, s.Rounds, s.Results[0].Status, s.Results[1].Dealt,
		s.Results[2].Status, s.Results[2].HP}, []any{Won, 2, Dead, 10, InPlay, 0})
}

func TestSettingHPSetsTheStatus(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	for _, c := range []struct {
		id   ID
		hp   int
		want Status
	}{{1, -2, Dying}, {1, 4, InPlay}, {2, 0, Out}, {2, 55, InPlay}} {
		tb.do(Command{Kind: Set, Target: c.id, Field: FieldHP, Amount: c.hp})
		tb.status(c.id, c.want)
		tb.hp(c.id, c.hp)
	}
}

func TestR16MinionsFightAsOne(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 0, 0), at(minions(4), 1, 0), at(hero("Bo"), 30, 30))
	tb.attack(2, 7)
	tb.rolled(12, 12)
	tb.hp(2, 3)
	tb.next()
	tb.next()
	tb.attack(3, 10, 6)
	tb.rolled(13, 13)
	tb.hp(3, 24)
}

func TestR28AnAreaKillsEachMinionCaught(t *testing.T) {
	tb := fight(t, hero("Ada", "aoe"), minions(5), minions(4))
	line := on(tb.talent(1, "aoe", 2), 2)
	line.Area, line.Amount = guild.Line, 2
	tb.do(line, 1, 1, 1, 1)
	tb.hp(2, 3)
	tb.round()
	line.Target, line.Amount = 3, 0
	tb.do(line, 1, 1, 1, 1)
	tb.status(3, Out)
}

func TestR17MinionsReformAndTheLastOneChooses(t *testing.T) {
	for _, c := range []struct{ from, to []int }{
		{[]int{2, 2, 3}, []int{4, 3, 0}}, {[]int{5, 1}, []int{3, 3}}, {[]int{3, 4}, []int{3, 4}},
		{[]int{1, 1, 3}, []int{5, 0, 0}},
	} {
		entrants := []Entrant{hero("Ada")}
		for _, heads := range c.from {
			entrants = append(entrants, minions(heads+1))
		}
		tb := fight(t, entrants...)
		for i, heads := range c.from {
			tb.setHP(ID(i+2), heads)
		}
		tb.round()
		for i, heads := range c.to {
			tb.hp(ID(i+2), heads)
		}
	}
	for want, answer := range map[Status]Command{Fled: {Kind: Leave, Status: Fled},
		Surrendered: {Kind: Leave, Status: Surrendered}, InPlay: no} {
		tb := fight(t, hero("Ada"), minions(2))
		tb.attack(2, 15)
		tb.next()
		tb.next()
		tb.asks(AskLastMinion, 2)
		tb.do(answer)
		tb.status(2, want)
		tb.turn(2, 1)
		if want == InPlay {
			tb.next()
			tb.attack(1, 2)
			tb.rolled(3, 13)
			tb.next()
			tb.asks(NoQuestion, Nobody)
		}
	}
}

func TestR2R3R7ComplexOpposedAndAssistedRolls(t *testing.T) {
	bo := hero("Bo")
	bo.Block.Stats[guild.Charisma], bo.Block.Skills[guild.Influence] = 0, 2
	tb := fight(t, foe("Orc"), hero("Ada"), bo)
	sway := Command{Kind: Roll, Actor: 2, Test: &Test{Score: ScoreInfluence, TN: guild.Target{TN: 14, Complex: true}}}
	tb.do(sway, 16)
	tb.is("successes for 19 at 14C", tb.event(Tested).Amount, 3)
	sway.Test.Helper = 3
	near(t, "the chance with Ada's Charisma and Bo's skill", tb.PreviewRoll(sway).Chance, 0.55)

	wrestle := Command{Kind: Roll, Actor: 2, Target: 1, Test: &Test{Score: ScoreAthletics}}
	// Of 400 pairs, 190 are ahead and the 20 ties go to the Hero.
	near(t, "the chance of an even contest", tb.PreviewRoll(wrestle).Chance, 210.0/400)
	tb.do(wrestle, 9, 9)
	tb.is("a tie", tb.event(Contested).Result, Success)

	cow := Command{Kind: Roll, Target: 2, Test: &Test{Score: ScoreInfluence, Resist: ScoreEgo, Passive: true}}
	tb.is("the TN of Ego 1 at level 3", tb.PreviewRoll(cow).TN, 15)
}

func TestAHeroAt0HPGivesFirstAidAfterAWinButNotADefeat(t *testing.T) {
	fallen := func(more ...Entrant) *testFight {
		return prepare(t, Setup{Entrants: append([]Entrant{wounded(hero("Ada"), -1), wounded(hero("Bo"), 0)}, more...)})
	}
	tb := fallen(foe("Orc"))
	tb.do(Command{Kind: Finish}, 2, 15, 1) // two turns of dying, against a die of 1
	tb.status(1, Dead)

	tb = fallen(wounded(foe("Orc"), 0))
	tb.do(Command{Kind: Finish}, 1)
	tb.is("who gave aid with no foe left", tb.event(AidGiven).Who, 2)

	squire := foe("Squire")
	squire.Side = Party
	tb = fallen(foe("Orc"), squire)
	tb.do(Command{Kind: Finish}, 1)
	tb.is("who gave aid in a defeat", tb.event(AidGiven).Who, 4)
}
