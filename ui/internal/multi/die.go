package multi

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

// pips are the places of each face's spots on a 3 by 3 grid.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// die is a d6 with its spots. Face 0 is blank.
type die struct {
	widget.BaseWidget
	side float32
	face int
	tone kit.Tone
}

func newDie(side float32, face int, tone kit.Tone) *die {
	d := &die{side: side, face: face, tone: tone}
	d.ExtendBaseWidget(d)
	return d
}

func (d *die) set(face int) {
	if face != d.face {
		d.face = face
		d.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (d *die) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(d, func() fyne.Size { return fyne.NewSquareSize(kit.Scaled(d.side)) }, d.draw)
}

func (d *die) draw(size fyne.Size) []fyne.CanvasObject {
	side, ink, middle := kit.Scaled(d.side), d.tone.Color(), fyne.NewPos(size.Width/2, size.Height/2)
	body := &canvas.Rectangle{FillColor: kit.Paper.Color(), StrokeColor: ink, StrokeWidth: 1.5, CornerRadius: side / 5}
	shapes := []fyne.CanvasObject{centred(body, middle, side)}
	if d.face < 0 || d.face >= len(pips) {
		return shapes
	}
	for _, at := range pips[d.face] {
		centre := middle.AddXY(side*0.23*float32(at%3-1), side*0.23*float32(at/3-1))
		shapes = append(shapes, centred(canvas.NewCircle(ink), centre, side*0.18))
	}
	return shapes
}

func centred(o fyne.CanvasObject, centre fyne.Position, side float32) fyne.CanvasObject {
	o.Move(centre.SubtractXY(side/2, side/2))
	o.Resize(fyne.NewSquareSize(side))
	return o
}
