package mapart

import (
	"math"
	"slices"

	"guildhall/core/guild/grid"
)

// The shadow of a wall, as a multiple of a table's.
const wallHeight = 2.9

func solidOf(surface grid.Surface) func(spot) bool {
	return func(here spot) bool { return here.terrain == grid.Wall && here.surface == surface }
}

// masonry is the solid squares that are drawn as a wall with hatching: those that are built, and rock.
func masonry(here spot) bool { return here.terrain == grid.Wall && here.surface <= grid.Rock }

func (s *sheet) drawWalls() {
	walls := s.outline(masonry, func(inside, _ grid.Cell) bool { return s.spot(inside).surface == grid.Rock }, 0.075)
	roofs, space := s.outline(solidOf(grid.Roof), straight, 0), s.outline(solidOf(grid.Void), straight, 0)
	var thin, casting []Path
	for e, b := range s.edges {
		if b != grid.ThinWall && b != grid.SecretDoor && b != grid.Window {
			continue
		}
		from, to := s.ends(e)
		// Moved by the shadow's offset, this still reaches back to the foot of the wall.
		dx, dy := 0.045*wallHeight, 0.06*wallHeight
		casting = append(casting, rect(from.X-dx, from.Y-dy, to.X-from.X+dx+wallLine/2, to.Y-from.Y+dy+wallLine/2))
		thin = append(thin, polyline(from, to))
	}
	lines := slices.Concat(thin, walls, space)
	if s.neon {
		s.draw(stroked(faded(s.Glow, 40), 0.6), lines...)
	} else if !s.style.Plain { // the floor is duller toward a wall
		s.draw(stroked(faded(s.Shadow, s.Shadow.A/4), 0.62), lines...)
	}
	s.shadow(wallHeight, slices.Concat(casting, walls, roofs)...)
	if s.neon {
		s.draw(stroked(faded(s.Glow, 200), wallLine+0.06), lines...)
	}
	s.drawSpace(space)
	s.drawRoofs(roofs)
	if s.style.Paper {
		s.draw(filled(lighter(s.Solid, 0.78)), walls...)
	} else {
		s.draw(filled(s.Solid), walls...)
	}
	s.drawHatching(walls)
	s.draw(stroked(s.Ink, wallLine), lines...)
	s.drawThickets()
}

// ends are where an edge begins and ends. One on the map's rim is moved in far enough to be seen whole.
func (s *sheet) ends(e grid.Edge) (from, to Point) {
	w, h := s.m.Size()
	inward := func(p Point) Point {
		return Point{min(max(p.X, wallLine/2), float64(w)-wallLine/2), min(max(p.Y, wallLine/2), float64(h)-wallLine/2)}
	}
	return inward(corner(e.At)), inward(corner(e.Next(1).At))
}

// drawHatching shades a band behind the walls: with clusters of three strokes, or with a ruler where they are built.
func (s *sheet) drawHatching(walls []Path) {
	if len(walls) == 0 {
		return
	}
	on := s.within(walls)
	if s.style.Paper {
		on.draw(stroked(s.Solid, 0.8), walls...)
	} else if !s.SaveInk {
		on.draw(stroked(faded(mix(s.Solid, s.Ink, 0.3), 110), 0.7), walls...)
	}
	if s.style.Plain {
		return
	}
	var strokes []Path
	for _, c := range s.where(masonry) {
		var open []Point
		for _, d := range neighbours {
			if n := c.Add(d.X, d.Y); !masonry(s.spot(n)) {
				open = append(open, corner(n).add(0.5, 0.5))
			}
		}
		depth := func(p Point) float64 {
			least := 2.0
			for _, o := range open {
				least = min(least, math.Hypot(max(math.Abs(p.X-o.X)-0.5, 0), max(math.Abs(p.Y-o.Y)-0.5, 0)))
			}
			return least
		}
		if len(open) > 0 && s.built && s.spot(c).surface != grid.Rock {
			strokes = append(strokes, ruledHatching(c, depth)...)
		} else if len(open) > 0 {
			strokes = append(strokes, clusteredHatching(c, depth)...)
		}
	}
	on.draw(stroked(s.Hatch, 1.5/64), strokes...)
}

func ruledHatching(c grid.Cell, depth func(Point) float64) (strokes []Path) {
	const n = 6
	for i := range n * n {
		p := corner(c).add((float64(i%n)+0.5)/n, (float64(i/n)+0.5)/n)
		if depth(p) < 0.34 {
			strokes = append(strokes, polyline(p.add(-0.5/n, 0.5/n), p.add(0.5/n, -0.5/n)))
		}
	}
	return strokes
}

func clusteredHatching(c grid.Cell, depth func(Point) float64) (strokes []Path) {
	const n = 4
	r := chanceAt(c.X, c.Y, 11)
	for i := range n * n {
		p := corner(c).add((float64(i%n)+0.5)/n+r.between(-0.03, 0.03), (float64(i/n)+0.5)/n+r.between(-0.03, 0.03))
		// Neighbours lie roughly across each other, as in a basket.
		angle := float64((i+i/n)%2)*math.Pi/2 + math.Pi/4 + r.between(-0.6, 0.6)
		reach, lengths := r.between(0.33, 0.56), [3]float64{r.between(0.09, 0.14), 0.135, r.between(0.09, 0.14)}
		if depth(p) > reach {
			continue
		}
		for j, length := range lengths {
			middle := p.around(0.078*float64(j-1), angle+math.Pi/2)
			strokes = append(strokes, polyline(middle.around(-length, angle), middle.around(length, angle)))
		}
	}
	return strokes
}

