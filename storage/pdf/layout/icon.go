package layout

import (
	"golang.org/x/image/math/fixed"

	"guildhall/assets/gameicons"
	"guildhall/core/guild/face"
	"guildhall/core/picture"
)

// Icon is a face's icon as a block of the given side. It is nil if the program has no such icon.
func Icon(f face.Face, side float64) Block {
	if f.Outline() == "" {
		return nil
	}
	return Drawing{side, func(c Canvas, width, _ float64) { c.Icon(f, (width-side)/2, 0, side) }}
}

// Icon draws a face's icon in its colour, or in grey to save ink. The foot of the page then credits the artists.
func (c Canvas) Icon(f face.Face, x, y, side float64) {
	outline := f.Outline()
	if outline == "" {
		return
	}
	if c.saveInk {
		c.setFill(Grey)
	} else {
		colour := f.Colour.Value()
		c.pdf.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
		c.state.fill = NoInk
	}
	c = c.At(x, y)
	c.scale *= side / gameicons.Side
	// A trace is rounded to 64ths, so it is taken at full size and scaled afterwards.
	picture.Trace(outline, gameicons.Side, outlinePen{c})
	c.pdf.DrawPath("F")
	c.pageHasIcon = true
}

// outlinePen adds a traced outline to the PDF's current path.
type outlinePen struct{ c Canvas }

func (p outlinePen) place(at fixed.Point26_6) (x, y float64) {
	return p.c.onPage(float64(at.X)/64, float64(at.Y)/64)
}

func (p outlinePen) Start(at fixed.Point26_6) { p.c.pdf.MoveTo(p.place(at)) }
func (p outlinePen) Line(to fixed.Point26_6)  { p.c.pdf.LineTo(p.place(to)) }

// Stop has nothing to do, since filling closes every loop.
func (p outlinePen) Stop(bool) {}

// QuadBezier draws the equal cubic curve, since a PDF has no quadratic ones.
func (p outlinePen) QuadBezier(control, to fixed.Point26_6) {
	x0, y0 := p.c.pdf.GetXY()
	x1, y1 := p.place(control)
	x2, y2 := p.place(to)
	p.c.pdf.CurveBezierCubicTo((x0+2*x1)/3, (y0+2*y1)/3, (x2+2*x1)/3, (y2+2*y1)/3, x2, y2)
}

func (p outlinePen) CubeBezier(first, second, to fixed.Point26_6) {
	x1, y1 := p.place(first)
	x2, y2 := p.place(second)
	x3, y3 := p.place(to)
	p.c.pdf.CurveBezierCubicTo(x1, y1, x2, y2, x3, y3)
}
