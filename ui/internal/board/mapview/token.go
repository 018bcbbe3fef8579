package mapview

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"strings"

	"guildhall/core/guild"
)

// Sizes in pixels from which a token has room for its small print.
const (
	roomForMark   = 13
	roomForBadges = 20
	roomForName   = 36
)

// tokenColour is a token's colour, the same in both themes.
func tokenColour(t Look) color.NRGBA {
	switch {
	case t.Down:
		return downInk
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
	body := roundedRect{0, 0, side, side, side / 2}.inset(side * 0.06)
	if t.Foe {
		body.radius = side * 0.16
	}
	body.fill(dst, tokenColour(t))
	if pixels < roomForMark {
		if t.Hidden {
			fadeInStripes(dst)
		}
		return dst
	}
	markY, markSize := side*0.47, side*0.40
	if side >= roomForName*p.scale {
		markY, markSize = side*0.36, side*0.36
	}
	face := p.pictures.portrait(t.Picture, pixels)
	if face != nil {
		m := body.inset(side * 0.06).mask(0)
		draw.DrawMask(dst, m.Rect, face, m.Rect.Min, m, m.Rect.Min, draw.Over)
	} else {
		p.letters.centred(dst, t.Mark, side/2, markY, markSize, side*0.8, paper)
	}
	body.outline(dst, max(side/40, 1), faded(paper, 200))
	switch {
	case side >= roomForName*p.scale:
		size := min(max(side*0.19, 9*p.scale), 15*p.scale)
		plate := roundedRect{side * 0.02, side*0.71 - size*0.6, side * 0.96, size * 1.2, size * 0.4}
		plate.fill(dst, faded(charcoal, 190))
		name := t.Name
		if p.letters.width(name, size) > side*0.92 {
			name = shortName(name)
		}
		if face != nil && strings.ContainsAny(t.Mark, "0123456789") {
			name = t.Mark // like creatures share a portrait, and only the number tells them apart
		}
		p.letters.centred(dst, name, side/2, side*0.71, size, side*0.92, paper)
	case face != nil && pixels >= roomForBadges:
		roundedRect{side * 0.2, side * 0.52, side * 0.6, side * 0.3, side * 0.1}.fill(dst, faded(charcoal, 190))
		p.letters.centred(dst, t.Mark, side/2, side*0.67, side*0.26, side*0.6, paper)
	}
	if t.Down {
		crossOut(dst)
	} else {
		drawHealth(dst, t.Health)
	}
	if pixels >= roomForBadges {
		p.drawBadges(dst, t)
	}
	if t.Hidden {
		fadeInStripes(dst)
	}
	return dst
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

// drawBadges puts a minion group's head count at the top left, and conditions down from the top right.
func (p *painter) drawBadges(dst *image.RGBA, t Look) {
	side := float64(dst.Rect.Dx())
	d := min(max(side*0.3, 10), 22*p.scale)
	badge := func(x, y float64, text string, back, fore color.NRGBA) {
		disc := roundedRect{x, y, d, d, d / 2}
		disc.fill(dst, back)
		disc.outline(dst, 1, charcoal)
		p.letters.centred(dst, text, x+d/2, y+d/2, d*0.74, d, fore)
	}
	if t.Minions > 0 {
		badge(0, 0, strconv.Itoa(t.Minions), paper, charcoal)
	}
	letters := []rune(t.Badges)
	if len(letters) > 2 {
		letters = []rune{letters[0], '+'}
	}
	for i, r := range letters {
		badge(side-d-float64(i)*d*0.9, 0, string(r), brass, charcoal)
	}
}

// crossOut crosses out someone who is down.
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

// Badge is the letter that stands for a condition on a token: the initial of its last word, so C for "In cover".
func Badge(c guild.Condition) string {
	label := c.Label()
	return strings.ToUpper(label[strings.LastIndex(label, " ")+1:][:1])
}
