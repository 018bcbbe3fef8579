// Package watabou reads the JSON of Watabou's One Page Dungeon.
package watabou

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// Limits on a file, far above any real one.
const (
	maxParts = 10_000 // of each kind
	maxNotes = 500
	farthest = 1_000_000
)

// File is the JSON of a dungeon. It counts in squares from the entrance, so many are negative.
type File struct {
	Title, Story   string
	Rects          []rect
	Doors          []door
	Notes          []note
	Columns, Water []point
}

type point struct{ X, Y float64 }

// rect is floor: a room, a corridor, or the one square of a door. A rotunda is the circle inside it.
type rect struct {
	X, Y, W, H float64
	Rotunda    bool
}

func (r rect) squares() image.Rectangle {
	return image.Rect(floor(r.X), floor(r.Y), floor(r.X+r.W), floor(r.Y+r.H))
}

func floor(v float64) int { return int(math.Floor(min(max(v, -farthest), farthest))) }

type door struct {
	X, Y float64
	// Dir is a step along the way through.
	Dir  point
	Type doorType
}

// doorType is a whole number, which some programs write as 1.0.
type doorType float64

const (
	plainOpening doorType = iota
	plainDoor
	archway
	entranceStairs
	portcullis
	specialDoor
	secretDoor
	reinforcedDoor
	exitStairs
	steps
)

type note struct {
	Text string
	Ref  json.RawMessage // the number on the map, usually in quotes
	Pos  point
}

// Text is the dungeon's title and story.
func (f *File) Text() string { return strings.TrimSpace(f.Title + "\n\n" + f.Story) }

// dungeon is a map in the making, with the file's square that is its A1.
type dungeon struct {
	*grid.Map
	corner image.Point
}

func (d dungeon) cell(x, y float64) grid.Cell {
	return grid.Cell{X: floor(x) - d.corner.X, Y: floor(y) - d.corner.Y}
}

func (d dungeon) isFloor(c grid.Cell) bool { return d.At(c) != grid.Wall }

// Map makes the map, with a square of rock all round it.
func (f *File) Map() (*grid.Map, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	var bounds image.Rectangle
	for _, r := range f.Rects {
		bounds = bounds.Union(r.squares())
	}
	if max(bounds.Dx(), bounds.Dy()) <= grid.MaxSide-2 {
		bounds = bounds.Inset(-1)
	}
	m, err := grid.New(bounds.Dx(), bounds.Dy())
	if err != nil {
		return nil, err
	}
	m.LineOfSight = true
	m.Paint(grid.Wall, m.Cells()...)
	d := dungeon{m, bounds.Min}
	roundedOff := d.dig(f.Rects)
	for _, p := range f.Water {
		if c := d.cell(p.X, p.Y); d.isFloor(c) {
			m.Paint(grid.Shallows, c)
		}
	}
	for _, door := range f.Doors {
		d.addDoor(door, roundedOff)
	}
	d.addColumns(f.Columns)
	d.addNotes(f.Notes)
	return m, nil
}

func (f *File) check() error {
	area := 0.0
	for i, r := range f.Rects {
		if area += r.W * r.H; r.W < 1 || r.H < 1 {
			return fmt.Errorf("its room number %d has no size", i+1)
		}
	}
	for i, d := range f.Doors {
		if math.Abs(d.Dir.X)+math.Abs(d.Dir.Y) != 1 || d.Dir.X*d.Dir.Y != 0 {
			return fmt.Errorf("its door number %d does not say which way it faces", i+1)
		}
	}
	switch {
	case len(f.Rects) == 0:
		return errors.New("the dungeon has no rooms")
	case max(len(f.Rects), len(f.Doors), len(f.Columns)) > maxParts || len(f.Notes) > maxNotes:
		return fmt.Errorf("a dungeon can have at most %d each of rooms, doors and columns, and %d notes",
			maxParts, maxNotes)
	case area > 10*grid.MaxSide*grid.MaxSide:
		return fmt.Errorf("its rooms do not fit a map, which is at most %d squares on a side", grid.MaxSide)
	}
	for _, n := range f.Notes {
		if err := record.CheckLength(n.Text, record.MaxLine); err != nil {
			return fmt.Errorf("one of its notes: %w", err)
		}
	}
	if err := record.CheckLength(f.Text(), record.MaxNote); err != nil {
		return fmt.Errorf("its story: %w", err)
	}
	return nil
}

