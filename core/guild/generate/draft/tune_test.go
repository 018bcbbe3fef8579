package draft_test

import (
	"fmt"
	"testing"

	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
)

func finish(t testing.TB, w draft.World, request draft.Request, want forecast.Difficulty) *draft.Night {
	ids := 0
	newID := func() record.ID { ids++; return record.ID(fmt.Sprint("id-", ids)) }
	return must(must(draft.New(w, request)).Finish(t.Context(), want, newID, nil))
}

// replay forecasts a night on a seed that tuning never saw, until its rung is clear or 8,000 trials are played.
func replay(t testing.TB, w draft.World, n *draft.Night) forecast.Odds {
	party := forecast.Party{Rules: book, Heroes: w.Heroes, Campaign: &w.Campaign.Campaign}
	trials := must(party.Plan(forecast.Options{Mission: true, Seed: 1 << 40}, n.Encounters...)).Trials()
	for runs := 500; ; runs *= 2 {
		if err := trials.PlayTo(t.Context(), runs); err != nil {
			t.Fatal(err)
		}
		if easiest, hardest := trials.Odds().Position(2); easiest.Rung() == hardest.Rung() || runs == 8000 {
			return trials.Odds()
		}
	}
}

func TestADraftLandsOnItsDifficultyWithAnotherSeed(t *testing.T) {
	w := world(2)
	n := finish(t, w, draft.Request{Fights: 2, Seed: 1}, forecast.Hard)
	if odds := replay(t, w, n); odds.Difficulty() != forecast.Hard || n.Mission.Intended != "Hard" {
		t.Errorf("it is meant to be %q, and is won %v of the time", n.Mission.Intended, odds.Win)
	}
}

// BenchmarkDraft has three tuned fights on their maps, which should take under 15 s on two cores.
func BenchmarkDraft(b *testing.B) {
	w, seed := world(3), uint64(0)
	for b.Loop() {
		seed++
		finish(b, w, draft.Request{Fights: draft.UsualFights, Seed: seed}, forecast.Standard)
	}
}

// BenchmarkShareOnTarget reports the share of drafts that land, which should be 0.9 or more. With -benchtime 66x it
// takes every difficulty at every level from 0 to 10, each with a new party, and the settings in turn.
func BenchmarkShareOnTarget(b *testing.B) {
	n, landed, settings := 0, 0, battlemap.Settings()
	for ; b.Loop(); n++ {
		level, want := n%11, forecast.Difficulty(n%6)
		w := world(level)
		for i, h := range pregen.Builtin().Party(book, len(w.Heroes), level, uint64(n)) {
			h.ID = w.Heroes[i].ID
			w.Heroes[i] = h
		}
		request := draft.Request{Setting: settings[n%len(settings)], Fights: draft.UsualFights, Seed: uint64(n)}
		odds := replay(b, w, finish(b, w, request, want))
		if odds.Difficulty() == want {
			landed++
		}
		b.Logf("draft %d, level %d: %v gives %v, won %v of the time", n, level, want, odds.Difficulty(), odds.Win)
	}
	b.ReportMetric(float64(landed)/float64(n), "share")
}
