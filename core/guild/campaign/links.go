package campaign

import (
	"slices"

	"guildhall/core/prose"
	"guildhall/core/record"
)

// Alias is a name by which something has been mentioned. It keeps the link when that is renamed.
type Alias struct {
	Name string    `json:"name"`
	ID   record.ID `json:"id"`
}

// Names is all that the campaign's texts can mention: its NPCs, places and missions, and then some of the library's
// documents, such as the Heroes and creatures.
func (d *FullCampaign) Names(others ...record.Entry) *prose.Names {
	var names prose.Names
	for _, npc := range d.NPCs {
		names.Add(prose.Target{Kind: NPCKind, ID: npc.ID, Name: npc.Title()})
	}
	for _, place := range d.Places {
		names.Add(prose.Target{Kind: PlaceKind, ID: place.ID, Name: place.Title()})
	}
	for _, m := range d.Agenda() {
		names.Add(prose.Target{Kind: m.Kind(), ID: m.ID, Name: m.Title()})
	}
	for _, e := range others {
		names.Add(prose.Target{Kind: e.Kind, ID: e.ID, Name: e.Title})
	}
	for _, a := range slices.Backward(d.Aliases) {
		names.AlsoKnownAs(a.ID, a.Name)
	}
	return &names
}

// KeepLinks notes what a text mentions, so that those links outlive a change of name.
func (c *Campaign) KeepLinks(names *prose.Names, text string) {
	for _, m := range names.Mentions(text) {
		if a := (Alias{m.Name, m.ID}); !slices.Contains(c.Aliases, a) {
			c.Aliases = append(c.Aliases, a)
		}
	}
}
