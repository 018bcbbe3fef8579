package encounter

import (
	"math"
	"slices"

	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// EntranceNote is the word that begins a GM's note on the square where the party comes in.
const EntranceNote = "Entrance"

var sideways = [4]grid.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// ground is a map as it matters to placing figures: where one can walk and stand, and what is indoors.
type ground struct {
	*grid.Map
	width, height int
	// steps has a bit for each of sideways that can be taken, opening unlocked doors.
	steps     []uint8
	furnished grid.Region
	// rooms are the areas between doors, and roomOf gives each square's place among them, counting from 1.
	rooms  []area
	roomOf []int32
}

// area is some squares that are joined.
type area struct {
	cells []grid.Cell
	// rim counts the sides on which one could walk off the map, and doors those with a door to another room.
	rim, doors int
}

// outdoors tells an area that runs off the map on a broad front from one that has an exit or two.
func (a *area) outdoors() bool { return float64(a.rim) > 1.2*math.Sqrt(float64(len(a.cells))) }

func survey(m *grid.Map) *ground {
	g := &ground{Map: m, furnished: m.Where(m.GivesCover)}
	g.width, g.height = m.Size()
	g.steps, g.roomOf = make([]uint8, g.width*g.height), make([]int32, g.width*g.height)
	for _, p := range m.Props() {
		if !p.Kind.LiesFlat() {
			g.furnished.Add(p.Cells()...)
		}
	}
	cells := slices.DeleteFunc(m.Cells(), func(c grid.Cell) bool { return !g.isFloor(c) })
	for _, c := range cells {
		for way, d := range sideways[:2] {
			to := c.Add(d.X, d.Y)
			if b := m.Barrier(grid.Between(c, to)); g.isFloor(to) && (!b.StopsMovement() || b == grid.ShutDoor) {
				g.steps[g.index(c)] |= 1 << way
				g.steps[g.index(to)] |= 4 << way
			}
		}
	}
	inRoom := m.NewRegion()
	for _, c := range cells {
		if !inRoom.Has(c) {
			g.rooms = append(g.rooms, g.flood(c, inRoom, func(a, b grid.Cell) bool { return !g.doorBetween(a, b) }))
			for _, in := range g.rooms[len(g.rooms)-1].cells {
				g.roomOf[g.index(in)] = int32(len(g.rooms))
			}
		}
	}
	return g
}

func (g *ground) index(c grid.Cell) int { return c.Y*g.width + c.X }

func (g *ground) isFloor(c grid.Cell) bool { return g.At(c) != grid.Wall && !g.At(c).Gap() }

func (g *ground) canStep(c grid.Cell, way int) bool { return g.steps[g.index(c)]&(1<<way) != 0 }

func (g *ground) fillsDoorway(c grid.Cell) bool {
	return g.At(c) == grid.Door || g.At(c) == grid.OpenDoor
}

func (g *ground) doorBetween(a, b grid.Cell) bool {
	return g.Barrier(grid.Between(a, b)).IsDoor() || g.fillsDoorway(a) || g.fillsDoorway(b)
}

// room is the area between doors that a square is in. A square that is not floor has an empty one.
func (g *ground) room(c grid.Cell) *area {
	if !g.Contains(c) || g.roomOf[g.index(c)] == 0 {
		return &area{}
	}
	return &g.rooms[g.roomOf[g.index(c)]-1]
}

// flood gathers the squares that a square is joined to, and adds them to found.
func (g *ground) flood(from grid.Cell, found grid.Region, joins func(a, b grid.Cell) bool) area {
	a := area{cells: []grid.Cell{from}}
	found.Add(from)
	for i := 0; i < len(a.cells); i++ {
		c := a.cells[i]
		for way, d := range sideways {
			to := c.Add(d.X, d.Y)
			switch {
			case !g.Contains(to) && g.Barrier(grid.Between(c, to)) == grid.NoBarrier:
				a.rim++
			case g.doorBetween(c, to):
				a.doors++
			}
			if g.canStep(c, way) && !found.Has(to) && joins(c, to) {
				found.Add(to)
				a.cells = append(a.cells, to)
			}
		}
	}
	return a
}

// walk is how far each square is from another, with those that can be reached listed from the nearest.
type walk struct {
	*ground
	order []grid.Cell
	// taken is the steps to each square, plus one.
	taken []int32
}

func (g *ground) walkFrom(from grid.Cell) walk {
	w := walk{g, []grid.Cell{from}, make([]int32, len(g.steps))}
	w.taken[g.index(from)] = 1
	for i := 0; i < len(w.order); i++ {
		c := w.order[i]
		reach := func(to grid.Cell) {
			if w.taken[g.index(to)] == 0 {
				w.taken[g.index(to)], w.order = w.taken[g.index(c)]+1, append(w.order, to)
			}
		}
		for way, d := range sideways {
			if !g.canStep(c, way) {
				continue
			}
			via := c.Add(d.X, d.Y)
			reach(via)
			for _, turn := range [2]int{(way + 1) % 4, (way + 3) % 4} {
				if g.canStep(via, turn) {
					reach(via.Add(sideways[turn].X, sideways[turn].Y))
				}
			}
		}
	}
	return w
}

func (w walk) reaches(c grid.Cell) bool { return w.Contains(c) && w.taken[w.index(c)] > 0 }

// to is the steps to a square, or the distance as the crow flies if there is no way to it.
func (w walk) to(c grid.Cell) int {
	if !w.reaches(c) {
		return w.order[0].Distance(c)
	}
	return int(w.taken[w.index(c)]) - 1
}

// markedEntrance is the square of the GM's note that says where the party comes in.
func (g *ground) markedEntrance() (grid.Cell, bool) {
	for _, note := range g.Notes {
		if words := record.Words(note.Text); len(words) > 0 && record.SameName(words[0], EntranceNote) &&
			g.isFloor(note.At) {
			return note.At, true
		}
	}
	return grid.Cell{}, false
}

// mainArea is the connected floor that the map is about. On a traced picture the blank around a dungeon is floor as
// well, and often the larger part, so an area counts for less if it runs off the map, and for more if it has doors.
func (g *ground) mainArea() (best []grid.Cell) {
	found, most := g.NewRegion(), 0
	for i := range g.rooms {
		if found.Has(g.rooms[i].cells[0]) {
			continue
		}
		a := g.flood(g.rooms[i].cells[0], found, func(_, _ grid.Cell) bool { return true })
		worth := len(a.cells)
		if !a.outdoors() {
			worth *= min(max(len(a.cells)/8, 1), 8)
		}
		if a.doors > 0 {
			worth *= 3
		}
		if worth > most {
			best, most = a.cells, worth
		}
	}
	return best
}

// leastBuilding is the fewest squares of a building in which a fight is set, rather than around it.
const leastBuilding = 50

// indoors narrows an area to its largest building, if that is more than a hut in a landscape.
func (g *ground) indoors(cells []grid.Cell) []grid.Cell {
	var largest []grid.Cell
	found := g.NewRegion()
	for _, c := range cells {
		if !found.Has(c) && !g.room(c).outdoors() {
			a := g.flood(c, found, func(_, to grid.Cell) bool { return !g.room(to).outdoors() })
			if len(a.cells) > len(largest) {
				largest = a.cells
			}
		}
	}
	if len(largest) < max(leastBuilding, len(cells)/10) {
		return cells
	}
	return largest
}

// wayIn rates a square of the arena as a place to come in: 0 for none, and more for a door or stairs than for the rim.
func (g *ground) wayIn(c grid.Cell, arena grid.Region) (rating int) {
	if g.At(c) == grid.Stairs {
		return 2
	}
	for _, d := range sideways {
		to := c.Add(d.X, d.Y)
		switch b := g.Barrier(grid.Between(c, to)); {
		case b.IsDoor() && b != grid.SecretDoor && (!g.Contains(to) || !arena.Has(to) && g.room(to).outdoors()),
			g.fillsDoorway(to) && !arena.Has(to.Add(d.X, d.Y)):
			return 3
		case b == grid.NoBarrier && !g.Contains(to):
			rating = 1
		}
	}
	return rating
}

// entrance is where the party comes in: by the door to the largest room, by stairs or from the rim, or else at one end.
func (g *ground) entrance(cells []grid.Cell) grid.Cell {
	arena := g.NewRegion(cells...)
	// Of like places, the nearest to the middle of a short side leaves the length of the map to fight over.
	end := grid.Cell{Y: g.height / 2}
	if g.height > g.width {
		end = grid.Cell{X: g.width / 2, Y: g.height - 1}
	}
	return least(cells, func(c grid.Cell) float64 {
		cost := beeline(c, end)
		if way := g.wayIn(c, arena); way > 0 {
			return cost - 1000*float64(way) - 3*math.Sqrt(float64(len(g.room(c).cells)))
		}
		return cost - 10*float64(min(len(g.room(c).cells), 12))
	})
}

// elbowRoom counts the clear squares of the same room within two of a square.
func (g *ground) elbowRoom(c grid.Cell) (free int) {
	for y := max(c.Y-2, 0); y <= min(c.Y+2, g.height-1); y++ {
		for x := max(c.X-2, 0); x <= min(c.X+2, g.width-1); x++ {
			near := grid.Cell{X: x, Y: y}
			if g.roomOf[g.index(near)] == g.roomOf[g.index(c)] && !g.furnished.Has(near) && g.HazardAt(near) < 0 {
				free++
			}
		}
	}
	return free
}

func beeline(a, b grid.Cell) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// least is the first of some squares with the lowest cost.
func least(cells []grid.Cell, cost func(grid.Cell) float64) (best grid.Cell) {
	lowest := math.Inf(1)
	for _, c := range cells {
		if n := cost(c); n < lowest {
			best, lowest = c, n
		}
	}
	return best
}