func (s *sheet) drawSpace(area []Path) {
	var stars, clouds []Path
	for _, c := range s.where(solidOf(grid.Void)) {
		r := chanceAt(c.X, c.Y, 12)
		for range int(r.between(0, 3.5)) {
			stars = append(stars, circle(float64(c.X)+r.between(0, 1), float64(c.Y)+r.between(0, 1),
				r.between(0.008, 0.028)))
		}
		p := corner(c).add(r.between(0.2, 0.8), r.between(0.2, 0.8))
		if r.oneIn(12) {
			star := Path{Closed: true}
			for i := range 8 {
				star.Points = append(star.Points, p.around([]float64{0.14, 0.028}[i%2], float64(i)*math.Pi/4))
			}
			stars = append(stars, star)
		}
		if r.oneIn(3) {
			clouds = append(clouds, blob(p.X, p.Y, 0.8, 7, 0.3, r).smoothed(2))
		}
	}
	if s.SaveInk {
		s.draw(filled(white), area...)
		s.within(area).draw(filled(s.Hatch), stars...)
		s.drawHull(area)
		return
	}
	s.draw(filled(rgb(0x0E1428)), area...)
	s.within(area).draw(filled(faded(rgb(0x4A4C9A), 16)), clouds...)
	s.within(area).draw(filled(rgb(0xDDE6FA)), stars...)
	s.drawHull(area)
}

// drawHull lays plates round whatever borders on outer space.
func (s *sheet) drawHull(space []Path) {
	const thickness = 0.42
	on, void := s.within(space), solidOf(grid.Void)
	on.draw(stroked(s.Ink, 2*(thickness+doorLine)), space...)
	on.draw(stroked(lighter(s.Metal, 0.15), 2*thickness), space...)
	on.draw(stroked(s.darker(s.Metal, 0.35), thickness), space...)
	for _, c := range s.where(void) {
		for side, d := range sides {
			if beside := c.Add(d.X, d.Y); !void(s.spot(beside)) {
				plate := s.at(float64(c.X)+0.5, float64(c.Y)+0.5).turned(float64(side) * math.Pi / 2)
				plate.draw(stroked(s.Ink, fineLine), line(0, -0.5, 0, thickness-0.5))
				if chanceAt(c.X, c.Y, 16).oneIn(3) {
					plate.draw(filled(s.Accent), rect(0.1, -0.25, 0.3, 0.11))
				}
			}
		}
	}
}

// drawThickets covers solid foliage with the crowns of trees, one to a square.
func (s *sheet) drawThickets() {
	thicket := solidOf(grid.Foliage)
	cells := s.where(thicket)
	if len(cells) == 0 {
		return
	}
	crowns, centres := make([]Path, len(cells)), make([]Point, len(cells))
	for i, c := range cells {
		r, radius := chanceAt(c.X, c.Y, 13), 0.8
		for _, d := range sides {
			if s.spot(c.Add(d.X, d.Y)).terrain != grid.Wall {
				radius = 0.63
			}
		}
		centres[i] = corner(c).add(0.5+r.between(-0.3, 0.3)*(radius-0.3), 0.5+r.between(-0.3, 0.3)*(radius-0.3))
		crowns[i] = scalloped(centres[i].X, centres[i].Y, radius*r.between(0.92, 1.12), 9, r)
	}
	var under []Path // the dark between four crowns
	for c := range cellsOf(s.near.Inset(-1)) {
		if thicket(s.spot(c)) && thicket(s.spot(c.Add(1, 0))) && thicket(s.spot(c.Add(0, 1))) &&
			thicket(s.spot(c.Add(1, 1))) {
			under = append(under, rect(float64(c.X)+0.5, float64(c.Y)+0.5, 1, 1))
		}
	}
	s.shadow(wallHeight*1.3, slices.Concat(under, crowns)...)
	s.draw(stroked(s.Ink, wallLine), crowns...)
	s.draw(filled(s.darker(s.Leaf, 0.55)), under...)
	// They are laid in three rounds, so that they do not all overlap the same way like tiles.
	for round := range 3 {
		for i, c := range cells {
			r := chanceAt(c.X, c.Y, 14)
			if int(r.between(0, 3)) != round {
				continue
			}
			colour := s.Leaf
			if !s.SaveInk {
				colour = s.darker(mix(s.Leaf, s.Glow, r.between(0, 0.1)), 0.36-0.11*float64(round))
			}
			s.draw(Pen{colour, faded(s.Ink, 140), fineLine}, crowns[i])
			if !s.style.Plain && !s.SaveInk {
				s.draw(filled(faded(lighter(s.Leaf, 0.3), 60)),
					scalloped(centres[i].X-0.1, centres[i].Y-0.12, 0.36, 6, r))
			}
		}
	}
}
