package forecast

import (
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
)

// Four generated Heroes are an even match for about so many of their own tier's creatures.
var evenMatch = [...]int{1: 10, 2: 9, 3: 6}

// A creature is an outlier if it is worth twice its peers or half of one, or if a few of it make a slog.
func TestTheBestiaryHasNoOutliers(t *testing.T) {
	const longest = 12 // rounds
	var parties [len(evenMatch)][]Party
	for tier, row := range book.Tiers {
		for level := row.Levels.Low; level <= row.Levels.High; level++ {
			parties[tier+1] = append(parties[tier+1], generated(4, level, uint64(level)))
		}
	}
	for _, c := range bestiary.All() {
		if slices.Contains(c.Tags, "boss") {
			continue
		}
		tier := c.Tier(book)
		against := func(count int) (win, rounds float64) {
			for _, party := range parties[tier] {
				e := party.against(encounter.NewGroup(book, &c, count))
				trials := must(party.Plan(Options{Workers: 1}, e)).Trials()
				if err := trials.PlayTo(t.Context(), 20); err != nil {
					t.Fatal(err)
				}
				r := trials.Result()
				refusals := trials.sum(func(t *tally) int { return t.refusals })
				if refusals > 0 || r.Stalemate.Times > 0 {
					t.Errorf("%d × %s: %d stalemates, and %d commands refused",
						count, c.Name, r.Stalemate.Times, refusals)
				}
				win, rounds = win+r.Win.Value(), rounds+r.Rounds
			}
			return win / float64(len(parties[tier])), rounds / float64(len(parties[tier]))
		}
		if win, rounds := against(evenMatch[tier] / 2); win < 0.5 || rounds > longest {
			t.Errorf("%s is too much for tier %d: parties beat %d of it %.0f%% of the time, in %.1f rounds",
				c.Name, tier, evenMatch[tier]/2, 100*win, rounds)
		}
		if c.Class == guild.KindMinion || c.Name == "Commoner" || c.Name == "Society Clerk" {
			continue // these are meant to be weak
		}
		if win, _ := against(2 * evenMatch[tier]); win > 0.5 {
			t.Errorf("%s is too little for tier %d: parties beat %d of it %.0f%% of the time",
				c.Name, tier, 2*evenMatch[tier], 100*win)
		}
	}
}

// Generated parties differ by a rung or two among themselves, so the middle one must be well inside the band, and
// nearly all of them inside it.
func TestEachBossAloneIsStandardToHardInThreeToEightRounds(t *testing.T) {
	const seeds, mostOutside = 11, 1
	levels := [...]int{1: 2, 2: 5, 3: 8}
	var parties [len(levels)][]Party
	for tier := 1; tier < len(levels); tier++ {
		for seed := range uint64(seeds) {
			parties[tier] = append(parties[tier], generated(4, levels[tier], seed))
		}
	}
	for _, c := range bestiary.All() {
		if !slices.Contains(c.Tags, "boss") {
			continue
		}
		var positions []Position
		var rounds []float64
		outside := 0
		for _, party := range parties[c.Tier(book)] {
			e := party.against(encounter.NewGroup(book, &c, 1))
			r := must(party.Forecast(t.Context(), Options{Runs: 100}, e))
			at, _ := r.Position(0)
			positions, rounds = append(positions, at), append(rounds, r.Rounds)
			outside += count(at.Rung() < Standard || at.Rung() > Hard || r.Rounds < 3 || r.Rounds > 8)
		}
		slices.Sort(positions)
		slices.Sort(rounds)
		at, lasts := positions[seeds/2], rounds[seeds/2]
		if outside > mostOutside || at < 1.4 || at > 3 || lasts < 4 || lasts > 6.5 {
			t.Errorf("%s is at %.1f on the ladder, in %.1f rounds", c.Name, positions, rounds)
		}
	}
}
