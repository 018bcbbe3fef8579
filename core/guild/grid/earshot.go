package grid

import "slices"

// Muffling is the squares that a shut door or a window adds to the way of a sound.
const Muffling = 4

// Earshot says what a listener hears. It remembers the last map and listener, so that asking again costs little.
type Earshot struct {
	m        *Map
	listener Footprint
	reach    int

	corner Cell
	side   int
	// left is how much further a sound would carry from each square, plus 1, and 0 where it is not heard.
	left  []int
	queue []Cell
}

// Hears reports whether a sound has a way of so many squares to a listener. It goes round corners, over pits and
// between bars, and through no wall.
func (h *Earshot) Hears(m *Map, listener Footprint, reach int, source Footprint) bool {
	if listener.Distance(source) > reach {
		return false
	}
	if h.m != m || h.listener != listener || h.reach != reach {
		h.m, h.listener, h.reach = m, listener, reach
		h.spread()
	}
	return !source.all(func(c Cell) bool { return listener.Distance(Footprint{At: c}) > reach || *h.at(c) == 0 })
}

func (h *Earshot) at(c Cell) *int { return &h.left[(c.Y-h.corner.Y)*h.side+c.X-h.corner.X] }

func (h *Earshot) spread() {
	h.corner, h.side = h.listener.At.Add(-h.reach, -h.reach), max(h.listener.Side, 1)+2*h.reach
	h.left, h.queue = slices.Grow(h.left[:0], h.side*h.side)[:h.side*h.side], h.queue[:0]
	clear(h.left)
	for c := range h.listener.cells {
		*h.at(c), h.queue = h.reach+1, append(h.queue, c)
	}
	for i := 0; i < len(h.queue); i++ {
		from := h.queue[i]
		left := *h.at(from) - 1
		for n := 0; n < 9 && left > 0; n++ {
			to := from.Add(n%3-1, n/3-1)
			if *h.at(to) >= left {
				continue
			}
			across, down := Cell{to.X, from.Y}, Cell{from.X, to.Y}
			lost := min(h.m.muffles(from, across)+h.m.muffles(across, to),
				h.m.muffles(from, down)+h.m.muffles(down, to))
			if left-lost > *h.at(to) {
				*h.at(to), h.queue = left-lost, append(h.queue, to)
			}
		}
	}
}

// muffles is what a sound loses, in squares, in going across or down from one square to the next.
func (m *Map) muffles(from, to Cell) (lost int) {
	if from == to {
		return 0
	}
	barrier, terrain := m.Barrier(Between(from, to)), m.At(to)
	if barrier == ThinWall || terrain == Wall {
		return 2 * MaxSide
	}
	if terrain == Door || barrier.StopsMovement() && barrier != Bars {
		return Muffling
	}
	return 0
}
