package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

type drawing struct {
	widget  fyne.Widget
	minSize func() fyne.Size
	draw    func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
	size    fyne.Size
	look    look
}

// NewDrawing is the renderer of a widget that places its own shapes. draw runs on every resize and refresh.
func NewDrawing(w fyne.Widget, minSize func() fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) fyne.WidgetRenderer {
	return &drawing{widget: w, minSize: minSize, draw: draw, objects: draw(w.Size()), size: w.Size(),
		look: currentLook()}
}

// Layout comes whenever a screen returns, mostly at the same size.
func (d *drawing) Layout(size fyne.Size) {
	if size != d.size {
		d.objects, d.size = d.draw(size), size
	}
}

func (d *drawing) Objects() []fyne.CanvasObject {
	if d.look.catchUp() {
		d.Refresh()
	}
	return d.objects
}

func (d *drawing) MinSize() fyne.Size { return d.minSize() }
func (d *drawing) Destroy()           {}

func (d *drawing) Refresh() {
	d.size = d.widget.Size()
	d.objects = d.draw(d.size)
	canvas.Refresh(d.widget)
}
