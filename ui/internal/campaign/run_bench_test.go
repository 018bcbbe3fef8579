package campaign_test

import (
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/storage/library"
	screen "guildhall/ui/internal/campaign"
)

// BenchmarkNextScene makes a step of the night and undoes it, each saved and drawn, after 200 nights of 40 lines.
func BenchmarkNextScene(b *testing.B) {
	tb := newTable(b)
	c := tb.stored()
	var m campaign.Mission
	m.AddScenes(campaign.Scene{Title: "Docks"}, campaign.Scene{Title: "Vault"})
	c.Add("heist", m)
	for range 200 {
		for range 40 {
			c.Rolled(campaign.Roll{Hero: "ada", Check: campaign.Check{Name: "Talk past the guards"}, Successes: 1})
		}
		tb.must(c.CloseNight(tb.Ruleset, campaign.Night{Heroes: []record.ID{"ada", "bo"}, Credits: 4000}))
	}
	c.StartNight("2026-03-14")
	tb.must(library.FullCampaignsOf(tb.Library).Put(c))
	tb.screen.Show(screen.Tonight)
	for b.Loop() {
		tb.Type("n")
		tb.screen.Undo()
	}
}
