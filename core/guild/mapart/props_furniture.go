package mapart

import "math"

func crate(c canvas, r *chance) {
	c = c.askew(0.14, r).magnified(r.between(0.92, 1.04))
	if c.built {
		c.raised(1.2, mix(c.Metal, c.Accent, r.between(0, 0.45)), slab(0.76, 0.76, 0.09))
		c.part(lighter(c.Metal, 0.3), slab(0.5, 0.5, 0.04))
		c.scored(append(spokes(0.35, 0.48, 4), boards(0.3, 0.4, 0.1)...)...)
		return
	}
	c.raised(1.2, c.Wood, slab(0.76, 0.76, 0))
	c.part(c.darker(c.Wood, 0.14), slab(0.56, 0.56, 0))
	c.scored(boards(0.56, 0.56, 0.14)...)
	c.part(c.Wood, polygon(Point{-0.28, 0.28}, Point{-0.28, 0.2}, Point{0.2, -0.28}, Point{0.28, -0.28},
		Point{0.28, -0.2}, Point{-0.2, 0.28}))
}

func barrel(c canvas, r *chance) {
	c = c.askew(math.Pi, r)
	side := c.Wood
	if c.built {
		side = mix(c.Metal, c.goods(r), 0.5)
	}
	c.raised(1.2, c.darker(side, 0.22), circle(0, 0, 0.37))
	c.part(side, circle(0, 0, 0.28))
	if !c.built {
		c.scored(append(spokes(0.28, 0.37, 12), line(-0.26, -0.1, 0.26, -0.1), line(-0.26, 0.1, 0.26, 0.1))...)
	}
	c.part(c.darker(side, 0.5), circle(0.13, 0, 0.045))
}

func sacks(c canvas, r *chance) {
	c = c.askew(math.Pi, r)
	for _, at := range []Point{{-0.19, -0.1}, {0.2, -0.1}, {0, 0.16}} {
		on, cloth := c.at(at.X, at.Y).turned(at.Y*9+r.between(-0.3, 0.3)), mix(c.linen(), c.Wood, r.between(0.3, 0.6))
		on.part(cloth, polygon(Point{0, -0.18}, Point{-0.09, -0.33}, Point{0.09, -0.33}))
		on.raised(0.7, cloth, slab(0.35, 0.48, 0.14))
		on.scored(line(-0.03, -0.22, -0.08, -0.1), line(0.03, -0.22, 0.07, -0.12))
	}
}

func chest(c canvas, _ *chance) {
	c.raised(1, c.darker(c.Wood, 0.2), slab(0.78, 0.54, 0.05))
	c.scored(boards(0.78, 0.54, 0.14)...)
	c.part(c.Metal, rect(-0.29, -0.27, 0.09, 0.54), rect(0.2, -0.27, 0.09, 0.54))
	c.part(c.Glow, roundRect(-0.07, 0.15, 0.14, 0.17, 0.03))
}

// tableware is a plate or a mug.
func tableware(c canvas, r *chance) {
	if c = c.askew(math.Pi, r); r.oneIn(2) {
		c.part(c.linen(), circle(0, 0, 0.11))
		c.scored(circle(0, 0, 0.06))
		return
	}
	c.draw(stroked(c.Ink, propLine), line(0, 0, 0.1, 0))
	c.part(c.Metal, circle(0, 0, 0.06))
}

func table(c canvas, w, h float64, r *chance) {
	c.raised(1, c.Wood, slab(w-0.16, h-0.22, 0.05))
	if !c.built {
		c.scored(boards(w-0.16, h-0.22, 0.2)...)
	}
	for _, x := range spaced(w-0.4, 0.55) {
		tableware(c.at(x, r.between(-1, 1)*(h/2-0.3)), r)
	}
}

func roundTable(c canvas, r *chance) {
	c = c.askew(math.Pi, r)
	c.raised(1, c.Wood, circle(0, 0, 0.44))
	c.scored(circle(0, 0, 0.37))
	tableware(c.at(-0.15, 0.05), r)
	tableware(c.at(0.16, -0.08), r)
}

func chair(c canvas, r *chance) {
	c = c.askew(0.25, r)
	c.raised(0.6, lighter(c.Wood, 0.12), roundRect(-0.21, -0.1, 0.42, 0.44, 0.09))
	c.draw(c.outlined(c.darker(c.Wood, 0.25)), roundRect(-0.24, -0.17, 0.48, 0.12, 0.05))
}

func bench(c canvas, w, h float64, _ *chance) {
	c.raised(0.6, lighter(c.Wood, 0.1), slab(w-0.2, h-0.56, 0.04))
	c.scored(boards(w-0.2, h-0.56, 0.15)...)
	c.draw(c.outlined(c.darker(c.Wood, 0.25)), roundRect(-w/2+0.07, -h/2+0.22, w-0.14, 0.11, 0.04))
}

