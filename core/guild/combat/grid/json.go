package grid

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// stored is a map in a file. Its squares are runs in reading order: "12.3#." is 12 open squares, 3 walls and 1 open.
// A fight saves its map with every step, so it has to be small.
type stored struct {
	Width    int      `json:"width"`
	Height   int      `json:"height"`
	Terrain  string   `json:"terrain,omitempty"`
	Fog      string   `json:"fog,omitempty"`
	Backdrop Backdrop `json:"backdrop,omitzero"`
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
	return json.Marshal(stored{m.width, m.height, terrainLegend.write(m.terrain), fogLegend.write(m.fog), m.Backdrop})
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
	if err := terrainLegend.read(s.Terrain, out.terrain); err != nil {
		return fmt.Errorf("the map's terrain %w", err)
	}
	if err := fogLegend.read(s.Fog, out.fog); err != nil {
		return fmt.Errorf("the map's fog %w", err)
	}
	out.Backdrop = s.Backdrop
	*m = *out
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
