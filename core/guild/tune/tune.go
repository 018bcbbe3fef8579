// Package tune searches for encounters of a wanted difficulty: small changes to one that exists, or new ones from the
// compendium. It judges each candidate by its forecast.
package tune

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// mostProposals is how many a search offers.
const mostProposals = 4

// ErrAlready is Adjust's answer for an encounter that has the difficulty asked for.
var ErrAlready = errors.New("the encounter is already of that difficulty")

// Adjust finds the few smallest changes that give an encounter a difficulty, the smallest first. It may find none.
func Adjust(
	ctx context.Context, party forecast.Party, e *encounter.Encounter, want forecast.Difficulty, opts forecast.Options,
) ([]Proposal, error) {
	p, err := party.Plan(opts, e)
	if err != nil {
		return nil, err
	}
	s := &search{ctx: ctx, party: party, opts: opts, want: want}
	short, err := s.start(p)
	if err != nil {
		return nil, err
	}
	all := levers(party.Rules, e, -int(short), hpNotch)
	found, err := gather(len(all), len(all), func(n, offered int) (*Proposal, error) {
		return s.pull(e, all[n], short, offered)
	})
	return smallest(found), err
}

// start says which way the encounter has to go. Near an edge it plays as many trials as the forecast that the GM
// is looking at, so that the two agree on the rung.
func (s *search) start(p *forecast.Plan) (verdict, error) {
	trials, most := p.Trials(), cmp.Or(s.opts.Runs, forecast.DefaultRuns)
	for runs := firstLook; ; runs *= 4 {
		if err := trials.PlayTo(s.ctx, min(runs, most)); err != nil {
			return lands, err
		}
		easiest, hardest := trials.Odds().Position(4)
		if s.effort = trials.Commands(); runs >= most || s.effort > searchEffort/8 {
			easiest, hardest = trials.Odds().Position(0)
		}
		switch {
		case hardest.Rung() < s.want:
			return tooEasy, nil
		case easiest.Rung() > s.want:
			return tooHard, nil
		case hardest.Rung() == easiest.Rung():
			return lands, ErrAlready
		}
	}
}

// pull moves one lever until the encounter lands. Where a step is too coarse for the band, HP makes up the rest.
func (s *search) pull(e *encounter.Encounter, l lever, short verdict, offered int) (*Proposal, error) {
	at := func(from *encounter.Encounter, l lever) func(int) encounter.Encounter {
		return func(steps int) encounter.Encounter {
			variant := from.Clone()
			l.pull(&variant, steps)
			return variant
		}
	}
	f, err := s.climb(short, l.most, at(e, l))
	if err != nil {
		return nil, err
	}
	if !f.landed && f.overshot && f.step == 0 {
		f.step, short = 1, -short // go past the band, and come back
	}
	// A lever that runs out short of the band is helped on only while there is nothing else to offer.
	if f.step == 0 || !f.landed && !f.overshot && offered > 0 {
		return nil, nil
	}
	tuned := at(e, l)(f.step)
	if !f.landed {
		others := levers(s.party.Rules, &tuned, -int(short), fineNotch)
		fine := slices.IndexFunc(others, func(other lever) bool { return other.kind == byHP })
		if fine < 0 {
			fine = slices.IndexFunc(others, func(other lever) bool { return other.kind == byDefense })
		}
		if l.kind == others[fine].kind {
			return nil, nil
		}
		if f, err = s.climb(short, others[fine].most, at(&tuned, others[fine])); err != nil || !f.landed {
			return nil, err
		}
		tuned = at(&tuned, others[fine])(f.step)
	}
	lines, size := compare(s.party.Rules, e, &tuned)
	if len(lines) == 0 {
		return nil, nil
	}
	groups := slices.DeleteFunc(tuned.Groups, func(g encounter.Group) bool { return g.Count < 1 })
	return &Proposal{lines, groups, f.result, l.kind, size}, nil
}

// smallest keeps the smallest of each kind before a second of any, so that the GM has a real choice.
func smallest(found []Proposal) []Proposal {
	bySize := func(a, b Proposal) int { return cmp.Compare(a.size, b.size) }
	slices.SortStableFunc(found, bySize)
	found = slices.DeleteFunc(slices.Clone(found), func(p Proposal) bool { return p.size > 2*found[0].size+3 })
	var firsts, seconds []Proposal
	for _, p := range found {
		if slices.ContainsFunc(firsts, func(first Proposal) bool { return first.kind == p.kind }) {
			seconds = append(seconds, p)
		} else {
			firsts = append(firsts, p)
		}
	}
	kept := append(firsts, seconds...)[:min(len(found), mostProposals)]
	slices.SortStableFunc(kept, bySize)
	return kept
}
