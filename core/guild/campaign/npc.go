package campaign

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/face"
	"guildhall/core/record"
)

// What links call the campaign's NPCs and places, which are stored within it.
const (
	NPCKind   record.Kind = "npc"
	PlaceKind record.Kind = "place"
)

// NPC is someone whom the party can meet, in any number of missions.
type NPC struct {
	ID      record.ID `json:"id"`
	Name    string    `json:"name"`
	Role    string    `json:"role,omitempty"`
	Wants   string    `json:"wants,omitempty"`
	Manner  string    `json:"manner,omitempty"`
	Faction string    `json:"faction,omitempty"`
	Notes   string    `json:"notes,omitempty"` // Markdown, for the GM alone
	// Gone is true of one who is dead or otherwise out of the story, and whom no draft brings back.
	Gone bool `json:"gone,omitempty"`

	// What is empty in the Face has a default: see FaceInUse.
	face.Face
	Picture record.PictureID `json:"picture,omitempty"`
	// Their numbers are those of a Creature of the compendium, or else Shorthand without the name: "+3/13/10".
	Creature  record.ID `json:"creature,omitempty"`
	Shorthand string    `json:"shorthand,omitempty"`
}

// Title is the name to show.
func (n *NPC) Title() string { return cmp.Or(strings.TrimSpace(n.Name), "Someone unnamed") }

// FaceInUse is the NPC's own face, or else one that suits their role.
func (n *NPC) FaceInUse() face.Face {
	suited := face.Suggest(n.Name+" "+n.Role, nil, "person")
	return face.Face{Icon: cmp.Or(n.Icon, suited.Icon), Colour: cmp.Or(n.Colour, face.ColourFor(n.Name))}
}

// NPC finds an NPC, or returns nil.
func (c *Campaign) NPC(id record.ID) *NPC {
	return find(c.NPCs, func(n NPC) bool { return n.ID == id })
}

// CastOf lists a mission's NPCs, each once: those of the whole mission, and then those of its scenes.
func (c *Campaign) CastOf(m *Mission) (cast []*NPC) {
	ids := slices.Clone(m.Cast)
	for _, s := range m.Scenes {
		ids = append(ids, s.NPCs...)
	}
	for _, id := range ids {
		if npc := c.NPC(id); npc != nil && !slices.Contains(cast, npc) {
			cast = append(cast, npc)
		}
	}
	return cast
}

// Dismiss takes an NPC out of a mission and all its scenes.
func (m *Mission) Dismiss(npc record.ID) {
	is := func(id record.ID) bool { return id == npc }
	m.Cast = slices.DeleteFunc(m.Cast, is)
	for i := range m.Scenes {
		m.Scenes[i].NPCs = slices.DeleteFunc(m.Scenes[i].NPCs, is)
	}
}

// Place is somewhere that scenes are set, in any number of missions.
type Place struct {
	ID       record.ID        `json:"id"`
	Name     string           `json:"name"`
	Timeline Key              `json:"timeline,omitempty"`
	Notes    string           `json:"notes,omitempty"` // Markdown, for the GM alone
	Picture  record.PictureID `json:"picture,omitempty"`
}

// Title is the name to show.
func (p *Place) Title() string { return cmp.Or(strings.TrimSpace(p.Name), "Somewhere unnamed") }

// Place finds a place, or returns nil.
func (c *Campaign) Place(id record.ID) *Place {
	return find(c.Places, func(p Place) bool { return p.ID == id })
}

// UsualShorthand is the numbers of an NPC who has been given none.
const UsualShorthand = "+1/11/6"

// InAFight is the NPC as a creature, under their own name and face. Numbers that cannot be had are the usual ones.
func (n *NPC) InAFight(r *guild.Ruleset, compendium creature.Finder) creature.Creature {
	c, err := compendium.Get(n.Creature)
	if err != nil {
		if c, err = ParseNumbers(r, n.Shorthand); err != nil {
			c, _ = ParseNumbers(r, "")
		}
	}
	c = c.Copy(n.Title())
	c.Class, c.Unique, c.Face, c.Picture = guild.KindNPC, new(true), n.FaceInUse(), cmp.Or(n.Picture, c.Picture)
	return c
}

// ParseNumbers reads an NPC's Shorthand.
func ParseNumbers(r *guild.Ruleset, shorthand string) (creature.Creature, error) {
	return creature.Parse(r, "NPC "+cmp.Or(strings.TrimSpace(shorthand), UsualShorthand))
}
