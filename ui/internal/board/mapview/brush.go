package mapview

import (
	"fmt"

	"guildhall/core/guild/grid"
)

// shape is how a brush turns the pointer's movement into squares.
type shape uint8

const (
	freehand shape = iota
	filledRectangle
	hollowRectangle
	doorClick
)

// brush is a way of changing the map. Its stroke says what it paints, and has no squares yet.
type brush struct {
	name, advice string
	shape        shape
	stroke       grid.Stroke
}

// brushes are in the order of the toolbar and its number keys. The first moves tokens, and paints nothing.
var brushes = []*brush{
	{name: "Move", advice: "Drag tokens to where they start."},
	{"Wall", "Drag to draw walls, which stop movement and sight.", freehand, grid.Stroke{Terrain: grid.Wall}},
	{"Room", "Drag from corner to corner to wall in a room.", hollowRectangle, grid.Stroke{Terrain: grid.Wall}},
	{"Cover", "Drag to set down crates, rocks or tables, which give cover.", freehand,
		grid.Stroke{Terrain: grid.Cover}},
	{"Door", "Click a square for a door, and again to open or shut it.", doorClick, grid.Stroke{}},
	{"Erase", "Drag over walls, cover and doors to clear them.", filledRectangle, grid.Stroke{Terrain: grid.Open}},
	{"Fog", "Drag over what the players must not see yet.", filledRectangle, grid.Stroke{Fogs: true, Fog: true}},
	{"Reveal", "Drag over fog to lift it.", filledRectangle, grid.Stroke{Fogs: true}},
}

// brushTool is the tool for a brush. The view shows a stroke as it is made, but only done makes it last.
func (v *View) brushTool(b *brush, done func(grid.Stroke)) Tool {
	tool := Tool{Hover: func(at grid.Cell) Hint { return Hint{Box: &[2]grid.Cell{at, at}} }}
	switch b.shape {
	case doorClick:
		tool.Tap = func(at grid.Cell) {
			stroke, _ := v.scene.Map.ToggleDoor(at)
			done(stroke)
		}
	case freehand:
		tool.Grab = func(from grid.Cell) *Drag { return v.freehand(b.stroke, from, done) }
	default:
		tool.Grab = func(from grid.Cell) *Drag { return rectangle(b, from, done) }
	}
	return tool
}

func (v *View) freehand(stroke grid.Stroke, from grid.Cell, done func(grid.Stroke)) *Drag {
	before := v.scene
	stroke.Cells = []grid.Cell{from}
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

func rectangle(b *brush, from grid.Cell, done func(grid.Stroke)) *Drag {
	return &Drag{
		Move: func(to grid.Cell) Hint {
			lo := grid.Cell{X: min(from.X, to.X), Y: min(from.Y, to.Y)}
			hi := grid.Cell{X: max(from.X, to.X), Y: max(from.Y, to.Y)}
			size := fmt.Sprintf("%d × %d", hi.X-lo.X+1, hi.Y-lo.Y+1)
			return Hint{Box: &[2]grid.Cell{lo, hi}, Lines: []string{size}}
		},
		Drop: func(to grid.Cell) {
			stroke := b.stroke
			stroke.Cells = grid.Rectangle(from, to, b.shape == hollowRectangle)
			done(stroke)
		},
	}
}
