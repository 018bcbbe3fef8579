// Package campaign holds what lasts between fights: the party, its missions, its Credits and what they buy.
//
// A Mission is what the GM has prepared. All that has happened is in the Campaign, so that a purchase or a payout
// changes one document. A method that returns an error has changed nothing.
package campaign

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
)

// Key names a timeline, identity, treasure, proxy or vehicle within its campaign, or a scene or clue within its
// mission. Keys start at 1 and are never reused.
type Key int

// Campaign is one party's story.
type Campaign struct {
	record.Header
	Name  string        `json:"name"`
	Notes string        `json:"notes,omitempty"`
	Rules houserule.Set `json:"rules"`
	Party []record.ID   `json:"party,omitempty"`
	// Away is those of the party whose players are not coming tonight.
	Away []record.ID `json:"away,omitempty"`
	// Newcomers are all who have joined the party, except in a library of version 1, which kept no such list.
	// It lets an encounter of that age tell a Hero who came later from one whom the GM left out.
	Newcomers []record.ID `json:"newcomers,omitempty"`
	// DraftRules are house rules that the GM is trying out, and has yet to apply.
	DraftRules *houserule.Set `json:"draft_rules,omitempty"`

	Timelines []Timeline  `json:"timelines,omitempty"`
	Missions  []record.ID `json:"missions,omitempty"` // in the order of play
	Chases    []record.ID `json:"chases,omitempty"`   // oldest first
	Nights    []Night     `json:"nights,omitempty"`   // those closed
	Months    int         `json:"months,omitempty"`   // passed in the story

	// Date is the day that tonight's play began on, as 2006-01-02, and At the scene that the party is in.
	Date     string   `json:"date,omitempty"`
	At       Position `json:"at,omitzero"`
	Journal  []Line   `json:"journal,omitempty"`
	LastLine LineKey  `json:"last_line,omitempty"`
	Boons    []Boon   `json:"boons,omitempty"`

	NPCs       []NPC        `json:"npcs,omitempty"`
	Places     []Place      `json:"places,omitempty"`
	Threads    []Thread     `json:"threads,omitempty"`
	FoundClues []FoundClue  `json:"found_clues,omitempty"`
	Tables     []TableEntry `json:"tables,omitempty"`
	Aliases    []Alias      `json:"aliases,omitempty"`

	Ledger     Ledger     `json:"ledger,omitempty"`
	Advances   []Advanced `json:"advances,omitempty"`
	Uses       []Use      `json:"uses,omitempty"`
	Wounds     []Wound    `json:"wounds,omitempty"`
	Identities []Identity `json:"identities,omitempty"`
	Treasure   []Find     `json:"treasure,omitempty"`
	Proxies    []Proxy    `json:"proxies,omitempty"`
	Vehicles   []Vehicle  `json:"vehicles,omitempty"`

	LastKey Key `json:"last_key,omitempty"`
}

// Kind implements record.Document.
func (*Campaign) Kind() record.Kind { return "campaign" }

// Title implements record.Document.
func (c *Campaign) Title() string { return cmp.Or(c.Name, "Unnamed campaign") }

// Holds reports whether an ID is of the campaign, or of one of its missions, chases, NPCs or places.
func (c *Campaign) Holds(id record.ID) bool {
	return c.ID == id || slices.Contains(c.Missions, id) || slices.Contains(c.Chases, id) ||
		c.NPC(id) != nil || c.Place(id) != nil
}

// Join adds Heroes to the party. Each gets the starting Credits the first time only.
func (c *Campaign) Join(rules *guild.Ruleset, heroes ...record.ID) {
	for _, id := range heroes {
		if slices.Contains(c.Party, id) {
			continue
		}
		c.Party = append(c.Party, id)
		if !slices.Contains(c.Newcomers, id) {
			c.Newcomers = append(c.Newcomers, id)
		}
		if !c.hasStartingCredits(id) {
			c.write(Entry{Item: StartingCredits, To: PurseOf(id), Credits: rules.Credits.Starting})
		}
	}
}

// Leave takes a Hero out of the party. The purse and belongings wait for their return.
func (c *Campaign) Leave(hero record.ID) {
	c.Party = slices.DeleteFunc(c.Party, func(id record.ID) bool { return id == hero })
}

// HasLeft reports whether a Hero was once in the party, and is out of it.
func (c *Campaign) HasLeft(hero record.ID) bool {
	return !slices.Contains(c.Party, hero) && c.hasStartingCredits(hero)
}

func (c *Campaign) hasStartingCredits(hero record.ID) bool {
	return slices.ContainsFunc(c.Ledger, func(e Entry) bool {
		return e.Item == StartingCredits && e.To == PurseOf(hero)
	})
}

func (c *Campaign) newKey() Key {
	c.LastKey++
	return c.LastKey
}

// find points at the first element that matches, or is nil.
func find[T any](list []T, match func(T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}
