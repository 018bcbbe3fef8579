package forecast

import (
	"fmt"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
)

// skirmish is four level 3 Heroes with Talents against six foes from the top of their tier.
func skirmish() (Table, *encounter.Encounter) {
	table := party(4, 3, 1)
	return table, table.against(foes(4, "Orc +5/13/20"), foes(2, "Ogre +6/14/25"))
}

func BenchmarkForecast(b *testing.B) {
	table, e := skirmish()
	for _, tactics := range []Tactics{Sensible, Plain} {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("%v/workers=%d", tactics, workers), func(b *testing.B) {
				for b.Loop() {
					must(table.Forecast(b.Context(), e, Options{Tactics: tactics, Workers: workers}))
				}
				b.ReportMetric(float64(b.N*DefaultRuns)/b.Elapsed().Seconds(), "fights/s")
			})
		}
	}
}

func BenchmarkWarmedFight(b *testing.B) {
	table, e := skirmish()
	p, trial := newPlayer(must(table.Plan(Options{}, e))), 0
	b.ReportAllocs()
	for ; b.Loop(); trial++ {
		p.play(trial)
	}
	b.ReportMetric(float64(p.tally.commands)/float64(trial), "commands/op")
}

// BenchmarkDiceAlone draws the dice of BenchmarkWarmedFight's fights and does nothing else, which is the floor.
func BenchmarkDiceAlone(b *testing.B) {
	table, e := skirmish()
	plan := must(table.Plan(Options{}, e))
	var fights [200][]int
	drawn := 0
	for trial := range fights {
		bout := plan.sample(trial).Bouts[0]
		engine := must(combat.Resume(bout.Fight, &bout.Start))
		for _, c := range bout.Commands {
			for die, more, _ := engine.NextDie(c); more; die, more, _ = engine.NextDie(c) {
				fights[trial], c.Dice = append(fights[trial], die.Sides), append(c.Dice, 0)
			}
			must(engine.Apply(c))
		}
		drawn += len(fights[trial])
	}
	for trial := 0; b.Loop(); trial++ {
		roller := dice.NewStream(0, uint64(trial))
		for _, sides := range fights[trial%len(fights)] {
			roller.Roll(sides)
		}
	}
	b.ReportMetric(float64(drawn)/float64(len(fights)), "dice/op")
}

func BenchmarkTune(b *testing.B) {
	table, e := skirmish()
	for _, want := range []Difficulty{Standard, Tricky, Hard, Legendary} {
		b.Run(want.String(), func(b *testing.B) {
			for b.Loop() {
				if len(must(table.Tune(b.Context(), e, want, Options{}))) == 0 {
					b.Fatal("nothing was found")
				}
			}
		})
	}
}
