package uvtt

import (
	"cmp"
	"math"
	"slices"

	"guildhall/core/guild/grid"
)

// portal is a door or a window, and the format does not say which. One that is Closed stops light, so it plays as a
// door. One that is not is a window to some programs, and an open door to others.
type portal struct {
	Position     point
	Bounds       []point
	Rotation     float64
	Closed       *bool
	Freestanding bool
}

// narrowestDoor is in squares. Dungeondraft's windows are about 0.78 wide.
const narrowestDoor = 0.9

func (p portal) ends() (a, b point) {
	if len(p.Bounds) >= 2 {
		return p.Bounds[0], p.Bounds[len(p.Bounds)-1]
	}
	dy, dx := math.Sincos(p.Rotation)
	return p.Position.minus(point{dx / 2, dy / 2}), p.Position.minus(point{-dx / 2, -dy / 2})
}

// opening is a portal that lets light through, on the map.
type opening struct {
	edges        []grid.Edge
	width        float64
	freestanding bool
}

// setPortals puts the doors and windows into a map that has its walls.
func setPortals(m *grid.Map, portals []portal, corner point) (remarks []string) {
	var doors []grid.Edge
	var openings []opening
	for _, p := range portals {
		a, b := p.ends()
		if edges := portalEdges(m, a.minus(corner), b.minus(corner)); p.Closed == nil || *p.Closed {
			doors = append(doors, edges...)
		} else {
			openings = append(openings, opening{edges, a.distance(b), p.Freestanding})
		}
	}
	m.SetBarrier(grid.ShutDoor, doors...)
	for i := range openings {
		// A frame may be stacked on its door.
		o := &openings[i]
		o.edges = slices.DeleteFunc(o.edges, func(e grid.Edge) bool { return m.Barrier(e) == grid.ShutDoor })
		m.SetBarrier(grid.Window, o.edges...)
	}
	if openings = slices.DeleteFunc(openings, func(o opening) bool { return len(o.edges) == 0 }); len(openings) == 0 {
		return nil
	}
	openDoors(m, openings)
	return []string{"The file does not tell windows from open doors, so Guildhall went by where each one is."}
}

// portalEdges are the edges that a portal stands on. It takes a wall's edge only if it would otherwise have none.
func portalEdges(m *grid.Map, a, b point) []grid.Edge {
	edges := crossed(m, a, b)
	walled := func(e grid.Edge) bool { return m.Barrier(e) == grid.ThinWall }
	if free := slices.DeleteFunc(slices.Clone(edges), walled); len(free) > 0 {
		return free
	}
	width, height := m.Size()
	middle := midway(a, b)
	if len(edges) > 0 || min(middle.X, middle.Y) < 0 || middle.X > float64(width) || middle.Y > float64(height) {
		return edges
	}
	// It separates no centres, so it goes in the nearest wall, and best in one that runs its way.
	runs := grid.Top
	if math.Abs(b.Y-a.Y) > math.Abs(b.X-a.X) {
		runs = grid.Left
	}
	least, at := math.Inf(1), squareOf(middle)
	for _, c := range grid.Rectangle(at.Add(-1, -1), at.Add(1, 1), false) {
		for _, e := range []grid.Edge{{At: c, Side: grid.Top}, {At: c, Side: grid.Left}} {
			before, after := e.Squares()
			far := middle.distance(point{float64(before.X+after.X+1) / 2, float64(before.Y+after.Y+1) / 2})
			if !walled(e) {
				far += 0.75
			}
			if e.Side != runs {
				far += 0.5
			}
			if m.HasEdge(e) && far < least {
				edges, least = []grid.Edge{e}, far
			}
		}
	}
	return edges
}

// openDoors turns into open doors the openings that are unlikely to be windows: those as wide as a door that are
// between two rooms, those in no wall, and the widest way into any part of the map that has no other.
func openDoors(m *grid.Map, openings []opening) {
	outdoors := outdoorsOf(m)
	// areaOf numbers the parts that doors join, from 1. joined leads from each to one that an opening has joined it to.
	areaOf, joined := map[grid.Cell]int{}, map[int]int{}
	for i, area := range m.Regions(grid.Footprint{}, grid.SecretDoors) {
		for _, c := range area {
			areaOf[c] = i + 1
		}
	}
	area := func(c grid.Cell) int {
		for joined[areaOf[c]] != 0 {
			areaOf[c] = joined[areaOf[c]]
		}
		return areaOf[c]
	}
	slices.SortStableFunc(openings, func(a, b opening) int {
		return cmp.Compare(math.Round(b.width*10), math.Round(a.width*10))
	})
	for _, o := range openings {
		isDoor := o.freestanding
		for _, e := range o.edges {
			before, after := e.Squares()
			a, b := area(before), area(after)
			if a == 0 || b == 0 {
				continue // it looks off the map
			}
			if a != b {
				joined[a] = b
			}
			isDoor = isDoor || a != b || o.width >= narrowestDoor && !outdoors.Has(before) && !outdoors.Has(after)
		}
		if isDoor {
			m.SetBarrier(grid.OpenedDoor, o.edges...)
		}
	}
}

// outdoorsOf is the squares from which one can walk off the map without passing a door.
func outdoorsOf(m *grid.Map) grid.Region {
	width, height := m.Size()
	outdoors := m.NewRegion()
	queue := grid.Rectangle(grid.Cell{X: -1, Y: -1}, grid.Cell{X: width, Y: height}, true)
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		for _, next := range []grid.Cell{c.Add(1, 0), c.Add(-1, 0), c.Add(0, 1), c.Add(0, -1)} {
			if m.Contains(next) && !outdoors.Has(next) && m.Barrier(grid.Between(c, next)) == grid.NoBarrier {
				outdoors.Add(next)
				queue = append(queue, next)
			}
		}
	}
	return outdoors
}
