package campaign

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

type drawing struct {
	widget.BaseWidget
	draw func(fyne.Size) []fyne.CanvasObject
}

// newDrawing is an ornament that takes whatever room it is given, and is drawn afresh for a new size or theme.
func newDrawing(draw func(fyne.Size) []fyne.CanvasObject) fyne.CanvasObject {
	d := &drawing{draw: draw}
	d.ExtendBaseWidget(d)
	return d
}

func (d *drawing) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(d, func() fyne.Size { return fyne.Size{} }, d.draw)
}
