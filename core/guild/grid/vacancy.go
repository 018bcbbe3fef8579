package grid

// Vacancy is the place nearest to where a token stands at which it fits and overlaps none of the others. It prefers
// one a few squares further off to one behind a thin wall.
func (m *Map) Vacancy(f Footprint, others []Footprint) (Cell, bool) {
	const nearby = 4
	if at, ok := m.vacancy(f, others, nearby, true); ok {
		return at, true
	}
	return m.vacancy(f, others, 2*MaxSide, false)
}

// parted reports whether a barrier stands in the straight way from one square to another.
func (m *Map) parted(from, to Cell) bool {
	for n := range from.Distance(to) {
		a, b := Along(from, to, n), Along(from, to, n+1)
		stops := func(via Cell) bool {
			return via != a && m.Barrier(Between(a, via)).StopsMovement() ||
				via != b && m.Barrier(Between(via, b)).StopsMovement()
		}
		if stops(Cell{a.X, b.Y}) && stops(Cell{b.X, a.Y}) {
			return true
		}
	}
	return false
}

func (m *Map) vacancy(f Footprint, others []Footprint, rings int, sameSide bool) (Cell, bool) {
	for ring := range rings {
		for dy := -ring; dy <= ring; dy++ {
			stride := 1
			if abs(dy) != ring {
				stride = 2 * ring
			}
			for dx := -ring; dx <= ring; dx += stride {
				try := f.Moved(f.At.Add(dx, dy))
				if m.Fits(try) && !try.overlaps(others) && (!sameSide || !m.parted(f.At, try.Nearest(f.At))) {
					return try.At, true
				}
			}
		}
	}
	return f.At, false
}
