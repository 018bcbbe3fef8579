// Package encounter holds prepared fights: who takes part, on which map, and where they start.
// Running one leaves it as it was, so it can be run again.
package encounter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// Kind is the stored name of an Encounter.
const Kind record.Kind = "encounter"

// Encounter is a fight as the GM prepared it.
type Encounter struct {
	record.Header
	Name string `json:"name"`
	// Notes and Tactics are for the GM alone.
	Notes   string `json:"notes,omitempty"`
	Tactics string `json:"tactics,omitempty"`
	// Advanced has the Heroes act together on their best initiative roll.
	Advanced bool `json:"advanced,omitempty"`
	// Party is as it was last saved, until ReadParty. With WholeParty, it gains whoever joins the campaign.
	Party      []Member  `json:"party,omitempty"`
	WholeParty bool      `json:"whole_party,omitempty"`
	Groups     []Group   `json:"groups,omitempty"`
	Objective  Objective `json:"objective,omitzero"`
	// Intended is the name of the difficulty that the fight is meant to have, as package forecast gives it, or empty.
	Intended string `json:"intended,omitempty"`
	// Map is nil for a fight without one. It is replaced, never painted in place.
	Map *grid.Map `json:"map,omitempty"`
}

// Kind implements record.Document.
func (*Encounter) Kind() record.Kind { return Kind }

// Title implements record.Document.
func (e *Encounter) Title() string { return cmp.Or(strings.TrimSpace(e.Name), "Unnamed encounter") }

// Clone returns a copy that can be edited apart.
func (e *Encounter) Clone() Encounter {
	out := *e
	out.Party, out.Groups = slices.Clone(e.Party), slices.Clone(e.Groups)
	for i := range out.Groups {
		g := &out.Groups[i]
		g.Creature, g.At = g.Creature.Clone(), slices.Clone(g.At)
	}
	return out
}

// HasFoes reports whether there is anybody to fight.
func (e *Encounter) HasFoes() bool {
	return slices.ContainsFunc(e.Groups, func(g Group) bool { return !g.Ally && g.Count > 0 })
}

// Summary names the foes in a line: "3 × Goblin, Giant".
func (e *Encounter) Summary() string {
	var foes []string
	for i := range e.Groups {
		switch g := &e.Groups[i]; {
		case g.Ally || g.Count < 1:
		case g.Total() == 1:
			foes = append(foes, g.Title())
		default:
			foes = append(foes, fmt.Sprintf("%d × %s", g.Total(), g.Title()))
		}
	}
	return cmp.Or(strings.Join(foes, ", "), "No foes yet")
}

// Duplicate returns a copy to save as a new encounter.
func (e *Encounter) Duplicate() Encounter {
	out := e.Clone()
	out.Header, out.Name = record.Header{}, e.Title()+" (copy)"
	return out
}

// ToughestFoe is the creature with the most HP, whose face stands for the encounter. It is nil if there is no foe.
func (e *Encounter) ToughestFoe() (toughest *creature.Creature) {
	for i := range e.Groups {
		if g := &e.Groups[i]; !g.Ally && (toughest == nil || g.Creature.HP > toughest.HP) {
			toughest = &g.Creature
		}
	}
	return toughest
}
