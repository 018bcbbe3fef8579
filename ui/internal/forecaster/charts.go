package forecaster

import (
	"fmt"
	"strconv"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// charts shows the spread behind the averages.
type charts struct {
	kit.Composite
	rounds, down, left *kit.Chart
}

func newCharts(height float32) *charts {
	c := &charts{rounds: kit.NewChart(height), down: kit.NewChart(height), left: kit.NewChart(height)}
	c.Compose(c, kit.Column(kit.Field("Rounds", c.rounds), kit.Field("Heroes who go down", c.down),
		kit.Field("Percent of the party's HP left", c.left)))
	return c
}

func (c *charts) set(r *forecast.Result) {
	c.rounds.Set(uncertain(columns(r.ByRounds, kit.Info)))
	down := columns(r.ByDown, kit.Warn)
	if len(down) > 0 && down[0].Label == "0" {
		down[0].Tone = kit.Accent
	}
	c.down.Set(uncertain(down))
	left := []kit.Outcome{{Label: "0", Chance: r.ByHPLeft[0], Tone: kit.Bad}}
	for tenth := 2; tenth < len(r.ByHPLeft); tenth += 2 {
		left = append(left, kit.Outcome{
			Label:  fmt.Sprintf("%d–%d", 10*tenth-19, 10*tenth),
			Chance: r.ByHPLeft[tenth-1] + r.ByHPLeft[tenth],
			Tone:   healthTone(float64(tenth-1) / 10),
		})
	}
	c.left.Set(uncertain(left))
}

// uncertain keeps a column from reading 0% or 100%, which trials cannot show.
func uncertain(all []kit.Outcome) []kit.Outcome {
	const least = 1e-6
	for i := range all {
		all[i].Chance = min(max(all[i].Chance, least), 1-least)
	}
	return all
}

// columns fits the chances of 0, 1, 2… to a small chart: it drops what never happened, gathers a thin tail into the
// last column, and pairs up columns if there are still too many.
func columns(chances []float64, tone kit.Tone) []kit.Outcome {
	const most, thin = 9, 0.005
	first, last, tail := 0, len(chances)-1, 0.0
	for first < last && chances[first] == 0 {
		first++
	}
	for last > first && (chances[last] == 0 || last-first >= most && tail+chances[last] < thin) {
		tail, last = tail+chances[last], last-1
	}
	width := (last-first)/most + 1
	var all []kit.Outcome
	for from := first; from <= last; from += width {
		to := min(from+width-1, last)
		o := kit.Outcome{Label: strconv.Itoa(from), Tone: tone}
		for _, chance := range chances[from : to+1] {
			o.Chance += chance
		}
		if to == last && tail > 0 {
			o.Label, o.Chance = o.Label+"+", o.Chance+tail
		} else if to > from {
			o.Label += "–" + strconv.Itoa(to)
		}
		all = append(all, o)
	}
	return all
}
