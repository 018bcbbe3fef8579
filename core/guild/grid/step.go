package grid

import "slices"

// Doors is which shut doors a walker is ready to open.
type Doors uint8

// Each takes in the one before.
const (
	NoDoors Doors = iota
	UnlockedDoors
	LockedDoors
	SecretDoors
)

func (d Doors) pass(b Barrier) bool {
	return !b.StopsMovement() || b.IsDoor() && Doors(b-OpenedDoor) <= d
}

// Fits reports whether a token can be there: on the map, in no wall or shut door, astride none, and over a pit or
// deep water only if it flies.
func (m *Map) Fits(f Footprint) bool { return m.fits(f, NoDoors) }

func (m *Map) fits(f Footprint, doors Doors) bool {
	far := f.Far()
	for y := f.At.Y; y <= far.Y; y++ {
		for x := f.At.X; x <= far.X; x++ {
			s := m.square(Cell{x, y})
			if s.terrain == Wall || s.terrain == Door && doors == NoDoors || s.terrain.Gap() && !f.Flies ||
				x > f.At.X && !doors.pass(s.left) || y > f.At.Y && !doors.pass(s.top) {
				return false
			}
		}
	}
	return true
}

// CanStep reports whether a token can take one step to a neighbouring square. It can cut the corner of a wall, but
// cannot slip between two that meet.
func (m *Map) CanStep(f Footprint, to Cell) bool { return m.canStep(f, to, NoDoors) }

func (m *Map) canStep(f Footprint, to Cell, doors Doors) bool {
	if f.At.Distance(to) != 1 || !m.fits(f.Moved(to), doors) {
		return false
	}
	if f.At.X == to.X || f.At.Y == to.Y {
		return f.Side > 1 || doors.pass(m.crossed(f.At, to.X-f.At.X, to.Y-f.At.Y))
	}
	return m.passesBy(f, Cell{f.At.X, to.Y}, to, doors) || m.passesBy(f, Cell{to.X, f.At.Y}, to, doors)
}

// passesBy checks one of the two ways round the corner of a diagonal step.
func (m *Map) passesBy(f Footprint, via, to Cell, doors Doors) bool {
	if via != f.At && via != to && !m.fits(f.Moved(via), doors) {
		return false
	}
	// What a larger token crosses lies within it afterward, where fits finds it.
	return f.Side > 1 || (via == f.At || doors.pass(m.Barrier(Between(f.At, via)))) &&
		(via == to || doors.pass(m.Barrier(Between(via, to))))
}

// StepCost is the squares of movement that one step takes, or 0 if it cannot be taken. Slow ground costs one more for
// those who walk, and so does opening a door (R37).
func (m *Map) StepCost(f Footprint, to Cell, doors Doors) int {
	cost := 1
	if !m.canStep(f, to, NoDoors) {
		if cost++; doors == NoDoors || !m.canStep(f, to, doors) {
			return 0
		}
	}
	if m.Slows(f, to) {
		cost++
	}
	return cost
}

// Slows reports whether a token that goes to a square walks into difficult ground or shallow water.
func (m *Map) Slows(f Footprint, to Cell) bool {
	return m != nil && !f.Flies && !f.Moved(to).all(func(c Cell) bool { return !m.At(c).Slow() || f.Contains(c) })
}

// DoorsAcross appends the shut doors that stand in the way of one step, by the way that is easiest to open.
func (m *Map) DoorsAcross(shut []Edge, f Footprint, to Cell) []Edge {
	if m.canStep(f, to, NoDoors) {
		return shut
	}
	for doors := UnlockedDoors; doors <= SecretDoors; doors++ {
		for _, via := range [2]Cell{{f.At.X, to.Y}, {to.X, f.At.Y}} {
			if m.fits(f.Moved(to), doors) && m.passesBy(f, via, to, doors) {
				return m.doorsEntered(m.doorsEntered(shut, f, via), f.Moved(via), to)
			}
		}
	}
	return shut
}

func (m *Map) doorsEntered(shut []Edge, f Footprint, to Cell) []Edge {
	add := func(e Edge) {
		if b := m.Barrier(e); b.IsDoor() && b != OpenedDoor && !slices.Contains(shut, e) {
			shut = append(shut, e)
		}
	}
	for c := range f.Moved(to).cells {
		if !f.Contains(c) {
			add(Between(c, c.Add(f.At.X-to.X, f.At.Y-to.Y)))
			add(Edge{c, Whole})
		}
		if c.X > to.X {
			add(Edge{c, Left})
		}
		if c.Y > to.Y {
			add(Edge{c, Top})
		}
	}
	return shut
}

// Touches reports whether two tokens are adjacent with nothing between them to stop a blow.
func (m *Map) Touches(a, b Footprint) bool {
	if m == nil || !a.Adjacent(b) {
		return a.Adjacent(b)
	}
	if a.Side <= 1 && b.Side <= 1 {
		return m.touches(a.At, b.At)
	}
	for from := range a.cells {
		for to := range b.cells {
			if from.Distance(to) <= 1 && m.touches(from, to) {
				return true
			}
		}
	}
	return false
}

func (m *Map) touches(from, to Cell) bool {
	hand := Footprint{At: from, Flies: true}
	if from.X == to.X || from.Y == to.Y {
		return from == to || !m.crossed(from, to.X-from.X, to.Y-from.Y).StopsMovement()
	}
	return m.passesBy(hand, Cell{from.X, to.Y}, to, NoDoors) || m.passesBy(hand, Cell{to.X, from.Y}, to, NoDoors)
}

// Beside reports whether a token can lay a hand on any part of a door.
func (m *Map) Beside(f Footprint, door Edge) bool {
	return slices.ContainsFunc(m.Doorway(door), func(e Edge) bool {
		before, after := e.Squares()
		if e.Side == Whole {
			return m.Touches(f, Footprint{At: e.At})
		}
		// A door is as near from the squares along its wall as a foe who stood in it would be.
		near, far := Footprint{At: before}, Footprint{At: after}
		return f.Adjacent(near) && f.Adjacent(far) && (m.Touches(f, near) || m.Touches(f, far))
	})
}
