package forecast

import (
	"cmp"
	"slices"

	"guildhall/core/guild/grid"
)

// Fall is a square, and the chance that a Hero goes down on it.
type Fall struct {
	At grid.Cell
	Chance
}

// countFalls notes where any Hero has just gone down.
func (w *worker) countFalls() {
	for _, h := range w.fight.heroes {
		if p := &w.progress[h.member]; p.latest.Tally.Downs > p.falls {
			p.falls = p.latest.Tally.Downs
			if at := p.latest.At; !slices.Contains(w.fellOn, at) {
				w.fellOn = append(w.fellOn, at)
				w.tally.falls[at]++
			}
		}
	}
}

// falls lists the squares, the most frequent first.
func (ts *Trials) falls() (all []Fall) {
	times := map[grid.Cell]int{}
	for _, w := range ts.workers {
		if w != nil {
			for at, n := range w.tally.falls {
				times[at] += n
			}
		}
	}
	for at, n := range times {
		all = append(all, Fall{at, Chance{n, ts.played}})
	}
	slices.SortFunc(all, func(a, b Fall) int { return cmp.Or(b.Times-a.Times, a.At.Y-b.At.Y, a.At.X-b.At.X) })
	return all
}
