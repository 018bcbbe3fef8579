package grid

// View is how well one token sees another.
type View uint8

// The views, from worst to best.
const (
	Unseen View = iota
	Covered
	Clear
)

// Sight lines run between points in eighths of a square, so that they are exact.
const (
	eighths = 8
	centre  = 4
)

// corners are just inside a square, so that a line along a wall's face does not count as passing it.
var corners = [4]Cell{{1, 1}, {7, 1}, {1, 7}, {7, 7}}

// Sight is the best view from any square of one token to any square of another. The target is Covered when only
// its corner shows past a wall, or when the line crosses cover, a window or bars. Someone may lean round a corner,
// and shoot past the cover that they stand beside, unless the target is beside it too. Whoever sees can be seen.
func (m *Map) Sight(from, to Footprint) View {
	if m == nil {
		return Clear
	}
	if from.Side <= 1 && to.Side <= 1 {
		return m.view(from.At, to.At)
	}
	best := Unseen
	for a := range from.cells {
		for b := range to.cells {
			if best = max(best, m.view(a, b)); best == Clear {
				return Clear
			}
		}
	}
	return best
}

func (m *Map) view(a, b Cell) View {
	middle := Cell{centre, centre}
	best := m.trace(a, middle, b, middle)
	if best != Unseen {
		return best
	}
	for _, corner := range corners {
		best = max(best, m.trace(a, corner, b, middle), min(m.trace(a, middle, b, corner), Covered))
	}
	return best
}

// toGridLines is the distances from a point in a square to the next grid lines in some direction.
func toGridLines(point, way Cell) Cell {
	if way.X > 0 {
		point.X = eighths - point.X
	}
	if way.Y > 0 {
		point.Y = eighths - point.Y
	}
	return point
}

// trace follows the line from a point in one square to a point in another, over every edge and square between them.
func (m *Map) trace(a, inA, b, inB Cell) View {
	dx, dy := (b.X-a.X)*eighths+inB.X-inA.X, (b.Y-a.Y)*eighths+inB.Y-inA.Y
	sx, sy := sign(dx), sign(dy)
	edge := toGridLines(inA, Cell{sx, sy})
	view := Clear
	for c := a; c != b; {
		was := c
		var past View
		switch order := edge.X*abs(dy) - edge.Y*abs(dx); {
		case order < 0:
			past = viewPast[m.crossed(c, sx, 0)]
			c.X, edge.X = c.X+sx, edge.X+eighths
		case order > 0:
			past = viewPast[m.crossed(c, 0, sy)]
			c.Y, edge.Y = c.Y+sy, edge.Y+eighths
		default:
			past = max(m.viewRound(c, Cell{sx, 0}, Cell{0, sy}), m.viewRound(c, Cell{0, sy}, Cell{sx, 0}))
			c, edge = c.Add(sx, sy), edge.Add(eighths, eighths)
		}
		s := m.square(c)
		if past == Unseen || c != b && s.terrain.Solid() {
			return Unseen
		}
		if past == Covered && (c.Distance(a) > 1 || was.Distance(b) <= 1) ||
			(s.propCovers || s.terrain == Cover) && c != b && (c.Distance(a) > 1 || c.Distance(b) == 1) {
			view = Covered
		}
	}
	return view
}

var viewPast = [...]View{NoBarrier: Clear, OpenedDoor: Clear, Window: Covered, Bars: Covered}

// viewRound is the view by one side of a grid corner that a line passes exactly through.
func (m *Map) viewRound(c, first, then Cell) View {
	via := c.Add(first.X, first.Y)
	if m.At(via).Solid() {
		return Unseen
	}
	return min(viewPast[m.crossed(c, first.X, first.Y)], viewPast[m.crossed(via, then.X, then.Y)])
}
