package forecast

import (
	"math/rand/v2"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// troupe is who might be in an encounter: leaders, a rank and file, and minions.
type troupe struct {
	cast [3]*creature.Creature
	// kept is the share of the leaders that the party could stand which are used, the rest making way for the others.
	kept float64
	// heads is how many minions there are at the least.
	heads int
}

const (
	leaders = iota
	ranks
	mob
)

// casting draws creatures that suit a party's tier, and each other.
type casting struct {
	rand *rand.Rand
	// near holds those of the party's tier, and above and below those of the next.
	near, above, below, minions []*creature.Creature
}

func newCasting(r *guild.Ruleset, from []creature.Creature, tier int, seed uint64) *casting {
	c := &casting{rand: rand.New(new(dice.NewRand(seed)))}
	var rest []*creature.Creature
	for i := range from {
		one := &from[i]
		switch gap := one.Tier(r) - tier; {
		case one.Class == guild.KindMinion:
			c.minions = append(c.minions, one)
		case gap == 0:
			c.near = append(c.near, one)
		case gap == 1:
			c.above = append(c.above, one)
		case gap == -1:
			c.below = append(c.below, one)
		default:
			rest = append(rest, one)
		}
	}
	if len(c.near) == 0 {
		c.near = slices.Concat(c.above, c.below, rest)
	}
	if len(c.near) == 0 {
		c.near = c.minions
	}
	return c
}

// cast takes turns between a few leaders with followers, a pack, and a band with a mob at its heels. Leaders come
// from the tier above, since a party is a match for more of its own tier than a table would care to run.
func (c *casting) cast(attempt int, want Difficulty) troupe {
	strong, weak := c.above, c.near
	if len(strong) == 0 || want == Easy && attempt%3 != 0 || attempt >= 6 && attempt%2 == 0 {
		strong, weak = c.near, slices.Concat(c.near, c.below)
	}
	t := [...]troupe{{kept: 0.5}, {kept: 1}, {kept: 0.6, heads: 4}}[attempt%3]
	t.cast[leaders] = c.draw(strong, nil)
	t.cast[ranks] = c.draw(weak, t.cast[leaders])
	if t.cast[mob] = c.draw(c.minions, t.cast[ranks]); t.cast[mob] == nil || t.cast[mob].Setting != t.cast[ranks].Setting {
		t.cast[mob] = t.cast[ranks]
	}
	return t
}

// draw picks from a pool, keeping to the setting of a companion where it can, and favouring its tags.
func (c *casting) draw(pool []*creature.Creature, companion *creature.Creature) *creature.Creature {
	var best *creature.Creature
	top := 0.0
	for _, one := range pool {
		score := 1 + c.rand.Float64()
		switch {
		case companion == nil:
		case one == companion:
			score++
		case one.Setting == companion.Setting:
			score += 2
			if slices.ContainsFunc(one.Tags, func(tag string) bool { return slices.Contains(companion.Tags, tag) }) {
				score += 0.5
			}
		}
		if score > top {
			best, top = one, score
		}
	}
	return best
}
