// Package mapedit is what the drawing tools do to a map. Each function returns one Edit, which is one step to undo.
package mapedit

import (
	"math"

	"guildhall/core/guild/grid"
)

// Edit changes a map in place.
type Edit func(m *grid.Map)

// On returns a copy of a map with the edit made.
func (e Edit) On(m *grid.Map) *grid.Map {
	m = m.Clone()
	e(m)
	return m
}

// Recolour gives a map the colours of a setting.
func Recolour(setting string) Edit { return func(m *grid.Map) { m.Setting = setting } }

// BySight says whether the players see only what their Heroes see, or else all that is not hidden.
func BySight(on bool) Edit { return func(m *grid.Map) { m.LineOfSight = on } }

// SolidRock clears a map and fills it with rock, to carve rooms out of.
func SolidRock(m *grid.Map) {
	for _, e := range m.Edges() {
		m.SetBarrier(grid.NoBarrier, e)
	}
	Erase(m.Cells())(m)
	Solid(grid.Usual, m.Cells())(m)
}

// Point is a place on a map, in squares from its top left corner.
type Point struct{ X, Y float64 }

// Cell is the square that the point is in.
func (p Point) Cell() grid.Cell { return grid.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))} }

// Edge is the side of a square that is nearest to the point, and how far away it is.
func (p Point) Edge() (grid.Edge, float64) {
	x, y, c := math.Round(p.X), math.Round(p.Y), p.Cell()
	if math.Abs(p.X-x) < math.Abs(p.Y-y) {
		return grid.Edge{At: grid.Cell{X: int(x), Y: c.Y}, Side: grid.Left}, math.Abs(p.X - x)
	}
	return grid.Edge{At: grid.Cell{X: c.X, Y: int(y)}, Side: grid.Top}, math.Abs(p.Y - y)
}

// EdgesAlong is the straight stretch of grid line that a drag follows. A very short drag is the nearest edge.
func EdgesAlong(from, to Point) (edges []grid.Edge) {
	const overshoot = 0.35 // of a square, which does not count as going along it
	first, start, end := grid.Edge{At: grid.Cell{Y: int(math.Round(from.Y))}}, from.X, to.X
	if math.Abs(to.Y-from.Y) > math.Abs(to.X-from.X) {
		first, start, end = grid.Edge{At: grid.Cell{X: int(math.Round(from.X))}, Side: grid.Left}, from.Y, to.Y
	}
	for n := math.Floor(min(start, end) + overshoot); n < max(start, end)-overshoot; n++ {
		edges = append(edges, first.Next(int(n)))
	}
	if math.Abs(end-start) < 0.5 || len(edges) == 0 {
		nearest, _ := from.Edge()
		return []grid.Edge{nearest}
	}
	return edges
}

func beside(c grid.Cell) [4]grid.Cell {
	return [4]grid.Cell{c.Add(0, -1), c.Add(1, 0), c.Add(0, 1), c.Add(-1, 0)}
}

// spread lists the squares reached from one, through those that pass a test and across no barrier. It skips those
// in seen, and adds the rest to it.
func spread(m *grid.Map, from grid.Cell, seen grid.Region, passes func(grid.Cell) bool) []grid.Cell {
	cells := []grid.Cell{from}
	seen.Add(from)
	for i := 0; i < len(cells); i++ {
		for _, n := range beside(cells[i]) {
			if m.Contains(n) && !seen.Has(n) && passes(n) && m.Barrier(grid.Between(cells[i], n)) == grid.NoBarrier {
				seen.Add(n)
				cells = append(cells, n)
			}
		}
	}
	return cells
}
