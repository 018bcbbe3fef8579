package play

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// columns places the turn order, the map and the log. The two at the sides grow with the text size,
// but never so far that they crowd out the map.
type columns struct{}

func (columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left := max(min(kit.Scaled(222), size.Width*0.21), objects[0].MinSize().Width)
	right := max(min(kit.Scaled(316), size.Width*0.29), objects[2].MinSize().Width)
	x := float32(0)
	for i, width := range []float32{left, size.Width - left - right, right} {
		objects[i].Move(fyne.NewPos(x, 0))
		objects[i].Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}

func (columns) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size = fyne.NewSize(size.Width+o.MinSize().Width, max(size.Height, o.MinSize().Height))
	}
	return size
}

// relayout makes room for words that have changed, which Fyne does for only one of several that change in a frame.
func relayout(c *fyne.Container) {
	if c.Hidden || c.Size().IsZero() {
		return
	}
	c.Layout.Layout(c.Objects, c.Size())
	for _, o := range c.Objects {
		if inner, ok := o.(*fyne.Container); ok {
			relayout(inner)
		}
	}
}
