package tune

import (
	"context"
	"errors"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

const (
	mostSuggestions = 3
	mostAttempts    = 24
	mostMinions     = 10
)

var errNoCreatures = errors.New("there are no creatures to choose from")

// Suggest builds encounters of a difficulty for the party and allies of e, from creatures as they are written if it
// can. Each seed draws other creatures. It may find none.
func Suggest(
	ctx context.Context, party forecast.Party, e *encounter.Encounter, from []creature.Creature,
	want forecast.Difficulty, opts forecast.Options,
) ([]Proposal, error) {
	if len(from) == 0 {
		return nil, errNoCreatures
	}
	base := e.Clone()
	base.Groups = slices.DeleteFunc(base.Groups, func(g encounter.Group) bool { return !g.Ally })
	heroes, levels := 0, 0
	for _, h := range base.Fighting(party.Heroes) {
		heroes, levels = heroes+1, levels+h.StatBlock(party.Rules).Level
	}
	if heroes == 0 {
		return nil, forecast.ErrNoHeroes
	}
	tier := party.Rules.Row(levels/heroes, func(t guild.Tier) guild.Band { return t.Levels })
	c := newPool(party.Rules, from, tier, opts.Seed)
	s := &search{ctx: ctx, party: party, opts: opts, want: want, withRisk: true}
	found, err := gather(mostAttempts, mostSuggestions, func(n, _ int) (*Proposal, error) {
		return s.fill(&base, c.drawLineup(n, want), heroes)
	})
	if err == nil && len(found) == 0 && s.effort < searchEffort/2 {
		return s.adapt(&base, c.drawLineup(1, want).creatures[leaderRole])
	}
	return found, err
}

// adapt tunes one creature to a party for which none will do as it is written, such as a lone beginner.
func (s *search) adapt(e *encounter.Encounter, c *creature.Creature) ([]Proposal, error) {
	e.Add(s.party.Rules, c, 1)
	proposals, err := Adjust(s.ctx, s.party, e, s.want, s.opts)
	if errors.Is(err, ErrAlready) {
		result, err := s.party.Forecast(s.ctx, s.opts, e)
		return []Proposal{{Changes: []string{c.Title()}, Groups: e.Groups, Result: result}}, err
	}
	for i := range proposals {
		proposals[i].Changes = slices.Insert(proposals[i].Changes, 0, "From "+headCount(&e.Groups[len(e.Groups)-1])+":")
	}
	return proposals, err
}

// fill adds leaders, then followers, then minions, each as many as keep the fight from being too hard.
func (s *search) fill(base *encounter.Encounter, l lineup, heroes int) (*Proposal, error) {
	counts, most := [roles]int{minionRole: l.heads}, [roles]int{2*heroes + 2, 2 * heroes, mostMinions}
	for role, c := range l.creatures {
		if c.IsUnique(s.party.Rules) { // it comes once, and only as the leader
			counts[role], most[role] = 0, 0
			if role == leaderRole {
				most[role] = 1
			}
		}
	}
	with := func(role, more int) encounter.Encounter {
		e, n := base.Clone(), counts
		n[role] += more
		for role, count := range n[:minionRole] {
			if count > 0 {
				e.Add(s.party.Rules, l.creatures[role], count)
			}
		}
		if n[minionRole] > 0 {
			g := encounter.NewGroup(s.party.Rules, l.creatures[minionRole], 1)
			formMinions(s.party.Rules, &g, n[minionRole], +1)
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
		if fewer := int(math.Ceil(l.kept * float64(f.step))); role == leaderRole && fewer < f.step {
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
