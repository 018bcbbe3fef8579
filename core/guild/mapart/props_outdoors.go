package mapart

import "math"

// crown is the leaves of a tree or a bush, lit from the top left.
func crown(c canvas, radius, height float64, lobes int, r *chance) {
	leaf := mix(c.Leaf, c.Glow, r.between(0, 0.14))
	c.raised(height, c.darker(leaf, 0.16), scalloped(0, 0, radius, lobes, r))
	c.draw(Pen{leaf, faded(c.Ink, 90), fineLine}, scalloped(-radius*0.08, -radius*0.1, radius*0.72, lobes-2, r))
	c.draw(Pen{lighter(leaf, 0.18), faded(c.Ink, 70), fineLine},
		scalloped(-radius*0.14, -radius*0.18, radius*0.38, max(lobes-5, 4), r))
}

func tree(c canvas, r *chance) { crown(c, r.between(0.46, 0.52), 2.6, 11, r) }

func bush(c canvas, r *chance) {
	if crown(c, r.between(0.38, 0.45), 0.9, 8, r); r.oneIn(3) {
		c.askew(math.Pi, r).draw(filled(c.Accent), circle(0.2, 0.05, 0.035), circle(-0.1, 0.2, 0.035),
			circle(-0.05, -0.2, 0.035))
	}
}

func cactus(c canvas, r *chance) {
	c = c.askew(0.2, r)
	limbs := []Path{line(0, 0.34, 0, -0.34),
		polyline(Point{0, 0.14}, Point{-0.28, 0.14}, Point{-0.28, -0.14}).smoothed(2),
		polyline(Point{0, 0.02}, Point{0.28, 0.02}, Point{0.28, -0.24}).smoothed(2)}
	c.shadow(1, ellipse(0.04, 0.34, 0.26, 0.08))
	c.rod(c.Leaf, 0.17, limbs...)
	c.scored(limbs...)
}

func boulder(c canvas, r *chance) {
	rock := blob(0, 0, 0.4, 8, 0.14, r)
	c.raised(1.3, c.darker(c.Stone, 0.2), rock)
	top, edges := Path{Closed: true}, []Path{}
	for i, p := range rock.Points {
		if top.Points = append(top.Points, p.toward(Point{-0.1, -0.12}, r.between(0.3, 0.5))); i%2 == 0 {
			edges = append(edges, polyline(p, top.Points[i]))
		}
	}
	c.draw(filled(lighter(c.Stone, 0.15)), top)
	c.scored(append(edges, top)...)
}

func stalagmites(c canvas, r *chance) {
	c = c.askew(math.Pi, r)
	for _, cone := range [][3]float64{{0.27, 0.2, 0.16}, {-0.25, 0.26, 0.12}, {-0.04, -0.1, 0.32}} {
		x, y, radius := cone[0], cone[1], cone[2]
		c.raised(radius*5, c.darker(c.Stone, 0.25), blob(x, y, radius, 9, 0.14, r))
		c.draw(Pen{c.Stone, faded(c.Ink, 140), fineLine}, blob(x, y, radius*0.62, 7, 0.14, r))
		c.draw(Pen{lighter(c.Stone, 0.5), faded(c.Ink, 140), fineLine}, blob(x, y, radius*0.26, 6, 0.1, r))
	}
}

func crystals(c canvas, r *chance) {
	gem := mix(c.bright(0x9A7BE0), c.Water, r.between(0, 0.7))
	c.glowing(gem, 0.58)
	for i := range 6 {
		on, long := c.turned(float64(i)*2.4+r.between(0, 0.5)), r.between(0.36, 0.5)-float64(i)*0.02
		on.raised(0.5, gem, polygon(Point{-0.04, 0}, Point{0.03, -0.07}, Point{long - 0.13, -0.1}, Point{long, 0},
			Point{long - 0.13, 0.1}, Point{0.03, 0.07}))
		on.draw(filled(lighter(gem, 0.55)), polygon(Point{0.02, 0}, Point{long - 0.14, -0.075}, Point{long - 0.04, 0}))
	}
}

