package forecast

import (
	"fmt"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/tactics"
)

// skirmish is four level 3 Heroes with Talents against six foes from the top of their tier.
func skirmish() (Party, *encounter.Encounter) {
	party := generated(4, 3, 1)
	return party, party.against(foes(4, "Orc +5/13/20"), foes(2, "Ogre +6/14/25"))
}

func BenchmarkForecast(b *testing.B) {
	party, e := skirmish()
	for _, style := range []tactics.Style{tactics.Sensible, tactics.Plain} {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("%v/workers=%d", style, workers), func(b *testing.B) {
				for b.Loop() {
					must(party.Forecast(b.Context(), Options{Tactics: style, Workers: workers}, e))
				}
				b.ReportMetric(float64(b.N*DefaultRuns)/b.Elapsed().Seconds(), "fights/s")
			})
		}
	}
}

// BenchmarkForecastOnAMap is the same fight on a walled map of 30 by 30.
func BenchmarkForecastOnAMap(b *testing.B) {
	const runs = 2000
	party, e := skirmishOnAMap()
	for _, style := range []tactics.Style{tactics.Sensible, tactics.Plain} {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("%v/workers=%d", style, workers), func(b *testing.B) {
				var r Result
				for b.Loop() {
					r = must(party.Forecast(b.Context(), Options{Tactics: style, Workers: workers, Runs: runs}, e))
				}
				b.ReportMetric(float64(b.N*runs)/b.Elapsed().Seconds(), "fights/s")
				b.ReportMetric(r.Rounds, "rounds")
				b.ReportMetric(100*r.Stalemate.Value(), "%stalled")
			})
		}
	}
}

// BenchmarkFirstFigures is the time from an edit of the map to the first result.
func BenchmarkFirstFigures(b *testing.B) {
	for _, side := range []int{30, 100} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			party, e := skirmish()
			for m := walledMap(side); b.Loop(); {
				e.Map = m.Clone()
				party.Key(Options{}, e)
				must(must(party.Plan(Options{}, e)).Run(b.Context(), func(Result) bool { return false }))
			}
		})
	}
}

func BenchmarkWarmedFight(b *testing.B) {
	party, e := skirmish()
	p, trial := newWorker(must(party.Plan(Options{}, e))), 0
	b.ReportAllocs()
	for ; b.Loop(); trial++ {
		p.play(trial)
	}
	b.ReportMetric(float64(p.tally.commands)/float64(trial), "commands/op")
}

// BenchmarkDiceAlone draws the dice of BenchmarkWarmedFight's fights and does nothing else, which is the floor.
func BenchmarkDiceAlone(b *testing.B) {
	party, e := skirmish()
	plan := must(party.Plan(Options{}, e))
	var fights [200][]int
	drawn := 0
	for trial := range fights {
		fight := plan.sample(trial).Fights[0]
		engine := must(combat.Resume(fight.Fight, &fight.Start))
		for _, c := range fight.Commands {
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
