package tune

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// leastToll is that of a fight which is not trivial.
const leastToll = 0.03

// NightRequest says what Night is to search for.
type NightRequest struct {
	Party forecast.Party
	// Fights are in the order of play, and are only read. One that comes twice, by its ID, is tuned once.
	Fights []*encounter.Encounter
	// Want goes by the chance of getting through them all.
	Want       forecast.Difficulty
	Compendium []creature.Creature
	// OnlyNumbers changes only counts and numbers, so that no new group comes.
	OnlyNumbers bool
	Options     forecast.Options
	// Progress, unless nil, hears the share of the search that is done, from 0 to 1.
	Progress func(share float64)
}

// NightProposal is a night's fights as they could be.
type NightProposal struct {
	// Fights has each of the request's once, in order.
	Fights []TunedFight
	// Result is of the whole night. It has the difficulty asked for, unless that was out of reach.
	Result forecast.Result
}

// TunedFight is one fight of a NightProposal.
type TunedFight struct {
	// Encounter is meant to have the difficulty that it now has on its own.
	Encounter encounter.Encounter
	// Changes says in a line each all that is different.
	Changes []string
	// Place is where it first comes among the Result's Encounters.
	Place int
}

// Night brings a night's fights to a difficulty together, building to the last. It first gives each fight its share
// of the toll, and then turns the damage of them all up or down until the chance of getting through is right.
func Night(ctx context.Context, request NightRequest) (NightProposal, error) {
	n := nightSearch{NightRequest: request, ctx: ctx}
	n.Options.Mission = true
	if _, err := n.Party.Plan(n.Options, n.Fights...); err != nil {
		return NightProposal{}, err
	}
	var fights []*variant
	for place, e := range n.Fights {
		i := slices.IndexFunc(fights, func(v *variant) bool { return e.ID != "" && v.ID == e.ID })
		if i < 0 {
			i, fights, n.firsts = len(fights), append(fights, n.searchOf(e, 0, 0).original()), append(n.firsts, place)
		}
		n.order = append(n.order, i)
	}
	whole, start := n.wholeSearch(fights, 0, 0.1)
	if err := whole.checkFightsEnd(start); err != nil {
		return NightProposal{}, err
	}
	end, err := whole.leaveAlone(start)
	if err == nil && end.look == nil {
		for i := 0; i < len(fights) && err == nil; i++ {
			fights[i], err = n.shape(fights[i], i)
		}
		if whole, start = n.wholeSearch(fights, 0.5, 0.9); err == nil {
			end, err = whole.balance(start)
		}
	}
	if err != nil {
		return NightProposal{}, err
	}
	return n.proposal(whole, end)
}

type nightSearch struct {
	NightRequest
	ctx context.Context
	// order gives each place in the night the number of its fight, and firsts gives each fight its first place.
	order, firsts []int
}

// searchOf starts a search that is a stretch of the night's progress.
func (n *nightSearch) searchOf(e *encounter.Encounter, from, to float64) *search {
	request := Request{Party: n.Party, Encounter: e, Want: n.Want, Compendium: n.Compendium, Options: n.Options}
	if n.Progress != nil {
		// Most of these searches end with much of their budget left.
		request.Progress = func(share float64) { n.Progress(to - math.Pow(1-share, 4)*(to-from)) }
	}
	s := newSearch(n.ctx, request)
	s.keepsGroups = true // the scenes' texts tell of them
	return s
}

// wholeSearch starts a search of all the fights as one variant. That is led by the last fight that can be changed,
// which is the one to take any final touches.
func (n *nightSearch) wholeSearch(fights []*variant, from, to float64) (*search, *variant) {
	lead := n.order[len(n.order)-1]
	for _, i := range n.order {
		if len(fights[i].foes(anyGroup)) > 0 {
			lead = i
		}
	}
	v := fights[lead].clone()
	for i := 1; i < len(fights); i++ {
		v.others = append(v.others, fights[(lead+i)%len(fights)])
	}
	s := n.searchOf(&v.Encounter, from, to)
	for _, i := range n.order {
		s.order = append(s.order, (i-lead+len(fights))%len(fights))
	}
	s.roughTrials, s.budget = 2*s.roughTrials, searchEffort*(1+len(n.Fights))/2
	if s.allowance = s.budget; n.Want == forecast.Easy {
		s.goal.middle = 0.15 // each fight has its toll already, and any more risk would take many trials to tell
	}
	return s, v
}

// leaveAlone gives the night as it stands if that is on the rung, builds to its last fight and has no trivial one.
func (s *search) leaveAlone(v *variant) (stop, error) {
	s.allowance = s.budget / 4
	l, err := s.judge(v)
	if err == nil && l.needs == landed {
		fights := l.trials.Result().Encounters
		last := fights[len(fights)-1].Toll
		isAmiss := func(f forecast.EncounterResult) bool { return f.Toll > last || f.Toll < leastToll }
		if !slices.ContainsFunc(fights, isAmiss) {
			s.sure = true
			if l, err = s.judge(v); err == nil && l.sure {
				return stop{variant: v, look: l}, nil
			}
		}
	}
	return stop{}, unlessSpent(err)
}

func unlessSpent(err error) error {
	if errors.Is(err, errSpent) {
		return nil
	}
	return err
}

