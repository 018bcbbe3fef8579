package mapart

import (
	"math"

	"guildhall/core/guild/grid"
)

func (s *sheet) drawFloors() {
	s.draw(filled(s.Floor), rect(float64(s.near.Min.X), float64(s.near.Min.Y), float64(s.near.Dx()),
		float64(s.near.Dy())))
	var used [grid.Void + 1]bool
	for _, here := range s.spots {
		used[here.ground] = true
	}
	// Square patches go underneath, so that no gap opens where three wandering borders meet.
	for _, wanders := range []bool{false, true} {
		for _, surface := range grid.Surfaces() {
			has := func(here spot) bool { return here.ground == surface }
			switch {
			case !used[surface]:
			case blends(surface) && !wanders:
				s.draw(filled(s.ground(surface)), s.outline(has, straight, 0)...)
			case blends(surface):
				s.drawSurface(surface, s.outline(has, s.bank, 0), s.where(has))
			case wanders:
				s.drawSurface(surface, s.outline(has, straight, 0), s.where(has))
			}
		}
	}
}

// texture is the marks on a surface, gathered so that each kind is one shape.
type texture struct{ dark, light, lines, specks []Path }

func (s *sheet) drawSurface(surface grid.Surface, area []Path, cells []grid.Cell) {
	if len(cells) == 0 {
		return
	}
	colour := s.ground(surface)
	edge := faded(mix(colour, s.Ink, 0.7), 130)
	if surface == grid.Usual {
		edge.A = 0
	}
	s.draw(Pen{colour, edge, fineLine}, area...)
	if s.style.Plain {
		return
	}
	var t texture
	for _, c := range cells {
		t.add(surface, c, s.built)
	}
	on, ink := s.within(area), faded(s.darker(colour, 0.68), 125)
	if s.SaveInk {
		ink = faded(black, 95)
	} else {
		on.draw(filled(faded(s.darker(colour, 0.4), 44)), t.dark...)
		on.draw(filled(faded(lighter(colour, 0.6), 70)), t.light...)
	}
	on.draw(stroked(ink, fineLine), t.lines...)
	on.draw(filled(ink), t.specks...)
	if surface == grid.Asphalt {
		s.drawRoadLines(cells)
	}
	if surface == grid.Carpet {
		on.draw(stroked(faded(s.darker(colour, 0.3), 150), 0.3), area...)
		on.draw(stroked(faded(s.Glow, 170), 0.1), area...)
	}
}

// drawRoadLines paints dashes down the middle of a long strip of asphalt.
func (s *sheet) drawRoadLines(cells []grid.Cell) {
	isRoad := func(t grid.Terrain, surface grid.Surface) bool {
		return surface == grid.Asphalt && t != grid.Wall && !isLow(t)
	}
	for _, c := range cells {
		var runs [4]int
		for i, d := range sides {
			runs[i] = s.run(c, d, isRoad)
		}
		for turn := range 2 {
			before, after := runs[3*turn], runs[2-turn]
			if spare := after - before; (spare == 0 || spare == 1) && before >= 1 && after < farthest-1 &&
				runs[1-turn]+runs[3-turn] >= 2*farthest-1 {
				on := s.at(float64(c.X)+0.5, float64(c.Y)+0.5).turned(-float64(turn) * math.Pi / 2)
				on.draw(filled(faded(s.tint(0xF7E9B0), 220)), rect(-0.28, float64(spare)/2-0.05, 0.56, 0.1))
			}
		}
	}
}

// shade makes a slab or a board darker or lighter than the rest, now and then.
func (t *texture) shade(piece Path, r *chance) {
	switch n := r.between(0, 1); {
	case n < 0.28:
		t.dark = append(t.dark, piece)
	case n < 0.5:
		t.light = append(t.light, piece)
	}
}

func (t *texture) speckle(p Point, count int, size float64, r *chance) {
	for range count {
		t.specks = append(t.specks, blob(p.X+r.between(0, 1), p.Y+r.between(0, 1), size*r.between(0.6, 1.3), 5, 0, r))
	}
}

func (t *texture) crack(p Point, r *chance) {
	at, angle := p.add(r.between(0.1, 0.9), r.between(0.1, 0.9)), r.between(0, 2*math.Pi)
	path := polyline(at)
	for range 4 {
		at = at.around(r.between(0.07, 0.15), angle+r.between(-0.9, 0.9))
		path.Points = append(path.Points, at)
	}
	t.lines = append(t.lines, path, polyline(path.Points[2], path.Points[2].around(0.13, angle+1.2)))
}