// dig lays the floor, and returns the corners that it left out of rotundas.
func (d dungeon) dig(rects []rect) (roundedOff grid.Region) {
	roundedOff = d.NewRegion()
	for _, r := range rects {
		squares := r.squares()
		first, w, h := d.cell(r.X, r.Y), float64(squares.Dx()), float64(squares.Dy())
		for _, c := range grid.Rectangle(first, first.Add(squares.Dx()-1, squares.Dy()-1), false) {
			if r.Rotunda && math.Hypot((float64(c.X-first.X)+0.5)/w-0.5, (float64(c.Y-first.Y)+0.5)/h-0.5) > 0.5 {
				roundedOff.Add(c)
			} else {
				d.Paint(grid.Open, c)
			}
		}
	}
	return roundedOff
}

// addDoor hangs a door on the near side of its square, where a secret one is flush with the wall that hides it.
func (d dungeon) addDoor(door door, roundedOff grid.Region) {
	at, dx, dy := d.cell(door.X, door.Y), int(door.Dir.X), int(door.Dir.Y)
	if !d.isFloor(at) {
		return
	}
	for _, way := range []int{1, -1} {
		// A door that is off the middle of a rotunda's side needs a passage to the circle.
		for c := at.Add(dx*way, dy*way); roundedOff.Has(c) && !d.isFloor(c); c = c.Add(dx*way, dy*way) {
			d.Paint(grid.Open, c)
		}
	}
	edge := grid.Between(at.Add(-dx, -dy), at)
	switch door.Type {
	case plainOpening, archway:
	case entranceStairs, exitStairs, steps:
		d.Paint(grid.Stairs, at)
	case portcullis, specialDoor: // bars could never be opened
		d.SetBarrier(max(grid.LockedDoor, d.Barrier(edge)), edge)
	case secretDoor:
		d.SetBarrier(grid.SecretDoor, edge)
	case plainDoor, reinforcedDoor:
		fallthrough
	default:
		d.SetBarrier(max(grid.ShutDoor, d.Barrier(edge)), edge)
	}
}

// addColumns draws each where it stands. One on a corner of the grid gives its cover to the square nearest the wall,
// which keeps the aisle clear.
func (d dungeon) addColumns(columns []point) {
	var props []grid.Prop
	taken := d.NewRegion()
	for _, p := range columns {
		const hair = 0.01
		best, most := grid.Cell{}, -1
		for _, c := range grid.Rectangle(d.cell(p.X-hair, p.Y-hair), d.cell(p.X+hair, p.Y+hair), false) {
			score := 0
			for _, beside := range []grid.Cell{c.Add(1, 0), c.Add(-1, 0), c.Add(0, 1), c.Add(0, -1)} {
				if !d.isFloor(beside) {
					score = 1
				}
			}
			if !taken.Has(c) {
				score += 2
			}
			if d.isFloor(c) && score > most {
				best, most = c, score
			}
		}
		if most >= 0 {
			taken.Add(best)
			column := grid.NewProp(grid.Pillar, best, grid.FacesDown)
			column.Nudge = grid.Nudge{X: p.X - float64(best.X+d.corner.X) - 0.5,
				Y: p.Y - float64(best.Y+d.corner.Y) - 0.5}
			props = append(props, column)
		}
	}
	d.AddProps(props...)
}

// addNotes keeps the file's numbers, and marks the entrance after them.
func (d dungeon) addNotes(notes []note) {
	ref := func(n note) string { return strings.Trim(string(n.Ref), `"`) }
	byNumber := func(a, b note) int { return record.Compare(ref(a), ref(b)) }
	width, height := d.Size()
	for _, n := range slices.SortedStableFunc(slices.Values(notes), byNumber) {
		at := d.cell(n.Pos.X, n.Pos.Y)
		at = grid.Cell{X: min(max(at.X, 0), width-1), Y: min(max(at.Y, 0), height-1)}
		d.Notes = append(d.Notes, grid.Text{At: at, Text: cmp.Or(strings.TrimSpace(n.Text), "(no text)")})
	}
	if entrance := d.cell(0, 0); d.isFloor(entrance) {
		d.Notes = append(d.Notes, grid.Text{At: entrance, Text: encounter.EntranceNote})
	}
}
