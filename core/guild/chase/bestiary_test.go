package chase_test

import (
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature/bestiary"
)

// fightItOut has a creature pursue two Heroes at range 0, on foot or with a twin in an open car, and everyone
// attack until the chase ends or three rounds have passed.
func fightItOut(t *testing.T, foe guild.StatBlock, onFoot bool) *table {
	t.Helper()
	tb := start(t, guild.GM, func(c *chase.Chase) {
		c.Vehicles[0].HP, c.Vehicles[0].MaxHP = 200, 200
		for i := range c.Vehicles[0].Crew {
			// Two hits, so that the creature passes half its HP before it falls.
			damage := dice.Expr{Bonus: foe.MaxHP/2 + 1}
			c.Vehicles[0].Crew[i].Block.Attacks = []guild.Attack{{Name: "Cannon", ToHit: 30, Damage: damage, Range: 60}}
		}
		c.Vehicles[1].Exposed, c.Vehicles[1].Crew = true, []chase.Rider{chase.Rested(foe), chase.Rested(foe)}
		if onFoot {
			c.Vehicles[1] = chase.OnFoot(chase.Rested(foe))
		}
	})
	tb.do(chase.Command{Verb: chase.SetRange, Vehicle: 1})
	for steps := 0; tb.Phase != chase.Over && tb.Round <= 3; steps++ {
		if err := tb.Check(tb.State, nil); err != nil || steps > 200 {
			t.Fatalf("against %s, after %d steps: %v\n%s", foe.Name, steps, err, tb.log)
		}
		scene := tb.Scene(tb.State)
		if tb.Phase == chase.Steering {
			tb.steer(chase.StandPat)
		} else if seat := scene.NextGunner(); seat >= 0 {
			shot := tb.shot(seat)
			if tb.Active() == chase.Quarry {
				shot.At = tb.Runs[1].Driver()
			}
			tb.do(chase.Command{Verb: chase.Fire, Shot: scene.BestShot(shot), Force: true})
		} else {
			tb.next()
		}
	}
	return tb
}

func TestEveryCreatureOfTheBestiaryCanGiveChase(t *testing.T) {
	rules := guild.Rules(guild.GM)
	for i, c := range bestiary.All() {
		fightItOut(t, c.StatBlock(rules), i%2 == 0)
	}
}

func TestAbilitiesAndMoraleAreLeftToTheGM(t *testing.T) {
	plain := rider("Warlord", guild.KindNPC).Block
	foe := plain
	foe.Mind = guild.Mind{Role: guild.Boss, Target: guild.Weakest, Morale: guild.Flees, Breaks: guild.WhenAtHalfHP}
	for _, when := range guild.AllTriggers() {
		foe.Abilities = append(foe.Abilities, guild.Ability{Name: "Call the guard", When: when, Uses: 1,
			Area: guild.GroundZero, Damage: dice.D(2, 6), Zone: 2, Summons: guild.NewSummons(plain, 2)})
	}
	for _, onFoot := range []bool{false, true} {
		tb := fightItOut(t, foe, onFoot)
		tb.want("the outcome", tb.Outcome, chase.Escaped)
		tb.want("the log", tb.log, fightItOut(t, plain, onFoot).log)
	}
}
