package grid

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Region is a set of a map's squares. The zero value is empty, and takes no more. Copies share their squares.
type Region struct {
	width   int
	squares []bool
}

// NewRegion returns a region of the map that holds only some squares.
func (m *Map) NewRegion(cells ...Cell) Region {
	r := Region{m.width, make([]bool, m.width*m.height)}
	r.Add(cells...)
	return r
}

// Where is the region of the squares that pass a test.
func (m *Map) Where(passes func(Cell) bool) Region {
	r := m.NewRegion()
	for y := range m.height {
		for x := range m.width {
			r.squares[y*m.width+x] = passes(Cell{x, y})
		}
	}
	return r
}

func (r Region) index(c Cell) (i int, ok bool) {
	return c.Y*r.width + c.X, uint(c.X) < uint(r.width) && uint(c.Y) < maxDrawnSide && c.Y*r.width < len(r.squares)
}

// Has reports whether a square is in the region.
func (r Region) Has(c Cell) bool {
	i, ok := r.index(c)
	return ok && r.squares[i]
}

// Add takes in the squares that are on the region's map.
func (r Region) Add(cells ...Cell) {
	for _, c := range cells {
		if i, ok := r.index(c); ok {
			r.squares[i] = true
		}
	}
}

// Meets reports whether any of a token's squares is in the region.
func (r Region) Meets(f Footprint) bool { return !f.all(func(c Cell) bool { return !r.Has(c) }) }

// Cells lists the squares in reading order.
func (r Region) Cells() (cells []Cell) {
	for i, in := range r.squares {
		if in {
			cells = append(cells, Cell{i % r.width, i / r.width})
		}
	}
	return cells
}

// IsZero reports whether the region has no square.
func (r Region) IsZero() bool { return !slices.Contains(r.squares, true) }

// Equal reports whether two regions of one map have the same squares.
func (r Region) Equal(to Region) bool {
	return r.IsZero() && to.IsZero() || r.width == to.width && slices.Equal(r.squares, to.squares)
}

type storedRegion struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Squares string `json:"squares"`
}

// MarshalJSON implements json.Marshaler.
func (r Region) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedRegion{r.width, len(r.squares) / max(r.width, 1), r.runs()})
}

// UnmarshalJSON implements json.Unmarshaler.
func (r *Region) UnmarshalJSON(text []byte) error {
	var s storedRegion
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	if min(s.Width, s.Height) < 0 || max(s.Width, s.Height) > MaxSide {
		return fmt.Errorf("a part of a map cannot be %d by %d squares", s.Width, s.Height)
	}
	*r = Region{s.Width, make([]bool, s.Width*s.Height)}
	if err := r.readRuns(s.Squares); err != nil {
		return fmt.Errorf("a part of a map %w", err)
	}
	return nil
}

const regionMarks = ".x"

func (r Region) runs() string {
	return writeRuns(regionMarks, len(r.squares), func(i int) uint8 {
		if r.squares[i] {
			return 1
		}
		return 0
	})
}

func (r Region) readRuns(text string) error {
	return readRuns(regionMarks, text, len(r.squares), func(i int, value uint8) { r.squares[i] = value == 1 })
}
