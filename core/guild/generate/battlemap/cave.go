package battlemap

import "guildhall/core/guild/grid"

// layOutCave hollows a great cavern and a ring of grottoes round a mass of rock.
func layOutCave(s *site) {
	s.lay(grid.Wall, grid.Rock, s.Cells())
	inner, floor := s.whole.inset(1), pick(s, grid.Rock, grid.Sand)
	rest := inner
	cavern := rest.cut(right, inner.w*s.between(40, 62)/100)
	spare := cavern.cut(bottom, s.between(0, cavern.h*2/5))
	rest.cut(right, s.bySize(2, 3, 4))
	upper := rest.cut(top, rest.h*s.between(35, 50)/100)
	ring := []rect{cavern, upper.without(pick(s, left, right), s.between(0, 2)),
		rest.without(top, s.bySize(2, 3, 4)).without(pick(s, left, right), s.between(0, 2))}
	if spare.h >= 5 {
		ring = append(ring, spare.without(top, 2).without(pick(s, left, right), 3))
	}
	for i, r := range ring {
		s.lay(grid.Open, floor, where(s.blob(r), inner.has))
		// The tunnels bow outward, which leaves rock between the chambers.
		from, to, heart := r.middle(), ring[(i+1)%len(ring)].middle(), inner.middle()
		half := cell((from.X+to.X)/2, (from.Y+to.Y)/2)
		bow := grid.Along(heart, half, heart.Distance(half)+s.between(1, 2))
		s.lay(grid.Open, floor, where(append(s.trail(from, bow, 2), s.trail(bow, to, 2)...), inner.has))
	}
	first := s.between(1, 2)
	mouth := cell(0, ring[first].middle().Y)
	s.lay(grid.Open, floor, s.trail(mouth, ring[first].middle(), 3))
	for range s.between(1, s.bySize(1, 3, 6)) {
		niche := s.somewhere(inner.inset(1).strip(pick(s, sides...), 1))
		s.lay(grid.Open, floor, where(s.blob(around(niche, s.between(3, 5), s.between(3, 4))), inner.has))
	}
	mass := cell(upper.right()+s.between(-2, 0), upper.bottom()+s.between(0, 1))
	s.lay(grid.Wall, grid.Rock, s.blob(around(mass, s.between(3, s.bySize(3, 5, 8)), s.between(3, s.bySize(3, 5, 8)))))
	for range s.between(0, s.bySize(0, 2, 5)) {
		s.lay(grid.Wall, grid.Rock, s.blob(around(s.somewhere(cavern.inset(2)), 2, 2)))
	}
	s.fillCracks(grid.Rock)
	s.entrance(mouth.Add(1, 0), "The cave's mouth. Daylight reaches 20 ft in.")

	s.caveFeature(cavern)
	den := ring[3-first]
	switch {
	case s.setting == Western || s.setting == Cyberpunk:
		s.scatter(den.inset(1).cells(), 1, byAge(s, grid.Cart, grid.Machine))
		s.pile(den.cells(), 4)
		s.pile(cavern.cells(), 3)
		s.note(den.middle(), "Abandoned diggings. One of the barrels holds blasting powder.")
	case s.oneIn(2):
		s.camp(den.middle())
	default:
		s.scatter(den.cells(), 1, byAge(s, grid.Chest, grid.Crate))
		s.scatter(den.cells(), 4, grid.Bones)
		s.note(den.middle(), "A den, littered with bones. Crossing it quietly takes a check.")
	}
	s.roughen(s.fringe(), s.scaled(2))
	growth := bySetting[grid.PropKind]{
		grid.Mushrooms, grid.Bones, grid.Boulder, grid.Barrel, grid.Crystals, grid.Crystals}[s.setting]
	s.scatter(s.fringe(), s.scaled(12), grid.Stalagmite, grid.Stalagmite, growth)
	s.scatter(s.Cells(), s.scaled(6), grid.Stalagmite, grid.Boulder)
}

func (s *site) caveFeature(cavern rect) {
	corner := around(s.somewhere(cavern.inset(2)), cavern.w/2+1, cavern.h/3+1)
	switch s.between(1, 4) {
	case 1:
		s.noteAmong(s.pool(corner), "A black pool. The edge is slow to wade, and the middle is too deep to.")
	case 2:
		y := cavern.middle().Y
		chasm := where(s.trail(cell(cavern.x+2, y+s.between(-2, 2)), cell(cavern.right(), y), 2), s.isFree)
		s.Paint(grid.Pit, chasm...)
		x := cavern.middle().X
		planks := where(chasm, func(c grid.Cell) bool { return c.X == x || c.X == x+1 })
		s.lay(grid.Bridge, byAge(s, grid.Planks, grid.Metal), planks)
		s.noteAmong(planks, "A rickety bridge over a 40 ft chasm. Two good blows at either end bring it down.")
	case 3:
		stream := where(s.trail(cell(cavern.middle().X, 0), cell(cavern.x, s.whole.h), 2), s.isFree)
		s.Paint(grid.Shallows, stream...)
		s.noteAmong(stream, "An icy stream, slow to wade. Its noise covers footsteps.")
	default:
		vent := where(s.blob(corner.inset(1).without(left, -1)), s.isFree)
		if s.setting == Fantasy || s.setting == Superhero {
			s.hazard(grid.Lava, "Lava", 3, "It lights the whole cavern.", vent...)
		} else {
			s.hazard(grid.Gas, "Foul gas", 1, "It seeps from a crack, and a flame burns it off for a round.", vent...)
		}
	}
}
