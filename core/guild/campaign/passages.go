package campaign

import (
	"fmt"
	"slices"

	search "guildhall/core/find"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// Pages of a campaign on which a passage is opened.
const (
	TimelinesPage  record.ID = "timelines"
	CreditsPage    record.ID = "credits"
	IdentitiesPage record.ID = "identities"
	TreasurePage   record.ID = "treasure"
	ProxiesPage    record.ID = "proxies"
	VehiclesPage   record.ID = "vehicles"
)

// Passages is the campaign in the parts that Find opens. Its missions have their own.
func (c *Campaign) Passages(names *prose.Names) (all []search.Passage) {
	entry := record.Entry{ID: c.ID, Kind: c.Kind(), Title: c.Title()}
	add := func(kind, title string, at record.ID, text string) {
		all = append(all, search.Passage{Kind: kind, Title: title, Document: entry, At: at, Text: text, Names: names})
	}
	add("campaign", c.Title(), c.ID, c.Notes+"\n"+search.TextOf(c.Tables, ""))
	for _, npc := range c.NPCs {
		add("npc", npc.Title(), npc.ID, search.TextOf(npc, npc.Name))
	}
	for _, place := range c.Places {
		add("place", place.Title(), place.ID, place.Notes)
	}
	for _, t := range c.Timelines {
		add("timeline", t.Title(), ScenePath(TimelinesPage, t.Key), t.Setting+"\n"+t.Notes)
	}
	for _, t := range c.Threads {
		add("thread", "Loose end", c.ID, t.Text)
	}
	for _, v := range c.Identities {
		add("identity", v.Name, IdentitiesPage, v.Crimes)
	}
	for _, v := range c.Treasure {
		add("treasure", v.Name, TreasurePage, search.TextOf(v, v.Name))
	}
	for _, v := range c.Proxies {
		add("proxy", v.Name, ProxiesPage, "")
	}
	for _, v := range c.Vehicles {
		add("vehicle", v.Name, VehiclesPage, search.TextOf(v, v.Name))
	}
	for _, l := range slices.Backward(c.Journal) {
		add("journal", fmt.Sprint("Night ", l.Night), LinePath(l.Key), l.Markdown(names)+"\n"+prose.Escape(l.Detail))
	}
	for i, n := range slices.Backward(c.Nights) {
		if n.Notes != "" && !n.Journalled {
			add("journal", fmt.Sprint("Night ", i+1), JournalPage, n.Notes)
		}
	}
	for _, e := range slices.Backward(c.Ledger) {
		if e.Note != "" {
			add("credits", e.Item.String(), CreditsPage, prose.Escape(e.Note))
		}
	}
	return all
}

// Passages is the mission's overview and each of its scenes.
func (m *Mission) Passages(names *prose.Names) []search.Passage {
	overview := *m
	overview.Scenes, overview.Intended = nil, ""
	all := []search.Passage{search.Whole(&overview)}
	all[0].Names = names
	for _, s := range m.Scenes {
		all = append(all, search.Passage{Kind: "scene", Title: s.Name(), Within: m.Title(), Document: all[0].Document,
			At: ScenePath(m.ID, s.Key), Text: search.TextOf(s, s.Title), Names: names})
	}
	return all
}
