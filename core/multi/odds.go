package multi

import "fmt"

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

// landing stands for all the ways of rolling the same total with the same fate.
type landing struct {
	faces []int
	ways  int
}

var landings = [4][]landing{1: landingsOf(1), 2: landingsOf(2), 3: landingsOf(3)}

func landingsOf(n int) []landing {
	type fate struct {
		total int
		fails bool
	}
	var found []landing
	index := map[fate]int{}
	var roll func(faces []int)
	roll = func(faces []int) {
		if len(faces) < n {
			for face := 1; face <= 6; face++ {
				roll(append(faces[:len(faces):len(faces)], face))
			}
			return
		}
		r := Roll{Faces: faces}
		f := fate{r.total(), r.Triple() == Sixes}
		if _, ok := index[f]; !ok {
			index[f] = len(found)
			found = append(found, landing{faces: faces})
		}
		found[index[f]].ways++
	}
	roll(nil)
	return found
}

func (r Rules) tally(t Throw, succeeds func(Roll) bool) Odds {
	var o Odds
	for _, l := range landings[t.Dice] {
		o.Of += l.ways
		if succeeds(r.land(t, l.faces)) {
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
	for _, l := range landings[resistance.Dice] {
		against := r.land(resistance, l.faces)
		part := r.tally(action, func(roll Roll) bool { return roll.overcomes(against) })
		o.Ways += l.ways * part.Ways
		o.Of += l.ways * part.Of
	}
	return o
}
