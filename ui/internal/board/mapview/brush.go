package mapview

import (
	"fmt"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
)

// shape is how a brush turns the pointer's movement into squares.
type shape uint8

const (
	rectangle shape = iota
	freehand
	floodFill
)

func (s shape) String() string { return [...]string{"Rectangle", "Brush", "Fill"}[s] }

// BoxHint shows the rectangle between two corners, with its size if it is more than one square.
func BoxHint(a, b grid.Cell) Hint {
	lo, hi := grid.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, grid.Cell{X: max(a.X, b.X), Y: max(a.Y, b.Y)}
	hint := Hint{Box: &[2]grid.Cell{lo, hi}}
	if a != b {
		hint.Lines = []string{fmt.Sprintf("%d × %d", hi.X-lo.X+1, hi.Y-lo.Y+1)}
	}
	return hint
}

// stroke is a drag that shows its edit as it goes, and makes it last when it is dropped.
func (b *Toolbar) stroke(reach func(to grid.Cell) (mapedit.Edit, Hint)) *Drag {
	before := b.view.scene
	return &Drag{
		Move: func(to grid.Cell) Hint {
			edit, hint := reach(to)
			preview := before
			preview.Map = edit.On(before.Map)
			b.view.SetScene(preview)
			return hint
		},
		Drop: func(to grid.Cell) {
			b.view.SetScene(before)
			edit, _ := reach(to)
			b.apply(edit)
		},
		Cancel: func() { b.view.SetScene(before) },
	}
}

// orClick gives a drag something else to do if it ends on the square where it began.
func orClick(drag *Drag, from grid.Cell, click func()) *Drag {
	return &Drag{Move: drag.Move, Cancel: drag.Cancel, Drop: func(to grid.Cell) {
		if to != from {
			drag.Drop(to)
			return
		}
		drag.Cancel()
		click()
	}}
}

func (b *Toolbar) onSquares(grab func(from grid.Cell) *Drag) Tool {
	return Tool{Grab: grab, Hover: func(at grid.Cell) Hint {
		hint := BoxHint(at, at)
		hint.Lines = Describe(b.view.scene.Map, at)
		return hint
	}}
}

// paint is a drag that covers squares in a shape.
func (b *Toolbar) paint(from grid.Cell, s shape, edit func([]grid.Cell) mapedit.Edit) *Drag {
	m, trail := b.view.scene.Map, []grid.Cell{from}
	return b.stroke(func(to grid.Cell) (mapedit.Edit, Hint) {
		switch s {
		case floodFill:
			return edit(mapedit.Flood(m, to)), Hint{}
		case freehand:
			last := trail[len(trail)-1]
			for n := range last.Distance(to) {
				// Squares that met only at a corner would leave a river or a wall in pieces.
				next := grid.Along(last, to, n+1)
				trail = append(trail, grid.Cell{X: next.X, Y: trail[len(trail)-1].Y}, next)
			}
			return edit(trail), Hint{}
		default:
			return edit(grid.Rectangle(from, to, false)), BoxHint(from, to)
		}
	})
}

// onEdges is a tool that puts a barrier along the lines of the grid.
func (b *Toolbar) onEdges(barrier func() grid.Barrier) Tool {
	return Tool{
		Hover: func(grid.Cell) Hint { return Hint{Edges: mapedit.EdgesAlong(b.view.pointer(), b.view.pointer())} },
		Grab: func(grid.Cell) *Drag {
			from := b.view.pointer()
			return b.stroke(func(grid.Cell) (mapedit.Edit, Hint) {
				edges := mapedit.EdgesAlong(from, b.view.pointer())
				return mapedit.Barriers(barrier(), edges), Hint{Edges: edges}
			})
		},
	}
}
