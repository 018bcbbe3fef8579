package mapart

import (
	"image/color"
	"math"

	"guildhall/core/guild/grid"
)

// drawHazard draws one square of a hazard, around the origin. joins says whether it goes on in a neighbouring square.
func drawHazard(c canvas, kind grid.HazardKind, joins func(dx, dy int) bool, r *chance) {
	patch := func(fill color.NRGBA, alpha uint8) { drawPatch(c, faded(fill, alpha), joins, r) }
	quarters := func(draw func(on canvas)) {
		for _, at := range []Point{{-0.21, -0.21}, {0.21, -0.21}, {-0.21, 0.21}, {0.21, 0.21}} {
			draw(c.at(at.X+r.between(-0.05, 0.05), at.Y+r.between(-0.05, 0.05)))
		}
	}
	switch kind {
	case grid.Spikes:
		patch(c.darker(c.Stone, 0.45), 170)
		quarters(func(on canvas) {
			on.part(lighter(c.Metal, 0.6), polygon(Point{0, -0.19}, Point{0.1, 0.14}, Point{-0.1, 0.14}))
			on.draw(filled(c.darker(c.Metal, 0.3)), polygon(Point{0, -0.16}, Point{0.09, 0.13}, Point{0.01, 0.13}))
		})
	case grid.Fire:
		patch(c.bright(0xF0A04A), 150)
		quarters(func(on canvas) {
			on = on.magnified(r.between(0.85, 1.2))
			tongue := polygon(Point{0.02, -0.26}, Point{0.02, -0.26}, Point{0.07, -0.08}, Point{0.19, 0.04},
				Point{0.1, 0.19}, Point{-0.12, 0.19}, Point{-0.17, 0}, Point{-0.13, -0.12},
				Point{-0.07, -0.02}).smoothed(1)
			on.part(c.bright(0xE2592A), tongue)
			on.at(0, 0.07).magnified(0.5).draw(filled(c.bright(0xFFDD70)), tongue)
		})
	case grid.Lava:
		patch(c.bright(0xF0742A), 255)
		quarters(func(on canvas) {
			if r.oneIn(3) {
				on.draw(stroked(c.bright(0xFFDD70), doorLine), arc(0, 0, 0.1, r.between(0, 2), r.between(4, 5)))
			} else {
				on.draw(Pen{c.bright(0x62291C), c.darker(c.bright(0xFFC24A), 0.1), propLine},
					blob(0, 0, r.between(0.07, 0.17), 6, 0.25, r))
			}
		})
	case grid.Acid:
		patch(c.bright(0x9CCB3B), 235)
		quarters(func(on canvas) { on.part(c.bright(0xDDF28E), circle(0, 0, r.between(0.03, 0.1))) })
	case grid.Gas:
		fumes := c.bright(0xB58FD0)
		c.draw(Pen{faded(fumes, 140), faded(c.darker(fumes, 0.7), 150), fineLine}, scalloped(0, 0, 0.56, 8, r))
		c.askew(math.Pi, r).scored(arc(-0.1, 0, 0.16, 0, 4.4), arc(0.2, 0.12, 0.1, 3, 7))
	case grid.Sparks:
		patch(c.bright(0x6FB4F0), 120)
		for _, x := range []float64{-0.19, 0.19} {
			c.at(x, r.between(-0.1, 0.1)).askew(0.5, r).part(c.bright(0xFFE94F), polygon(Point{0.08, -0.3},
				Point{0.03, -0.06}, Point{0.14, -0.06}, Point{-0.08, 0.3}, Point{-0.03, 0.05}, Point{-0.14, 0.05}))
		}
	case grid.Frost:
		patch(c.bright(0xCDEBF7), 225)
		flake := c.at(r.between(-0.1, 0.1), r.between(-0.1, 0.1)).askew(1, r)
		for i := range 6 {
			flake.turned(float64(i)*math.Pi/3).draw(stroked(c.darker(c.bright(0x6FB4E0), 0.3), propLine),
				line(0, 0, 0.27, 0), polyline(Point{0.23, -0.07}, Point{0.15, 0}, Point{0.23, 0.07}))
		}
	case grid.Thorns:
		patch(c.darker(c.Leaf, 0.15), 130)
		quarters(func(on canvas) {
			on = on.askew(math.Pi, r)
			on.draw(stroked(c.darker(c.Wood, 0.7), doorLine), arc(0, 0, 0.16, 0, 4.9))
			on.draw(stroked(c.darker(c.Wood, 0.85), fineLine), spokes(0.16, 0.26, 7)...)
		})
	}
}

// drawPatch fills a square out to the sides where its hazard goes on, and to a ragged line on the others.
func drawPatch(c canvas, fill color.NRGBA, joins func(dx, dy int) bool, r *chance) {
	const in = 0.44
	reach := func(side int) float64 {
		if d := sides[side%4]; joins(d.X, d.Y) {
			return 0.5
		}
		return in
	}
	area, rim := Path{Closed: true}, []Path{}
	for side := range 4 {
		// Each side is laid out as if it were the top, and then turned.
		turned := canvas{across: Point{1, 0}}.turned(float64(side) * math.Pi / 2)
		before, here, after := reach(side+3), reach(side), reach(side+1)
		points := []Point{{-before, -here}, {after, -here}}
		if here == in {
			points = []Point{{-before, -in}, {-0.22, -in + r.between(-0.04, 0.04)}, {0, -in + r.between(-0.04, 0.04)},
				{0.22, -in + r.between(-0.04, 0.04)}, {after, -in}}
			if before == in {
				points[0] = Point{-0.38, -0.38}
			}
			if after == in {
				points[4] = Point{0.38, -0.38}
			}
		}
		for i, p := range points {
			points[i] = turned.place(p)
		}
		edge := polyline(points...)
		if here == in {
			edge = edge.smoothed(1)
			rim = append(rim, edge)
		}
		area.Points = append(area.Points, edge.Points...)
	}
	c.draw(filled(fill), area)
	c.draw(stroked(faded(c.darker(fill, 0.7), 220), propLine), rim...)
}
