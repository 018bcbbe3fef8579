package grid

import (
	"fmt"
	"slices"

	"guildhall/core/record"
)

// MaxSide is the most squares on a side of a map.
const MaxSide = 200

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

// Text is words at a square.
type Text struct {
	At   Cell   `json:"at"`
	Text string `json:"text"`
}

// Map is a rectangle of squares. One that is in use is never changed: Clone it, change the copy, and replace it.
type Map struct {
	Backdrop Backdrop
	// Setting picks the colours that the map is drawn in.
	Setting string
	// LineOfSight shows the players only what their Heroes see. Without it they see all that is not under fog.
	LineOfSight bool
	// Labels are for everyone. Notes are the GM's alone, and are numbered from 1 in this order.
	Labels, Notes []Text

	width, height int
	// squares has a further column and row of Wall, to hold the edges at the right and the bottom.
	squares []square
	// These two are replaced, never changed in place.
	props   []Prop
	hazards []Hazard
	// What Regridded remembers.
	drawn *drawing
	pins  []pin
}

type square struct {
	terrain   Terrain
	surface   Surface
	showing   showing
	top, left Barrier
	// These follow from the map's lists. hazard counts from 1.
	propCovers bool
	hazard     uint8
}

// Nothing writes to these, since every change first checks that its square is on the map.
var openGround, beyondTheEdge = square{}, square{terrain: Wall}

// New returns open ground with no fog.
func New(width, height int) (*Map, error) {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return nil, fmt.Errorf("a map is 1 to %d squares on a side, not %d by %d", MaxSide, width, height)
	}
	return open(width, height), nil
}

// Blank is a new map of the usual size, which fills a laptop's screen with squares that are easy to hit.
func Blank() *Map {
	m := open(20, 14)
	m.LineOfSight = true
	return m
}

func open(width, height int) *Map {
	m := &Map{width: width, height: height, squares: make([]square, (width+1)*(height+1))}
	for y := range height {
		m.squares[m.index(Cell{width, y})] = beyondTheEdge
	}
	for x := range width + 1 {
		m.squares[m.index(Cell{x, height})] = beyondTheEdge
	}
	return m
}

// Size is the number of columns and rows.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// Clone returns a map that can be changed apart from m, or nil for nil.
func (m *Map) Clone() *Map {
	if m == nil {
		return nil
	}
	out := *m
	out.squares, out.Labels, out.Notes = slices.Clone(m.squares), slices.Clone(m.Labels), slices.Clone(m.Notes)
	return &out
}

// Equal reports whether two maps are the same in all that is on them.
func (m *Map) Equal(to *Map) bool {
	if m == to || m == nil || to == nil {
		return m == to
	}
	return m.Backdrop == to.Backdrop && m.Setting == to.Setting && m.LineOfSight == to.LineOfSight &&
		m.width == to.width && slices.Equal(m.squares, to.squares) && slices.Equal(m.props, to.props) &&
		slices.EqualFunc(m.hazards, to.hazards, Hazard.sameKind) &&
		slices.Equal(m.Labels, to.Labels) && slices.Equal(m.Notes, to.Notes)
}

// Cells lists every square in reading order.
func (m *Map) Cells() []Cell {
	cells := make([]Cell, m.width*m.height)
	for i := range cells {
		cells[i] = Cell{i % m.width, i / m.width}
	}
	return cells
}

// Contains reports whether the square is on the map.
func (m *Map) Contains(c Cell) bool {
	return m == nil || uint(c.X) < uint(m.width) && uint(c.Y) < uint(m.height)
}

func (m *Map) index(c Cell) int { return c.Y*(m.width+1) + c.X }

func (m *Map) square(c Cell) *square {
	switch {
	case m == nil:
		return &openGround
	case uint(c.X) > uint(m.width) || uint(c.Y) > uint(m.height):
		return &beyondTheEdge
	}
	return &m.squares[m.index(c)]
}

// At is the terrain of a square. Everything beyond the edge is Wall.
func (m *Map) At(c Cell) Terrain { return m.square(c).terrain }

// SurfaceAt is what a square looks like.
func (m *Map) SurfaceAt(c Cell) Surface { return m.square(c).surface }

// GivesCover reports whether a square holds cover, as terrain or as a prop.
func (m *Map) GivesCover(c Cell) bool {
	s := m.square(c)
	return s.terrain == Cover || s.propCovers
}

// Paint sets the terrain of the squares that are on the map.
func (m *Map) Paint(t Terrain, cells ...Cell) { m.change(cells, func(s *square) { s.terrain = t }) }

// SetSurface sets the look of the squares that are on the map.
func (m *Map) SetSurface(look Surface, cells ...Cell) {
	m.change(cells, func(s *square) { s.surface = look })
}

func (m *Map) change(cells []Cell, change func(*square)) {
	for _, c := range cells {
		if m.Contains(c) {
			change(&m.squares[m.index(c)])
		}
	}
}

func (m *Map) clamp(c Cell) Cell {
	return Cell{min(max(c.X, 0), m.width-1), min(max(c.Y, 0), m.height-1)}
}
