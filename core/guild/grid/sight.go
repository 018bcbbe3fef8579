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
// its corner shows past a wall, or when the line crosses a Cover square. Someone may lean round a corner, and shoot
// over the cover that they stand beside, unless the target is beside it too. Whoever sees can be seen.
func (m *Map) Sight(from, to Footprint) View {
	if m == nil {
		return Clear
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

func (f Footprint) cells(yield func(Cell) bool) {
	far := f.Far()
	for y := f.At.Y; y <= far.Y; y++ {
		for x := f.At.X; x <= far.X; x++ {
			if !yield(Cell{x, y}) {
				return
			}
		}
	}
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

// trace visits every square strictly between a and b on the line from a point in one to a point in the other.
func (m *Map) trace(a, inA, b, inB Cell) View {
	dx, dy := (b.X-a.X)*eighths+inB.X-inA.X, (b.Y-a.Y)*eighths+inB.Y-inA.Y
	sx, sy := sign(dx), sign(dy)
	// edgeX and edgeY are the distances from the start to the next grid lines.
	edgeX, edgeY := inA.X, inA.Y
	if sx > 0 {
		edgeX = eighths - inA.X
	}
	if sy > 0 {
		edgeY = eighths - inA.Y
	}
	view := Clear
	for c := a; c != b; {
		order := edgeX*abs(dy) - edgeY*abs(dx)
		if order == 0 && m.At(c.Add(sx, 0)).Solid() && m.At(c.Add(0, sy)).Solid() {
			return Unseen
		}
		if order <= 0 {
			c.X, edgeX = c.X+sx, edgeX+eighths
		}
		if order >= 0 {
			c.Y, edgeY = c.Y+sy, edgeY+eighths
		}
		switch t := m.At(c); {
		case c == b:
		case t.Solid():
			return Unseen
		case t == Cover && (c.Distance(a) > 1 || c.Distance(b) == 1):
			view = Covered
		}
	}
	return view
}
