package mapart

import (
	"math"

	"guildhall/core/guild/grid"
)

// drawRoofs draws buildings from above: flat where they are built by machines, and otherwise hipped and tiled.
func (s *sheet) drawRoofs(area []Path) {
	cells := s.where(solidOf(grid.Roof))
	if len(cells) == 0 {
		return
	}
	s.draw(filled(s.Roof), area...)
	if s.built {
		s.drawFlatRoofs(area, cells)
	} else {
		s.drawSlopes(cells)
	}
	s.draw(stroked(s.Ink, wallLine), area...)
}

func (s *sheet) drawFlatRoofs(area []Path, cells []grid.Cell) {
	for _, c := range cells {
		r, on := chanceAt(c.X, c.Y, 15), s.at(float64(c.X)+0.5, float64(c.Y)+0.5)
		switch {
		case r.oneIn(9):
			box := rect(-0.26, -0.26, 0.52, 0.52)
			on.shadow(1, box)
			on.draw(s.outlined(s.Metal), box)
			on.draw(stroked(s.Ink, fineLine), circle(0, 0, 0.18), line(-0.13, -0.13, 0.13, 0.13),
				line(-0.13, 0.13, 0.13, -0.13))
		case r.oneIn(12):
			on.draw(s.outlined(lighter(s.Water, 0.3)), rect(-0.28, -0.2, 0.56, 0.4))
			on.draw(stroked(s.Ink, fineLine), line(0, -0.2, 0, 0.2), line(-0.28, 0, 0.28, 0))
		case r.oneIn(8):
			on.shadow(1, circle(0, 0, 0.11))
			on.draw(s.outlined(s.Metal), circle(0, 0, 0.11), circle(0, 0, 0.05))
		default:
			on.draw(filled(faded(s.Shadow, uint8(r.between(0, 0.4)*float64(s.Shadow.A)))), rect(-0.5, -0.5, 1, 1))
			on.draw(stroked(faded(s.Ink, 70), fineLine), line(-0.5, 0.5, 0.5, 0.5), line(0.5, -0.5, 0.5, 0.5))
		}
	}
	s.within(area).draw(stroked(faded(s.Ink, 170), 0.42), area...)
	s.within(area).draw(stroked(lighter(s.Roof, 0.25), 0.36), area...)
}

// drawSlopes cuts each square into eight wedges, each of which slopes toward the nearest eave.
func (s *sheet) drawSlopes(cells []grid.Cell) {
	isRoof := func(t grid.Terrain, surface grid.Surface) bool { return t == grid.Wall && surface == grid.Roof }
	var slopes [4][]Path
	var courses [4][]Path
	for _, c := range cells {
		var runs [4]float64
		for i, d := range sides {
			// A roof ends at the map's rim, so that its ridge is seen.
			n := s.run(c, d, isRoof)
			for n > 0 && !s.m.Contains(c.Add(d.X*n, d.Y*n)) {
				n--
			}
			runs[i] = float64(n)
		}
		middle := corner(c).add(0.5, 0.5)
		rim := func(eighth int) Point {
			return middle.around([]float64{0.5, math.Sqrt2 / 2}[eighth%2], float64(eighth)*math.Pi/4)
		}
		var faces [4]bool
		for wedge := range 8 {
			p, nearest := Point{}.around(0.3, (float64(wedge)+0.5)*math.Pi/4), 0
			toEave := [4]float64{runs[0] + p.Y, runs[1] - p.X, runs[2] - p.Y, runs[3] + p.X}
			for i, d := range toEave {
				if d < toEave[nearest] {
					nearest = i
				}
			}
			if runs[nearest] == farthest {
				nearest = 0
			}
			slopes[nearest], faces[nearest] = append(slopes[nearest], polygon(middle, rim(wedge), rim(wedge+1))), true
		}
		for i, faced := range faces {
			if faced && !s.style.Plain {
				courses[i] = append(courses[i], tileCourses(middle, i)...)
			}
		}
	}
	for i, shade := range []float64{0, 0.24, 0.32, 0.12} {
		if s.SaveInk {
			shade /= 3
		}
		s.draw(filled(s.darker(s.Roof, shade)), slopes[i]...)
		s.within(slopes[i]).draw(stroked(faded(s.Ink, 110), fineLine), courses[i]...)
	}
}

// tileCourses is the rows of tiles on a square that slopes toward one of its sides.
func tileCourses(middle Point, side int) (lines []Path) {
	on := canvas{origin: middle, across: Point{1, 0}}.turned(float64(side) * math.Pi / 2)
	for row := range 4 {
		y := float64(row)/4 - 0.5
		lines = append(lines, polyline(on.place(Point{-0.5, y}), on.place(Point{0.5, y})))
		for x := float64(row%2)/6 - 0.42; x < 0.5; x += 1.0 / 3 {
			lines = append(lines, polyline(on.place(Point{x, y}), on.place(Point{x, y + 0.17})))
		}
	}
	return lines
}
