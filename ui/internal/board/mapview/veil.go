package mapview

import (
	"image"
	"image/color"
	"math"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
)

// How much of a square each kind of veil hides, out of 255.
const (
	unknownVeil = 255
	dimVeil     = 140
	fogVeil     = 120
	unshownVeil = 38
)

// drawVeils darkens what the players do not see.
func (g ground) drawVeils(dst *image.RGBA, s Scene, first, last grid.Cell, pictured bool) {
	depth := func(c grid.Cell) uint8 {
		switch {
		case !g.m.Contains(c), g.players && g.m.Fogged(c):
			return unknownVeil
		case g.m.Fogged(c):
			return fogVeil
		case s.Dim.Has(c):
			return dimVeil
		case s.Unshown.Has(c):
			return unshownVeil
		}
		return 0
	}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			c := grid.Cell{X: x, Y: y}
			own := depth(c)
			if own == 0 {
				continue
			}
			// The edge of the unknown is hard over a picture, of which a soft one would give some away.
			var lighter []lighterSquare
			for i := 0; i < 9 && (own < unknownVeil || !pictured); i++ {
				if d := depth(c.Add(i%3-1, i/3-1)); d < own {
					lighter = append(lighter, lighterSquare{float64(i%3 - 1), float64(i/3 - 1), float64(d)})
				}
			}
			drawVeil(dst, g.square(x, y), own, lighter)
		}
	}
}

// lighterSquare is a neighbour that has a lighter veil.
type lighterSquare struct{ dx, dy, depth float64 }

// drawVeil thins toward lighter squares, so that a wall or a door on the square's edge is seen whole.
func drawVeil(dst *image.RGBA, r image.Rectangle, depth uint8, lighter []lighterSquare) {
	if len(lighter) == 0 {
		fill(dst, r, faded(mapart.Darkness, depth))
		return
	}
	thinTo, fullFrom := 0.0, 0.25
	if depth == unknownVeil {
		thinTo, fullFrom = 0.08, 0.62
	}
	part, dark := r.Intersect(dst.Rect), mapart.Darkness
	for y := part.Min.Y; y < part.Max.Y; y++ {
		down := (float64(y-r.Min.Y)+0.5)/float64(r.Dy()) - 0.5
		for x := part.Min.X; x < part.Max.X; x++ {
			across, a := (float64(x-r.Min.X)+0.5)/float64(r.Dx())-0.5, float64(depth)
			for _, o := range lighter {
				dx, dy := o.dx*(o.dx/2-across), o.dy*(o.dy/2-down)
				t := min(max((math.Sqrt(dx*dx+dy*dy)-thinTo)/(fullFrom-thinTo), 0), 1)
				a = min(a, o.depth+(float64(depth)-o.depth)*t*(2-t))
			}
			under := dst.RGBAAt(x, y)
			over := func(under, dark uint8) uint8 { return uint8((float64(under)*(255-a) + float64(dark)*a) / 255) }
			dst.SetRGBA(x, y, color.RGBA{over(under.R, dark.R), over(under.G, dark.G), over(under.B, dark.B), 255})
		}
	}
}
