package reference

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero/pregen"
)

// Several generated parties even out the luck of their Talents.
const (
	sampleParties  = 5
	runsPerParty   = 30
	mostFoesToHero = 5
)

// FoeCounts says how many of a tier's middling foes make a fight for three to six Heroes. It forecasts the fights by
// the rules given, which takes about a second.
func FoeCounts(r *guild.Ruleset) (Table, error) {
	sizes := []int{3, 4, 5, 6}
	t := Table{Title: "How many foes make a fight", Head: []string{"Tier", "Level", "Each foe"}}
	for _, size := range sizes {
		t.Head = append(t.Head, fmt.Sprint(size, " Heroes"))
	}
	middle := func(b guild.Band) int { return (b.Low + b.High + 1) / 2 }
	for i, tier := range r.Tiers {
		foe := creature.Creature{Class: guild.KindMonster,
			Number: middle(tier.Attack), Defense: middle(tier.Defense), HP: middle(tier.HP)}
		level := min(middle(tier.Levels), r.Heroes.MaxLevel)
		numbers := fmt.Sprintf("%+d/%d/%d", foe.Number, foe.Defense, foe.HP)
		row := []string{guild.Numeral(i + 1), strconv.Itoa(level), numbers}
		for _, size := range sizes {
			counts, err := fewestFoes(r, &foe, size, level)
			if err != nil {
				return Table{}, err
			}
			row = append(row, strings.Join(counts, " / "))
		}
		t.add(row...)
	}
	t.note("The fewest foes that make a Standard / Tricky / Hard fight for rested Heroes. " +
		"Foes with abilities count for more.")
	return t, nil
}

// fewestFoes gives the counts at which a fight becomes at least Standard, Tricky and Hard.
func fewestFoes(r *guild.Ruleset, foe *creature.Creature, size, level int) (counts []string, err error) {
	var parties [sampleParties]forecast.Party
	var e [sampleParties]encounter.Encounter
	for i := range parties {
		parties[i].Rules = r
		parties[i].Replace(pregen.Builtin().Party(r, size, level, uint64(i)), &e[i])
	}
	most, want := mostFoesToHero*size, forecast.Standard
	for count := 1; count <= most && want <= forecast.Hard; count++ {
		var win, toll float64
		for i, party := range parties {
			e[i].Groups = []encounter.Group{encounter.NewGroup(r, foe, count)}
			odds, err := party.Forecast(context.Background(), forecast.Options{Runs: runsPerParty}, &e[i])
			if err != nil {
				return nil, err
			}
			win, toll = win+odds.Win.Value(), toll+odds.Toll
		}
		for rung := forecast.Rate(win/sampleParties, toll/sampleParties); want <= min(rung, forecast.Hard); want++ {
			counts = append(counts, strconv.Itoa(count))
		}
	}
	for ; want <= forecast.Hard; want++ {
		counts = append(counts, fmt.Sprint("over ", most))
	}
	return counts, nil
}
