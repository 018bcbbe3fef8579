package grid

// Visible is every square that any of some tokens sees, by the rule of Sight, with the walls around those squares.
func (m *Map) Visible(tokens []Footprint) Region {
	floor, tested := m.NewRegion(), m.NewRegion()
	beams := make([]beam, m.width+1)
	for _, token := range tokens {
		for eye := range token.cells {
			if !m.Contains(eye) {
				continue
			}
			copy(tested.squares, floor.squares)
			test := func(c Cell) {
				if i := c.Y*m.width + c.X; !tested.squares[i] {
					tested.squares[i], floor.squares[i] = true, m.view(eye, c) != Unseen
				}
			}
			for _, point := range append([]Cell{{centre, centre}}, corners[:]...) {
				for _, way := range neighbours[4:] {
					m.shine(eye, point, way, beams, test)
				}
			}
		}
	}
	return m.Where(func(c Cell) bool { return floor.Has(c) || m.At(c).Solid() && m.borders(c, floor) })
}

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

// beam is a range of directions within a quarter of the compass, from 0 along the row to 1 along the column.
type beam struct{ low, high float64 }

var dark = beam{2, -1}

// shine calls lit for each square in one quarter that light from a point may reach. A square passes on all the
// directions between the outermost that enter it, so a very thin shadow is lost, but no light is. That spares Visible
// tracing lines to the squares that are surely out of sight.
func (m *Map) shine(from, point, way Cell, above []beam, lit func(Cell)) {
	edge := toGridLines(point, way)
	above[0] = beam{0, 1}
	for row, first, last := 0, 0, 0; first <= last; row++ {
		side, nextFirst, nextLast := dark, len(above), -1
		for column := first; column <= last || side != dark; column++ {
			in, c := side, from.Add(column*way.X, row*way.Y)
			if column <= last {
				in = beam{min(in.low, above[column].low), max(in.high, above[column].high)}
			}
			if side, above[column] = dark, dark; in == dark || c != from && m.At(c).Solid() {
				continue
			}
			lit(c)
			x, y := float64(edge.X+column*eighths), float64(edge.Y+row*eighths)
			corner := y / (x + y)
			if in.low <= corner && !m.crossed(c, way.X, 0).StopsSight() {
				side = beam{in.low, min(in.high, corner)}
			}
			if in.high >= corner && !m.crossed(c, 0, way.Y).StopsSight() {
				above[column], nextFirst, nextLast = beam{max(in.low, corner), in.high}, min(nextFirst, column), column
			}
		}
		first, last = nextFirst, nextLast
	}
}
