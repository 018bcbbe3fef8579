package mapart

import "math"

func column(c canvas, _ *chance) {
	c.raised(0.5, c.darker(c.Stone, 0.12), slab(0.66, 0.66, 0.03))
	c.raised(1.8, lighter(c.Stone, 0.3), circle(0, 0, 0.27))
	c.scored(append(spokes(0.19, 0.27, 12), circle(0, 0, 0.19))...)
}

func statue(c canvas, _ *chance) {
	marble := lighter(c.Stone, 0.55)
	c.raised(1, c.darker(c.Stone, 0.3), circle(0, 0, 0.44))
	c.scored(circle(0, 0, 0.38))
	c.rod(marble, 0.035, line(0.25, -0.36, 0.25, 0.26))
	c.raised(0.8, marble, polygon(Point{-0.16, -0.14}, Point{0.15, -0.14}, Point{0.28, 0}, Point{0.24, 0.06},
		Point{0.12, -0.02}, Point{0.17, 0.32}, Point{-0.19, 0.32}, Point{-0.13, 0.1}, Point{-0.21, 0.08}))
	c.scored(line(-0.04, 0.06, -0.07, 0.32), line(0.04, 0.06, 0.06, 0.32))
	c.draw(c.outlined(marble), circle(0, -0.24, 0.1))
}

func altar(c canvas, w, h float64, _ *chance) {
	c.raised(0.4, c.darker(c.Stone, 0.15), slab(w-0.08, h-0.1, 0))
	c.raised(1, lighter(c.Stone, 0.35), slab(w-0.3, h-0.32, 0))
	c.part(c.Accent, slab(w*0.3, h-0.2, 0))
	c.part(c.Glow, circle(0, 0, 0.14))
	c.scored(circle(0, 0, 0.08))
	for _, x := range []float64{-w/2 + 0.36, w/2 - 0.36} {
		c.at(x, 0).glowing(c.Glow, 0.22)
		c.part(c.linen(), circle(x, 0, 0.065))
		c.draw(filled(c.bright(0xE2592A)), circle(x, 0, 0.03))
	}
}

func throne(c canvas, _ *chance) {
	gilt := mix(c.Glow, c.Wood, 0.35)
	c.raised(1.2, gilt, slab(0.78, 0.76, 0.06))
	c.part(c.Accent, roundRect(-0.24, -0.2, 0.48, 0.6, 0.07))
	c.draw(c.outlined(gilt), polygon(Point{-0.39, -0.2}, Point{-0.42, -0.46}, Point{-0.2, -0.36}, Point{0, -0.49},
		Point{0.2, -0.36}, Point{0.42, -0.46}, Point{0.39, -0.2}))
	c.part(lighter(gilt, 0.4), circle(-0.32, 0.32, 0.08), circle(0.32, 0.32, 0.08))
}

func coffin(c canvas, w, h float64, _ *chance) {
	lid := func(in float64) Path {
		x, y := w/2-in, h/2-in
		return polygon(Point{-x * 0.55, -y}, Point{x * 0.55, -y}, Point{x, -y * 0.45}, Point{x * 0.6, y},
			Point{-x * 0.6, y}, Point{-x, -y * 0.45})
	}
	c.raised(1, c.darker(c.Stone, 0.2), lid(0.09))
	c.part(lighter(c.Stone, 0.2), lid(0.18))
	c.draw(stroked(c.darker(c.Stone, 0.6), doorLine), line(0, -h*0.28, 0, h*0.16), line(-0.15, -h*0.17, 0.15, -h*0.17))
}

func gravestone(c canvas, r *chance) {
	c = c.at(0, 0.1).askew(0.18, r).magnified(1.2)
	c.raised(1.2, lighter(c.Stone, 0.15),
		polygon(append(arc(0, -0.08, 0.27, math.Pi, 2*math.Pi).Points, Point{0.27, 0.2}, Point{-0.27, 0.2})...))
	c.draw(stroked(c.darker(c.Stone, 0.65), propLine), line(0, -0.22, 0, 0.1), line(-0.1, -0.11, 0.1, -0.11))
}

func brazier(c canvas, r *chance) {
	c.glowing(c.bright(0xF7A531), 0.62)
	c.rod(c.Metal, 0.06, spokes(0.2, 0.42, 4)...)
	c.raised(1, c.darker(c.Metal, 0.3), circle(0, 0, 0.32))
	c.part(c.darker(c.Metal, 0.8), circle(0, 0, 0.25))
	c.flame(0.23, r)
}

func fountain(c canvas, _ *chance) {
	c.raised(0.9, lighter(c.Stone, 0.2), circle(0, 0, 0.47))
	c.scored(spokes(0.39, 0.47, 14)...)
	c.draw(c.outlined(c.Water), circle(0, 0, 0.39))
	c.draw(stroked(lighter(c.Water, 0.6), propLine), append(spokes(0.14, 0.23, 8), arc(0, 0, 0.3, 0.2, 1.5),
		arc(0, 0, 0.3, 2.2, 3.6), arc(0, 0, 0.3, 4.3, 5.7))...)
	c.raised(1, lighter(c.Stone, 0.3), circle(0, 0, 0.11))
	c.part(lighter(c.Water, 0.5), circle(0, 0, 0.055))
}

func well(c canvas, _ *chance) {
	c.raised(1, c.Stone, circle(0, 0, 0.44))
	c.scored(spokes(0.29, 0.44, 10)...)
	c.draw(c.outlined(c.darker(c.Water, 0.55)), circle(0, 0, 0.29))
	c.part(c.Wood, slab(0.96, 0.1, 0.02))
	c.part(c.linen(), slab(0.18, 0.15, 0.02))
}

func bones(c canvas, r *chance) {
	c = c.askew(math.Pi, r)
	for _, at := range []Point{{0.14, 0.17}, {-0.12, 0.22}, {0.24, -0.12}} {
		c.at(at.X, at.Y).askew(1.5, r).rod(c.linen(), 0.045, line(-0.16, 0, 0.16, 0), line(-0.17, -0.025, -0.17, 0.025),
			line(0.17, -0.025, 0.17, 0.025))
	}
	skull := c.at(-0.14, -0.17)
	skull.part(c.linen(), polygon(append(arc(0, 0, 0.15, 2.2, 7.2).Points, Point{0.08, 0.2}, Point{-0.08, 0.2})...))
	skull.draw(filled(c.Ink), circle(-0.06, 0.03, 0.04), circle(0.06, 0.03, 0.04))
}

func magicCircle(c canvas, r *chance) {
	c.glowing(c.Glow, 0.49)
	points := Path{Closed: true}
	for i := range 7 {
		points.Points = append(points.Points, Point{}.around(0.36, float64(i)*6*math.Pi/7-math.Pi/2))
	}
	pen := stroked(c.darker(c.Accent, 0.15), doorLine)
	if c.SaveInk {
		pen = stroked(c.Hatch, propLine)
	}
	c.draw(pen, circle(0, 0, 0.45), circle(0, 0, 0.36), points)
	pen.Width = propLine
	for i := range 21 {
		c.turned(float64(i)*2*math.Pi/21).draw(pen, polyline(Point{0.385, -0.02}, Point{0.425, r.between(-0.02, 0.02)},
			Point{r.between(0.38, 0.42), 0.02}))
	}
}
