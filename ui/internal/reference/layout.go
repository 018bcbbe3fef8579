package reference

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// place gives an object a width, and returns the height that it then needs.
func place(o fyne.CanvasObject, at fyne.Position, width float32) float32 {
	if o.Size().Width != width {
		o.Resize(fyne.NewSize(width, o.MinSize().Height))
	}
	o.Move(at)
	o.Resize(fyne.NewSize(width, o.MinSize().Height))
	return o.Size().Height
}

type centredLayout struct{ width float32 }

// centred keeps lines short enough to read on a wide screen.
func centred(width float32, o fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: centredLayout{width}, Objects: []fyne.CanvasObject{o}}
}

func (l centredLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := max(min(kit.Scaled(l.width), size.Width), objects[0].MinSize().Width)
	place(objects[0], fyne.NewPos(max(size.Width-width, 0)/2, 0), width)
}

func (centredLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

type balancedLayout struct {
	most     int
	minWidth float32
	height   float32
}

// balancedColumns runs objects down as many columns as fit, up to most, keeping the columns as level as it can.
func balancedColumns(most int, minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &balancedLayout{most: most, minWidth: minWidth}, Objects: objects}
}

func (l *balancedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if len(objects) == 0 {
		return
	}
	narrowest := max(kit.Scaled(l.minWidth), l.MinSize(objects).Width)
	columns := min(max(int((size.Width+kit.Margin)/(narrowest+kit.Margin)), 1), l.most)
	width := (size.Width+kit.Margin)/float32(columns) - kit.Margin
	heights := make([]float32, len(objects))
	for i, o := range objects {
		// Blocks need air between them, and single lines do not.
		if heights[i] = place(o, o.Position(), width); heights[i] > kit.Scaled(40) {
			heights[i] += kit.Margin
		}
	}
	limit := slices.Max(heights)
	for len(breaks(heights, limit)) >= columns {
		limit += 4
	}
	starts, at := breaks(heights, limit), fyne.Position{}
	l.height = 0
	for i, o := range objects {
		if slices.Contains(starts, i) {
			at = fyne.NewPos(at.X+width+kit.Margin, 0)
		}
		o.Move(at)
		l.height = max(l.height, at.Y+o.Size().Height)
		at.Y += heights[i]
	}
}

// breaks lists the objects that start a new column when none may pass the limit.
func breaks(heights []float32, limit float32) (starts []int) {
	y := float32(0)
	for i, height := range heights {
		if y += height; y > limit {
			starts, y = append(starts, i), height
		}
	}
	return starts
}

func (l *balancedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, max(l.height, 1))
	for _, o := range objects {
		size.Width = max(size.Width, o.MinSize().Width)
	}
	return size
}

// columnWidths shares a table's width among its columns.
type columnWidths func(total float32) []float32

type tableRowLayout struct{ widths columnWidths }

// tableRow is one row of a table, whose rows line up by having the same columnWidths.
func tableRow(widths columnWidths, cells ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: tableRowLayout{widths}, Objects: cells}
}

func (l tableRowLayout) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	widths, x := l.widths(size.Width-kit.Gap*float32(len(cells)-1)), float32(0)
	for i, cell := range cells {
		place(cell, fyne.NewPos(x, 0), widths[i])
		x += widths[i] + kit.Gap
	}
}

func (tableRowLayout) MinSize(cells []fyne.CanvasObject) (size fyne.Size) {
	for _, cell := range cells {
		own := cell.MinSize()
		size = fyne.NewSize(size.Width+own.Width+kit.Gap, max(size.Height, own.Height))
	}
	return size
}

// shareWidth gives columns the widths that they would like, and any more in proportion. Where there is too little,
// the widest give way first, so that a column of prose wraps and a column of numbers does not.
func shareWidth(liked []float32, total float32) []float32 {
	sum := float32(0)
	for _, width := range liked {
		sum += width
	}
	widths := slices.Clone(liked)
	if sum <= total {
		for i := range widths {
			widths[i] *= total / sum
		}
		return widths
	}
	left, ceiling := total, float32(0)
	for i, width := range slices.Sorted(slices.Values(liked)) {
		if ceiling = left / float32(len(liked)-i); width > ceiling {
			break
		}
		left -= width
	}
	for i := range widths {
		widths[i] = max(min(widths[i], ceiling), 1)
	}
	return widths
}
