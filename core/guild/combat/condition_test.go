package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/combat/narrate"
)

func TestAnAbilityInflictsEachConditionThatItCan(t *testing.T) {
	for _, c := range guild.AbilityConditions()[1:] {
		witch := foe("Witch")
		witch.Block.Abilities = []guild.Ability{{Name: "Hex", Inflicts: c}}
		tb := fight(t, witch, hero("Ada"))
		tb.do(Command{Kind: UseAbility, Target: 2})
		tb.has(2, c, true)
		if chip := narrate.Chips(tb.Engine, 2)[0]; chip.Label != c.Label() || chip.Text == "" {
			t.Errorf("%s shows as %+v", c, chip)
		}
	}
}

func TestASaveIsRolledAtTheTNThatTheTalentShows(t *testing.T) {
	ada := hero("Ada", "trip")
	trip := &ada.Block.Talents[0].Talent
	trip.MinForce, trip.MaxForce, trip.Effect.TN, trip.Effect.TNPerForce = 1, 4, 10, 3
	// At F3 the TN is 16, and the Orc adds 2.
	for roll, falls := range map[int]bool{13: true, 14: false} {
		tb := fight(t, ada, foe("Orc"))
		tb.do(tb.talent(1, "trip", 3))
		tb.attack(2, 15, 1, roll)
		tb.has(2, guild.Prone, falls)
	}
}

func TestASavedEffectThatPointsAtNothingIsRefused(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	for _, x := range []Effect{
		{}, {Condition: guild.Goaded}, {Condition: guild.Suppressed},
		{Condition: guild.Disarmed, Value: 9}, {Condition: guild.Recharging},
	} {
		s := tb.State().Clone()
		s.Fighters[1].Effects = []Effect{x}
		if _, err := Resume(tb.Fight(), &s); err == nil {
			t.Errorf("a fight resumed with %+v", x)
		}
	}
}

func TestTheDyingAreShownWithWhatTheirCountMeans(t *testing.T) {
	for rules, want := range map[*guild.Ruleset]string{book: "Dying for 1 turn", web: "Dying, 1 failed roll"} {
		tb := fightOf(t, Setup{Rules: rules, Entrants: []Entrant{hero("Ada"), foe("Orc")}})
		tb.do(Command{Kind: Damage, Target: 1, Amount: 31})
		tb.is("the status", narrate.Status(tb.Engine, 1), "Dying")
		tb.next(2)
		tb.is("the status", narrate.Status(tb.Engine, 1), want)
	}
}
