package grid

import (
	"fmt"
	"slices"

	"guildhall/core/internal/enum"
	"guildhall/core/record"
)

// MaxSide is the most squares on a side of a map.
const MaxSide = 100

// Terrain is what fills a square.
type Terrain uint8

// Walls and closed doors stop movement and sight. Cover stops neither.
const (
	Open Terrain = iota
	Wall
	Cover
	Door
	OpenDoor
)

var terrainNames = enum.Names[Terrain]{"open", "wall", "cover", "door", "open-door"}

// MarshalText implements encoding.TextMarshaler.
func (t Terrain) MarshalText() ([]byte, error) { return terrainNames.Marshal(t) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Terrain) UnmarshalText(text []byte) error { return terrainNames.Unmarshal(text, t) }

// Solid reports whether the terrain stops movement and sight.
func (t Terrain) Solid() bool { return t == Wall || t == Door }

// Backdrop is a picture laid under the grid. Its measures are in the picture's pixels.
type Backdrop struct {
	Picture record.PictureID `json:"picture"`
	Square  float64          `json:"square"` // the side of one square
	// Left and Top are where the corner of square A1 falls in the picture.
	Left float64 `json:"left,omitempty"`
	Top  float64 `json:"top,omitempty"`
	// Upright is false where the grid was laid on the picture as it lies in its file, which for a photo may be on its
	// side. It is then shown that way, or the walls and fog would miss it.
	Upright bool `json:"upright,omitempty"`
}

// Map is a rectangle of squares. Copies share their squares, so Clone one before painting on it.
type Map struct {
	Backdrop      Backdrop
	width, height int
	terrain       []Terrain
	fog           []bool
	// What Regridded remembers.
	drawn *drawing
	pins  []pin
}

// New returns open ground with no fog.
func New(width, height int) (*Map, error) {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return nil, fmt.Errorf("a map is 1 to %d squares on a side, not %d by %d", MaxSide, width, height)
	}
	return open(width, height), nil
}

// Blank is open ground of the usual size, which fills a laptop's screen with squares that are easy to hit.
func Blank() *Map { return open(20, 14) }

func open(width, height int) *Map {
	return &Map{width: width, height: height, terrain: make([]Terrain, width*height), fog: make([]bool, width*height)}
}

// Size is the number of columns and rows.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// Clone returns a map that can be painted apart from m, or nil for nil.
func (m *Map) Clone() *Map {
	if m == nil {
		return nil
	}
	return &Map{m.Backdrop, m.width, m.height, slices.Clone(m.terrain), slices.Clone(m.fog), m.drawn, m.pins}
}

// Equal reports whether two maps are the same in every square.
func (m *Map) Equal(to *Map) bool {
	if m == to || m == nil || to == nil {
		return m == to
	}
	return m.Backdrop == to.Backdrop && m.width == to.width &&
		slices.Equal(m.terrain, to.terrain) && slices.Equal(m.fog, to.fog)
}

// Cells lists every square in reading order.
func (m *Map) Cells() []Cell {
	cells := make([]Cell, len(m.terrain))
	for i := range cells {
		cells[i] = Cell{i % m.width, i / m.width}
	}
	return cells
}

// Contains reports whether the square is on the map.
func (m *Map) Contains(c Cell) bool {
	return m == nil || c.X >= 0 && c.Y >= 0 && c.X < m.width && c.Y < m.height
}

func (m *Map) index(c Cell) int { return c.Y*m.width + c.X }

// At is the terrain of a square. Everything beyond the edge is Wall.
func (m *Map) At(c Cell) Terrain {
	switch {
	case m == nil:
		return Open
	case !m.Contains(c):
		return Wall
	}
	return m.terrain[m.index(c)]
}

// Fogged reports whether the square is hidden from the players.
func (m *Map) Fogged(c Cell) bool { return m != nil && m.Contains(c) && m.fog[m.index(c)] }

// Conceals reports whether all of a token is under fog.
func (m *Map) Conceals(f Footprint) bool { return m.all(f, m.Fogged) }

// Paint sets the terrain of the squares that are on the map.
func (m *Map) Paint(t Terrain, cells ...Cell) {
	for _, c := range cells {
		if m.Contains(c) {
			m.terrain[m.index(c)] = t
		}
	}
}

// SetFog hides or reveals the squares that are on the map.
func (m *Map) SetFog(fog bool, cells ...Cell) {
	for _, c := range cells {
		if m.Contains(c) {
			m.fog[m.index(c)] = fog
		}
	}
}

// Fits reports whether a token can stand there: on the map, and in no wall or closed door.
func (m *Map) Fits(f Footprint) bool {
	return m.all(f, func(c Cell) bool { return !m.At(c).Solid() })
}

// CanStep reports whether a token can take one step to a neighbouring square. It cannot slip between two walls
// that meet at a corner.
func (m *Map) CanStep(f Footprint, to Cell) bool {
	return f.At.Distance(to) == 1 && m.Fits(f.Moved(to)) &&
		(m.Fits(f.Moved(Cell{f.At.X, to.Y})) || m.Fits(f.Moved(Cell{to.X, f.At.Y})))
}

// Vacancy is the place nearest to where a token stands at which it fits and overlaps none of the others.
func (m *Map) Vacancy(f Footprint, others []Footprint) (Cell, bool) {
	for ring := range 2 * MaxSide {
		for dy := -ring; dy <= ring; dy++ {
			stride := 1
			if abs(dy) != ring {
				stride = 2 * ring
			}
			for dx := -ring; dx <= ring; dx += stride {
				try := f.Moved(f.At.Add(dx, dy))
				if m.Fits(try) && !try.overlaps(others) {
					return try.At, true
				}
			}
		}
	}
	return f.At, false
}

func (f Footprint) overlaps(others []Footprint) bool {
	return slices.ContainsFunc(others, func(o Footprint) bool { return f.Distance(o) == 0 })
}

func (m *Map) all(f Footprint, holds func(Cell) bool) bool {
	for c := range f.cells {
		if !holds(c) {
			return false
		}
	}
	return true
}
