package kit

import "fyne.io/fyne/v2"

type sharesLayout []float32

// Shares sets objects side by side at full height, each with its fraction of the width whatever it asks for,
// so that neither a long name nor large text can push a screen out of the window.
func Shares(fractions []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: sharesLayout(fractions), Objects: objects}
}

// Squeezed gives one object the width that there is.
func Squeezed(o fyne.CanvasObject) *fyne.Container { return Shares([]float32{1}, o) }

func (s sharesLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	x := float32(0)
	for i, o := range objects {
		o.Move(fyne.NewPos(x, 0))
		o.Resize(fyne.NewSize(size.Width*s[i], size.Height))
		x += size.Width * s[i]
	}
}

func (sharesLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size = fyne.NewSize(size.Width+Scaled(90), max(size.Height, o.MinSize().Height))
	}
	return size
}
