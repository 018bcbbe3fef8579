package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"guildhall/storage/pdf/typeface"
)

// Canvas draws on a page, from the top left corner of a block.
type Canvas struct {
	*writer
	x, y, scale float64
}

// Pen is how a shape is outlined and filled.
type Pen struct {
	Line, Fill Ink
	Width      float64 // 0.5 if not given
	Dashed     bool
}

// Point is a place on a Canvas.
type Point struct{ X, Y float64 }

// At moves the origin.
func (c Canvas) At(x, y float64) Canvas {
	c.x, c.y = c.onPage(x, y)
	return c
}

func (c Canvas) onPage(x, y float64) (float64, float64) { return c.x + x*c.scale, c.y + y*c.scale }

// Turned draws a quarter turn clockwise, so that x runs down the page and y to the left.
func (c Canvas) Turned(paint func(Canvas)) {
	c.pdf.TransformBegin()
	c.pdf.TransformRotate(-90, c.x, c.y)
	paint(c)
	c.pdf.TransformEnd()
	c.resetState()
}

// UpsideDown draws in a box as it would be read from the top of the page, for the far side of a fold.
func (c Canvas) UpsideDown(width, height float64, paint func(Canvas)) {
	c.At(width, height).Turned(func(c Canvas) { c.Turned(paint) })
}

// Line draws a straight line.
func (c Canvas) Line(x1, y1, x2, y2 float64, pen Pen) {
	if c.usePen(Pen{Line: pen.Line, Width: pen.Width, Dashed: pen.Dashed}, c.scale) != "" {
		x1, y1 = c.onPage(x1, y1)
		x2, y2 = c.onPage(x2, y2)
		c.pdf.Line(x1, y1, x2, y2)
	}
}

// Cross draws a mark to cut or align by.
func (c Canvas) Cross(x, y, arm float64, pen Pen) {
	c.Line(x-arm, y, x+arm, y, pen)
	c.Line(x, y-arm, x, y+arm, pen)
}

// Box draws a rectangle, with rounded corners if it has a radius.
func (c Canvas) Box(x, y, width, height, radius float64, pen Pen) {
	c.box(x, y, width, height, radius, c.usePen(pen, c.scale))
}

func (c Canvas) box(x, y, width, height, radius float64, how string) {
	x, y = c.onPage(x, y)
	switch {
	case how == "":
	case radius == 0:
		c.pdf.Rect(x, y, width*c.scale, height*c.scale, how)
	default:
		// gofpdf's own rounded rectangle saves the graphics state and never restores it.
		right, bottom, r := x+width*c.scale, y+height*c.scale, radius*c.scale
		c.pdf.MoveTo(x+r, y)
		for _, corner := range [4][6]float64{
			{right - r, y, right, y, right, y + r}, {right, bottom - r, right, bottom, right - r, bottom},
			{x + r, bottom, x, bottom, x, bottom - r}, {x, y + r, x, y, x + r, y},
		} {
			c.pdf.LineTo(corner[0], corner[1])
			c.pdf.CurveTo(corner[2], corner[3], corner[4], corner[5])
		}
		c.pdf.ClosePath()
		c.pdf.DrawPath(how)
	}
}

// Circle draws a circle about a centre.
func (c Canvas) Circle(x, y, radius float64, pen Pen) {
	if how := c.usePen(pen, c.scale); how != "" {
		x, y = c.onPage(x, y)
		c.pdf.Circle(x, y, radius*c.scale, how)
	}
}

// Polygon draws a closed shape.
func (c Canvas) Polygon(pen Pen, corners ...Point) {
	if how := c.usePen(pen, c.scale); how != "" {
		points := make([]gofpdf.PointType, len(corners))
		for i, p := range corners {
			points[i].X, points[i].Y = c.onPage(p.X, p.Y)
		}
		c.pdf.Polygon(points, how)
	}
}

