package mapview

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/grid"
)

// frameKnown is the camera that fills the view with the part of a map that is not under fog, with a little around it.
func frameKnown(m *grid.Map, view fyne.Size) camera {
	const margin, least = 1, 12
	width, height := m.Size()
	first, last := grid.Cell{X: width, Y: height}, grid.Cell{}
	for _, c := range m.Cells() {
		if !m.Fogged(c) {
			first = grid.Cell{X: min(first.X, max(c.X-margin, 0)), Y: min(first.Y, max(c.Y-margin, 0))}
			last = grid.Cell{X: max(last.X, min(c.X+margin, width-1)), Y: max(last.Y, min(c.Y+margin, height-1))}
		}
	}
	whole := fitted(m, view)
	across, down := float32(last.X-first.X+1), float32(last.Y-first.Y+1)
	square := float32(int(min(view.Width/max(across, least), view.Height/max(down, least))))
	if across < 1 || square <= whole.square {
		return whole
	}
	left, top := (float32(first.X)+across/2)*square, (float32(first.Y)+down/2)*square
	return camera{fyne.NewPos(float32(int(view.Width/2-left)), float32(int(view.Height/2-top))), square}
}
