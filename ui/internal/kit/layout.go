package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// The spacing that every screen uses.
const (
	Tight  float32 = 3
	Gap    float32 = 8
	Margin float32 = 14
)

// heightAt is an object's height at a width. Wrapped text knows its height only once it has its width.
func heightAt(o fyne.CanvasObject, width float32) float32 {
	if o.Size().Width != width {
		o.Resize(fyne.NewSize(width, o.MinSize().Height))
	}
	return o.MinSize().Height
}

type columnLayout struct{ gap float32 }

// Column stacks objects at its full width, a Gap apart. Hidden and empty ones take no room.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return Spaced(Gap, objects...) }

// Spaced is a Column with another gap.
func Spaced(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: columnLayout{gap}, Objects: objects}
}

func (l columnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y := float32(0)
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		height := heightAt(o, size.Width)
		o.Move(fyne.NewPos(0, y))
		o.Resize(fyne.NewSize(size.Width, height))
		if height > 0 {
			y += height + l.gap
		}
	}
}

func (l columnLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		if own := o.MinSize(); own.Height > 0 {
			size = fyne.NewSize(max(size.Width, own.Width), size.Height+own.Height+l.gap)
		}
	}
	size.Height = max(size.Height-l.gap, 0)
	return size
}

type rowLayout struct{}

type stretchLayout struct{ columnLayout }

// Row sets objects side by side at their own sizes, centred on one line. Spare width goes to those in a Stretch.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: rowLayout{}, Objects: objects}
}

// Stretch marks what takes a Row's spare width. With nothing in it, it pushes the rest of the Row to the right.
func Stretch(objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: stretchLayout{columnLayout{}}, Objects: objects}
}

func stretches(o fyne.CanvasObject) bool {
	c, ok := o.(*fyne.Container)
	if ok {
		_, ok = c.Layout.(stretchLayout)
	}
	return ok
}

func (l rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	sharing := float32(0)
	for _, o := range objects {
		if o.Visible() && stretches(o) {
			sharing++
		}
	}
	spare, x := max(size.Width-l.MinSize(objects).Width, 0), float32(0)
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		width := o.MinSize().Width
		if stretches(o) {
			width += spare / sharing
		}
		height := heightAt(o, width)
		o.Move(fyne.NewPos(x, max(size.Height-height, 0)/2))
		o.Resize(fyne.NewSize(width, height))
		x += width + Gap
	}
}

func (rowLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		if o.Visible() {
			own := o.MinSize()
			size = fyne.NewSize(size.Width+own.Width+Gap, max(size.Height, own.Height))
		}
	}
	size.Width = max(size.Width-Gap, 0)
	return size
}

// Border is Fyne's border layout, with its parts in reading order. In Fyne's, Tab reaches the middle before the top.
func Border(top, bottom, left, right fyne.CanvasObject, middle ...fyne.CanvasObject) *fyne.Container {
	parts := slices.Concat([]fyne.CanvasObject{top, left}, middle, []fyne.CanvasObject{right, bottom})
	return container.New(layout.NewBorderLayout(top, bottom, left, right),
		slices.DeleteFunc(parts, func(o fyne.CanvasObject) bool { return o == nil })...)
}

// Inset pads an object evenly.
func Inset(by float32, o fyne.CanvasObject) *fyne.Container { return InsetXY(by, by, o) }

// InsetXY pads an object at the sides by x, and above and below by y.
func InsetXY(x, y float32, o fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: layout.NewCustomPaddedLayout(y, y, x, x), Objects: []fyne.CanvasObject{o}}
}

type atLeastLayout struct{ size fyne.Size }

// AtLeast gives an object a least size that grows with the text size. Either may be 0.
func AtLeast(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: atLeastLayout{fyne.NewSize(width, height)}, Objects: []fyne.CanvasObject{o}}
}

func (atLeastLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (l atLeastLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if !objects[0].Visible() {
		return fyne.Size{}
	}
	return objects[0].MinSize().Max(fyne.NewSize(Scaled(l.size.Width), Scaled(l.size.Height)))
}

// Scrolling is a Column with a Margin that scrolls up and down.
func Scrolling(objects ...fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Inset(Margin, Column(objects...)))
}

// Replace swaps a container's content. Unlike Refresh, it does not redraw every descendant.
func Replace(c *fyne.Container, objects ...fyne.CanvasObject) {
	restyle(c.Objects, objects)
	old := c.Objects
	c.Objects = objects
	c.Layout.Layout(objects, c.Size())
	if canvas := canvasOf(c); canvas != nil {
		// Fyne would go on sending keys to a widget that is gone, whose callbacks may refer to a row that is gone too.
		if focused, ok := canvas.Focused().(fyne.CanvasObject); ok && holds(old, focused) && !holds(objects, focused) {
			canvas.Unfocus()
		}
		canvas.Refresh(c)
	}
}

func holds(objects []fyne.CanvasObject, target fyne.CanvasObject) bool {
	return slices.ContainsFunc(objects,
		func(o fyne.CanvasObject) bool { return o == target || holds(children(o), target) })
}
