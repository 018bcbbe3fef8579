package creature

import (
	"guildhall/core/guild"
	"guildhall/core/record"
)

// Changes lists every field that differs in a newer version of the creature, with the numbers used in play first.
func (c *Creature) Changes(r *guild.Ruleset, newer *Creature) []record.Change {
	return record.Changes(c.worded(r), newer.worded(r))
}

// worded is a creature as the GM reads it. Its fields hide the stored ones of the same keys.
type worded struct {
	Attack string `json:"attack"`
	Damage string `json:"damage"`
	Creature
	Detail  string      `json:"detail"`
	Stats   guild.Stats `json:"stats"`
	Talents []string    `json:"talents"`
}

func (c *Creature) worded(r *guild.Ruleset) *worded {
	n := c.Numbers(r)
	w := &worded{guild.Signed(n.Attack), n.Damage.String(), *c, c.Detail.String(), c.Stats, nil}
	w.Number = 0 // it is the Attack
	if len(c.Attacks) == 1 && len(record.Changes(&c.Attacks[0], &Attack{Damage: n.Damage})) == 0 {
		w.Attacks = nil // it holds only the Damage
	}
	for _, t := range c.Talents {
		w.Talents = append(w.Talents, t.Text(r))
	}
	return w
}
