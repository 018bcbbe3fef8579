package forecast

import (
	"context"
	"errors"
	"math"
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
	mostMinions     = 10
)

// ErrNoCreatures is Suggest's answer when it is given nothing to choose from.
var ErrNoCreatures = errors.New("there are no creatures to choose from")

// Suggest builds encounters of a difficulty from creatures, as they are written if it can, for the party and allies of e.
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
	s := &search{ctx: ctx, table: t, opts: opts, want: want, withRisk: true}
	var found []Proposal
	for attempt := 0; attempt < mostAttempts && len(found) < mostSuggestions; attempt++ {
		proposal, ok, err := s.fill(&base, c.cast(attempt, want), heroes)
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
	if len(found) == 0 && s.effort < searchEffort/2 {
		return t.adapt(ctx, &base, c.cast(1, want).cast[leaders], want, opts)
	}
	return found, nil
}

// adapt tunes one creature to a party for which none will do as it is written, such as a lone beginner.
func (t Table) adapt(ctx context.Context, e *encounter.Encounter, c *creature.Creature, want Difficulty, opts Options) ([]Proposal, error) {
	e.Add(c, 1)
	proposals, err := t.Tune(ctx, e, want, opts)
	if errors.Is(err, ErrAlready) {
		result, err := t.Forecast(ctx, e, opts)
		return []Proposal{{Changes: []string{c.Title()}, Groups: e.Groups, Result: result}}, err
	}
	for i := range proposals {
		proposals[i].Changes = slices.Insert(proposals[i].Changes, 0, "From "+headCount(&e.Groups[len(e.Groups)-1])+":")
	}
	return proposals, err
}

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

// fill makes up the weight as one makes change: with leaders, then the ranks, then minions.
func (s *search) fill(base *encounter.Encounter, t troupe, heroes int) (Proposal, bool, error) {
	counts, most := [3]int{mob: t.heads}, [3]int{2*heroes + 2, 2 * heroes, mostMinions}
	with := func(role, more int) encounter.Encounter {
		e, n := base.Clone(), counts
		n[role] += more
		for role, count := range n[:mob] {
			if count > 0 {
				e.Add(t.cast[role], count)
			}
		}
		if n[mob] > 0 {
			g := encounter.NewGroup(t.cast[mob], 1)
			muster(s.table.Rules, &g, n[mob], +1)
			e.Groups = append(e.Groups, g)
		}
		return e
	}
	for role := range counts {
		room := most[role] - counts[role]
		f, err := s.climb(tooEasy, room, func(step int) encounter.Encounter { return with(role, step) })
		if err != nil {
			return Proposal{}, false, err
		}
		if fewer := int(math.Ceil(t.kept * float64(f.step))); role == leaders && fewer < f.step {
			f.step, f.landed = fewer, false
		}
		if counts[role] += f.step; f.landed {
			p := Proposal{Groups: with(role, 0).Groups, Result: f.result}
			for i := len(base.Groups); i < len(p.Groups); i++ {
				p.Changes = append(p.Changes, headCount(&p.Groups[i]))
			}
			return p, true, nil
		}
	}
	return Proposal{}, false, nil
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
