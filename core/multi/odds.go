package multi

import (
	"fmt"
	"slices"
)

// Odds is an exact chance: so many Ways Of all the ways that the dice can land.
type Odds struct {
	Ways, Of int
}

// Chance is the odds as a number from 0 to 1.
func (o Odds) Chance() float64 { return float64(o.Ways) / float64(o.Of) }

// reaches reports whether the chance is at least a percentage.
func (o Odds) reaches(percent int) bool { return o.Ways*100 >= percent*o.Of }

// String is a percentage that reads 0% or 100% only when it is exactly so.
func (o Odds) String() string {
	if o.Ways == 0 || o.Ways == o.Of {
		return fmt.Sprintf("%.0f%%", 100*o.Chance())
	}
	return fmt.Sprintf("%.1f%%", min(max(100*o.Chance(), 0.1), 99.9))
}

// diceTotal stands for all the ways of rolling one total. 6-6-6 has its own, since it fails where 1-1-1 does not.
type diceTotal struct {
	faces []int // one of the ways
	ways  int
}

// diceTotals is indexed by the number of dice.
var diceTotals = [4][]diceTotal{1: diceTotalsOf(1), 2: diceTotalsOf(2), 3: diceTotalsOf(3)}

func diceTotalsOf(n int) (found []diceTotal) {
	for way := range [...]int{1: 6, 2: 36, 3: 216}[n] {
		roll := Roll{Faces: []int{way%6 + 1, way/6%6 + 1, way/36 + 1}[:n]}
		i := slices.IndexFunc(found, func(t diceTotal) bool {
			other := Roll{Faces: t.faces}
			return other.total() == roll.total() && other.meets(0) == roll.meets(0)
		})
		if i < 0 {
			found = append(found, diceTotal{roll.Faces, 1})
		} else {
			found[i].ways++
		}
	}
	return found
}

func (r Rules) tally(t Throw, succeeds func(Roll) bool) Odds {
	var o Odds
	for _, l := range diceTotals[t.Dice] {
		o.Of += l.ways
		if succeeds(r.score(t, l.faces)) {
			o.Ways += l.ways
		}
	}
	return o
}

// OddsAgainst is the chance that a throw, which must pass Check, meets a rating or a stat.
func (r Rules) OddsAgainst(t Throw, rating int) Odds {
	return r.tally(t, func(roll Roll) bool { return roll.meets(rating) })
}

// OddsResisted is the chance that an action overcomes a resistance. Both must pass Check.
func (r Rules) OddsResisted(action, resistance Throw) Odds {
	var o Odds
	for _, l := range diceTotals[resistance.Dice] {
		against := r.score(resistance, l.faces)
		part := r.tally(action, func(roll Roll) bool { return roll.overcomes(against) })
		o.Ways += l.ways * part.Ways
		o.Of += l.ways * part.Of
	}
	return o
}
