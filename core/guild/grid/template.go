package grid

// Each template appends to area the squares that it covers, leaving out those that a wall shields from its origin.

// GroundZero is every square within so many of a token. In the book that is 1.
func (m *Map) GroundZero(area []Cell, user Footprint, squares int) []Cell {
	for c := range (Footprint{At: user.At.Add(-squares, -squares), Side: max(user.Side, 1) + 2*squares}).cells {
		if !user.Contains(c) {
			area = m.reach(area, user.Nearest(c), c)
		}
	}
	return area
}

// Square is side by side squares around the one that it lands on (T4).
func (m *Map) Square(area []Cell, lands Cell, side int) []Cell {
	back := (side - 1) / 2
	for c := range (Footprint{At: lands.Add(-back, -back), Side: side}).cells {
		area = m.reach(area, lands, c)
	}
	return area
}

// Line runs for length squares from a token through aim, and stops at a wall.
func (m *Map) Line(area []Cell, user Footprint, aim Cell, length int) []Cell {
	origin := user.Nearest(aim)
	at := origin
	for n := range length {
		next := Along(origin, aim, n+1)
		if next == at || !m.reaches(at, next) {
			break
		}
		at = next
		area = append(area, next)
	}
	return area
}

// Cone is rows of 1, 2, 3 and so on squares, in whichever of the eight directions is nearest to aim.
// Straight along the grid, its even rows lean to the side that aim is on.
func (m *Map) Cone(area []Cell, user Footprint, aim Cell, rows int) []Cell {
	origin := user.Nearest(aim)
	if origin == aim {
		return area
	}
	ahead := heading(origin, aim)
	side := Cell{-ahead.Y, ahead.X}
	if (aim.X-origin.X)*side.X+(aim.Y-origin.Y)*side.Y < 0 {
		side = Cell{-side.X, -side.Y}
	}
	for row := range rows {
		for i := range row + 1 {
			c := origin.Add(ahead.X*(1+i), ahead.Y*(1+row-i))
			if ahead.X == 0 || ahead.Y == 0 {
				across := i - row/2
				c = origin.Add(ahead.X*(row+1)+side.X*across, ahead.Y*(row+1)+side.Y*across)
			}
			area = m.reach(area, origin, c)
		}
	}
	return area
}

// Scatter is where a throw lands that misses aim by a number of squares. On the d6, 1-2 is left, 3-4 straight and
// 5-6 right; odd is short and even long. It stops at a wall.
func (m *Map) Scatter(thrower, aim Cell, d6, squares int) Cell {
	ahead := heading(thrower, aim)
	along, right := 1-2*(d6%2), (d6-1)/2-1
	dx, dy := sign(along*ahead.X-right*ahead.Y), sign(along*ahead.Y+right*ahead.X)
	at := Footprint{At: aim, Flies: true}
	for range squares {
		if !m.CanStep(at, at.At.Add(dx, dy)) {
			break
		}
		at.At = at.At.Add(dx, dy)
	}
	return at.At
}

// heading is the nearest of the eight directions, or up the map for no distance.
func heading(from, to Cell) Cell {
	dx, dy := to.X-from.X, to.Y-from.Y
	// 5/12 is the tangent of half the angle between two directions.
	switch {
	case from == to:
		return Cell{0, -1}
	case 12*abs(dy) < 5*abs(dx):
		dy = 0
	case 12*abs(dx) < 5*abs(dy):
		dx = 0
	}
	return Cell{sign(dx), sign(dy)}
}

func (m *Map) reach(area []Cell, origin, c Cell) []Cell {
	if m.reaches(origin, c) {
		return append(area, c)
	}
	return area
}

func (m *Map) reaches(origin, c Cell) bool {
	middle := Cell{centre, centre}
	return !m.At(c).Solid() && m.trace(origin, middle, c, middle) != Unseen
}
