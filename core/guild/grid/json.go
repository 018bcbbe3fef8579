package grid

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/record"
)

// stored is a map in a file. Its squares are runs in reading order: "12.3#." is 12 open squares, 3 walls and 1 open.
// A fight saves its map with every step, so it has to be small.
type stored struct {
	Width    int            `json:"width"`
	Height   int            `json:"height"`
	Terrain  string         `json:"terrain,omitempty"`
	Fog      string         `json:"fog,omitempty"`
	Backdrop Backdrop       `json:"backdrop,omitzero"`
	Drawn    *storedDrawing `json:"drawn,omitempty"`
	Pins     []pin          `json:"pins,omitempty"`
}

type storedDrawing struct {
	Squares stored  `json:"squares"`
	Left    float64 `json:"left"`
	Top     float64 `json:"top"`
	Side    float64 `json:"side"`
}

type legend[T comparable] struct {
	values []T
	marks  []byte
}

var (
	terrainLegend = legend[Terrain]{[]Terrain{Open, Wall, Cover, Door, OpenDoor}, []byte(".#o+/")}
	fogLegend     = legend[bool]{[]bool{false, true}, []byte(".~")}
)

// MarshalJSON implements json.Marshaler.
func (m *Map) MarshalJSON() ([]byte, error) {
	s := m.stored()
	if d := m.drawn; d != nil {
		s.Drawn = &storedDrawing{d.squares.stored(), d.left, d.top, d.side}
	}
	return json.Marshal(s)
}

func (m *Map) stored() stored {
	return stored{m.width, m.height, terrainLegend.write(m.terrain), fogLegend.write(m.fog), m.Backdrop, nil, m.pins}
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
	out.Backdrop, out.pins = s.Backdrop, s.Pins
	*m = *out
	return nil
}

func (s stored) read(into *Map) error {
	if err := terrainLegend.read(s.Terrain, into.terrain); err != nil {
		return fmt.Errorf("the map's terrain %w", err)
	}
	if err := fogLegend.read(s.Fog, into.fog); err != nil {
		return fmt.Errorf("the map's fog %w", err)
	}
	return nil
}

// write leaves out a last run of empty squares.
func (l legend[T]) write(squares []T) string {
	var text []byte
	for len(squares) > 0 {
		n := 1
		for n < len(squares) && squares[n] == squares[0] {
			n++
		}
		if n == len(squares) && squares[0] == l.values[0] {
			break
		}
		if n > 1 {
			text = strconv.AppendInt(text, int64(n), 10)
		}
		text = append(text, l.marks[slices.Index(l.values, squares[0])])
		squares = squares[n:]
	}
	return string(text)
}

func (l legend[T]) read(text string, squares []T) error {
	n := 0
	for _, b := range []byte(text) {
		digit := b >= '0' && b <= '9'
		if digit {
			n = n*10 + int(b-'0')
		}
		if max(n, 1) > len(squares) {
			return errors.New("has more squares than the map")
		}
		if digit {
			continue
		}
		mark := slices.Index(l.marks, b)
		if mark < 0 {
			return fmt.Errorf("has the mark %q, which is not one of %s", b, l.marks)
		}
		for i := range max(n, 1) {
			squares[i] = l.values[mark]
		}
		squares, n = squares[max(n, 1):], 0
	}
	if n != 0 {
		return errors.New("ends in a count with no mark")
	}
	return nil
}
