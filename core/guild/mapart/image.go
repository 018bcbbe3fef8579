package mapart

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"guildhall/assets/fonts"
	"guildhall/core/direction"
	"guildhall/core/guild/grid"
)

// FineDetail is the fewest pixels to a square at which fine textures can be made out.
const FineDetail = 14

// Image is a picture of a whole map, at so many pixels to a square.
func Image(m *grid.Map, square int, style Style) *image.RGBA {
	w, h := m.Size()
	dst := image.NewRGBA(image.Rect(0, 0, w*square, h*square))
	style.Plain = style.Plain || square < FineDetail
	Describe(m, image.Rect(0, 0, w, h), style).Paint(dst, float64(square))
	return dst
}

// Paint draws onto a picture whose point 0,0 is the map's top left corner, at so many pixels to a square.
func (d Drawing) Paint(dst *image.RGBA, square float64) {
	r := rasterizer{dst: dst, square: square}
	for _, s := range d.Shapes {
		r.shape(s)
	}
	for _, w := range d.Words {
		w.paint(dst, square)
	}
}

// rasterizer paints each shape through a mask no larger than the shape.
type rasterizer struct {
	vector.Rasterizer
	dst    *image.RGBA
	square float64
	// cover is how much of each pixel the shape covers, and allowed how much of it may be painted.
	cover, allowed image.Alpha
}

func (r *rasterizer) shape(s Shape) {
	// A line thinner than this would break up, so it is drawn paler instead.
	const thinnest = 0.7
	width := s.Width * r.square
	if width < thinnest {
		s.Line.A, width = uint8(float64(s.Line.A)*width/thinnest), thinnest
	}
	var area image.Rectangle
	paths := make([]Path, 0, len(s.Paths))
	for _, path := range s.Paths {
		if box := r.bounds(path).Inset(-int(width/2) - 1); box.Overlaps(r.dst.Rect) {
			area, paths = area.Union(box), append(paths, path)
		}
	}
	if area = area.Intersect(r.dst.Rect); area.Empty() {
		return
	}
	pixel := func(p Point) Point {
		return Point{p.X*r.square - float64(area.Min.X), p.Y*r.square - float64(area.Min.Y)}
	}
	fill := func(paths []Path) {
		r.Reset(area.Dx(), area.Dy())
		for _, path := range paths {
			for i, p := range path.Points {
				r.trace(pixel(p), i == 0)
			}
			r.ClosePath()
		}
	}
	if r.allowed.Pix = r.allowed.Pix[:0]; len(s.Within) > 0 {
		fill(s.Within)
		r.drawMask(&r.allowed)
	}
	if s.Fill.A > 0 {
		fill(paths)
		r.pour(area, s.Fill)
	}
	if s.Line.A > 0 {
		r.Reset(area.Dx(), area.Dy())
		for _, path := range paths {
			for i, p := range path.Points {
				if last := i == len(path.Points)-1; !last || path.Closed {
					r.segment(pixel(p), pixel(path.Points[(i+1)%len(path.Points)]), width/2)
				}
			}
		}
		r.pour(area, s.Line)
	}
}

func (r *rasterizer) bounds(path Path) image.Rectangle {
	low, high := path.Bounds()
	return image.Rect(int(low.X*r.square)-1, int(low.Y*r.square)-1, int(high.X*r.square)+1, int(high.Y*r.square)+1)
}

func (r *rasterizer) trace(p Point, first bool) {
	if first {
		r.MoveTo(float32(p.X), float32(p.Y))
	} else {
		r.LineTo(float32(p.X), float32(p.Y))
	}
}

// The outline of the end of a line, along it and across it. A thin one needs no rounding.
var (
	roundEnd = []Point{{0, -1}, {0.59, -0.81}, {0.95, -0.31}, {0.95, 0.31}, {0.59, 0.81}, {0, 1}}
	flatEnd  = []Point{{0.2, -1}, {0.2, 1}}
)

