package main

import (
	"context"
	"errors"
	"strings"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/tune"
	"guildhall/storage/library"
)

type forecastProposal struct {
	Title   string        `json:"title"`
	Changes []string      `json:"changes"`
	Foes    []forecastFoe `json:"foes"`
	forecastOdds
}

type forecastFoe struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// addTuning finds ways to a difficulty, with the library's creatures as reinforcements.
func (out *forecastReport) addTuning(ctx context.Context, s *invocation, request tune.Request) error {
	lib, err := s.library()
	if err != nil {
		return err
	}
	if request.Compendium, err = library.Creatures(lib).All(); err != nil {
		return err
	}
	proposals, err := tune.Propose(ctx, request)
	switch {
	case errors.Is(err, tune.ErrAlready):
		out.say("\nIt is %v already.", request.Want)
	case err != nil:
		return err
	case len(proposals) == 0:
		out.say("\nNo change that a GM would run makes it %v.", request.Want)
	default:
		out.say("\nTo make it %v:", request.Want)
	}
	out.Proposals = []forecastProposal{}
	for _, p := range proposals {
		r := &p.Result
		out.Proposals = append(out.Proposals,
			forecastProposal{p.Title, p.Changes, foesOf(&p.Encounter), oddsOf(r.Odds)})
		out.say("  %s (wins %v %s, toll %s, %.1f rounds)\n    %s",
			p.Title, r.Win, r.Win.MarginText(), r.TollText(), r.Rounds, strings.Join(p.Changes, "\n    "))
	}
	return nil
}

// foesOf counts the heads of each name, whenever they arrive.
func foesOf(e *encounter.Encounter) (foes []forecastFoe) {
	places := map[string]int{}
	for i := range e.Groups {
		g := &e.Groups[i]
		if g.Ally {
			continue
		}
		if _, listed := places[g.Title()]; !listed {
			places[g.Title()], foes = len(foes), append(foes, forecastFoe{Name: g.Title()})
		}
		foes[places[g.Title()]].Count += g.Total()
	}
	return foes
}
