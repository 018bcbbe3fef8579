// Package grid is the geometry of a battle map: squares, edges, what is on them, sight, paths and area templates.
// It counts in squares and knows no other rule. A nil *Map is open ground without edges.
package grid

import (
	"slices"
	"strconv"
)

// Cell is a square, counted from 0 at the top left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Add moves the square.
func (c Cell) Add(dx, dy int) Cell { return Cell{c.X + dx, c.Y + dy} }

// Distance is the number of steps to another square, a diagonal counting as one (R9).
func (c Cell) Distance(to Cell) int { return max(abs(c.X-to.X), abs(c.Y-to.Y)) }

// String names the square as a printed map does: A1, C12, AB3.
func (c Cell) String() string { return Column(c.X) + strconv.Itoa(c.Y+1) }

// Column is the letters of a column.
func Column(x int) string {
	if x < 0 {
		return "?"
	}
	letters := string(rune('A' + x%26))
	if x >= 26 {
		return Column(x/26-1) + letters
	}
	return letters
}

// Footprint is the squares that a token stands on: Side by Side, with At at the top left. A Side of 0 counts as 1.
type Footprint struct {
	At   Cell
	Side int
	// Flies lets it cross pits and deep water, and pay nothing more for slow ground.
	Flies bool
}

// Far is the bottom right square.
func (f Footprint) Far() Cell {
	n := max(f.Side, 1) - 1
	return f.At.Add(n, n)
}

// Moved is the same token somewhere else.
func (f Footprint) Moved(to Cell) Footprint { return Footprint{to, f.Side, f.Flies} }

// Nearest is the token's square that is closest to c.
func (f Footprint) Nearest(c Cell) Cell {
	far := f.Far()
	return Cell{min(max(c.X, f.At.X), far.X), min(max(c.Y, f.At.Y), far.Y)}
}

// Contains reports whether the token stands on c.
func (f Footprint) Contains(c Cell) bool { return f.Nearest(c) == c }

// Distance is the steps between the nearest squares of two tokens: 1 when they are adjacent, 0 when they overlap.
func (f Footprint) Distance(to Footprint) int {
	a, b := f.Far(), to.Far()
	return max(0, to.At.X-a.X, f.At.X-b.X, to.At.Y-a.Y, f.At.Y-b.Y)
}

// Adjacent reports whether two tokens touch, at an edge or a corner, or overlap.
func (f Footprint) Adjacent(to Footprint) bool { return f.Distance(to) <= 1 }

// Caught reports whether any of the token's squares is in an area.
func (f Footprint) Caught(area []Cell) bool { return slices.ContainsFunc(area, f.Contains) }

func (f Footprint) cells(yield func(Cell) bool) {
	far := f.Far()
	for y := f.At.Y; y <= far.Y; y++ {
		for x := f.At.X; x <= far.X; x++ {
			if !yield(Cell{x, y}) {
				return
			}
		}
	}
}

func (f Footprint) all(holds func(Cell) bool) bool {
	for c := range f.cells {
		if !holds(c) {
			return false
		}
	}
	return true
}

func (f Footprint) overlaps(others []Footprint) bool {
	return slices.ContainsFunc(others, func(o Footprint) bool { return f.Distance(o) == 0 })
}

// Along is the nth square of the straight walk from one square toward another. It carries on past the second.
func Along(from, toward Cell, n int) Cell {
	steps := from.Distance(toward)
	if steps == 0 {
		return from
	}
	return from.Add(rounded((toward.X-from.X)*n, steps), rounded((toward.Y-from.Y)*n, steps))
}

// Bends are the corners of the two outermost walks that are as short as the straight one: all the diagonal steps
// first, or all of them last.
func Bends(from, to Cell) [2]Cell {
	slant := min(abs(to.X-from.X), abs(to.Y-from.Y))
	dx, dy := sign(to.X-from.X)*slant, sign(to.Y-from.Y)*slant
	return [2]Cell{from.Add(dx, dy), to.Add(-dx, -dy)}
}

// rounded divides by a positive number, rounding halves away from zero so that mirrored lines match.
func rounded(n, by int) int { return sign(n) * ((2*abs(n) + by) / (2 * by)) }

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
