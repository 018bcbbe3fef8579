package layout

import (
	"image/color"
	"math"
	"strconv"

	"guildhall/core/guild/mapart"
)

// SavesInk reports whether the page is printed in black and grey.
func (c Canvas) SavesInk() bool { return c.saveInk }

// Map draws so many squares across and down of a map's drawing, from a point of it, at side to a square.
func (c Canvas) Map(d mapart.Drawing, from mapart.Point, across, down, side float64) {
	c.Cropped(0, 0, across*side, down*side, func() {
		c := c.At(-from.X*side, -from.Y*side)
		_, pageHeight := c.pdf.GetPageSize()
		pen := mapPen{c: c, low: from, high: mapart.Point{X: from.X + across, Y: from.Y + down}, alpha: 255}
		// Shapes are written in whole thousandths of a square, which keeps the file small.
		unit := side * c.scale / mapUnits
		c.pdf.RawWriteStr("q 1 J " + pdfNumbers(unit, 0, 0, -unit, c.x, pageHeight-c.y) + "cm")
		for _, s := range d.Shapes {
			pen.shape(s)
		}
		pen.setAlpha(255)
		c.pdf.RawWriteStr("Q")
		c.resetState()
		for _, w := range d.Words {
			c.mapWords(w, side, area{from.X * side, from.Y * side, pen.high.X * side, pen.high.Y * side})
		}
	})
}

func (c Canvas) mapWords(w mapart.Words, side float64, shown area) {
	size, ink := w.Size*side, Black
	if w.Ink.G == math.MaxUint8 {
		ink = White
	}
	text := Subhead.Size(size).In(ink).Of(w.Text)
	width := Text{text}.set(c.fonts).width() + size/2
	x, y := w.At.X*side-width/2, w.At.Y*side-size*0.6
	if !shown.overlaps(area{x, y, x + width, y + size*1.2}) {
		return
	}
	if w.Halo.A > 0 {
		c.Box(x, y, width, size*1.2, size/4, Pen{Fill: Tint, Line: Grey, Width: size / 40})
	}
	c.Label(x, y-size*0.06, width, size*1.2, Centre, text)
}

const mapUnits = 1000

// mapPen writes a drawing's paths itself, since gofpdf takes several times as long over so many points.
type mapPen struct {
	c         Canvas
	low, high mapart.Point
	alpha     uint8
}

func pdfNumbers(all ...float64) (text string) {
	for _, n := range all {
		text += strconv.FormatFloat(n, 'f', 6, 64) + " "
	}
	return text
}

func (p *mapPen) setAlpha(alpha uint8) {
	if alpha != p.alpha {
		p.c.pdf.SetAlpha(float64(alpha)/255, "Normal")
		p.alpha = alpha
	}
}

func (p *mapPen) shape(s mapart.Shape) {
	paths := p.trace(s.Paths, s.Width)
	if paths == "" {
		return
	}
	paint := func(c color.NRGBA, setColour, how string) {
		if c.A == 0 {
			return
		}
		p.setAlpha(c.A)
		text := pdfNumbers(float64(c.R)/255, float64(c.G)/255, float64(c.B)/255) + setColour + paths + how
		if len(s.Within) == 0 {
			p.c.pdf.RawWriteStr(text)
		} else if within := p.trace(s.Within, 0); within != "" {
			p.c.pdf.RawWriteStr("q " + within + "W n " + text + " Q")
		}
	}
	paint(s.Fill, "rg ", "f")
	paint(s.Line, "RG "+strconv.Itoa(int(s.Width*mapUnits))+" w ", "S")
}

// trace writes the paths that come within a distance of the part that is shown.
func (p *mapPen) trace(paths []mapart.Path, distance float64) string {
	var text []byte
	for _, path := range paths {
		if low, high := path.Bounds(); high.X < p.low.X-distance || high.Y < p.low.Y-distance ||
			low.X > p.high.X+distance || low.Y > p.high.Y+distance {
			continue
		}
		step := " m "
		for _, at := range path.Points {
			text = append(strconv.AppendInt(text, int64(math.Round(at.X*mapUnits)), 10), ' ')
			text = append(strconv.AppendInt(text, int64(math.Round(at.Y*mapUnits)), 10), step...)
			step = " l "
		}
		if path.Closed && len(path.Points) > 0 {
			text = append(text, "h\n"...)
		}
	}
	return string(text)
}
