package creature

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/internal/enum"
)

// Detail is how much of a creature the GM spells out.
type Detail uint8

// The book's three levels.
const (
	SuperSimple Detail = iota
	Simple
	Standard
)

var detailNames = enum.Names[Detail]{"super-simple", "simple", "standard"}

func (d Detail) String() string {
	return enum.Names[Detail]{"Super simple", "Simple", "Standard"}.Name(d)
}

// MarshalText implements encoding.TextMarshaler.
func (d Detail) MarshalText() ([]byte, error) { return detailNames.Marshal(d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Detail) UnmarshalText(text []byte) error { return detailNames.Unmarshal(text, d) }

// SetDetail changes the level of detail and keeps the best bonus to hit, the damage, Defense and HP. Going down
// sets the finer scores aside (see SetAside); going up brings them back, moved as far as the numbers have moved since.
func (c *Creature) SetDetail(r *guild.Ruleset, to Detail) {
	switch {
	case c.Detail == Standard && to < Standard:
		c.summarize(r, to)
	case c.Detail < Standard && to == Standard:
		c.spellOut(r)
	}
	c.Detail = to
}

func (c *Creature) summarize(r *guild.Ruleset, to Detail) {
	before := c.attacks(r)
	c.Number, c.Mental = c.ToHit(r), nil
	if mental := mentalNumber(c.Stats); mental != c.Number {
		c.Mental = &mental
	}
	c.Detail = to
	c.keepDamage(r, before)
}

func (c *Creature) spellOut(r *guild.Ruleset) {
	before := c.attacks(r)
	c.Detail = Standard
	physical, mental := c.Number-c.ToHit(r), c.mental()-mentalNumber(c.Stats)
	for _, s := range guild.AllStats() {
		if s.Physical() {
			c.Stats[s] += physical
		} else {
			c.Stats[s] += mental
		}
	}
	c.shiftTyped(physical)
	c.Number, c.Mental = 0, nil
	c.keepDamage(r, before)
}

// keepDamage types in each attack's former damage, unless the scores give the same.
func (c *Creature) keepDamage(r *guild.Ruleset, before []guild.Attack) {
	for i, was := range before {
		c.setDamage(r, i, was.Damage)
	}
}

func (c *Creature) setDamage(r *guild.Ruleset, i int, damage dice.Expr) {
	a := c.listed()[i]
	a.Damage = dice.Expr{}
	if worked := c.attack(r, a).Damage; worked.Bonus != damage.Bonus || !slices.Equal(worked.Terms, damage.Terms) {
		a.Damage = damage
	}
	if len(c.Attacks) > 0 {
		c.Attacks[i] = a
	} else if !a.Damage.IsZero() {
		c.Attacks = []Attack{a}
	}
}

func (c *Creature) shiftTyped(by int) {
	for i, a := range c.Attacks {
		if a.ToHit != nil {
			c.Attacks[i].ToHit = new(*a.ToHit + by)
		}
	}
}

func (c *Creature) mental() int { return *cmp.Or(c.Mental, &c.Number) }

func mentalNumber(s guild.Stats) int { return int(math.Round(float64(s.Mental()) / 3)) }

// SetAside names what is kept from a finer level of detail but not in use.
func (c *Creature) SetAside() []string {
	if c.Detail == Standard {
		return nil
	}
	var aside []string
	s := c.Stats
	if slices.Min(s[:3]) != slices.Max(s[:3]) || slices.Min(s[3:]) != slices.Max(s[3:]) {
		aside = append(aside, "the six stats")
	} else if c.Detail == SuperSimple && c.mental() != c.Number {
		aside = append(aside, fmt.Sprintf("the mental number (%s)", guild.Signed(c.mental())))
	}
	if c.Skills != (guild.Skills{}) || c.Melee != 0 || c.Ranged != 0 || c.DefenseBonus != 0 {
		aside = append(aside, "skills and modifiers")
	}
	if slices.ContainsFunc(c.Attacks, func(a Attack) bool { return a.ToHit != nil }) {
		aside = append(aside, "each attack's own bonus to hit")
	}
	return aside
}
