// Package creature holds the GM's NPCs, monsters and minion bases, and works out their stat blocks.
package creature

import (
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/face"
	"guildhall/core/record"
)

// Kind is the stored name of a Creature.
const Kind record.Kind = "creature"

// Limits on what can be typed or imported, far above any use at a table.
const (
	MaxName  = 200 // characters
	MaxScore = guild.MaxScore
	MaxHP    = 1_000_000
	MaxTimes = 20 // uses of one attack in a turn
)

// Creature stores what the GM gave; StatBlock works out the rest. Scores that belong to a finer level of
// Detail are kept but not used.
type Creature struct {
	record.Header
	Name string `json:"name"`
	// Class is NPC, monster or minion. A minion has its base creature's numbers, and a group takes its Defense
	// from them.
	Class  guild.Kind `json:"kind"`
	Detail Detail     `json:"detail"`

	// Number is every stat and the bonus to hit when Super simple, and the physical number when Simple.
	Number int `json:"number,omitempty"`
	// Mental is the mental number when Simple. Nil follows Number.
	Mental  *int `json:"mental,omitempty"`
	Defense int  `json:"defense"`
	HP      int  `json:"hp"`

	// These count only when Standard. Skills are without their stats.
	Stats        guild.Stats  `json:"stats,omitzero"`
	Skills       guild.Skills `json:"skills,omitzero"`
	Melee        int          `json:"melee,omitempty"`
	Ranged       int          `json:"ranged,omitempty"`
	DefenseBonus int          `json:"defense_bonus,omitempty"` // toward Resilience and Ego; Defense already includes it

	// With no Attacks, a creature has one in melee.
	Attacks   []Attack        `json:"attacks,omitempty"`
	Talents   []Talent        `json:"talents,omitempty"`
	Abilities []guild.Ability `json:"abilities,omitempty"`
	Level     int             `json:"level,omitempty"`
	// Energy, Force and Slots follow the tier and the Talents while they are 0.
	Energy int `json:"energy,omitempty"`
	Force  int `json:"force,omitempty"`
	Slots  int `json:"slots,omitempty"`

	Size       guild.Size `json:"size,omitempty"`
	Speed      *int       `json:"speed,omitempty"` // feet; nil is the usual move
	Fly        int        `json:"fly,omitempty"`
	Hover      bool       `json:"hover,omitempty"`
	FourLegged bool       `json:"four_legged,omitempty"`

	Setting string           `json:"setting,omitempty"`
	Tags    []string         `json:"tags,omitempty"`
	Flavour string           `json:"flavour,omitempty"`
	Tactics string           `json:"tactics,omitempty"`
	Notes   string           `json:"notes,omitempty"`
	Picture record.PictureID `json:"picture,omitempty"`

	// Whatever is empty in these has a default: see FaceInUse, MindInUse and IsUnique.
	face.Face
	Mind   guild.Mind `json:"mind,omitzero"`
	Unique *bool      `json:"unique,omitempty"`
}

// Attack is a weapon or a claw. What is left out is worked out from the creature's scores.
type Attack struct {
	Name string `json:"name,omitempty"`
	// Times is how often one attack action makes it: 2 for claws and 1 for the bite.
	// With 0 it is used instead of those.
	Times       int                `json:"times,omitempty"`
	ToHit       *int               `json:"to_hit,omitempty"` // typed outright; only when Standard
	Damage      dice.Expr          `json:"damage,omitzero"`  // typed outright
	Weapon      *guild.WeaponClass `json:"weapon,omitempty"`
	Enhancement int                `json:"enhancement,omitempty"` // only when Standard
	Range       int                `json:"range,omitempty"`       // in feet; 0 is the Weapon's, or melee
	Natural     bool               `json:"natural,omitempty"`     // it cannot be dropped
	Magical     bool               `json:"magical,omitempty"`
}

// Talent is one that a creature has. A permanent one is always on at Force, and costs nothing.
type Talent struct {
	ID        guild.TalentID `json:"id"`
	Force     int            `json:"force,omitempty"`
	Permanent bool           `json:"permanent,omitempty"`
	// Own is a copy of a Talent from outside the catalogue, so that the creature outlives it.
	Own *guild.Talent `json:"own,omitempty"`
}

// Kind implements record.Document.
func (*Creature) Kind() record.Kind { return Kind }

// Title implements record.Document.
func (c *Creature) Title() string {
	if strings.TrimSpace(c.Name) == "" {
		return unnamed
	}
	return c.Name
}

const unnamed = "Unnamed creature"

// Clone returns a copy whose lists can be edited apart. Pointers and dice are replaced, never changed in place,
// so they are shared.
func (c *Creature) Clone() Creature {
	out := *c
	out.Attacks, out.Talents = slices.Clone(c.Attacks), slices.Clone(c.Talents)
	out.Abilities, out.Tags = slices.Clone(c.Abilities), slices.Clone(c.Tags)
	return out
}

// Copy returns a new, unsaved creature like this one.
func (c *Creature) Copy(name string) Creature {
	out := c.Clone()
	out.Header, out.Name = record.Header{}, name
	return out
}

// Minion returns a new base for minion groups. It keeps the base's Defense, since a group takes its own from that,
// and drops what a group cannot use.
func (c *Creature) Minion() Creature {
	out := c.Copy(c.Title() + " minion")
	out.Class, out.Talents, out.Unique = guild.KindMinion, nil, nil
	if out.Untag(string(guild.Boss)); out.Mind.Role == guild.Boss {
		out.Mind.Role = ""
	}
	out.Face = c.FaceInUse()
	out.Energy, out.Force, out.Slots = 0, 0, 0
	for i := range out.Attacks {
		out.Attacks[i].Times = 0
	}
	return out
}

// Tag adds tags that the creature lacks, whatever their case.
func (c *Creature) Tag(tags ...string) {
	for _, tag := range tags {
		if !slices.ContainsFunc(c.Tags, func(has string) bool { return record.SameName(has, tag) }) {
			c.Tags = append(slices.Clip(c.Tags), tag)
		}
	}
}

// Untag removes tags, whatever their case.
func (c *Creature) Untag(tags ...string) {
	for _, tag := range tags {
		c.Tags = slices.DeleteFunc(c.Tags, func(has string) bool { return record.SameName(has, tag) })
	}
}

// SplitList reads tags or Talents parted by commas, semicolons, bars or line breaks.
func SplitList(text string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;|\r\n", r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
