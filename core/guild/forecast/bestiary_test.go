package forecast

import (
	"testing"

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
		if win, _ := against(2 * evenMatch[tier]); win > 0.5 {
			t.Errorf("%s is too little for tier %d: parties beat %d of it %.0f%% of the time",
				c.Name, tier, 2*evenMatch[tier], 100*win)
		}
	}
}
