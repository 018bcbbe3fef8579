package grid

// Visible is every square that any of some tokens sees, by the rule of Sight, with the walls around those squares.
func (m *Map) Visible(tokens []Footprint) Region {
	s := sweep{Map: m, floor: m.NewRegion(), above: make([]beam, m.width+1)}
	for _, token := range tokens {
		for s.eye = range token.cells {
			if !m.Contains(s.eye) {
				continue
			}
			s.floor.Add(s.eye)
			for i, point := range sightPoints {
				// Lines run from the middle to any point, and from a corner only to the middle.
				if s.point, s.targets = point, sightPoints[:]; i > 0 {
					s.targets = sightPoints[:1]
				}
				for _, s.way = range neighbours[4:] {
					s.run()
				}
			}
		}
	}
	return m.Where(func(c Cell) bool { return s.floor.Has(c) || m.At(c).Solid() && m.borders(c, s.floor) })
}

var sightPoints = [...]Cell{{centre, centre}, corners[0], corners[1], corners[2], corners[3]}

// borders reports whether a solid square is next to some floor, and not behind a thin wall.
func (m *Map) borders(c Cell, floor Region) bool {
	for _, n := range neighbours {
		if from := c.Add(-n.X, -n.Y); floor.Has(from) && (n.X != 0 && !m.crossed(from, n.X, 0).StopsSight() ||
			n.Y != 0 && !m.crossed(from, 0, n.Y).StopsSight()) {
			return true
		}
	}
	return false
}

// directions is a range of them within a quarter of the compass, from 0 along the row to 1 along the column. Each is
// one division of small whole numbers, so equal directions are equal floats.
type directions struct{ low, high float64 }

var nowhere = directions{2, -1}

func direction(x, y int) float64 { return float64(y) / float64(x+y) }

func (d directions) has(x float64) bool { return x >= d.low && x <= d.high }

func (d directions) spanning(other directions) directions {
	if other.low < d.low {
		d.low = other.low
	}
	if other.high > d.high {
		d.high = other.high
	}
	return d
}

// beam is the light that enters a square. Its doubtful part spans all the shadows within it.
type beam struct{ lit, doubtful directions }

var dark = beam{nowhere, nowhere}

// joining is the light from above a square together with that from its side, which is steeper.
func (b beam) joining(side beam) beam {
	switch {
	case b.lit == nowhere:
		return side
	case side.lit == nowhere:
		return b
	case b.lit.high < side.lit.low:
		b.doubtful = b.doubtful.spanning(directions{b.lit.high, side.lit.low})
	}
	return beam{directions{b.lit.low, side.lit.high}, b.doubtful.spanning(side.doubtful)}
}

// within is the part of a beam between two directions.
func (b beam) within(low, high float64) beam {
	if b.lit.low < low {
		b.lit.low = low
	}
	if b.lit.high > high {
		b.lit.high = high
	}
	if b.doubtful.high < b.lit.low || b.doubtful.low > b.lit.high {
		b.doubtful = nowhere
	}
	return b
}

// sweep passes light on from square to square, from a point in one toward a quarter of the compass. It finds what
// tracing a line to each square would, and traces only where a thin shadow leaves a doubt.
type sweep struct {
	*Map
	floor           Region
	above           []beam
	eye, point, way Cell
	targets         []Cell
}

func (s *sweep) run() {
	edge := toGridLines(s.point, s.way)
	s.above[0] = beam{directions{0, 1}, nowhere}
	for row, first, last := 0, 0, 0; first <= last; row++ {
		side, nextFirst, nextLast := dark, len(s.above), -1
		for column := first; column <= last || side.lit != nowhere; column++ {
			in, c := side, s.eye.Add(column*s.way.X, row*s.way.Y)
			if column <= last {
				in = s.above[column].joining(side)
			}
			if side, s.above[column] = dark, dark; in.lit == nowhere || s.At(c).Solid() && c != s.eye {
				continue
			}
			if seen := &s.floor.squares[c.Y*s.width+c.X]; !*seen {
				*seen = s.lights(c, in)
			}
			corner := direction(edge.X+column*eighths, edge.Y+row*eighths)
			if in.lit.low <= corner && !s.crossed(c, s.way.X, 0).StopsSight() {
				side = in.within(0, corner)
			}
			if in.lit.high >= corner && !s.crossed(c, 0, s.way.Y).StopsSight() {
				s.above[column], nextFirst, nextLast = in.within(corner, 1), min(nextFirst, column), column
			}
		}
		first, last = nextFirst, nextLast
	}
}

func (s *sweep) lights(c Cell, in beam) bool {
	for _, target := range s.targets {
		x := ((c.X-s.eye.X)*eighths + target.X - s.point.X) * s.way.X
		y := ((c.Y-s.eye.Y)*eighths + target.Y - s.point.Y) * s.way.Y
		if d := direction(x, y); x >= 0 && y >= 0 && in.lit.has(d) &&
			(!in.doubtful.has(d) || s.trace(s.eye, s.point, c, target) != Unseen) {
			return true
		}
	}
	return false
}