func (t *texture) mottle(p Point, r *chance) {
	// A drift of small dabs, lying level as a brush would leave them.
	at, dabs := p.add(r.between(0.2, 0.8), r.between(0.2, 0.8)), &t.dark
	if r.oneIn(2) {
		dabs = &t.light
	}
	for range int(r.between(0, 4.5)) {
		width := r.between(0.07, 0.24)
		*dabs = append(*dabs, ellipse(at.X+r.between(-0.3, 0.3), at.Y+r.between(-0.2, 0.2), width, width*0.42))
	}
}

func tuft(p Point, height float64, r *chance) []Path {
	var blades []Path
	for i := -1.0; i <= 1; i++ {
		root := p.add(i*height*0.25, 0)
		blades = append(blades, polyline(root, root.around(height*r.between(0.7, 1.2), i*0.45-math.Pi/2)))
	}
	return blades
}

func (t *texture) add(surface grid.Surface, c grid.Cell, built bool) {
	p, r := corner(c), chanceAt(c.X, c.Y, 5)
	somewhere := func() Point { return p.add(r.between(0.1, 0.9), r.between(0.15, 0.9)) }
	switch surface {
	case grid.Usual, grid.Roof:
		if t.speckle(p, int(r.between(0, 3)), 0.013, r); !built && r.oneIn(12) {
			t.crack(p, r)
		}
	case grid.Stone:
		slab := roundRect(p.X+0.045, p.Y+0.045, 0.91, 0.91, 0.07)
		if t.shade(slab, r); r.oneIn(7) {
			t.crack(p, r)
		}
		if !built {
			t.lines = append(t.lines, polyline(p.add(r.between(0.3, 0.7), 0.94), p.add(0.88, 0.94), p.add(0.94, 0.88),
				p.add(0.94, r.between(0.3, 0.7))))
		}
		t.speckle(p, 2, 0.012, r)
	case grid.Planks:
		t.addPlanks(c)
	case grid.Tiles:
		t.dark = append(t.dark, rect(p.X, p.Y, 0.5, 0.5), rect(p.X+0.5, p.Y+0.5, 0.5, 0.5))
	case grid.Carpet:
		t.light = append(t.light, polygon(p.add(0.5, 0.3), p.add(0.7, 0.5), p.add(0.5, 0.7), p.add(0.3, 0.5)))
		t.dark = append(t.dark, polygon(p.add(0, -0.12), p.add(0.12, 0), p.add(0, 0.12), p.add(-0.12, 0)))
	case grid.Metal:
		t.shade(rect(p.X+0.04, p.Y+0.04, 0.92, 0.92), r)
		for _, d := range legCorners {
			t.specks = append(t.specks, rect(p.X+0.1+0.76*float64(d.X), p.Y+0.1+0.76*float64(d.Y), 0.04, 0.04))
		}
		for y, vent := 0.32, r.oneIn(11); vent && y < 0.7; y += 0.09 {
			t.lines = append(t.lines, line(p.X+0.28, p.Y+y, p.X+0.72, p.Y+y))
		}
	case grid.Cobbles:
		for i := range 9 {
			x, y := p.X+(float64(i%3)+0.5*float64((c.Y+i/3)&1))/3, p.Y+(float64(i/3)+0.5)/3
			stone := blob(x, y, 0.16, 6, 0.14, r).smoothed(1)
			if t.shade(stone, r); r.oneIn(2.6) {
				t.lines = append(t.lines, stone)
			}
		}
	case grid.Asphalt:
		if t.speckle(p, 7, 0.012, r); r.oneIn(9) {
			t.crack(p, r)
		}
	case grid.Rock:
		t.mottle(p, r)
		if t.speckle(p, 3, 0.014, r); r.oneIn(6) {
			t.crack(p, r)
		}
	case grid.Dirt:
		t.mottle(p, r)
		if t.speckle(p, 3, 0.016, r); r.oneIn(4) {
			at := somewhere()
			t.lines = append(t.lines, blob(at.X, at.Y, 0.045, 6, 0.25, r))
		}
	case grid.Grass, grid.Foliage:
		t.mottle(p, r)
		for range int(r.between(0.4, 2.8)) {
			t.lines = append(t.lines, tuft(somewhere(), 0.11, r)...)
		}
	case grid.Sand, grid.Snow:
		if t.mottle(p, r); r.oneIn(3) {
			at := somewhere()
			t.lines = append(t.lines, polyline(at.add(-0.3, 0.03), at.add(-0.1, -0.05), at.add(0.1, 0.05),
				at.add(0.3, -0.02)).smoothed(2))
		}
		if surface == grid.Sand {
			t.speckle(p, 5, 0.011, r)
		}
	case grid.Void:
		t.light = append(t.light, circle(p.X+r.between(0, 1), p.Y+r.between(0, 1), 0.03))
	}
}

