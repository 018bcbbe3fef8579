package mapart

import "math"

// car lies with its nose to the right.
func car(c canvas, w, h float64, r *chance) {
	paint, glass := mix(c.goods(r), c.Metal, 0.3), c.darker(c.Water, 0.5)
	x, y := w/2-0.1, min(h/2-0.14, w*0.23)
	for _, axle := range []float64{-x * 0.6, x * 0.58} {
		c.at(axle, 0).part(c.darker(c.Metal, 0.85), slab(x*0.32, 2*y+0.12, 0.06))
	}
	c.raised(1.4, paint, slab(2*x, 2*y, y*0.5))
	c.part(glass, roundRect(-x*0.68, -y*0.8, x*1.14, y*1.6, y*0.4))
	c.draw(stroked(paint, doorLine), line(-x*0.62, -y*0.7, -x*0.4, -y*0.55), line(-x*0.62, y*0.7, -x*0.4, y*0.55),
		line(x*0.4, -y*0.7, x*0.12, -y*0.55), line(x*0.4, y*0.7, x*0.12, y*0.55))
	c.part(lighter(paint, 0.18), roundRect(-x*0.46, -y*0.62, x*0.64, y*1.24, y*0.16))
	c.scored(line(x*0.52, -y*0.5, x*0.88, -y*0.36), line(x*0.52, y*0.5, x*0.88, y*0.36))
	c.part(c.bright(0xFFEFA8), ellipse(x*0.92, -y*0.6, 0.06, y*0.17), ellipse(x*0.92, y*0.6, 0.06, y*0.17))
}

func cargoContainer(c canvas, w, h float64, r *chance) {
	paint := mix(c.goods(r), c.Metal, 0.45)
	c.raised(2.2, c.darker(paint, 0.2), slab(w-0.12, h-0.14, 0))
	c.part(paint, slab(w-0.34, h-0.36, 0))
	c.turned(math.Pi/2).draw(stroked(c.darker(paint, 0.32), doorLine), boards(h-0.52, w-0.34, 0.2)...)
	for _, x := range []float64{-w/2 + 0.06, w/2 - 0.26} {
		c.part(c.Metal, rect(x, -h/2+0.07, 0.2, 0.2), rect(x, h/2-0.27, 0.2, 0.2))
	}
}

func console(c canvas, w, h float64, r *chance) {
	x, y := w/2-0.06, h/2-0.12
	c.raised(1.1, c.darker(c.Metal, 0.3), polygon(Point{-x + 0.16, -y}, Point{x - 0.16, -y}, Point{x, -y + 0.2},
		Point{x, y}, Point{-x, y}, Point{-x, -y + 0.2}))
	for _, at := range spaced(w-0.4, 0.55) {
		screen := c.at(at, -y+0.27)
		screen.part(c.Glow, slab(0.44, 0.3, 0.03))
		screen.scored(polyline(Point{-0.17, 0.05}, Point{-0.07, r.between(-0.1, 0)}, Point{0.04, r.between(0, 0.1)},
			Point{0.17, -0.06}))
	}
	for _, at := range spaced(w-0.4, 0.17) {
		c.part(c.goods(r), rect(at-0.05, y-0.21, 0.1, 0.1))
	}
}

func machine(c canvas, w, h float64, _ *chance) {
	c.raised(1.6, c.darker(c.Metal, 0.2), slab(w-0.16, h-0.16, 0.1))
	c.rod(mix(c.Accent, c.Metal, 0.3), 0.09,
		polyline(Point{-w * 0.15, 0}, Point{-w * 0.15, h * 0.31}, Point{w * 0.3, h * 0.31}))
	vent := c.at(w*0.29, -h*0.12)
	vent.part(lighter(c.Metal, 0.2), slab(w*0.2, h*0.5, 0.03))
	vent.scored(boards(w*0.14, h*0.5, 0.1)...)
	c.part(c.Glow, circle(w*0.3, h*0.31, 0.11))
	gear, teeth := c.at(-w*0.15, -h*0.1).magnified(min(w, h)*0.27), Path{Closed: true}
	for i := range 40 {
		teeth.Points = append(teeth.Points, Point{}.around(1-0.2*float64(i/2%2), float64(i)*math.Pi/20))
	}
	gear.raised(0.6, lighter(c.Metal, 0.35), teeth)
	gear.scored(append(spokes(0.25, 0.58, 6), circle(0, 0, 0.58))...)
	gear.part(c.darker(c.Metal, 0.5), circle(0, 0, 0.25))
}

func glassTank(c canvas, r *chance) {
	fluid := mix(c.bright(0x7FDDA0), c.Glow, 0.3)
	c.raised(1.6, c.darker(c.Metal, 0.25), circle(0, 0, 0.44))
	c.scored(spokes(0.34, 0.44, 8)...)
	c.part(fluid, circle(0, 0, 0.34))
	c.askew(math.Pi, r).draw(Pen{c.darker(fluid, 0.45), faded(c.Ink, 90), fineLine}, ellipse(0, 0.05, 0.17, 0.09),
		circle(0, -0.08, 0.08))
	c.draw(stroked(white, doorLine), arc(0, 0, 0.27, 3.4, 4.6))
}

func reactor(c canvas, _ *chance) {
	c.raised(1.8, c.darker(c.Metal, 0.4), circle(0, 0, 0.45))
	c.part(c.Metal, circle(0, 0, 0.37))
	c.part(c.darker(c.Glow, 0.3), circle(0, 0, 0.27))
	for i := range 6 {
		clamp := c.turned(float64(i) * math.Pi / 3)
		clamp.part(lighter(c.Metal, 0.3), rect(0.22, -0.05, 0.26, 0.1))
		clamp.draw(filled(c.Accent), rect(0.39, -0.035, 0.05, 0.07))
	}
	c.glowing(c.Glow, 0.34)
	c.part(c.Glow, circle(0, 0, 0.17))
	c.draw(filled(lighter(c.Glow, 0.75)), circle(0, 0, 0.09))
}

func workbench(c canvas, w, h float64, r *chance) {
	top := c.Wood
	if c.built {
		top = lighter(c.Metal, 0.45)
	}
	c.raised(1, top, slab(w-0.12, h-0.22, 0.02))
	c.part(c.darker(top, 0.25), rect(-w/2+0.06, -h/2+0.11, w-0.12, 0.12))
	for i, x := range spaced(w-0.36, 0.42) {
		if on := c.at(x, r.between(0, 0.12)).askew(1, r); i%2 == 0 {
			on.part(lighter(c.Water, 0.7), circle(0, 0, 0.13))
			on.part(c.goods(r), circle(0, 0, 0.08))
		} else {
			on.rod(c.darker(c.Wood, 0.3), 0.035, line(0, -0.1, 0, 0.18))
			on.part(c.Metal, rect(-0.1, -0.17, 0.2, 0.1))
		}
	}
}

func lockers(c canvas, w, h float64, _ *chance) {
	paint, doors := mix(c.Metal, c.Water, 0.3), spaced(w-0.1, 0.47)
	c.raised(1.6, c.darker(paint, 0.3), slab(w-0.1, h-0.26, 0))
	for _, x := range doors {
		door := c.at(x, 0)
		door.part(paint, slab((w-0.1)/float64(len(doors))-0.07, h-0.36, 0))
		door.at(0, -h*0.14).scored(boards(0.22, 0.28, 0.07)...)
		door.draw(stroked(c.Ink, doorLine), line(0.1, 0.1, 0.1, 0.19))
	}
}
