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

// Symbol is an icon in brass, as a block of the given side.
func Symbol(icon string, side float64) Block {
	return Drawing{side, func(c Canvas, _, _ float64) {
		c.setFill(Brass)
		c.silhouette(face.Face{Icon: icon}.Outline(), 0, 0, side)
	}}
}

// Icon draws a face's icon in its colour, or in grey to save ink. The foot of the page then credits the artists.
func (c Canvas) Icon(f face.Face, x, y, side float64) {
	if c.saveInk {
		c.setFill(Grey)
	} else {
		c.setColour(f.Colour)
	}
	c.silhouette(f.Outline(), x, y, side)
}

func (c Canvas) setColour(colour face.Colour) {
	value := colour.Value()
	c.pdf.SetFillColor(int(value.R), int(value.G), int(value.B))
	c.state.fill = NoInk
}

// silhouette fills an icon's outline with the ink in use.
func (c Canvas) silhouette(outline string, x, y, side float64) {
	if outline == "" {
		return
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