// addPlanks lays three boards across a square. Each is two squares long, and its ends are staggered.
func (t *texture) addPlanks(c grid.Cell) {
	const width = 1.0 / 3
	for i := range 3 {
		row := 3*c.Y + i
		x, y := float64(c.X), float64(row)*width
		joint := chanceAt(0, row, 6).between(0.15, 0.85)
		t.shade(rect(x, y, joint, width), chanceAt((c.X+row-1)>>1, row, 7))
		t.shade(rect(x+joint, y, 1-joint, width), chanceAt((c.X+row)>>1, row, 7))
		if i > 0 {
			t.lines = append(t.lines, line(x, y, x+1, y))
		}
		if (c.X+row)&1 == 0 {
			t.lines = append(t.lines, line(x+joint, y, x+joint, y+width))
		}
	}
}

func (s *sheet) drawGrid() {
	var lines []Path
	for x := s.near.Min.X; x <= s.near.Max.X; x++ {
		lines = append(lines, line(float64(x), float64(s.near.Min.Y), float64(x), float64(s.near.Max.Y)))
	}
	for y := s.near.Min.Y; y <= s.near.Max.Y; y++ {
		lines = append(lines, line(float64(s.near.Min.X), float64(y), float64(s.near.Max.X), float64(y)))
	}
	s.draw(stroked(s.Grid, 1.7/64), lines...)
}

// drawRubble marks difficult ground with loose stones, and in grass with weeds.
func (s *sheet) drawRubble() {
	difficult := func(here spot) bool { return here.terrain == grid.Difficult }
	var stones, weeds []Path
	for _, c := range s.where(difficult) {
		r, ground := chanceAt(c.X, c.Y, 8), s.spot(c).ground
		for i, p := range []Point{{0.26, 0.27}, {0.72, 0.22}, {0.52, 0.52}, {0.23, 0.74}, {0.76, 0.75}} {
			p = p.add(float64(c.X)+r.between(-0.09, 0.09), float64(c.Y)+r.between(-0.09, 0.09))
			if (ground == grid.Grass || ground == grid.Foliage) && i != 2 {
				weeds = append(weeds, tuft(p.add(0, 0.12), 0.24, r)...)
			} else {
				stones = append(stones, blob(p.X, p.Y, r.between(0.055, 0.14), 5, 0.25, r))
			}
		}
	}
	if len(stones) == 0 {
		return
	}
	s.draw(filled(faded(s.Shadow, s.Shadow.A/2)), s.outline(difficult, wandering, 0.04)...)
	s.shadow(0.5, stones...)
	s.draw(Pen{s.Stone, faded(s.Ink, 210), fineLine * 1.2}, stones...)
	s.draw(stroked(mix(s.Leaf, s.Ink, 0.6), propLine), weeds...)
}

// drawStairs draws treads across the way that a flight runs, darker toward its foot.
func (s *sheet) drawStairs() {
	isStair := func(t grid.Terrain, _ grid.Surface) bool { return t == grid.Stairs }
	for _, c := range s.where(func(here spot) bool { return here.terrain == grid.Stairs }) {
		var runs, walled [4]int
		for i, d := range sides {
			runs[i] = s.run(c, d, isStair)
			last := c.Add(d.X*runs[i], d.Y*runs[i])
			next := last.Add(d.X, d.Y)
			if t, _ := s.read(next); t == grid.Wall || s.barrier(grid.Between(last, next)) == grid.ThinWall {
				walled[i] = 1
			}
		}
		tall, wide := runs[0]+runs[2]+1, runs[1]+runs[3]+1
		across := wide > tall != (min(tall, wide) == 1 && max(tall, wide) > 2)
		if up, level := walled[0]*walled[2], walled[1]*walled[3]; up != level {
			across = up == 1
		}
		on, before, length := s.at(float64(c.X)+0.5, float64(c.Y)+0.5), runs[0], tall
		if across {
			on, before, length = on.turned(-math.Pi/2), runs[3], wide
		}
		tread := lighter(s.Stone, 0.55)
		if surface := s.spot(c).surface; surface != grid.Usual {
			tread = lighter(s.ground(surface), 0.2)
		}
		for i := range 4 {
			y, depth := float64(i)/4-0.5, float64(4*before+i)/float64(4*length)
			on.draw(filled(s.darker(tread, 0.34*depth)), rect(-0.505, y, 1.01, 0.25))
			on.draw(filled(s.Shadow), rect(-0.5, y, 1, 0.07))
			on.draw(stroked(s.Ink, propLine*0.8), line(-0.5, y, 0.5, y))
		}
	}
	s.draw(stroked(s.Ink, propLine),
		s.outline(func(here spot) bool { return here.terrain == grid.Stairs }, straight, 0)...)
}
