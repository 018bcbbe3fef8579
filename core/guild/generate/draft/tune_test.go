package draft_test

import (
	"fmt"
	"testing"

	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/record"
)

func finish(t testing.TB, w draft.World, fights int, want forecast.Difficulty, seed uint64) *draft.Night {
	ids := 0
	d := must(draft.New(w, draft.Request{Fights: fights, Seed: seed}))
	return must(d.Finish(t.Context(), want, func() record.ID { ids++; return record.ID(fmt.Sprint("id-", ids)) }, nil))
}

func TestADraftLandsOnItsDifficultyWithAnotherSeed(t *testing.T) {
	w := world(2)
	n := finish(t, w, 2, forecast.Hard, 1)
	party := forecast.Party{Rules: book, Heroes: w.Heroes, Campaign: &w.Campaign.Campaign}
	r := must(party.Forecast(t.Context(), forecast.Options{Mission: true, Runs: 1000, Seed: 99}, n.Encounters...))
	if r.Difficulty() != forecast.Hard || n.Mission.Intended != "Hard" {
		t.Errorf("it is meant to be %q, and is won %v of the time", n.Mission.Intended, r.Win)
	}
}

// BenchmarkDraft has three tuned fights on their maps, which should take under 15 s on two cores.
func BenchmarkDraft(b *testing.B) {
	w, seed := world(3), uint64(0)
	for b.Loop() {
		seed++
		finish(b, w, draft.UsualFights, forecast.Standard, seed)
	}
}
