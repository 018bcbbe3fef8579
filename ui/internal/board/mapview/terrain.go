package mapview

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
)

// ground is everything that the picture of the terrain depends on. While it is unchanged, the picture is reused.
type ground struct {
	m       *grid.Map
	cam     camera // in pixels
	scale   float32
	size    image.Point
	colours palette
	players bool
}

func (p *painter) drawGround(dst *image.RGBA, s Scene, g ground) {
	if g.players {
		g.colours = darkPalette
	}
	fill(dst, dst.Rect, g.colours.background)
	w, h := g.m.Size()
	sheet := image.Rectangle{Min: g.square(0, 0).Min, Max: g.square(w-1, h-1).Max}
	if !g.players {
		fill(dst, sheet.Inset(-1), g.colours.label)
	}
	if g.m.Backdrop.Picture != "" {
		fill(dst, sheet, paper) // for where the picture falls short of the grid
	}
	pictured := p.drawBackdrop(dst, g, sheet.Intersect(dst.Rect))
	p.tiles.paint(dst, sheet, g.m, float64(g.cam.square), mapart.Style{GM: !g.players, OverPicture: pictured,
		Tracing: !g.players, Plain: g.cam.square < mapart.FineDetail})

	first, last := g.cam.cell(fyne.Position{}), g.cam.cell(fyne.NewPos(float32(g.size.X), float32(g.size.Y)))
	first, last = grid.Cell{X: max(first.X, 0), Y: max(first.Y, 0)}, grid.Cell{X: min(last.X, w-1), Y: min(last.Y, h-1)}
	g.drawVeils(dst, s, first, last, pictured)
	p.drawRulers(dst, g, sheet, first, last)
	if art := p.pictures.backdrop; !pictured && art != nil && art.loading {
		x, y, k := float64(g.size.X)/2, float64(2*margin*g.scale), float64(g.scale)
		roundedRect{x - 90*k, y, 180 * k, 28 * k, 6 * k}.fill(dst, faded(charcoal, 230))
		p.letters.centred(dst, "Reading the picture…", x, y+14*k, 14*k, 180*k, paper)
	}
}

func (g ground) square(x, y int) image.Rectangle {
	return g.cam.pixels(grid.Footprint{At: grid.Cell{X: x, Y: y}})
}

// rulers are the bands along the top and the left of the view.
func (g ground) rulers() [2]image.Rectangle {
	band := int(margin * g.scale)
	return [2]image.Rectangle{image.Rect(0, 0, g.size.X, band), image.Rect(0, 0, band, g.size.Y)}
}

// drawRulers letters the columns and numbers the rows, staying in sight when the map's edge is not.
func (p *painter) drawRulers(dst *image.RGBA, g ground, sheet image.Rectangle, first, last grid.Cell) {
	band, size := int(margin*g.scale), float64(10*g.scale)
	top, left := max(sheet.Min.Y-1, band), max(sheet.Min.X-1, band)
	for _, r := range g.rulers() {
		fill(dst, r, g.colours.background)
	}
	write := func(text string, x, y int) {
		p.letters.centred(dst, text, float64(x), float64(y), size, 99, g.colours.label)
	}
	every := 1 + int(17*g.scale/g.cam.square)
	for x := first.X; x <= last.X; x++ {
		if r := g.square(x, 0); x%every == 0 && r.Min.X+r.Dx()/2 > band {
			write(grid.Column(x), r.Min.X+r.Dx()/2, top-band/2)
		}
	}
	for y := first.Y; y <= last.Y; y++ {
		if r := g.square(0, y); y%every == 0 && r.Min.Y+r.Dy()/2 > band {
			write(strconv.Itoa(y+1), left-band/2, r.Min.Y+r.Dy()/2)
		}
	}
}

func (p *painter) drawBackdrop(dst *image.RGBA, g ground, within image.Rectangle) bool {
	b := g.m.Backdrop
	if b.Picture == "" || b.Square <= 0 {
		return false
	}
	k := float64(g.cam.square) / b.Square
	src, size := p.pictures.ground(b, k)
	if src == nil {
		return false
	}
	across, down := k*float64(size.X)/float64(src.Bounds().Dx()), k*float64(size.Y)/float64(src.Bounds().Dy())
	place := f64.Aff3{across, 0, float64(g.cam.origin.X) - b.Left*k, 0, down, float64(g.cam.origin.Y) - b.Top*k}
	if part, ok := dst.SubImage(within).(*image.RGBA); ok {
		draw.ApproxBiLinear.Transform(part, place, src, src.Bounds(), draw.Over, nil)
	}
	return true
}

// squareSide is a thin strip along one side of a square, and the square that lies beyond it.
type squareSide struct {
	beyond grid.Cell
	edge   image.Rectangle
}

func sidesOf(c grid.Cell, r image.Rectangle) [4]squareSide {
	t := max(r.Dx()/14, 1)
	return [4]squareSide{
		{c.Add(0, -1), image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+t)},
		{c.Add(0, 1), image.Rect(r.Min.X, r.Max.Y-t, r.Max.X, r.Max.Y)},
		{c.Add(-1, 0), image.Rect(r.Min.X, r.Min.Y, r.Min.X+t, r.Max.Y)},
		{c.Add(1, 0), image.Rect(r.Max.X-t, r.Min.Y, r.Max.X, r.Max.Y)},
	}
}
