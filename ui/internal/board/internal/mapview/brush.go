package mapview

import (
	"fmt"

	"guildhall/core/guild/grid"
)

// Brush is a way of changing the map.
type Brush uint8

// Walls and Crates follow the pointer. The others but Doors are dragged out as a rectangle.
const (
	Walls Brush = iota
	Room
	Crates
	Doors
	Erase
	Fog
	Reveal
)

// Painting is the tool for a brush. The view shows a stroke as it is made, but only done makes it last.
func (v *View) Painting(b Brush, done func(grid.Stroke)) Tool {
	tool := Tool{Hover: func(at grid.Cell) Hint { return Hint{Box: &[2]grid.Cell{at, at}} }}
	switch b {
	case Doors:
		tool.Tap = func(at grid.Cell) {
			stroke, _ := v.scene.Map.Swing(at)
			done(stroke)
		}
	case Walls:
		tool.Grab = func(from grid.Cell) *Drag { return v.freehand(grid.Wall, from, done) }
	case Crates:
		tool.Grab = func(from grid.Cell) *Drag { return v.freehand(grid.Cover, from, done) }
	default:
		tool.Grab = func(from grid.Cell) *Drag { return rectangle(b, from, done) }
	}
	return tool
}

func (v *View) freehand(t grid.Terrain, from grid.Cell, done func(grid.Stroke)) *Drag {
	before, stroke := v.scene, grid.Stroke{Cells: []grid.Cell{from}, Terrain: t}
	return &Drag{
		Move: func(to grid.Cell) Hint {
			last := stroke.Cells[len(stroke.Cells)-1]
			for n := range last.Distance(to) {
				stroke.Cells = append(stroke.Cells, grid.Along(last, to, n+1))
			}
			preview := before
			preview.Map = stroke.On(before.Map)
			v.SetScene(preview)
			return Hint{}
		},
		Drop:   func(grid.Cell) { v.SetScene(before); done(stroke) },
		Cancel: func() { v.SetScene(before) },
	}
}

func rectangle(b Brush, from grid.Cell, done func(grid.Stroke)) *Drag {
	bounds := func(to grid.Cell) (grid.Cell, grid.Cell) {
		return grid.Cell{X: min(from.X, to.X), Y: min(from.Y, to.Y)}, grid.Cell{X: max(from.X, to.X), Y: max(from.Y, to.Y)}
	}
	return &Drag{
		Move: func(to grid.Cell) Hint {
			lo, hi := bounds(to)
			return Hint{Box: &[2]grid.Cell{lo, hi}, Lines: []string{fmt.Sprintf("%d × %d", hi.X-lo.X+1, hi.Y-lo.Y+1)}}
		},
		Drop: func(to grid.Cell) {
			stroke := grid.Stroke{Fogs: b == Fog || b == Reveal, Fog: b == Fog}
			if b == Room {
				stroke.Terrain = grid.Wall
			}
			lo, hi := bounds(to)
			for y := lo.Y; y <= hi.Y; y++ {
				for x := lo.X; x <= hi.X; x++ {
					if b != Room || x == lo.X || x == hi.X || y == lo.Y || y == hi.Y {
						stroke.Cells = append(stroke.Cells, grid.Cell{X: x, Y: y})
					}
				}
			}
			done(stroke)
		},
	}
}
