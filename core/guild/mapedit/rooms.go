package mapedit

import (
	"slices"

	"guildhall/core/guild/grid"
)

// indoors is the squares that are in rooms and corridors already. A space is out of doors if it runs along the map's
// rim for as far as the map's shorter side, which a way out of a dungeon does not.
func indoors(m *grid.Map) grid.Region {
	inside, seen := m.NewRegion(), m.NewRegion()
	isFloor := func(c grid.Cell) bool { return !m.At(c).Solid() }
	for _, c := range m.Cells() {
		if seen.Has(c) || !isFloor(c) {
			continue
		}
		space, rim := spread(m, c, seen, isFloor), 0
		for _, at := range space {
			for _, n := range beside(at) {
				if !m.Contains(n) && m.Barrier(grid.Between(at, n)) == grid.NoBarrier {
					rim++
				}
			}
		}
		if w, h := m.Size(); rim < min(w, h) {
			inside.Add(space...)
		}
	}
	return inside
}

// enclose makes floor of some squares of an area, and walls them off from whatever outside the area is not solid.
func enclose(m *grid.Map, cells []grid.Cell, area grid.Region, floor grid.Surface) {
	for _, c := range cells {
		carved := m.At(c) == grid.Wall
		if m.SetSurface(floor, c); carved {
			m.Paint(grid.Open, c)
		}
		for _, n := range beside(c) {
			solid := m.At(n).Solid() && (m.Contains(n) || carved)
			if e := grid.Between(c, n); !area.Has(n) && !solid && m.Barrier(e) == grid.NoBarrier {
				m.SetBarrier(grid.ThinWall, e)
			}
		}
	}
}

// Room makes a room between two corners: carved out of rock, or walled in on open ground. It merges with the rooms
// that it overlaps, shares a wall with those that it touches, and is a room of its own when wholly inside another.
func Room(a, b grid.Cell, floor grid.Surface) Edit {
	return func(m *grid.Map) {
		area := m.NewRegion(grid.Rectangle(a, b, false)...)
		added := slices.DeleteFunc(area.Cells(), indoors(m).Has)
		if len(added) == 0 {
			added = area.Cells()
		}
		clearInside(m, area)
		enclose(m, added, area, floor)
	}
}

// clearInside takes away the barriers that have an area on both sides.
func clearInside(m *grid.Map, area grid.Region) {
	for _, c := range area.Cells() {
		for _, n := range beside(c) {
			if area.Has(n) {
				m.SetBarrier(grid.NoBarrier, grid.Between(c, n))
			}
		}
	}
}

// Corridor joins two squares with at most one bend, going the longer way first. It opens into the rooms that it
// enters or ends at, through a door if doors is set.
func Corridor(from, to grid.Cell, width int, doors bool) Edit {
	bend := grid.Cell{X: to.X, Y: from.Y}
	if from.Distance(bend) < bend.Distance(to) {
		bend = grid.Cell{X: from.X, Y: to.Y}
	}
	return func(m *grid.Map) {
		inside, area := indoors(m), m.NewRegion()
		leg := func(a, b grid.Cell) []grid.Cell {
			far := grid.Cell{X: max(a.X, b.X) + width - 1, Y: max(a.Y, b.Y) + width - 1}
			return grid.Rectangle(grid.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, far, false)
		}
		area.Add(slices.Concat(leg(from, bend), leg(bend, to))...)
		for _, end := range [][2]grid.Cell{{from, to}, {to, from}} {
			behind := bend
			if behind == end[0] {
				behind = end[1]
			}
			beyond := grid.Along(behind, end[0], behind.Distance(end[0])+1)
			if !inside.Has(end[0]) {
				area.Add(slices.DeleteFunc(leg(beyond, beyond), func(c grid.Cell) bool { return !inside.Has(c) })...)
			}
		}
		for _, c := range area.Cells() {
			for _, n := range beside(c) {
				switch e := grid.Between(c, n); {
				case !area.Has(n) || m.Barrier(e).IsDoor():
				case doors && (inside.Has(c) != inside.Has(n) || inside.Has(c) && m.Barrier(e) != grid.NoBarrier):
					m.SetBarrier(grid.ShutDoor, e)
				default:
					m.SetBarrier(grid.NoBarrier, e)
				}
			}
		}
		enclose(m, slices.DeleteFunc(area.Cells(), inside.Has), area, grid.Usual)
	}
}

// Barriers puts a wall, door, window or bars on some edges. One edge of a wide door stands for all of it. An opening
// in a solid wall one square thick is cut right through, so that it leads somewhere.
func Barriers(b grid.Barrier, edges []grid.Edge) Edit {
	return func(m *grid.Map) {
		edges := edges
		if len(edges) == 1 && b.IsDoor() && m.Barrier(edges[0]).IsDoor() {
			edges = m.Doorway(edges[0])
		}
		for _, e := range edges {
			m.SetBarrier(b, e)
			before, after := e.Squares()
			for _, pair := range [][2]grid.Cell{{before, after}, {after, before}} {
				near, thick := pair[0], pair[1]
				filled := m.At(thick).Solid() || m.At(thick) == grid.OpenDoor
				if b > grid.ThinWall && filled && !m.At(near).Solid() && !m.At(grid.Along(near, thick, 2)).Solid() {
					m.Paint(grid.Open, thick)
				}
			}
		}
	}
}
