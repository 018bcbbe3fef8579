package reference

import (
	"fmt"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero/pregen"
)

func TestTheFoeCountsHoldForOtherParties(t *testing.T) {
	r := guild.Rules(guild.GM)
	table, err := FoeCounts(r)
	if err != nil || len(table.Rows) != len(r.Tiers) {
		t.Fatal(table, err)
	}
	for i, row := range table.Rows {
		t.Log(row)
		var standard, tricky, hard int
		foe, err := creature.Parse(r, "Foe "+row[2].Text)
		if n, _ := fmt.Sscanf(row[4].Text, "%d / %d / %d", &standard, &tricky, &hard); err != nil || n != 3 {
			t.Fatal(row, err)
		}
		const parties = 10
		var win, toll float64
		for seed := range uint64(parties) {
			party := forecast.Party{Rules: r}
			e := encounter.Encounter{Groups: []encounter.Group{encounter.NewGroup(r, &foe, tricky)}}
			party.Replace(pregen.Builtin().Party(r, 4, []int{2, 5, 9}[i], 100+seed), &e)
			odds, err := party.Forecast(t.Context(), forecast.Options{Runs: 100, Seed: seed}, &e)
			if err != nil {
				t.Fatal(err)
			}
			win, toll = win+odds.Win.Value(), toll+odds.Toll
		}
		// The count is the first on its rung, so other parties may find it a rung easier or harder.
		if got := forecast.Rate(win/parties, toll/parties); got < forecast.Standard || got > forecast.Hard {
			t.Errorf("%d of %s are %v for four Heroes, and were promised as Tricky", tricky, row[2].Text, got)
		}
	}
}
