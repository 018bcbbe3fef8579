package mapview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"guildhall/core/guild/face"
	"guildhall/core/picture"
)

// Sizes in pixels from which a token has room for its small print.
const (
	roomForMark   = 13
	roomForBadges = 20
	roomForName   = 36
)

// sideColour is the same in both themes.
func sideColour(t Look) color.NRGBA {
	switch {
	case t.Dead, t.Down && t.Foe:
		return downInk
	case t.Down:
		return alarm
	case t.Neutral:
		return neutralInk
	case t.Foe:
		return foeInk
	}
	return partyInk
}

// drawToken draws a disc for the party and a square for foes, so that colour is not the only sign of a side.
func (p *painter) drawToken(t Look, pixels int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	side := float64(pixels)
	if t.Dead && !p.inRows {
		p.drawRemains(dst, t)
		return dst
	}
	body := roundedRect{0, 0, side, side, side / 2}.inset(side * 0.04)
	if t.Foe {
		body.radius = side * 0.16
	}
	if !p.inRows { // a pale line and a shadow lift it off ground of any colour
		shadow := body
		shadow.x, shadow.y = body.x+side*0.03, body.y+side*0.04
		shadow.fill(dst, faded(charcoal, 110))
		body.inset(-side*0.025).fill(dst, faded(paper, 220))
	}
	body.fill(dst, sideColour(t))
	if pixels >= roomForMark {
		inside, down := body.inset(max(side*0.07, 1)), t.Down || t.Dead
		hasFace := p.drawFace(dst, t, inside)
		if down {
			layDown(dst, inside)
		}
		if p.drawLabel(dst, t, hasFace); !down && !p.inRows {
			drawHealth(dst, t.Health)
		}
	}
	if pixels >= roomForBadges {
		p.drawBadges(dst, t)
	}
	if t.Awaited {
		makeGhostly(dst, body)
	} else if t.Hidden {
		fadeInStripes(dst)
	}
	return dst
}

// drawRemains draws the dead small, grey and faint, so that the eye passes over them.
func (p *painter) drawRemains(dst *image.RGBA, t Look) {
	small := image.NewRGBA(image.Rectangle{Max: dst.Rect.Max.Mul(7).Div(10).Add(image.Pt(1, 1))})
	side := float64(small.Rect.Dx())
	body := roundedRect{0, 0, side, side, side / 2}
	if t.Foe {
		body.radius = side * 0.16
	}
	body.fill(small, downInk)
	p.drawFace(small, t, body.inset(side*0.07))
	layDown(small, body)
	crossOut(small)
	at := dst.Rect.Max.Sub(small.Rect.Max).Div(2)
	draw.DrawMask(dst, small.Rect.Add(at), small, image.Point{}, image.NewUniform(color.Alpha{A: 135}), image.Point{},
		draw.Over)
}

// layDown turns a face on its side and drains its colour.
func layDown(dst *image.RGBA, inside roundedRect) {
	side := dst.Rect.Dx()
	lying := image.NewGray(dst.Rect)
	for y := range side {
		for x := range side {
			lying.Set(x, y, dst.RGBAAt(side-1-y, x))
		}
	}
	m := inside.mask(0)
	draw.DrawMask(dst, m.Rect, lying, m.Rect.Min, m, m.Rect.Min, draw.Over)
}

// makeGhostly fades a token that is yet to arrive, inside a dashed line.
func makeGhostly(dst *image.RGBA, body roundedRect) {
	for i := range dst.Pix {
		dst.Pix[i] = uint8(int(dst.Pix[i]) * 2 / 5)
	}
	const dashes = 12
	side := float64(dst.Rect.Dx())
	ring := body.mask(max(side/16, 1))
	for i := range ring.Pix {
		at := image.Pt(i%ring.Stride, i/ring.Stride).Add(ring.Rect.Min)
		if math.Sin(dashes*math.Atan2(float64(at.Y)-side/2, float64(at.X)-side/2)) < -0.3 {
			ring.Pix[i] = 0
		}
	}
	draw.DrawMask(dst, ring.Rect, image.NewUniform(charcoal), image.Point{}, ring, ring.Rect.Min, draw.Over)
}

