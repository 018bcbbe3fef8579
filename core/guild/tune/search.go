package tune

import (
	"context"
	"errors"
	"slices"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// The sampling of a search. A candidate gets more trials only while it is too near an edge of the band to call.
const (
	firstLook = 64
	leastLook = 1024 // for one that is offered
	mostLook  = 4096
	// searchEffort bounds a search by commands played rather than by the clock, so that a seed gives one answer.
	// A search that has found nothing yet goes on for as long again.
	searchEffort = 3_500_000
)

var errSpent = errors.New("the search has used up its effort")

// verdict places a candidate against the band that is wanted.
type verdict int8

const (
	tooEasy verdict = iota - 1
	lands
	tooHard
)

// search tries variants of an encounter for one difficulty.
type search struct {
	ctx    context.Context
	party  forecast.Party
	opts   forecast.Options
	want   forecast.Difficulty
	effort int
	landed bool
	// withRisk passes over a fight in which the party is hardly hurt.
	withRisk bool
}

// aim is the middle of the rung: an estimate there is still on the rung with another seed.
func (s *search) aim() (low, high forecast.Position) {
	rung := forecast.Position(s.want)
	switch {
	case s.want == forecast.Easy && s.withRisk:
		return 0.25, 0.7
	case s.want == forecast.Easy:
		return 0, 0.7
	case s.want == forecast.Legendary:
		return rung + 0.1, rung + 0.7 // a fight that cannot be won is no use to a GM
	}
	return rung + 0.2, rung + 0.8
}

func (s *search) judge(e *encounter.Encounter) (verdict, forecast.Result, error) {
	p, err := s.party.Plan(s.opts, e)
	if err != nil {
		return lands, forecast.Result{}, err
	}
	aimLow, aimHigh := s.aim()
	trials := p.Trials()
	for runs := firstLook; ; runs *= 2 {
		if s.effort > 2*searchEffort || s.landed && s.effort > searchEffort {
			return lands, forecast.Result{}, errSpent
		}
		before := trials.Commands()
		if err := trials.PlayTo(s.ctx, runs); err != nil {
			return lands, forecast.Result{}, err
		}
		s.effort += trials.Commands() - before
		odds := trials.Odds()
		z := 2.0
		if runs >= mostLook {
			z = 0
		}
		easiest, hardest := odds.Position(z)
		surelyFrom, surelyTo := odds.Position(3)
		switch {
		case hardest < aimLow:
			return tooEasy, forecast.Result{}, nil
		case easiest > aimHigh:
			return tooHard, forecast.Result{}, nil
		case runs >= mostLook, runs >= leastLook && surelyFrom.Rung() == s.want && surelyTo.Rung() == s.want:
			s.landed = true
			return lands, trials.Result(), nil
		}
	}
}

// finding is where a climb ended: on a step that lands, or else on the last one that falls short.
type finding struct {
	step     int
	landed   bool
	overshot bool // the next step goes past the band
	result   forecast.Result
}

// climb finds the smallest step from 1 to most that lands, where step 0 is short and each goes further from it.
func (s *search) climb(short verdict, most int, at func(step int) encounter.Encounter) (finding, error) {
	var best finding
	low, high := 0, most+1 // the last step that is short, and the first that is not
	for high-low > 1 {
		step := (low + high) / 2
		if high > most {
			step = min(max(2*low, 1), most)
		}
		v, result, err := s.judge(new(at(step)))
		switch {
		case errors.Is(err, errSpent) && best.landed:
			return best, nil
		case err != nil:
			return best, err
		case v == short:
			low = step
		case v == lands:
			high, best = step, finding{step: step, landed: true, result: result}
			if step >= 6 && 4*(high-low) <= step {
				return best, nil // near enough to the smallest
			}
		default:
			high = step
		}
	}
	if !best.landed {
		best = finding{step: low, overshot: high <= most}
	}
	return best, nil
}

// Proposal is a set of creatures for an encounter, with its forecast.
type Proposal struct {
	// Changes says in a line each what is different, or for a suggestion who is there.
	Changes []string
	// Groups replaces the encounter's own.
	Groups []encounter.Group
	Result forecast.Result

	kind leverKind
	size float64
}

// gather makes up to so many attempts, and keeps the proposals that differ until it has enough or its effort is spent.
// An attempt is told how many there are already, and gives nil if it finds none.
func gather(attempts, enough int, attempt func(n, found int) (*Proposal, error)) (found []Proposal, err error) {
	for n := 0; n < attempts && len(found) < enough; n++ {
		proposal, err := attempt(n, len(found))
		if errors.Is(err, errSpent) {
			break
		}
		if err != nil {
			return nil, err
		}
		same := func(p Proposal) bool { return slices.Equal(p.Changes, proposal.Changes) }
		if proposal != nil && !slices.ContainsFunc(found, same) {
			found = append(found, *proposal)
		}
	}
	return found, nil
}
