package grid

// Stroke is a change to some squares of a map: either Terrain or, with Fogs set, Fog.
type Stroke struct {
	Cells     []Cell
	Terrain   Terrain
	Fogs, Fog bool
}

// On returns a copy of a map with the stroke made.
func (s Stroke) On(m *Map) *Map {
	m = m.Clone()
	if s.Fogs {
		m.SetFog(s.Fog, s.Cells...)
	} else {
		m.Paint(s.Terrain, s.Cells...)
	}
	return m
}

// ToggleDoor is the stroke that opens a shut door, and makes a shut door of anything else. isDoor tells which it was.
func (m *Map) ToggleDoor(c Cell) (s Stroke, isDoor bool) {
	if m.At(c) == Door {
		return Stroke{Cells: []Cell{c}, Terrain: OpenDoor}, true
	}
	return Stroke{Cells: []Cell{c}, Terrain: Door}, m.At(c) == OpenDoor
}

// Rectangle lists the squares between two opposite corners in reading order, or with hollow only those on its edge.
func Rectangle(a, b Cell, hollow bool) (cells []Cell) {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if !hollow || x == a.X || x == b.X || y == a.Y || y == b.Y {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	return cells
}
