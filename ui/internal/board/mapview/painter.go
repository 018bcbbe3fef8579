package mapview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
	"guildhall/core/record"
)

// mostSprites bounds the cache, which zooming and wounds would otherwise grow for ever.
const mostSprites = 1024

type spriteKey struct {
	Look
	pixels int
}

// painter makes the picture of a scene from cached pictures of the ground and of each token.
type painter struct {
	letters  fontFaces
	pictures pictureCache
	sprites  map[spriteKey]*image.RGBA
	tiles    tileCache
	// drawn, dim and unshown are what terrain is a picture of.
	drawn        ground
	dim, unshown grid.Region
	selected     []int
	// inRows is true of the painter of a list, whose rows show names and HP themselves.
	inRows bool
	// scale is the screen's pixels to a unit. Limits on a token's lettering grow with it.
	scale   float64
	terrain *image.RGBA
	frame   *image.RGBA
}

// newPainter's redraw is called when a picture has arrived.
func newPainter(load Loader, redraw func()) *painter {
	p := &painter{scale: 1, letters: fontFaces{}, sprites: map[spriteKey]*image.RGBA{}}
	p.pictures = pictureCache{load: load, faces: map[record.PictureID]*scaledPicture{}, arrived: func() {
		p.drawn = ground{}
		clear(p.sprites)
		redraw()
	}}
	p.tiles.redraw = func() {
		p.drawn = ground{}
		redraw()
	}
	return p
}

func (p *painter) sprite(look Look, pixels int) *image.RGBA {
	key := spriteKey{look, max(pixels, 1)}
	if p.sprites[key] == nil {
		if len(p.sprites) >= mostSprites {
			clear(p.sprites)
		}
		p.sprites[key] = p.drawToken(look, key.pixels)
	}
	return p.sprites[key]
}

func (p *painter) paint(s Scene, g ground) *image.RGBA {
	if p.frame == nil || p.frame.Rect.Max != g.size {
		p.frame, p.terrain = image.NewRGBA(image.Rectangle{Max: g.size}), image.NewRGBA(image.Rectangle{Max: g.size})
	}
	if scale := float64(g.scale); math.Abs(scale-p.scale) > 0.05 {
		p.scale = scale
		clear(p.sprites)
	}
	if g != p.drawn || !s.Dim.Equal(p.dim) || !s.Unshown.Equal(p.unshown) {
		p.drawGround(p.terrain, s, g)
		p.drawn, p.dim, p.unshown = g, s.Dim, s.Unshown
	}
	copy(p.frame.Pix, p.terrain.Pix)
	p.drawTints(g, s.Tints)
	p.drawArea(g, s.Zones, faded(brass, 70), zoneEdge)
	p.drawGoal(g, s.Goal)
	for layer := range standingLayer + 1 {
		for _, t := range s.Tokens {
			if r := g.cam.pixels(t.Stands); t.layer() == layer && r.Overlaps(p.frame.Rect) {
				p.place(t, r, int(g.cam.square*float32(max(t.Stands.Side, 1))))
			}
		}
	}
	if g.players {
		p.coverFogged(s, g)
	}
	for _, r := range g.rulers() { // tokens slide under them, as the ground does
		draw.Draw(p.frame, r, p.terrain, r.Min, draw.Src)
	}
	return p.frame
}

func (p *painter) place(t Token, r image.Rectangle, pixels int) {
	side := float64(pixels)
	rim := min(max(side/12, 2), 5*p.scale)
	if slices.Contains(p.selected, t.Key) {
		frame := roundedRect{float64(r.Min.X), float64(r.Min.Y), side, side, side * 0.08}.inset(-rim * 0.8)
		frame.fill(p.frame, selectedInk)
		frame.outline(p.frame, 1, paper)
	}
	if t.Active {
		halo := roundedRect{float64(r.Min.X), float64(r.Min.Y), side, side, side / 2}
		if t.Foe {
			halo.radius = side * 0.22
		}
		halo.inset(-rim*0.8).fill(p.frame, brass)
	}
	draw.Draw(p.frame, r, p.sprite(t.Look, pixels), image.Point{}, draw.Over)
	if !t.Target {
		return
	}
	r = r.Inset(-int(rim))
	arm, thick := r.Dx()/3, max(int(rim*0.8), 2)
	for _, c := range []struct{ x, y, dx, dy int }{
		{r.Min.X, r.Min.Y, 1, 1}, {r.Max.X, r.Min.Y, -1, 1}, {r.Min.X, r.Max.Y, 1, -1}, {r.Max.X, r.Max.Y, -1, -1},
	} {
		fill(p.frame, image.Rect(c.x, c.y, c.x+c.dx*arm, c.y+c.dy*thick), alarm)
		fill(p.frame, image.Rect(c.x, c.y, c.x+c.dx*thick, c.y+c.dy*arm), alarm)
	}
}

// coverFogged covers whatever of a large token or a zone reaches into the fog.
func (p *painter) coverFogged(s Scene, g ground) {
	cover := func(c grid.Cell) {
		if r := g.square(c.X, c.Y); g.m.Fogged(c) {
			draw.Draw(p.frame, r, p.terrain, r.Min, draw.Src)
		}
	}
	for _, c := range slices.Concat(s.Zones, s.Goal) {
		cover(c)
	}
	for _, t := range s.Tokens {
		for i := range t.Stands.Side * t.Stands.Side {
			cover(t.Stands.At.Add(i%t.Stands.Side, i/t.Stands.Side))
		}
	}
}

func (p *painter) drawTints(g ground, tints []Tint) {
	for _, t := range tints {
		r, strength := g.square(t.At.X, t.At.Y), min(t.Strength, 1)
		if strength <= 0 || !r.Overlaps(p.frame.Rect) {
			continue
		}
		fill(p.frame, r, faded(t.Colour, uint8(25+125*strength)))
		side := float64(r.Dx())
		square := roundedRect{float64(r.Min.X), float64(r.Min.Y), side, side, side / 2}
		if t.Label != "" && side >= 18*p.scale {
			size := min(0.42*side, 14*p.scale)
			plate := roundedRect{square.x + 1, square.y + side/2 - 0.7*size, side - 2, 1.4 * size, size / 3}
			plate.fill(p.frame, t.Colour)
			p.letters.centred(p.frame, t.Label, square.x+side/2, square.y+side/2, size, side, paper)
			continue
		}
		square.inset(side*(0.48-0.24*math.Sqrt(strength))).fill(p.frame, faded(t.Colour, 230))
	}
}

// drawArea tints some squares, with a line round them.
func (p *painter) drawArea(g ground, area []grid.Cell, tint, edge color.NRGBA) {
	if len(area) == 0 {
		return
	}
	region := g.m.NewRegion(area...)
	for _, c := range area {
		r := g.square(c.X, c.Y)
		fill(p.frame, r, tint)
		for _, side := range sidesOf(c, r) {
			if !region.Has(side.beyond) {
				fill(p.frame, side.edge, edge)
			}
		}
	}
}

// drawGoal outlines the place to reach, and plants a flag in it.
func (p *painter) drawGoal(g ground, goal []grid.Cell) {
	if len(goal) == 0 {
		return
	}
	p.drawArea(g, goal, faded(brass, 50), brass)
	square := float64(g.cam.square)
	origin := image.Pt(int(g.cam.origin.X), int(g.cam.origin.Y))
	onMap := *p.frame
	onMap.Rect = onMap.Rect.Sub(origin)
	mapart.Flag(goal[len(goal)/2], false).Paint(&onMap, square)
}
