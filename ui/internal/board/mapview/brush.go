package mapview

import (
	"fmt"

	"guildhall/core/guild/grid"
)

// brush is a way of changing the map.
type brush uint8

// Walls and crates follow the pointer, and a door takes a click. The others are dragged out as a rectangle.
const (
	wallsBrush brush = iota
	roomBrush
	cratesBrush
	doorsBrush
	eraseBrush
	fogBrush
	revealBrush
)

// brushTool is the tool for a brush. The view shows a stroke as it is made, but only done makes it last.
func (v *View) brushTool(b brush, done func(grid.Stroke)) Tool {
	tool := Tool{Hover: func(at grid.Cell) Hint { return Hint{Box: &[2]grid.Cell{at, at}} }}
	switch b {
	case doorsBrush:
		tool.Tap = func(at grid.Cell) {
			stroke, _ := v.scene.Map.Swing(at)
			done(stroke)
		}
	case wallsBrush:
		tool.Grab = func(from grid.Cell) *Drag { return v.freehand(grid.Wall, from, done) }
	case cratesBrush:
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

func rectangle(b brush, from grid.Cell, done func(grid.Stroke)) *Drag {
	return &Drag{
		Move: func(to grid.Cell) Hint {
			lo := grid.Cell{X: min(from.X, to.X), Y: min(from.Y, to.Y)}
			hi := grid.Cell{X: max(from.X, to.X), Y: max(from.Y, to.Y)}
			size := fmt.Sprintf("%d × %d", hi.X-lo.X+1, hi.Y-lo.Y+1)
			return Hint{Box: &[2]grid.Cell{lo, hi}, Lines: []string{size}}
		},
		Drop: func(to grid.Cell) {
			cells := grid.Rectangle(from, to, b == roomBrush)
			stroke := grid.Stroke{Cells: cells, Fogs: b == fogBrush || b == revealBrush, Fog: b == fogBrush}
			if b == roomBrush {
				stroke.Terrain = grid.Wall
			}
			done(stroke)
		},
	}
}