func mushrooms(c canvas, r *chance) {
	c = c.askew(math.Pi, r)
	for _, one := range [][3]float64{{0.24, 0.16, 0.13}, {-0.1, 0.27, 0.1}, {-0.1, -0.12, 0.22}} {
		on := c.at(one[0], one[1]).magnified(one[2])
		on.raised(0.6, mix(c.Accent, c.linen(), 0.15), circle(0, 0, 1))
		on.draw(Pen{c.linen(), faded(c.Ink, 70), fineLine}, circle(-0.4, -0.25, 0.22), circle(0.4, -0.2, 0.17),
			circle(0, 0.48, 0.19))
	}
}

func fallenLog(c canvas, w, h float64, r *chance) {
	c = c.askew(0.04, r)
	bark, thick := c.darker(c.Wood, 0.3), h*0.29
	c.rod(bark, 0.12, line(-w*0.1, 0, -w*0.1-0.22, -thick-0.14))
	c.raised(1, bark, slab(w-0.24, 2*thick, 0.12))
	for _, x := range spaced(w-0.8, 0.22) {
		y := r.between(-0.75, 0.75) * thick
		c.scored(line(x-0.25, y, x+0.2, y+r.between(-0.02, 0.02)))
	}
	c.draw(c.outlined(lighter(c.Wood, 0.4)), ellipse(w/2-0.22, 0, 0.14, thick))
	c.scored(ellipse(w/2-0.22, 0, 0.07, thick/2))
}

func campfire(c canvas, r *chance) {
	c.glowing(c.bright(0xF7A531), 0.7)
	c.draw(filled(c.darker(c.Stone, 0.6)), circle(0, 0, 0.32))
	for i := range 9 {
		at := Point{}.around(0.35, float64(i)*2*math.Pi/9)
		c.part(c.Stone, blob(at.X, at.Y, 0.1, 6, 0.15, r))
	}
	c.rod(c.Wood, 0.06, spokes(0, 0.25, 5)...)
	c.flame(0.21, r)
}

func tent(c canvas, w, h float64, _ *chance) {
	x, y, cloth := w/2-0.22, h/2-0.16, mix(c.linen(), c.Wood, 0.25)
	for _, at := range spaced(2*y, 0.6) {
		c.draw(stroked(c.Ink, fineLine), line(-x-0.17, at*1.2, 0, at), line(x+0.17, at*1.2, 0, at))
	}
	c.raised(1.8, cloth, slab(2*x, 2*y, 0))
	c.part(c.darker(cloth, 0.18), polygon(Point{0, -y}, Point{x, -y}, Point{x, y}, Point{0, y - 0.45}))
	c.part(lighter(cloth, 0.3), polygon(Point{-x, y}, Point{0, y - 0.45}, Point{x, y}))
	c.part(c.darker(cloth, 0.75), polygon(Point{-x * 0.3, y}, Point{0, y - 0.42}, Point{x * 0.3, y}))
	c.draw(stroked(c.Ink, propLine), line(0, -y, 0, y-0.45))
}

func cart(c canvas, w, h float64, r *chance) {
	long, wide := w-0.6, h-0.32
	c.rod(c.Wood, 0.05, line(0, -wide*0.3, w/2-0.06, -wide*0.24), line(0, wide*0.3, w/2-0.06, wide*0.24))
	c = c.at(-0.22, 0)
	c.raised(0.6, c.darker(c.Wood, 0.55), roundRect(-0.35, -h/2+0.04, 0.7, 0.11, 0.04),
		roundRect(-0.35, h/2-0.15, 0.7, 0.11, 0.04))
	c.raised(1.2, c.darker(c.Wood, 0.2), slab(long, wide, 0))
	c.part(c.Wood, slab(long-0.14, wide-0.14, 0))
	c.scored(boards(long-0.14, wide-0.14, 0.14)...)
	sacks(c.at(-long*0.2, 0).magnified(0.6), r)
	barrel(c.at(long*0.24, 0).magnified(0.55), r)
}