// D20 draws the game's emblem about a centre.
func (c Canvas) D20(x, y, radius float64) {
	corner := func(sixth int, reach float64) Point {
		sin, cos := math.Sincos(float64(sixth) * math.Pi / 3)
		return Point{x + reach*radius*sin, y - reach*radius*cos}
	}
	const inner = 0.6
	c.Polygon(Pen{Line: Green, Fill: Tint, Width: radius / 18}, corner(0, 1), corner(1, 1),
		corner(2, 1), corner(3, 1), corner(4, 1), corner(5, 1))
	c.Polygon(Pen{Line: Green, Fill: Shade, Width: radius / 28}, corner(0, inner), corner(2, inner), corner(4, inner))
	for face := 0; face < 6; face += 2 {
		from := corner(face, inner)
		for side := -1; side <= 1; side++ {
			to := corner(face+side, 1)
			c.Line(from.X, from.Y, to.X, to.Y, Pen{Line: Green, Width: radius / 36})
		}
	}
}

// Label writes one line in the middle of a box's height, shrinking it if it is too wide. It is for figures and
// short keys; text of any length belongs in a block.
func (c Canvas) Label(x, y, width, height float64, align Align, text Span) {
	text.text = strings.ReplaceAll(text.text, "\n", " ")
	line := Text{text}.set(c.fonts)
	if len(line) == 0 {
		return
	}
	shrink := min(1, width/line.width())
	c.line(x+align.offset(width-shrink*line.width()), y+height/2+0.35*text.style.size*shrink, line, shrink)
}

// Caption writes one line that repeats a name printed in full elsewhere, so it may end in an ellipsis.
func (c Canvas) Caption(x, y, width, height float64, align Align, text Span) {
	c.Label(x, y, width, height, align, c.cutTo(width*1.15, text))
}

// Name is a centred Caption for a token, which gets a good deal smaller before it is cut short.
func (c Canvas) Name(x, y, width, height float64, text Span) {
	c.Label(x, y, width, height, Centre, c.cutTo(width*1.6, text))
}

func (c Canvas) cutTo(width float64, text Span) Span {
	text.text = strings.Join(strings.Fields(text.text), " ")
	if line := (Text{text}).set(c.fonts); line.width() > width {
		var short strings.Builder
		used := text.style.size
		for _, l := range line {
			if used += l.advance(); used > width {
				break
			}
			if l.Cluster != nil {
				short.WriteString(l.Cluster.Text)
			} else {
				short.WriteRune(l.Rune)
			}
		}
		text.text = strings.TrimSpace(short.String()) + "…"
	}
	return text
}

// line prints letters on a baseline, one run of a face and style at a time.
func (c Canvas) line(x, y float64, line letters, shrink float64) {
	var run []rune
	line = line.inDrawingOrder()
	for start := 0; start < len(line); {
		first, width := line[start], 0.0
		if first.Cluster != nil {
			c.At(x, y).cluster(first, shrink)
			start, x = start+1, x+first.advance()*shrink
			continue
		}
		run = run[:0]
		for _, l := range line[start:] {
			if l.Face != first.Face || l.style != first.style {
				break
			}
			if l.Lost != 0 {
				c.lost[l.Lost] = true
			}
			if l.Rune == '\u00a0' {
				l.Rune = ' ' // so that a search finds the phrase
			}
			run, width = append(run, l.Rune), width+l.advance()*shrink
		}
		c.setType(first.Face, first.style.size*shrink*c.scale, first.style.ink)
		pageX, pageY := c.onPage(x, y)
		c.pdf.Text(pageX, pageY, string(run))
		start, x = start+len(run), x+width
	}
}

func (c Canvas) bookmark(m *Mark) {
	// gofpdf corrupts the outline if a level is skipped.
	c.depth = min(m.Level, c.depth+1)
	c.pdf.Bookmark(typeface.Label(m.Title), c.depth, c.y)
}

func (c Canvas) link(width, height float64, page int) {
	if at := slices.Index(c.sides, page); page > 0 && at >= 0 {
		link := c.pdf.AddLink()
		c.pdf.SetLink(link, 0, at+1)
		c.pdf.Link(c.x, c.y, width*c.scale, height*c.scale, link)
	}
}
