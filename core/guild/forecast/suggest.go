package forecast

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

const (
	mostSuggestions = 3
	mostAttempts    = 24
	// A suggestion stays small enough to run at a table.
	mostPerHero = 3
)

// ErrNoCreatures is Suggest's answer when it is given nothing to choose from.
var ErrNoCreatures = errors.New("there are no creatures to choose from")

// Suggest builds encounters of a difficulty from creatures as they are written, for the party and allies of e.
// Each seed draws other creatures. It may find none.
func (t Table) Suggest(ctx context.Context, e *encounter.Encounter, from []creature.Creature, want Difficulty, opts Options) ([]Proposal, error) {
	if len(from) == 0 {
		return nil, ErrNoCreatures
	}
	base := e.Clone()
	base.Groups = slices.DeleteFunc(base.Groups, func(g encounter.Group) bool { return !g.Ally })
	heroes, levels := 0, 0
	base.Map = nil
	for _, f := range base.Lineup(t.Rules, t.Heroes) {
		if f.Hero != nil {
			heroes, levels = heroes+1, levels+f.Block.Level
		}
	}
	if heroes == 0 {
		return nil, ErrNoHeroes
	}
	tier := t.Rules.Row(levels/heroes, func(t guild.Tier) guild.Band { return t.Levels })
	c := newCasting(t.Rules, from, tier, opts.Seed)
	s := &search{ctx: ctx, table: t, opts: opts, want: want}
	var found []Proposal
	for attempt := 0; attempt < mostAttempts && len(found) < mostSuggestions; attempt++ {
		proposal, ok, err := s.fill(&base, c.cast(attempt), mostPerHero*heroes)
		if errors.Is(err, errSpent) {
			break
		}
		if err != nil {
			return nil, err
		}
		if ok && !slices.ContainsFunc(found, func(p Proposal) bool { return slices.Equal(p.Changes, proposal.Changes) }) {
			found = append(found, proposal)
		}
	}
	return found, nil
}

// troupe is who might be in an encounter: perhaps a leader, a rank and file, and minions to make up the weight.
type troupe struct {
	leader, ranks, minions *creature.Creature
}

// fill adds to the ranks until the encounter lands, and then minions if one more would be too many.
func (s *search) fill(base *encounter.Encounter, t troupe, most int) (Proposal, bool, error) {
	with := func(ranks, heads int) encounter.Encounter {
		e := base.Clone()
		if t.leader != nil {
			e.Add(t.leader, 1)
		}
		if ranks > 0 {
			e.Add(t.ranks, ranks)
		}
		if heads > 0 {
			g := encounter.NewGroup(t.minions, 1)
			muster(s.table.Rules, &g, heads+1, +1)
			e.Groups = append(e.Groups, g)
		}
		return e
	}
	ranks, heads := 0, 0
	var f finding
	var err error
	if s.want == Easy {
		// Any one creature is Easy. The most that still are make a fight worth playing.
		f, err = s.climb(tooHard, most, func(step int) encounter.Encounter { return with(most+1-step, 0) })
		ranks = most + 1 - f.step
	} else if f, err = s.climb(tooEasy, most, func(step int) encounter.Encounter { return with(step, 0) }); err == nil {
		if ranks = f.step; !f.landed && (ranks > 0 || t.leader != nil) {
			f, err = s.climb(tooEasy, most, func(step int) encounter.Encounter { return with(ranks, step) })
			heads = f.step
		}
	}
	if err != nil || !f.landed {
		return Proposal{}, false, err
	}
	p := Proposal{Groups: with(ranks, heads).Groups, Result: f.result}
	for i := range p.Groups {
		if g := &p.Groups[i]; !g.Ally {
			p.Changes = append(p.Changes, headCount(g))
		}
	}
	return p, true, nil
}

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

// cast takes turns between a mixed band, a pack of one kind, and something from the tier above with its followers.
func (c *casting) cast(attempt int) troupe {
	var t troupe
	switch attempt % 3 {
	case 0:
		t.leader = c.draw(c.near, nil)
		t.ranks = c.draw(c.near, t.leader)
		if t.ranks.HP > t.leader.HP {
			t.leader, t.ranks = t.ranks, t.leader
		}
	case 1:
		t.ranks = c.draw(c.near, nil)
	default:
		t.leader = c.draw(c.above, nil)
		t.ranks = c.draw(slices.Concat(c.near, c.below), t.leader)
	}
	if t.minions = c.draw(c.minions, t.ranks); t.minions == nil || t.minions.Setting != t.ranks.Setting {
		t.minions = t.ranks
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
			score += 1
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