func counter(c canvas, w, h float64, r *chance) {
	c.raised(1.3, c.darker(c.Wood, 0.28), slab(w-0.04, h-0.24, 0.04))
	c.part(c.Wood, slab(w-0.18, h-0.42, 0))
	for _, x := range spaced(w-0.3, 0.45) {
		if on := c.at(x, r.between(-0.13, 0.13)); r.oneIn(2) {
			on.part(c.goods(r), circle(0, 0, 0.075))
			on.scored(circle(0, 0, 0.025))
		} else if r.oneIn(2) {
			tableware(on, r)
		}
	}
}

func shelves(c canvas, w, h float64, r *chance) {
	frame, widest, faint := c.darker(c.Wood, 0.3), 0.2, 0.3
	if c.built { // it holds cartons, and not books
		frame, widest, faint = c.darker(c.Metal, 0.2), 0.55, 0.75
	}
	c.raised(1.6, frame, slab(w-0.08, h-0.24, 0))
	for _, y := range spaced(h-0.32, 0.34) {
		for x := -w/2 + 0.11; x < w/2-0.3; {
			thick, tall := min(r.between(widest/2, widest), w/2-0.1-x), r.between(0.19, 0.27)
			if !r.oneIn(7) {
				c.part(mix(c.goods(r), c.Wood, faint), rect(x, y+0.13-tall, thick, tall))
			}
			x += thick
		}
	}
	c.scored(boards(w-0.08, h-0.32, 0.34)...)
}

func desk(c canvas, w, h float64, r *chance) {
	c.raised(1, c.darker(c.Wood, 0.15), slab(w-0.16, h-0.22, 0.04))
	c.part(mix(c.Leaf, c.Wood, 0.25), slab(w*0.42, h-0.48, 0))
	for _, x := range []float64{0, -w * 0.33} {
		page := c.at(x, 0).askew(0.4, r)
		page.part(c.linen(), slab(0.27, 0.35, 0))
		page.scored(boards(0.16, 0.3, 0.075)...)
	}
	if c.built {
		c.at(w*0.32, -0.08).turned(0.4).part(c.Glow, slab(0.36, 0.16, 0.02))
		return
	}
	c.part(c.darker(c.Metal, 0.6), circle(w*0.32, -0.1, 0.06))
	c.rod(c.linen(), 0.03, line(w*0.32, -0.1, w*0.32+0.12, 0.14))
}

func bed(c canvas, w, h float64, _ *chance) {
	c.raised(0.8, c.darker(c.Wood, 0.2), slab(w-0.12, h-0.14, 0.04))
	c.part(c.linen(), slab(w-0.24, h-0.32, 0.05))
	for _, x := range spaced(w-0.24, 0.8) {
		c.at(x, -h/2+0.37).part(lighter(c.linen(), 0.6), slab(0.54, 0.28, 0.1))
	}
	c.part(mix(c.Accent, c.linen(), 0.2), roundRect(-w/2+0.09, -h/2+0.62, w-0.18, h-0.76, 0.05))
	c.part(mix(c.Accent, c.linen(), 0.65), rect(-w/2+0.09, -h/2+0.6, w-0.18, 0.16))
}

func rug(c canvas, w, h float64, _ *chance) {
	cloth, thread := mix(c.Accent, c.Floor, 0.3), mix(c.Glow, c.linen(), 0.5)
	if c.SaveInk {
		cloth, thread = white, c.Hatch
	}
	c.scored(boards(w-0.14, h-0.3, 0.09)...)
	c.part(cloth, slab(w-0.36, h-0.3, 0))
	diamond := func(k float64) Path {
		return polygon(Point{-w * k, 0}, Point{0, -h * k}, Point{w * k, 0}, Point{0, h * k})
	}
	c.draw(stroked(thread, propLine), slab(w-0.6, h-0.54, 0), diamond(0.25), diamond(0.12))
}

func hearth(c canvas, w, h float64, r *chance) {
	c.raised(1.4, c.Stone, rect(-w/2+0.06, -h/2, w-0.12, h-0.14))
	c.turned(math.Pi/2).at(-0.07, 0).scored(boards(h-0.14, w-0.12, 0.27)...)
	c.part(c.darker(c.Stone, 0.75), roundRect(-w/2+0.33, -h/2+0.2, w-0.66, h-0.44, 0.1))
	c.rod(c.Wood, 0.08, line(-0.33, 0.1, 0.3, -0.1), line(-0.3, -0.12, 0.33, 0.1))
	c.flame(0.27, r)
}

func piano(c canvas, w, h float64, _ *chance) {
	c.raised(1.4, c.darker(c.Wood, 0.55), rect(-w/2+0.1, -h/2+0.08, w-0.2, h-0.24))
	keys := c.at(0, h/2-0.33)
	keys.part(c.linen(), slab(w-0.4, 0.26, 0))
	var sharps []Path
	for i, x := range spaced(w-0.5, 0.1) {
		if i%7 != 2 && i%7 != 6 {
			sharps = append(sharps, rect(x-0.025, -0.13, 0.05, 0.16))
		}
	}
	keys.draw(filled(c.Ink), sharps...)
	c.at(0, -0.17).part(c.linen(), slab(0.4, 0.18, 0))
}
