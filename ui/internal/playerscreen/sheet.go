package playerscreen

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"guildhall/ui/internal/kit"
)

// Views are laid out in units, of which any screen has at least this many each way.
const (
	leastWidth, leastHeight = 1000, 600
	gap                     = 12
)

// box is a place on a sheet, in units.
type box struct{ x, y, w, h float32 }

func (b box) inset(x, y float32) box { return box{b.x + x, b.y + y, max(b.w-2*x, 0), max(b.h-2*y, 0)} }

// centred is a box of a size in the middle of this one.
func (b box) centred(w, h float32) box { return box{b.x + (b.w-w)/2, b.y + (b.h-h)/2, w, h} }

// cutTop takes a strip off the box and returns it, as the other cuts do.
func (b *box) cutTop(h float32) box {
	b.y, b.h = b.y+h, b.h-h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float32) box {
	b.h -= h
	return box{b.x, b.y + b.h, b.w, h}
}

func (b *box) cutLeft(w float32) box {
	b.x, b.w = b.x+w, b.w-w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float32) box {
	b.w -= w
	return box{b.x + b.w, b.y, w, b.h}
}

// tiles shares the box among n of one shape, in centred rows, as large as they can be up to a width and height.
func (b box) tiles(n int, w, h float32) (all []box) {
	columns, scale := 1, float32(0)
	for across := 1; across <= n; across++ {
		rows := (n + across - 1) / across
		if fits := min(b.w/float32(across)/w, b.h/float32(rows)/h, 1); fits > scale {
			columns, scale = across, fits
		}
	}
	w, h = w*scale, h*scale
	area := b.centred(b.w, h*float32((n+columns-1)/columns))
	for ; n > 0; n -= columns {
		row := area.cutTop(h).centred(w*float32(min(n, columns)), h)
		for range min(n, columns) {
			all = append(all, row.cutLeft(w).inset(scale*gap/2, scale*gap/2))
		}
	}
	return all
}

// sheet is one drawing of a view. unit is the size on screen of a unit.
type sheet struct {
	*display
	unit    float32
	objects []fyne.CanvasObject
}

func (s *sheet) put(o fyne.CanvasObject, at box) {
	o.Move(fyne.NewPos(at.x*s.unit, at.y*s.unit))
	o.Resize(fyne.NewSize(max(at.w, 0)*s.unit, max(at.h, 0)*s.unit))
	s.objects = append(s.objects, o)
}

// points gives a length in units to a widget of the kit, which will apply the GM's text size to it. Whole numbers
// keep down the sizes that the toolkit has to prepare a font at.
func (s *sheet) points(units float32) float32 {
	return max(float32(int(units*s.unit)), 1) / kit.Scaled(1)
}

func (s *sheet) fill(at box, c color.Color, radius float32) {
	s.put(&canvas.Rectangle{FillColor: c, CornerRadius: radius * s.unit}, at)
}

// frame is a rounded box with an edge.
func (s *sheet) frame(at box, inside, edge color.Color, width float32) {
	s.put(&canvas.Rectangle{FillColor: inside, StrokeColor: edge, StrokeWidth: width * s.unit,
		CornerRadius: min(8, at.h/5) * s.unit}, at)
}

// line writes one line as tall as its box. Too long a one shrinks by up to a third, and is then shortened.
func (s *sheet) line(t *kit.Text, at box) {
	const leading = 1.3
	size := at.h / leading
	needs := t.Face.Measure(t.Text, kit.Scaled(s.points(size))).Width / s.unit
	if needs > at.w {
		size *= max(at.w/needs*0.97, 0.66)
	}
	s.put(t.Sized(s.points(size)).Fitted(kit.Ellipsis), at)
}

func centre(t *kit.Text) *kit.Text { return t.Aligned(fyne.TextAlignCenter) }

// within is the largest box of a picture's shape in the middle of another.
func within(p image.Image, at box) box {
	w, h := float32(p.Bounds().Dx()), float32(p.Bounds().Dy())
	scale := min(at.w/w, at.h/h)
	return at.centred(w*scale, h*scale)
}

// hang shows the whole of a picture, with a brass edge.
func (s *sheet) hang(p image.Image, at box) {
	at = within(p, at)
	s.fill(at.inset(-2, -2), kit.Brass.Color(), 2)
	s.put(&canvas.Image{Image: p, ScaleMode: canvas.ImageScaleFastest}, at)
}
