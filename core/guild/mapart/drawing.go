// Package mapart describes how a map looks, as shapes and words measured in squares. The screen and the paper both
// paint that one description. What a square looks like depends only on its place and its near neighbours, so parts
// that are described apart join up.
package mapart

import (
	"image"
	"image/color"
	"math"

	"guildhall/core/guild/grid"
)

// Style is the choices that change a map's look.
type Style struct {
	// GM adds what only the GM may see: notes, secret doors, locks and hidden hazards.
	GM bool
	// SaveInk draws in black lines on white.
	SaveInk bool
	// OverPicture leaves out what the map's own picture shows.
	OverPicture bool
	// Plain leaves out fine textures, for squares too small to show them.
	Plain bool
}

// Words is a line of text around a point, to be painted over the shapes with a rim of Halo.
type Words struct {
	Text      string
	At        Point
	Size      float64
	Ink, Halo color.NRGBA
}

// Drawing is shapes in the order that they are painted, and words. It may spill over the squares that it was made for.
type Drawing struct {
	Shapes []Shape
	Words  []Words
}

// Describe draws some squares of a map.
func Describe(m *grid.Map, squares image.Rectangle, style Style) Drawing {
	var d Drawing
	c := canvas{Palette: PaletteOf(m.Setting, style.SaveInk), out: &d, across: Point{1, 0}}
	c.draw(filled(c.Floor), rect(0, 0, float64(squares.Max.X), float64(squares.Max.Y)))
	for i, h := range m.Hazards() {
		for _, at := range h.Cells {
			joins := func(dx, dy int) bool { return m.HazardAt(at.Add(dx, dy)) == i }
			drawHazard(c.at(float64(at.X), float64(at.Y)), h.Kind, joins, chanceAt(at.X, at.Y, 1))
		}
	}
	for _, p := range m.Props() {
		w, h := float64(p.Width), float64(p.Height)
		on := c.at(float64(p.At.X)+w/2+p.Nudge.X, float64(p.At.Y)+h/2+p.Nudge.Y).turned(float64(p.Facing) * math.Pi / 2)
		if p.Facing == grid.FacesLeft || p.Facing == grid.FacesRight {
			w, h = h, w
		}
		drawProp(on, p.Kind, w, h, chanceAt(p.At.X, p.At.Y, 2))
	}
	return d
}
