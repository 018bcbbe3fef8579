package forecast

import (
	"context"
	"errors"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

const (
	mostSuggestions = 3
	mostAttempts    = 24
	mostMinions     = 10
)

var errNoCreatures = errors.New("there are no creatures to choose from")

// Suggest builds encounters of a difficulty from creatures, as they are written if it can, for the party and allies of e.
// Each seed draws other creatures. It may find none.
func (t Table) Suggest(ctx context.Context, e *encounter.Encounter, from []creature.Creature, want Difficulty, opts Options) ([]Proposal, error) {
	if len(from) == 0 {
		return nil, errNoCreatures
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
	found, err := gather(mostAttempts, mostSuggestions, func(n, _ int) (*Proposal, error) { return s.fill(&base, c.cast(n, want), heroes) })
	if err == nil && len(found) == 0 && s.effort < searchEffort/2 {
		return t.adapt(ctx, &base, c.cast(1, want).cast[leaders], want, opts)
	}
	return found, err
}

// adapt tunes one creature to a party for which none will do as it is written, such as a lone beginner.
func (t Table) adapt(ctx context.Context, e *encounter.Encounter, c *creature.Creature, want Difficulty, opts Options) ([]Proposal, error) {
	e.Add(t.Rules, c, 1)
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

// fill makes up the weight as one makes change: with leaders, then the ranks, then minions.
func (s *search) fill(base *encounter.Encounter, t troupe, heroes int) (*Proposal, error) {
	counts, most := [3]int{mob: t.heads}, [3]int{2*heroes + 2, 2 * heroes, mostMinions}
	with := func(role, more int) encounter.Encounter {
		e, n := base.Clone(), counts
		n[role] += more
		for role, count := range n[:mob] {
			if count > 0 {
				e.Add(s.table.Rules, t.cast[role], count)
			}
		}
		if n[mob] > 0 {
			g := encounter.NewGroup(s.table.Rules, t.cast[mob], 1)
			muster(s.table.Rules, &g, n[mob], +1)
			e.Groups = append(e.Groups, g)
		}
		return e
	}
	for role := range counts {
		room := most[role] - counts[role]
		f, err := s.climb(tooEasy, room, func(step int) encounter.Encounter { return with(role, step) })
		if err != nil {
			return nil, err
		}
		if fewer := int(math.Ceil(t.kept * float64(f.step))); role == leaders && fewer < f.step {
			f.step, f.landed = fewer, false
		}
		if counts[role] += f.step; f.landed {
			p := Proposal{Groups: with(role, 0).Groups, Result: f.result}
			for i := len(base.Groups); i < len(p.Groups); i++ {
				p.Changes = append(p.Changes, headCount(&p.Groups[i]))
			}
			return &p, nil
		}
	}
	return nil, nil
}
