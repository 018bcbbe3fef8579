package grid

import (
	"slices"

	"guildhall/core/internal/enum"
)

// Side is a side of a square.
type Side uint8

// A square's bottom and right are the Top and Left of its neighbours. Whole is the place of a door that fills it.
const (
	Top Side = iota
	Left
	Whole
)

var sideNames = enum.Names[Side]{"top", "left", "whole"}

// MarshalText implements encoding.TextMarshaler.
func (s Side) MarshalText() ([]byte, error) { return sideNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Side) UnmarshalText(text []byte) error { return sideNames.Unmarshal(text, s) }

// Edge is where a Barrier stands. The edges along the map's right and bottom belong to the squares just past it.
type Edge struct {
	At   Cell `json:"at"`
	Side Side `json:"side"`
}

// Between is the edge that parts two squares which are side by side.
func Between(a, b Cell) Edge {
	if a.Y == b.Y {
		return Edge{Cell{max(a.X, b.X), a.Y}, Left}
	}
	return Edge{Cell{a.X, max(a.Y, b.Y)}, Top}
}

// Squares are the two that the edge parts, the upper or left one first. For Whole, both are the door's own.
func (e Edge) Squares() (before, after Cell) {
	switch e.Side {
	case Top:
		return e.At.Add(0, -1), e.At
	case Left:
		return e.At.Add(-1, 0), e.At
	default:
		return e.At, e.At
	}
}

// Next is the edge so many squares further along the same line, to the right or downward.
func (e Edge) Next(n int) Edge {
	if e.Side == Left {
		return Edge{e.At.Add(0, n), e.Side}
	}
	return Edge{e.At.Add(n, 0), e.Side}
}

// Barrier is what stands on an edge.
type Barrier uint8

// A SecretDoor is a wall until it is found. A Window or Bars stop movement, and give cover (R37).
const (
	NoBarrier Barrier = iota
	ThinWall
	OpenedDoor
	ShutDoor
	LockedDoor
	SecretDoor
	Window
	Bars
)

// IsDoor reports whether the barrier is a door in any state.
func (b Barrier) IsDoor() bool { return b >= OpenedDoor && b <= SecretDoor }

// StopsMovement reports whether nobody can pass the barrier as it stands.
func (b Barrier) StopsMovement() bool { return b != NoBarrier && b != OpenedDoor }

// StopsSight reports whether nobody can see past the barrier as it stands.
func (b Barrier) StopsSight() bool { return b.StopsMovement() && b < Window }

// Barrier is what stands on an edge.
func (m *Map) Barrier(e Edge) Barrier {
	switch s := m.square(e.At); {
	case e.Side == Top:
		return s.top
	case e.Side == Left:
		return s.left
	case s.terrain == Door:
		return ShutDoor
	case s.terrain == OpenDoor:
		return OpenedDoor
	}
	return NoBarrier
}

// HasEdge reports whether an edge is on the map or its rim.
func (m *Map) HasEdge(e Edge) bool {
	before, after := e.Squares()
	return m.Contains(before) || m.Contains(after)
}

// SetBarrier puts a barrier on the edges that are on the map. A door that fills its square is only open or shut.
func (m *Map) SetBarrier(b Barrier, edges ...Edge) {
	for _, e := range edges {
		switch {
		case !m.HasEdge(e):
		case e.Side == Top:
			m.square(e.At).top = b
		case e.Side == Left:
			m.square(e.At).left = b
		case b == OpenedDoor:
			m.Paint(OpenDoor, e.At)
		case b.IsDoor():
			m.Paint(Door, e.At)
		case m.Barrier(e).IsDoor():
			m.Paint(Open, e.At)
		}
	}
}

// Edges lists, in reading order, every edge that has a barrier, and every door that fills its square.
func (m *Map) Edges() []Edge {
	return slices.DeleteFunc(m.everyEdge(Top, Left, Whole), func(e Edge) bool { return m.Barrier(e) == NoBarrier })
}

func (m *Map) everyEdge(sides ...Side) []Edge {
	edges := make([]Edge, 0, len(m.squares)*len(sides))
	for y := range m.height + 1 {
		for x := range m.width + 1 {
			for _, side := range sides {
				if e := (Edge{Cell{x, y}, side}); m.HasEdge(e) {
					edges = append(edges, e)
				}
			}
		}
	}
	return edges
}

// Doorway lists, in order, the edges of the one door, window or grating that an edge is part of. Like ones in a row
// are one wide one, unless a wall meets them where they join.
func (m *Map) Doorway(e Edge) []Edge {
	for m.joinsPrevious(e) {
		e = e.Next(-1)
	}
	edges := []Edge{e}
	for e = e.Next(1); m.joinsPrevious(e); e = e.Next(1) {
		edges = append(edges, e)
	}
	return edges
}

func (m *Map) joinsPrevious(e Edge) bool {
	if b := m.Barrier(e); e.Side == Whole || b <= ThinWall || b != m.Barrier(e.Next(-1)) {
		return false
	}
	before, after := e.Squares()
	lastBefore, lastAfter := e.Next(-1).Squares()
	return m.Barrier(Between(before, lastBefore)) == NoBarrier && m.Barrier(Between(after, lastAfter)) == NoBarrier
}

// Doors lists the first edge of each door.
func (m *Map) Doors() []Edge {
	return slices.DeleteFunc(m.Edges(), func(e Edge) bool { return !m.Barrier(e).IsDoor() || m.joinsPrevious(e) })
}

// crossed is the barrier that a step across or down from a square meets.
func (m *Map) crossed(c Cell, dx, dy int) Barrier {
	if dx != 0 {
		return m.square(c.Add(max(dx, 0), 0)).left
	}
	return m.square(c.Add(0, max(dy, 0))).top
}
