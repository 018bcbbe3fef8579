// Package mapart describes how a map looks, as shapes and words measured in squares. The screen and the paper both
// paint that one description. What a square looks like depends only on its place and its near neighbours, so parts
// that are described apart join up.
package mapart

import (
	"image"
	"image/color"

	"guildhall/core/guild/grid"
)

// Style is the choices that change a map's look.
type Style struct {
	// GM adds what only the GM may see: notes, secret doors, locks and hidden hazards.
	GM bool
	// SaveInk draws in black lines on white.
	SaveInk bool
	// Paper keeps the colour of solid squares to a band along the walls, since the rest would only use up ink.
	Paper bool
	// OverPicture leaves out what the map's own picture shows.
	OverPicture bool
	// Tracing marks lightly over a picture where its walls and terrain have been traced.
	Tracing bool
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

// Describe draws some squares of a map. Unless it is for the GM, nothing in it depends on what is secret or under
// fog, where the ground nearby is carried on for the painter to cover.
func Describe(m *grid.Map, squares image.Rectangle, style Style) Drawing {
	var d Drawing
	s := newSheet(m, squares, style, &d)
	if !style.OverPicture {
		s.drawFloors()
		s.drawWater()
		s.drawPits()
		s.drawBridges()
		s.drawStairs()
		s.drawRubble()
	}
	s.drawGrid()
	s.drawHazards()
	s.drawProps()
	switch {
	case !style.OverPicture:
		s.drawWalls()
		s.drawOpenings()
	case style.Tracing:
		s.drawTracing()
	}
	s.drawLabels()
	if style.GM {
		s.drawSecrets()
	}
	return d
}
