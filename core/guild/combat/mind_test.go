package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func minded(e Entrant, mind guild.Mind) Entrant {
	e.Block.Mind = mind
	return e
}

func coward(breaks guild.BreakingPoint) Entrant {
	return minded(foe("Goblin"), guild.Mind{Morale: guild.Flees, Breaks: breaks})
}

func TestEachMindPicksItsTarget(t *testing.T) {
	for choice, want := range map[guild.TargetChoice]ID{
		guild.Nearest: 3, guild.Weakest: 4, guild.MostDangerous: 1, guild.WhoeverHurtIt: 2,
	} {
		tb := fight(t, at(hero("Ada"), 9, 0), at(hero("Bo"), 8, 0), at(hero("Cy"), 1, 0),
			at(wounded(hero("Di"), 5), 7, 0),
			at(minded(foe("Orc"), guild.Mind{Target: choice}), 0, 0), at(lurking(wounded(hero("Spy"), 1)), 0, 1))
		tb.do(attack(5, pistol), 15, 6)
		tb.next()
		tb.do(attack(5, pistol), 15, 1)
		tb.is(choice.Label(), tb.PreferredTarget(5, guild.LineOfSight), want)
		tb.is("the only one in reach", tb.PreferredTarget(5, 0), 3)
	}
}

func TestMoraleIsAskedOnceAsATurnStarts(t *testing.T) {
	tb := fight(t, hero("Ada"), coward(guild.WhenAtHalfHP), foe("Orc"))
	tb.do(damage(2, 19))
	tb.round()
	tb.do(damage(2, 1))
	tb.next()
	tb.asks(AskMorale, 2)
	asked := tb.State().Clone()
	tb.do(yes)
	tb.status(2, Fled)
	tb.turn(2, 3)

	tb.Load(&asked)
	tb.do(Command{Kind: Leave, Status: Surrendered})
	tb.status(2, Surrendered)

	tb.Load(&asked)
	tb.do(no)
	tb.round()
	tb.asks(NoQuestion, Nobody)
}

func TestTheStunnedBreakLaterAndTheGrappledSurrender(t *testing.T) {
	tb := fight(t, hero("Ada"), wounded(coward(guild.WhenAtHalfHP), 5))
	tb.impose(2, guild.Stunned)
	tb.impose(2, guild.Grappled)
	tb.round()
	tb.next()
	tb.do(yes)
	tb.status(2, Surrendered)
}

func TestMoraleBreaksWhenTheLeaderFalls(t *testing.T) {
	captain := foe("Captain")
	captain.Block.Unique = true
	tb := fight(t, hero("Ada"), coward(guild.WhenLeaderFalls),
		minded(foe("King"), guild.Mind{Role: guild.Boss}), captain)
	tb.do(damage(4, 40))
	tb.round()
	tb.do(damage(3, 40))
	tb.next()
	tb.asks(AskMorale, 2)

	tb = fight(t, hero("Ada"), coward(guild.WhenLeaderFalls), foe("Orc"))
	tb.do(damage(3, 40))
	tb.round() // it had no leader to lose
}

func TestMoraleBreaksWhenHalfOfThoseInTheOpenAreDown(t *testing.T) {
	tb := fight(t, hero("Ada"), coward(guild.WhenHalfSideIsDown), foe("Orc"), foe("Orc"),
		foe("Orc"), lurking(foe("Orc")))
	tb.do(damage(3, 40))
	tb.round()
	tb.do(Command{Kind: Leave, Target: 4, Status: Fled})
	tb.next()
	tb.asks(AskMorale, 2)
}

func TestAHeroCowsMinionsWithInfluence(t *testing.T) {
	// The TN is 11 + 2 Ego + 4 heads, and Ada has +3.
	tb := fight(t, hero("Ada"), minions(4), minions(4), foe("Orc"))
	tb.refuses(Command{Kind: Cow, Target: 4}, ErrNotMinions)
	tb.do(Command{Kind: Cow, Target: 2}, 13)
	tb.refuses(Command{Kind: Cow, Target: 3}, ErrSkillSpent)
	tb.round()
	tb.refuses(Command{Kind: Cow, Target: 2}, ErrFightsOn)
	tb.do(Command{Kind: Cow, Target: 3}, 14)
	tb.status(3, Fled)
}

func TestIntimidatingPresenceHelpsToCow(t *testing.T) {
	tb := fight(t, hero("Ada", "intimidating-presence"), minions(4))
	tb.do(tb.talent(1, "intimidating-presence", 1))
	tb.do(Command{Kind: Cow, Target: 2}, 10, 3) // + 3 Influence, and 1 for Strength in place of Charisma
	tb.status(2, Fled)
}
