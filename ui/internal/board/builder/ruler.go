package builder

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

// ruler lies over the map while its grid is aligned, and takes a drag to the pixel, where the map goes by squares.
type ruler struct {
	widget.BaseWidget
	box      *canvas.Rectangle
	from, to fyne.Position
	measured func(from, to fyne.Position)
}

func newRuler(measured func(from, to fyne.Position)) *ruler {
	r := &ruler{box: &canvas.Rectangle{StrokeWidth: 2}, measured: measured}
	r.ExtendBaseWidget(r)
	r.box.Hide()
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *ruler) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(r.box))
}

// MinSize implements fyne.Widget.
func (r *ruler) MinSize() fyne.Size { return fyne.Size{} }

// Dragged implements fyne.Draggable.
func (r *ruler) Dragged(e *fyne.DragEvent) {
	if !r.box.Visible() {
		tint := kit.Brass.Color()
		tint.A = 70
		r.from, r.box.StrokeColor, r.box.FillColor = e.Position.Subtract(e.Dragged), kit.Brass.Color(), tint
		r.box.Show()
	}
	r.to = e.Position
	corner := fyne.NewPos(min(r.from.X, r.to.X), min(r.from.Y, r.to.Y))
	r.box.Move(corner)
	r.box.Resize(fyne.NewSize(max(r.from.X, r.to.X)-corner.X, max(r.from.Y, r.to.Y)-corner.Y))
	r.box.Refresh()
}

// DragEnd implements fyne.Draggable.
func (r *ruler) DragEnd() {
	r.box.Hide()
	r.measured(r.from, r.to)
}
