package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
}

type gridLayout struct {
	most     int
	minWidth float32
	columns  int // at the last layout
}

// Grid sets objects in equal columns: most of them where there is room, fewer where a column would be
// narrower than minWidth or than its content. Each row is as tall as its tallest.
func Grid(most int, minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &gridLayout{most, minWidth, most}, Objects: objects}
}

func (l *gridLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	narrowest := max(Scaled(l.minWidth), l.MinSize(objects).Width)
	l.columns = min(max(int((size.Width+Gap)/(narrowest+Gap)), 1), l.most)
	width := (size.Width+Gap)/float32(l.columns) - Gap
	y := float32(0)
	for row := range slices.Chunk(visible(objects), l.columns) {
		height := float32(0)
		for _, o := range row {
			height = max(height, heightAt(o, width))
		}
		for i, o := range row {
			o.Move(fyne.NewPos(float32(i)*(width+Gap), y))
			o.Resize(fyne.NewSize(width, height))
		}
		y += height + Gap
	}
}

func (l *gridLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for row := range slices.Chunk(visible(objects), l.columns) {
		var tallest fyne.Size
		for _, o := range row {
			tallest = tallest.Max(o.MinSize())
		}
		size = fyne.NewSize(max(size.Width, tallest.Width), size.Height+tallest.Height+Gap)
	}
	size.Height = max(size.Height-Gap, 0)
	return size
}

const flowGap = 6

type flowLayout struct{ width float32 }

// Flow sets objects at their own sizes like words, starting a new line when one is full.
func Flow(objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flowLayout{}, Objects: objects}
}

func (l *flowLayout) lines(
	objects []fyne.CanvasObject, each func(line []fyne.CanvasObject, y, height float32),
) (size fyne.Size) {
	for objects = visible(objects); len(objects) > 0; {
		n, x, height := 0, float32(0), float32(0)
		for _, o := range objects {
			own := o.MinSize()
			if n > 0 && l.width > 0 && x+own.Width > l.width {
				break
			}
			n, x, height = n+1, x+own.Width+flowGap, max(height, own.Height)
			size.Width = max(size.Width, own.Width)
		}
		each(objects[:n], size.Height, height)
		objects, size.Height = objects[n:], size.Height+height+flowGap
	}
	size.Height = max(size.Height-flowGap, 0)
	return size
}

func (l *flowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	l.lines(objects, func(line []fyne.CanvasObject, y, height float32) {
		x := float32(0)
		for _, o := range line {
			own := o.MinSize()
			o.Move(fyne.NewPos(x, y+(height-own.Height)/2))
			o.Resize(own)
			x += own.Width + flowGap
		}
	})
}

func (l *flowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.lines(objects, func([]fyne.CanvasObject, float32, float32) {})
}
