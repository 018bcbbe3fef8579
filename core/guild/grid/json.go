package grid

import (
	"encoding/json"
	"errors"
	"fmt"

	"guildhall/core/record"
)

// maxPropSquares bounds the squares that all of a stored map's props take up together.
const maxPropSquares = 25 * MaxSide * MaxSide

// stored is a map in a file. Each layer is runs of marks in reading order, since a fight saves its map with every step.
// The layer of tops has a row more than the map, and that of lefts a column more.
type stored struct {
	Width       int            `json:"width"`
	Height      int            `json:"height"`
	Terrain     string         `json:"terrain,omitempty"`
	Fog         string         `json:"fog,omitempty"`
	Surface     string         `json:"surface,omitempty"`
	Tops        string         `json:"tops,omitempty"`
	Lefts       string         `json:"lefts,omitempty"`
	Props       []Prop         `json:"props,omitempty"`
	Hazards     []storedHazard `json:"hazards,omitempty"`
	Labels      []Text         `json:"labels,omitempty"`
	Notes       []Text         `json:"notes,omitempty"`
	Setting     string         `json:"setting,omitempty"`
	LineOfSight bool           `json:"line_of_sight,omitempty"`
	Backdrop    Backdrop       `json:"backdrop,omitzero"`
	Drawn       *storedDrawing `json:"drawn,omitempty"`
	Pins        []pin          `json:"pins,omitempty"`
}

type storedHazard struct {
	Hazard
	Squares string `json:"squares"`
}

type storedDrawing struct {
	Squares stored  `json:"squares"`
	Left    float64 `json:"left"`
	Top     float64 `json:"top"`
	Side    float64 `json:"side"`
}

// layer is one field of every square. Its marks are in the order of the field's values.
type layer struct {
	name, marks string
	text        *string
	extra       Cell
	field       func(*square) *uint8
}

func (s *stored) layers() []layer {
	const barriers = ".#/+LSwb"
	return []layer{
		{"terrain", ".#o+/:,w_=s", &s.Terrain, Cell{}, func(q *square) *uint8 { return (*uint8)(&q.terrain) }},
		{"fog", ".~!", &s.Fog, Cell{}, func(q *square) *uint8 { return (*uint8)(&q.showing) }},
		{"surface", ".sptcmbadgnwrfhv", &s.Surface, Cell{}, func(q *square) *uint8 { return (*uint8)(&q.surface) }},
		{"tops", barriers, &s.Tops, Cell{0, 1}, func(q *square) *uint8 { return (*uint8)(&q.top) }},
		{"lefts", barriers, &s.Lefts, Cell{1, 0}, func(q *square) *uint8 { return (*uint8)(&q.left) }},
	}
}

func (l layer) count(m *Map) int { return (m.width + l.extra.X) * (m.height + l.extra.Y) }

func (l layer) at(m *Map, i int) *uint8 {
	width := m.width + l.extra.X
	return l.field(m.square(Cell{i % width, i / width}))
}

// MarshalJSON implements json.Marshaler.
func (m *Map) MarshalJSON() ([]byte, error) {
	s := m.stored()
	if d := m.drawn; d != nil {
		s.Drawn = &storedDrawing{d.squares.stored(), d.left, d.top, d.side}
	}
	return json.Marshal(s)
}

func (m *Map) stored() stored {
	s := stored{Width: m.width, Height: m.height, Props: m.props, Labels: m.Labels, Notes: m.Notes, Setting: m.Setting,
		LineOfSight: m.LineOfSight, Backdrop: m.Backdrop, Pins: m.pins}
	for _, l := range s.layers() {
		*l.text = writeRuns(l.marks, l.count(m), func(i int) uint8 { return *l.at(m, i) })
	}
	for _, h := range m.hazards {
		squares := Region{m.width, make([]bool, m.width*(h.Cells[len(h.Cells)-1].Y+1))}
		squares.Add(h.Cells...)
		s.Hazards = append(s.Hazards, storedHazard{h, squares.runs()})
	}
	return s
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *Map) UnmarshalJSON(text []byte) error {
	var s stored
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	out, err := New(s.Width, s.Height)
	if err != nil {
		return err
	}
	if err := s.read(out); err != nil {
		return err
	}
	// What a map remembers is only an aid to the next change of grid, so absurd figures there are just forgotten.
	if record.CheckLimits(s.Pins) != nil {
		s.Pins = nil
	}
	if d := s.Drawn; d != nil && d.Side > slack && record.CheckLimits(d) == nil {
		width, height := d.Squares.Width, d.Squares.Height
		if min(width, height) < 1 || max(width, height) > maxDrawnSide {
			return errors.New("the map as it was drawn has an impossible size")
		}
		out.drawn = &drawing{open(width, height), d.Left, d.Top, d.Side}
		if err := d.Squares.read(out.drawn.squares); err != nil {
			return err
		}
	}
	out.Backdrop, out.Setting, out.LineOfSight, out.pins = s.Backdrop, s.Setting, s.LineOfSight, s.Pins
	*m = *out
	return nil
}

func (s stored) read(m *Map) error {
	for _, l := range s.layers() {
		if err := readRuns(l.marks, *l.text, l.count(m), func(i int, v uint8) { *l.at(m, i) = v }); err != nil {
			return fmt.Errorf("the map's %s %w", l.name, err)
		}
	}
	squares := 0
	for _, p := range s.Props {
		if squares += min(max(p.Width, 1), m.width) * min(max(p.Height, 1), m.height); squares > maxPropSquares {
			return errors.New("the map has more props than could fit on it")
		}
	}
	if len(s.Props) > MaxProps || len(s.Hazards) > MaxHazards {
		return fmt.Errorf("a map has at most %d props and %d hazards", MaxProps, MaxHazards)
	}
	var hazards []Hazard
	for _, h := range s.Hazards {
		region := m.NewRegion()
		if err := region.readRuns(h.Squares); err != nil {
			return fmt.Errorf("a hazard of the map %w", err)
		}
		h.Cells = region.Cells()
		hazards = append(hazards, h.Hazard)
	}
	m.SetProps(s.Props)
	m.SetHazards(hazards)
	for _, texts := range [][]Text{s.Labels, s.Notes} {
		for i := range texts {
			texts[i].At = m.clamp(texts[i].At)
		}
	}
	m.Labels, m.Notes = s.Labels, s.Notes
	return nil
}
