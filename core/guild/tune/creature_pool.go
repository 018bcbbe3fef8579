package tune

import (
	"math/rand/v2"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/forecast"
)

// lineup is who might be in an encounter: a creature for each role.
type lineup struct {
	creatures [roles]*creature.Creature
	// kept is the share of the leaders that the party could stand which are used. The rest make way for others.
	kept float64
	// heads is how many minions there are at the least.
	heads int
}

const (
	leaderRole = iota
	followerRole
	minionRole
	roles
)

// Settings lists the settings that some creatures come from, in lower case and in order.
func Settings(all []creature.Creature) (settings []string) {
	for i := range all {
		if s := SettingOf(&all[i]); s != "" {
			settings = append(settings, s)
		}
	}
	slices.Sort(settings)
	return slices.Compact(settings)
}

// SettingOf is a creature's setting as Settings lists it.
func SettingOf(c *creature.Creature) string { return strings.ToLower(strings.TrimSpace(c.Setting)) }

// InSetting keeps the creatures of one of the Settings, or all of them for an empty one.
func InSetting(all []creature.Creature, setting string) []creature.Creature {
	return slices.DeleteFunc(slices.Clone(all), func(c creature.Creature) bool {
		return setting != "" && SettingOf(&c) != setting
	})
}

// pool draws creatures that suit a party's tier, and each other.
type pool struct {
	rand *rand.Rand
	// near holds those of the party's tier, and above and below those of the next.
	near, above, below, minions []*creature.Creature
}

func newPool(r *guild.Ruleset, from []creature.Creature, tier int, seed uint64) *pool {
	p := &pool{rand: rand.New(new(dice.NewRand(seed)))}
	var rest []*creature.Creature
	for i := range from {
		one := &from[i]
		switch gap := one.Tier(r) - tier; {
		case gap == 0 && one.MindInUse(r).Role == guild.Boss:
			p.above = append(p.above, one)
		case gap > 0 && one.MindInUse(r).Role == guild.Boss: // a match for a party of its own tier
			rest = append(rest, one)
		case one.Class == guild.KindMinion:
			p.minions = append(p.minions, one)
		case gap == 0:
			p.near = append(p.near, one)
		case gap == 1:
			p.above = append(p.above, one)
		case gap == -1:
			p.below = append(p.below, one)
		default:
			rest = append(rest, one)
		}
	}
	if len(p.near) == 0 {
		p.near = slices.Concat(p.above, p.below, rest)
	}
	if len(p.near) == 0 {
		p.near = p.minions
	}
	return p
}

// drawLineup takes turns between a few leaders with followers, a pack of one kind, and a band with minions. Leaders
// come from the tier above, since a party is a match for more of its own tier than a GM would care to run.
func (p *pool) drawLineup(attempt int, want forecast.Difficulty) lineup {
	strong, weak := p.above, p.near
	if len(strong) == 0 || want == forecast.Easy && attempt%3 != 0 || attempt >= 6 && attempt%2 == 0 {
		strong, weak = p.near, slices.Concat(p.near, p.below)
	}
	l := [...]lineup{{kept: 0.5}, {kept: 1}, {kept: 0.6, heads: 4}}[attempt%3]
	leader := p.draw(strong, nil)
	follower := p.draw(weak, leader)
	minion := p.draw(p.minions, follower)
	if minion == nil || minion.Setting != follower.Setting {
		minion = follower
	}
	l.creatures = [roles]*creature.Creature{leader, follower, minion}
	return l
}

// draw picks one of some creatures, keeping to the setting of a companion where it can, and favouring its tags.
func (p *pool) draw(from []*creature.Creature, companion *creature.Creature) *creature.Creature {
	var best *creature.Creature
	top := 0.0
	for _, one := range from {
		score := 1 + p.rand.Float64()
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