func boat(c canvas, w, h float64, _ *chance) {
	hull := func(in float64) Path {
		x, y := w/2-in, h/2-in
		side := polyline(Point{-x, -y * 0.7}, Point{-x * 0.3, -y * 1.05}, Point{x * 0.55, -y},
			Point{x - in, 0}).smoothed(2)
		for i := len(side.Points) - 2; i >= 0; i-- {
			side.Points = append(side.Points, Point{side.Points[i].X, -side.Points[i].Y})
		}
		return polygon(side.Points...)
	}
	c.raised(0.8, c.Wood, hull(0.05))
	c.part(c.darker(c.Wood, 0.3), hull(0.14))
	for _, x := range spaced(w*0.66, 0.7) {
		c.at(x-w*0.08, 0).part(lighter(c.Wood, 0.15), slab(0.2, h*0.66, 0))
	}
	c.rod(lighter(c.Wood, 0.4), 0.04, line(-w*0.3, 0.14, w*0.2, -0.1))
}

func stall(c canvas, w, h float64, r *chance) {
	c.raised(1.6, c.Wood, slab(w-0.2, h-0.12, 0))
	for _, x := range spaced(w-0.34, 0.2) {
		c.part(c.goods(r), circle(x, h/2-0.19, 0.075))
	}
	stripes, dye := spaced(w-0.08, 0.27), mix(c.Accent, c.Water, math.Floor(r.between(0, 1.6))*0.8)
	half := (w - 0.08) / float64(len(stripes)) / 2
	for i, x := range stripes {
		cloth := dye
		if i%2 == 1 {
			cloth = c.linen()
		}
		c.part(cloth, polygon(append(arc(x, h/2-0.46, half, 0, math.Pi).Points, Point{x - half, -h/2 + 0.04},
			Point{x + half, -h/2 + 0.04})...))
	}
}

func trough(c canvas, w, h float64, _ *chance) {
	c.raised(0.8, c.darker(c.Wood, 0.15), slab(w-0.2, h-0.4, 0.03))
	c.part(c.Water, slab(w-0.4, h-0.6, 0.02))
	c.draw(stroked(lighter(c.Water, 0.6), propLine), line(-0.45, -0.06, -0.1, -0.06), line(0.05, 0.07, 0.45, 0.07))
}

func barricade(c canvas, w, h float64, r *chance) {
	if c.built {
		c.raised(1.1, c.Stone, slab(w-0.1, h-0.46, 0.04))
		c.part(c.bright(0xF2C230), slab(w-0.26, 0.22, 0))
		for _, x := range spaced(w-0.36, 0.3) {
			c.draw(filled(c.Ink), polygon(Point{x, -0.11}, Point{x + 0.11, -0.11},
				Point{x, 0.11}, Point{x - 0.11, 0.11}))
		}
		return
	}
	for _, x := range spaced(w-0.16, 0.3) {
		c.at(x, 0).askew(0.3, r).raised(0.9, c.Wood, polygon(Point{-0.06, -h * 0.36}, Point{0.06, -h * 0.36},
			Point{0.06, h * 0.26}, Point{0, h * 0.45}, Point{-0.06, h * 0.26}))
	}
	c.at(0, -0.06).askew(0.05, r).raised(0.6, c.darker(c.Wood, 0.25), slab(w-0.08, 0.19, 0.05))
}

func lampPost(c canvas, _ *chance) {
	c.glowing(c.Glow, 0.75)
	c.raised(2, c.darker(c.Metal, 0.55), circle(0, 0, 0.22))
	c.part(lighter(c.Glow, 0.4), slab(0.25, 0.25, 0))
	c.draw(stroked(c.Ink, fineLine), spokes(0, 0.17, 4)...)
}
