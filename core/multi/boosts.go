package multi

import "slices"

// Option is one way to spend on a roll, and what it buys.
type Option struct {
	Effort Effort
	Cost   Points
	Odds   Odds
}

// BoostOptions is the ways that one side of an action could spend. Each list rises a point at a time, from the bare
// dice to where more points buy nothing or the pools run out, and is empty if the dice are unaffordable.
type BoostOptions struct {
	Plain, WithSpirit []Option
}

// Goals are the percentages whose price is worth knowing.
func Goals() []int { return []int{50, 75, 90} }

// Cheapest finds the fewest points that reach a percentage. A tie spares Spirit, which is the slowest to return.
func (b BoostOptions) Cheapest(percent int) (best Option, ok bool) {
	for _, options := range [][]Option{b.Plain, b.WithSpirit} {
		i := slices.IndexFunc(options, func(o Option) bool { return o.Odds.reaches(percent) })
		if i >= 0 && (!ok || options[i].Cost.Total() < best.Cost.Total()) {
			best, ok = options[i], true
		}
	}
	return best, ok
}

// Odds is the chance that one side of an action gets its way. It is false until the action has dice and an opponent.
func (s *State) Odds(a Action, side Side) (Odds, bool) {
	if s.checkShape(a) != nil {
		return Odds{}, false
	}
	return s.odds(a, side), true
}

func (s *State) odds(a Action, side Side) Odds {
	throw := s.Cast[a.Actor].throw(a.Effort)
	if a.Against != Resistance {
		return s.Rules.OddsAgainst(throw, s.Mark(a))
	}
	o := s.Rules.OddsResisted(throw, s.Cast[a.Target].throw(a.Resistance))
	if side == Resisting {
		o.Ways = o.Of - o.Ways
	}
	return o
}

// BoostOptions prices every boost that one side could add to its Body and Brains dice, with and without the Spirit die.
func (s *State) BoostOptions(a Action, side Side) BoostOptions {
	if s.checkShape(a) != nil || (side == Resisting && a.Against != Resistance) {
		return BoostOptions{}
	}
	_, e := a.Of(side)
	plain := e.Dice.With(Spirit, false)
	return BoostOptions{s.options(a, side, plain), s.options(a, side, plain.With(Spirit, true))}
}

func (s *State) options(a Action, side Side, d Dice) []Option {
	if d == 0 || s.checkSpirit(d) != nil {
		return nil
	}
	who, e := a.Of(side)
	e.Dice, e.Boost, e.Faces = d, Points{}, nil
	spare := s.Cast[who].Pool.minus(s.Cost(a, side))
	if slices.Min(spare[:]) < 0 {
		return nil
	}
	e.Boost[d.stats()[0]] = 10 * MaxFigure
	ceiling := s.odds(a, side)
	e.Boost = Points{}

	var options []Option
	for {
		odds := s.odds(a, side)
		options = append(options, Option{*e, s.Cost(a, side), odds})
		stat, ok := nextBoost(d, spare)
		if !ok || odds == ceiling {
			return options
		}
		spare[stat]--
		e.Boost[stat]++
	}
}

// nextBoost picks the pool for one more point: the fuller of Body and Brains, then Spirit, and a pool's
// last point only when there is nothing else, since an empty pool stops the character acting.
func nextBoost(d Dice, spare Points) (Stat, bool) {
	order := []Stat{Body, Brains, Spirit}
	if spare[Brains] > spare[Body] {
		order = []Stat{Brains, Body, Spirit}
	}
	for _, keep := range []int{1, 0} {
		for _, stat := range order {
			if d.Has(stat) && spare[stat] > keep {
				return stat, true
			}
		}
	}
	return 0, false
}

// PointsFor is the fewest points, dice included, that give a throw of so many dice a chance of meeting a rating.
// It is false if no boost does.
func (r Rules) PointsFor(dice, rating, percent int) (int, bool) {
	for boost := 0; boost <= dice*rating; boost++ {
		if r.OddsAgainst(Throw{Dice: dice, Boost: boost}, rating).reaches(percent) {
			return dice + boost, true
		}
	}
	return 0, false
}