// tollFor is the toll that a fight should take: a first guess at its share of the night's.
func (n *nightSearch) tollFor(fight int) float64 {
	// These are of the last fight of three.
	toll := [...]float64{0.1, 0.18, 0.26, 0.34, 0.42, 0.5}[n.Want] * math.Pow(3/float64(len(n.order)), 0.4)
	place := len(n.order) - 1
	for n.order[place] != fight {
		place--
	}
	if before := len(n.order) - 1; place < before {
		toll *= 0.4 + 0.25*(float64(place)+0.5)/float64(before)
	}
	return max(toll, 1.5*leastToll)
}

// partyFor is the party as it will roughly meet the fight at some place: healed, with that fight's share of Energy.
func (n *nightSearch) partyFor(place int) forecast.Party {
	first := place
	for first > 0 && !n.Options.Sleeps.Before(first) {
		first--
	}
	party, sharing := n.Party, n.Options.Sleeps.FightsAwake(first, len(n.order))
	party.Heroes = slices.Clone(party.Heroes)
	for i := range party.Heroes {
		h := &party.Heroes[i]
		energy := h.StatBlock(party.Rules).MaxEnergy
		h.Wounds, h.EnergySpent = 0, energy-(energy+sharing-1)/sharing
	}
	return party
}

// shape changes one fight as little as gives it its share of the toll. One that cannot be changed so stays as it is.
func (n *nightSearch) shape(v *variant, fight int) (*variant, error) {
	share := 0.4 / float64(len(n.firsts))
	s := n.searchOf(n.Fights[n.firsts[fight]], 0.1+share*float64(fight), 0.1+share*float64(fight+1))
	toll := n.tollFor(fight)
	s.goal, s.Want, s.roughTrials, s.budget = tollGoal(toll), forecast.Rate(1, toll), 2*firstTrials, searchEffort/2
	s.Party, s.Options.Mission, s.Options.Rested, s.Options.Sleeps = n.partyFor(n.firsts[fight]), false, false, 0
	if fight != n.order[len(n.order)-1] {
		s.shortest--
	}
	now, err := s.judge(v)
	if err != nil || now.needs == landed {
		return v, err
	}
	ways, err := s.allWays(v, now)
	if err != nil {
		return nil, err
	}
	// A way that may do nothing is not worth its trials here.
	ways = slices.DeleteFunc(ways, func(w way) bool {
		return w.doubtful || n.OnlyNumbers && !slices.Contains([]string{"numbers", "count", "HP"}, w.family)
	})
	found, err := s.survey(ways, 2)
	if err != nil || len(found) == 0 {
		return v, err
	}
	return slices.MinFunc(found, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) }).variant, nil
}

// balance lands the night, roughly and then surely. Failing that, it ends as near as it got.
func (s *search) balance(start *variant) (nearest stop, err error) {
	nearest.variant = start
	for _, s.sure = range []bool{false, true} {
		at := stop{variant: start}
		if at.look, err = s.judge(start); err != nil {
			break
		}
		// The lever is given a short reach first, since a trial of a night far too easy tells little.
		from := at
		for most := 12; most < 120 && err == nil && at.needs != landed; most *= 3 {
			if at, err = s.climb(from, s.nightLever(most), 0, math.Inf(1)); at.steps < most {
				break
			}
		}
		last := at.foes(notMinions)
		for _, l := range []lever{s.hpLever(last, 1.6), s.damageLever(last, 2), s.defenseLever(at.foes(anyGroup), 3)} {
			if err == nil && at.needs != landed {
				nearest = at
				at, err = s.climb(at, l, 0, math.Inf(1))
			}
		}
		if err != nil {
			break
		}
		nearest = at
	}
	return nearest, unlessSpent(err)
}

// nightLever changes the damage of every fight by half a notch a step. Dice change in jumps, so the fights take
// their steps in turn. Going up, the last fight takes most, so that the risk is there. Going down, HP
// follows at a distance, for when the dice can get no smaller.
func (s *search) nightLever(most int) lever {
	return lever{most, most, func(v *variant, steps int) {
		fights := v.fights()
		for i, fight := range fights {
			own := float64(steps) - float64(i)/float64(len(fights))*math.Copysign(1, float64(steps))
			if i > 0 && steps > 0 {
				own /= 3
			}
			times, groups := math.Pow(notch, own/2), fight.adjustable(s)
			fight.edit(s.rules, groups, s.sharpen(times))
			if times < 0.75 {
				fight.edit(s.rules, groups, scaleHP(math.Sqrt(times/0.75)))
			}
		}
	}}
}

func (n *nightSearch) proposal(whole *search, end stop) (p NightProposal, err error) {
	tuned := whole.inOrder(end.variant)
	if end.look != nil && end.trials != nil && end.needs == landed {
		p.Result = end.trials.Result()
	} else {
		opts := n.Options
		opts.Runs = 2 * fewestSureTrials
		if p.Result, err = n.Party.Forecast(n.ctx, opts, tuned...); err != nil {
			return p, err
		}
	}
	alone := n.Options
	alone.Mission = false
	for _, place := range n.firsts {
		plan, err := n.Party.Plan(alone, tuned[place])
		if err != nil {
			return p, err
		}
		odds, err := Rate(n.ctx, plan)
		if err != nil {
			return p, err
		}
		tuned[place].Intended = odds.Difficulty().String()
		lines, _ := end.fights()[whole.order[place]].changes(whole.rules)
		p.Fights = append(p.Fights, TunedFight{*tuned[place], lines, place})
	}
	return p, nil
}
