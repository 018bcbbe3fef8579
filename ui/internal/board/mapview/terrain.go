package mapview

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"guildhall/core/guild/grid"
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

func (p *painter) drawGround(dst *image.RGBA, g ground) {
	fill(dst, dst.Rect, g.colours.background)
	w, h := g.m.Size()
	sheet := image.Rectangle{Min: g.square(0, 0).Min, Max: g.square(w-1, h-1).Max}
	fill(dst, sheet.Inset(-1), g.colours.label)
	fill(dst, sheet, g.colours.floor)
	pictured := p.drawBackdrop(dst, g, sheet.Intersect(dst.Rect))

	first, last := g.cam.cell(fyne.Position{}), g.cam.cell(fyne.NewPos(float32(g.size.X), float32(g.size.Y)))
	first, last = grid.Cell{X: max(first.X, 0), Y: max(first.Y, 0)}, grid.Cell{X: min(last.X, w-1), Y: min(last.Y, h-1)}
	rule := g.colours.line
	if pictured {
		rule = faded(charcoal, 110)
	}
	for x := first.X + 1; x <= last.X; x++ {
		at := g.square(x, 0).Min.X
		fill(dst, image.Rect(at, sheet.Min.Y, at+1, sheet.Max.Y), rule)
	}
	for y := first.Y + 1; y <= last.Y; y++ {
		at := g.square(0, y).Min.Y
		fill(dst, image.Rect(sheet.Min.X, at, sheet.Max.X, at+1), rule)
	}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			g.drawSquare(dst, grid.Cell{X: x, Y: y}, pictured)
		}
	}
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

func (g ground) drawSquare(dst *image.RGBA, c grid.Cell, pictured bool) {
	r, ink := g.square(c.X, c.Y), g.colours
	if g.players && g.m.Fogged(c) {
		fill(dst, r, darkPalette.background)
		return
	}
	switch t := g.m.At(c); t {
	case grid.Open:
	case grid.Wall:
		if pictured {
			ink.wall.A = 120
		}
		fill(dst, r, ink.wall)
		g.outlineWall(dst, c, r)
	case grid.Cover:
		side := float64(r.Dx())
		crate := roundedRect{float64(r.Min.X), float64(r.Min.Y), side, side, side * 0.2}.inset(side * 0.12)
		crate.fill(dst, faded(ink.crate, 215))
		crate.outline(dst, max(side/22, 1), faded(ink.wallEdge, 170))
		crate.inset(side*0.2).outline(dst, max(side/30, 1), faded(ink.wallEdge, 90))
	case grid.Door, grid.OpenDoor:
		g.drawDoor(dst, c, r, t == grid.OpenDoor)
	}
	if g.m.Fogged(c) {
		fill(dst, r, ink.fog)
	}
}

func (g ground) seen(c grid.Cell) grid.Terrain {
	if g.players && g.m.Fogged(c) {
		return grid.Wall
	}
	return g.m.At(c)
}

// drawDoor lays the door along its wall: a plank when shut, two posts when open.
func (g ground) drawDoor(dst *image.RGBA, c grid.Cell, r image.Rectangle, open bool) {
	built := func(c grid.Cell) bool { t := g.m.At(c); return g.m.Contains(c) && t != grid.Open && t != grid.Cover }
	side := r.Dx()
	spans := [][2]int{{0, side}}
	if open {
		spans = [][2]int{{0, side/5 + 1}, {side - side/5 - 1, side}}
	}
	for _, s := range spans {
		plank := image.Rect(s[0], side/3, s[1], side-side/3)
		if built(c.Add(0, -1)) && built(c.Add(0, 1)) || !built(c.Add(-1, 0)) && !built(c.Add(1, 0)) {
			plank = image.Rect(side/3, s[0], side-side/3, s[1])
		}
		fill(dst, plank.Add(r.Min), g.colours.wallEdge)
		fill(dst, plank.Add(r.Min).Inset(1), g.colours.door)
	}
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

// outlineWall draws a line where a wall meets the floor. Players are not shown what lies under fog beside it.
func (g ground) outlineWall(dst *image.RGBA, c grid.Cell, r image.Rectangle) {
	for _, side := range sidesOf(c, r) {
		if g.seen(side.beyond) != grid.Wall {
			fill(dst, side.edge, g.colours.wallEdge)
		}
	}
}
