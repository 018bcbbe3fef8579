// Package tune searches for encounters of a wanted difficulty: changes to one that exists, or new ones from the
// compendium. A way is one idea that a GM might have, such as adding escorts. The search finds how far to take each
// way by forecasting variants of the encounter, roughly at first, and then surely for those that it will offer.
package tune

import (
	"context"
	"errors"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// mostProposals is how many Propose offers.
const mostProposals = 5

// ErrAlready is Propose's answer for an encounter that has the difficulty asked for.
var ErrAlready = errors.New("the encounter is already of that difficulty")

// Request says what to search for. The answer depends on nothing else: not on the clock, nor on the workers.
type Request struct {
	Party forecast.Party
	// Encounter is only read.
	Encounter *encounter.Encounter
	Want      forecast.Difficulty
	// Compendium is the creatures that may be brought in.
	Compendium []creature.Creature
	Options    forecast.Options
	// Progress, unless nil, hears the share of the search that is done, from 0 to 1.
	Progress func(share float64)
}

// Proposal is the encounter as it could be, with its forecast.
type Proposal struct {
	// Title is the idea in a GM's words: "Give Red Dragon an extra attack".
	Title string
	// Changes says in a line each all that is different, or for a suggestion who is there.
	Changes []string
	// Encounter has the changes made, and is meant to have the difficulty that was asked for.
	Encounter encounter.Encounter
	Result    forecast.Result
}

// Apply makes the changes to the encounter that they were found for.
func (p *Proposal) Apply(e *encounter.Encounter) {
	tuned := p.Encounter.Clone()
	e.Groups, e.Party, e.Objective, e.Intended = tuned.Groups, tuned.Party, tuned.Objective, tuned.Intended
}

// Propose finds different ways to give an encounter a difficulty, the best first. It may find none.
func Propose(ctx context.Context, request Request) ([]Proposal, error) {
	s := newSearch(ctx, request)
	start := s.original()
	if err := s.checkFightsEnd(start); err != nil {
		return nil, err
	}
	now, err := s.judgeOriginal(start)
	if err != nil {
		return nil, err
	}
	ways, err := s.allWays(start, now)
	if err != nil {
		return nil, err
	}
	return s.offer(ways, mostProposals)
}