// segment outlines one straight part of a line. All run the same way round, so that they add up to one shape.
func (r *rasterizer) segment(from, to Point, radius float64) {
	if size := r.Size(); max(from.X, to.X) < -radius || max(from.Y, to.Y) < -radius ||
		min(from.X, to.X) > float64(size.X)+radius || min(from.Y, to.Y) > float64(size.Y)+radius {
		return
	}
	along, end := Point{radius, 0}, roundEnd
	if length := math.Hypot(to.X-from.X, to.Y-from.Y); length > 0 {
		along = Point{(to.X - from.X) * radius / length, (to.Y - from.Y) * radius / length}
		if radius < 0.9 {
			end = flatEnd
		}
	}
	for i, p := range end {
		r.trace(to.add(p.X*along.X-p.Y*along.Y, p.X*along.Y+p.Y*along.X), i == 0)
	}
	for _, p := range end {
		r.trace(from.add(p.Y*along.Y-p.X*along.X, -p.X*along.Y-p.Y*along.X), false)
	}
	r.ClosePath()
}

func (r *rasterizer) drawMask(mask *image.Alpha) {
	size := r.Size()
	mask.Pix, mask.Stride, mask.Rect = slices.Grow(mask.Pix[:0], size.X*size.Y)[:size.X*size.Y], size.X, r.Bounds()
	r.DrawOp = draw.Src
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// pour lays a colour through the outline. Most of a mask is empty, which this skips and image/draw would not.
func (r *rasterizer) pour(area image.Rectangle, c color.NRGBA) {
	w := area.Dx()
	r.drawMask(&r.cover)
	for y := range area.Dy() {
		row := r.dst.Pix[r.dst.PixOffset(area.Min.X, area.Min.Y+y):]
		covers := r.cover.Pix[y*w : (y+1)*w]
		for x := 0; x < len(covers); x++ {
			cover := covers[x]
			if cover == 0 {
				for x+9 <= len(covers) && binary.LittleEndian.Uint64(covers[x+1:]) == 0 {
					x += 8
				}
				continue
			}
			a, px := uint32(cover)*uint32(c.A)/255, row[4*x:4*x+4:4*x+4]
			if len(r.allowed.Pix) > 0 {
				a = a * uint32(r.allowed.Pix[y*w+x]) / 255
			}
			if a == 255 {
				px[0], px[1], px[2], px[3] = c.R, c.G, c.B, 255
				continue
			}
			px[0] = uint8((uint32(c.R)*a + uint32(px[0])*(255-a) + 127) / 255)
			px[1] = uint8((uint32(c.G)*a + uint32(px[1])*(255-a) + 127) / 255)
			px[2] = uint8((uint32(c.B)*a + uint32(px[2])*(255-a) + 127) / 255)
			px[3] = uint8((255*a + uint32(px[3])*(255-a) + 127) / 255)
		}
	}
}

var lettering = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(fonts.Heading)
	if err != nil {
		panic(err)
	}
	return f
})

func (w Words) paint(dst *image.RGBA, square float64) {
	size := w.Size * square
	if size < 5 {
		return
	}
	// NewFace only copies its options, and has no way to fail.
	face, _ := opentype.NewFace(lettering(), &opentype.FaceOptions{Size: size, DPI: 72})
	d, text := font.Drawer{Dst: dst, Face: face}, direction.Visual(w.Text)
	start := Point{w.At.X*square - float64(d.MeasureString(text))/128, math.Round(w.At.Y*square + size*0.3)}
	write := func(at Point, c color.NRGBA) {
		d.Src, d.Dot = image.NewUniform(c), fixed.Point26_6{X: fixed.Int26_6(at.X * 64), Y: fixed.Int26_6(at.Y * 64)}
		d.DrawString(text)
	}
	for i := 0; i < 12 && w.Halo.A > 0; i++ {
		write(start.around(size*0.11, float64(i)*math.Pi/6), w.Halo)
	}
	write(start, w.Ink)
}
