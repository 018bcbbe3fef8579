package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// pips are the places of each face's spots on a 3 by 3 grid.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// D6 is a die with its spots. Face 0 is blank.
type D6 struct {
	widget.BaseWidget
	side float32
	face int
	tone Tone
}

// NewD6 makes one.
func NewD6(side float32, face int, tone Tone) *D6 {
	d := &D6{side: side, face: face, tone: tone}
	d.ExtendBaseWidget(d)
	return d
}

// Set changes its face.
func (d *D6) Set(face int) {
	if face != d.face {
		d.face = face
		d.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (d *D6) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(d, func() fyne.Size { return fyne.NewSquareSize(Scaled(d.side)) }, d.draw)
}

func (d *D6) draw(size fyne.Size) []fyne.CanvasObject {
	side, ink, middle := Scaled(d.side), d.tone.Color(), fyne.NewPos(size.Width/2, size.Height/2)
	body := &canvas.Rectangle{FillColor: Paper.Color(), StrokeColor: ink, StrokeWidth: 1.5, CornerRadius: side / 5}
	shapes := []fyne.CanvasObject{Centred(body, middle, side)}
	if d.face < 0 || d.face >= len(pips) {
		return shapes
	}
	for _, at := range pips[d.face] {
		centre := middle.AddXY(side*0.23*float32(at%3-1), side*0.23*float32(at/3-1))
		shapes = append(shapes, Centred(canvas.NewCircle(ink), centre, side*0.18))
	}
	return shapes
}

// Centred places a square shape about a point.
func Centred(o fyne.CanvasObject, centre fyne.Position, side float32) fyne.CanvasObject {
	o.Move(centre.SubtractXY(side/2, side/2))
	o.Resize(fyne.NewSquareSize(side))
	return o
}
