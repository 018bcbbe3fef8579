package battlemap

import (
	"math"
	"slices"

	"guildhall/core/guild/grid"
)

// wave returns a smooth random curve that stays between -1 and 1, and repeats every 2π.
func (s *site) wave() func(float64) float64 {
	a, b, c := s.fraction()*2*math.Pi, s.fraction()*2*math.Pi, s.fraction()*2*math.Pi
	return func(t float64) float64 { return 0.5*math.Sin(2*t+a) + 0.3*math.Sin(3*t+b) + 0.2*math.Sin(5*t+c) }
}

// blob is the squares of an uneven oval that about fills a rect.
func (s *site) blob(r rect) []grid.Cell {
	wobble := s.wave()
	return where(r.inset(-2).cells(), func(c grid.Cell) bool {
		x, y := float64(2*(c.X-r.x)+1-r.w)/float64(r.w), float64(2*(c.Y-r.y)+1-r.h)/float64(r.h)
		return s.Contains(c) && math.Hypot(x, y) < 1.02+0.22*wobble(math.Atan2(y, x))
	})
}

func around(c grid.Cell, w, h int) rect { return rect{c.X - w/2, c.Y - h/2, w, h} }

// trail is the squares of a winding way from one square to another, which is nowhere narrower than its width.
func (s *site) trail(from, to grid.Cell, width int) []grid.Cell {
	dx, dy, bend := float64(to.X-from.X), float64(to.Y-from.Y), s.wave()
	way, last := s.NewRegion(around(from, width, width).cells()...), from
	steps := 3*from.Distance(to) + 1
	for i := range steps + 1 {
		t := float64(i) / float64(steps)
		aside := 0.22 * math.Sin(t*math.Pi) * bend(2*t)
		c := from.Add(int(math.Round(dx*t-dy*aside)), int(math.Round(dy*t+dx*aside)))
		way.Add(around(cell(c.X, last.Y), width, width).cells()...)
		way.Add(around(c, width, width).cells()...)
		last = c
	}
	return way.Cells()
}

// somewhere is a square of a rect.
func (s *site) somewhere(r rect) grid.Cell {
	return cell(s.between(r.x, r.right()-1), s.between(r.y, r.bottom()-1))
}

// onRim is a square in the middle half of one side of the map.
func (s *site) onRim(d side) grid.Cell { return s.somewhere(s.whole.midway(d, s.whole.length(d)/2, 1)) }

// beside reports whether any square of the map that touches one passes a test.
func (s *site) beside(c grid.Cell, test func(grid.Cell) bool) bool {
	return slices.ContainsFunc(square(c).inset(-1).cells(), func(n grid.Cell) bool { return s.Contains(n) && test(n) })
}

// fringe is the open squares that touch a wall.
func (s *site) fringe() []grid.Cell {
	return where(s.Cells(), func(c grid.Cell) bool { return s.isOpen(c) && s.beside(c, s.isWall) })
}

// fillCracks walls up the floor that is too narrow for a Large creature.
func (s *site) fillCracks(look grid.Surface) {
	wide := s.NewRegion()
	for _, c := range s.Cells() {
		if s.Fits(grid.Footprint{At: c, Side: 2, Flies: true}) {
			wide.Add(rect{c.X, c.Y, 2, 2}.cells()...)
		}
	}
	s.lay(grid.Wall, look, where(s.Cells(), func(c grid.Cell) bool {
		return s.isOpen(c) && !wide.Has(c) && s.PropAt(c) < 0
	}))
}

// pool floods the free squares of a blob, deeply where it is away from the shore, and returns them.
func (s *site) pool(r rect) []grid.Cell {
	water := where(s.blob(r), s.isFree)
	s.Paint(grid.Shallows, water...)
	s.Paint(grid.DeepWater, where(water, func(c grid.Cell) bool { return !s.beside(c, s.isOpen) })...)
	return water
}

// noteAmong puts a note on the middle one of some squares, if there are any.
func (s *site) noteAmong(cells []grid.Cell, text string) {
	if len(cells) > 0 {
		s.note(cells[len(cells)/2], text)
	}
}

// overgrow crowds the rim of the map with clumps of the wilds, leaving alone whatever is not plain ground.
func (s *site) overgrow(clumps int) {
	for range clumps {
		at := s.somewhere(s.whole.strip(pick(s, sides...), 1))
		s.lay(grid.Wall, s.wilds, where(s.blob(around(at, s.between(4, 7), s.between(3, 5))), func(c grid.Cell) bool {
			return !s.beside(c, func(n grid.Cell) bool { return !s.isWall(n) && !s.isBareGround(n) })
		}))
	}
}

func (s *site) isBareGround(c grid.Cell) bool { return s.isFree(c) && s.SurfaceAt(c) == s.ground }

// plant scatters the setting's trees and rocks over the bare ground among some squares.
func (s *site) plant(among []grid.Cell, n int) {
	s.scatter(where(among, func(c grid.Cell) bool { return s.isBareGround(c) && s.isBareGround(c.Add(1, 1)) }),
		n, s.plants...)
}

// camp pitches one round a fire.
func (s *site) camp(fire grid.Cell) {
	if !s.put(grid.Campfire, fire, top) {
		return
	}
	s.hazard(grid.Fire, "Campfire", 1, "A burning brand from it will set a tent alight.", fire)
	ring := square(fire).inset(-1)
	s.keepClear(ring)
	for i, d := range shuffled(s, sides)[:3] {
		if i == 0 {
			s.putIn(byAge(s, grid.Log, grid.Bench), ring.beyond(d, 1), d)
		} else {
			s.putIn(grid.Tent, ring.beyond(d, 2).along(d, s.between(0, 1), 2, 2), d)
		}
	}
	s.pile(ring.inset(-2).cells(), 3)
}