// drawFace fills the inside of a token's rim with its picture, or its icon on its colour. It reports whether there
// was either to draw.
func (p *painter) drawFace(dst *image.RGBA, t Look, inside roundedRect) bool {
	side := float64(dst.Rect.Dx())
	portrait := p.pictures.portrait(t.Picture, dst.Rect.Dx())
	drawn := portrait != nil || t.Face.Outline() != ""
	switch {
	case portrait != nil:
		m := inside.mask(0)
		draw.DrawMask(dst, m.Rect, portrait, m.Rect.Min, m, m.Rect.Min, draw.Over)
	case drawn:
		if t.Face.Colour != "" {
			inside.fill(dst, t.Face.Colour.Value())
		}
		drawIcon(dst, t.Face.Icon, side/2, side*0.42, side*0.58, paper)
	}
	// The pale line keeps the side's rim apart from a face of a like colour.
	inside.outline(dst, max(side/48, 0.8), faded(paper, 190))
	return drawn
}

// drawLabel writes the mark, and where there is room the name. Over a face it has one line, on a dark plate.
func (p *painter) drawLabel(dst *image.RGBA, t Look, hasFace bool) {
	side := float64(dst.Rect.Dx())
	plate := func(text string, size float64) {
		width, y := min(p.letters.width(text, size)+size*0.5, side*0.98), side*0.75
		if p.inRows {
			y = side - size*0.6
		}
		roundedRect{(side - width) / 2, y - size*0.55, width, size * 1.1, size * 0.35}.fill(dst, faded(charcoal, 225))
		p.letters.centred(dst, text, side/2, y, size, side*0.94, paper)
	}
	named := side >= roomForName*p.scale && !p.inRows
	nameSize := min(max(side*0.19, 9*p.scale), 15*p.scale)
	name := t.Name
	if p.letters.width(name, nameSize) > side*0.92 {
		name = shortName(name)
	}
	switch {
	case !hasFace && named:
		p.letters.centred(dst, t.Mark, side/2, side*0.39, side*0.36, side*0.8, paper)
		plate(name, nameSize)
	case !hasFace:
		p.letters.centred(dst, t.Mark, side/2, side*0.48, side*0.38, side*0.8, paper)
	case named && !strings.ContainsAny(t.Mark, "0123456789") && t.Minions == 0:
		plate(name, nameSize)
	default: // like creatures share a face, and only the mark tells them apart
		plate(t.Mark, min(max(side*0.27, min(10*p.scale, side*0.45)), 18*p.scale))
	}
}

// drawIcon draws a game icon around a point, and reports whether the program has it.
func drawIcon(dst *image.RGBA, name string, x, y, side float64, ink color.NRGBA) bool {
	outline := face.Face{Icon: name}.Outline()
	if outline == "" {
		return false
	}
	icon := picture.Silhouette(outline, max(int(math.Round(side)), 1), ink)
	at := image.Pt(int(math.Round(x-side/2)), int(math.Round(y-side/2)))
	draw.Draw(dst, icon.Rect.Add(at), icon, image.Point{}, draw.Over)
	return true
}

func drawHealth(dst *image.RGBA, health float32) {
	side := float64(dst.Rect.Dx())
	h := min(max(side*0.12, 2), 9)
	bar := roundedRect{side * 0.12, side - h - side*0.02, side * 0.76, h, h / 2}
	bar.fill(dst, charcoal)
	ink := rgb(0x5FC487)
	if health <= 0.25 {
		ink = alarm
	} else if health <= 0.5 {
		ink = brass
	}
	if bar = bar.inset(min(h/5, 1)); health > 0 {
		bar.w = max(bar.w*float64(min(health, 1)), bar.h)
		bar.fill(dst, ink)
	}
}

// crossOut crosses out someone who is dead.
func crossOut(dst *image.RGBA) {
	side := dst.Rect.Dx()
	t := max(side/18, 1)
	for i := side / 5; i < side-side/5; i++ {
		fill(dst, image.Rect(i-t, i, i+t, i+1), faded(charcoal, 170))
		fill(dst, image.Rect(side-i-t, i, side-i+t, i+1), faded(charcoal, 170))
	}
}

// fadeInStripes makes a hidden token see-through, in stripes.
func fadeInStripes(dst *image.RGBA) {
	side := dst.Rect.Dx()
	stripe := max(side/10, 2)
	for i := range dst.Pix {
		x, y := i/4%side, i/4/side
		dst.Pix[i] = uint8(int(dst.Pix[i]) * (5 + 2*((x+y)/stripe%2)) / 10)
	}
}

// shortName is as much of a name as is worth writing under its mark.
func shortName(name string) string {
	words := strings.Fields(name)
	switch {
	case len(words) == 0:
		return ""
	case len(words) > 1 && len([]rune(words[0])) <= 3:
		return words[0] + " " + words[1]
	}
	return words[0]
}
