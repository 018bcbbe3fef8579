package multi

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/ui/kit"
)

// shares lays objects side by side, each with its share of the width whatever it asks for,
// so that neither a long name nor large text can push the stage out of the window.
type shares []float32

// squeezed gives one object the width that there is.
func squeezed(o fyne.CanvasObject) fyne.CanvasObject { return container.New(shares{1}, o) }

func (s shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	x := float32(0)
	for i, o := range objects {
		o.Move(fyne.NewPos(x, 0))
		o.Resize(fyne.NewSize(size.Width*s[i], size.Height))
		x += size.Width * s[i]
	}
}

func (shares) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size = fyne.NewSize(size.Width+kit.Scaled(90), max(size.Height, o.MinSize().Height))
	}
	return size
}
