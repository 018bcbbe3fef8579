package grid

import (
	"slices"

	"guildhall/core/internal/enum"
)

// MaxProps is the most props on one map.
const MaxProps = MaxSide * MaxSide

// Facing is the way that the front of a prop looks.
type Facing uint8

// The facings, each a quarter turn clockwise from the last. A prop is drawn facing down unless it is turned.
const (
	FacesDown Facing = iota
	FacesLeft
	FacesUp
	FacesRight
)

var (
	facingNames = enum.Names[Facing]{"down", "left", "up", "right"}
	facingSteps = [...]Cell{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}
)

// MarshalText implements encoding.TextMarshaler.
func (f Facing) MarshalText() ([]byte, error) { return facingNames.Marshal(f) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Facing) UnmarshalText(text []byte) error { return facingNames.Unmarshal(text, f) }

// Nudge shifts a prop's picture by up to half a square, as for a column on a corner of the grid. No rule reads it.
type Nudge struct {
	X float64 `json:"x,omitempty"`
	Y float64 `json:"y,omitempty"`
}

// Prop is a piece of furniture or scenery. It can be climbed over.
type Prop struct {
	Kind PropKind `json:"kind"`
	// At is the top left of the squares that it takes up, which are Width by Height on the map however it faces.
	At     Cell   `json:"at"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Facing Facing `json:"facing,omitempty"`
	Nudge  Nudge  `json:"nudge,omitzero"`
}

// NewProp is a prop of its kind's usual size.
func NewProp(kind PropKind, at Cell, facing Facing) Prop {
	p := Prop{Kind: kind, At: at, Width: kind.Info().Width, Height: kind.Info().Height, Facing: facing}
	if facing == FacesLeft || facing == FacesRight {
		p.Width, p.Height = p.Height, p.Width
	}
	return p
}

func (p Prop) far() Cell { return p.At.Add(p.Width-1, p.Height-1) }

// Cells lists the squares that the prop takes up.
func (p Prop) Cells() []Cell { return Rectangle(p.At, p.far(), false) }

// Contains reports whether the prop takes up a square.
func (p Prop) Contains(c Cell) bool {
	return c.X >= p.At.X && c.Y >= p.At.Y && c.X <= p.far().X && c.Y <= p.far().Y
}

// Props lists the props, those underneath first. The list is not to be changed.
func (m *Map) Props() []Prop { return m.props }

// AddProps lays props over the others. It crops them to the map, and leaves out those that begin beyond it.
func (m *Map) AddProps(props ...Prop) {
	m.props = slices.Clip(m.props)
	for _, p := range props {
		if !m.Contains(p.At) || len(m.props) == MaxProps {
			continue
		}
		p.Width, p.Height = min(max(p.Width, 1), m.width-p.At.X), min(max(p.Height, 1), m.height-p.At.Y)
		p.Nudge = Nudge{min(max(p.Nudge.X, -0.5), 0.5), min(max(p.Nudge.Y, -0.5), 0.5)}
		if m.props = append(m.props, p); p.Kind.Info().Cover {
			m.change(p.Cells(), func(s *square) { s.propCovers = true })
		}
	}
}

// SetProps replaces all the props.
func (m *Map) SetProps(props []Prop) {
	m.props = nil
	for i := range m.squares {
		m.squares[i].propCovers = false
	}
	m.AddProps(props...)
}

// PropAt is the place in Props of the uppermost prop on a square, or -1.
func (m *Map) PropAt(c Cell) int {
	for i, p := range slices.Backward(m.props) {
		if p.Contains(c) {
			return i
		}
	}
	return -1
}
