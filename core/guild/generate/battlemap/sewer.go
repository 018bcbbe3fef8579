package battlemap

import "guildhall/core/guild/grid"

// layOutSewer runs a main drain with ledges into a cistern, with a side drain and a dry way through a hideout.
func layOutSewer(s *site) {
	s.lay(grid.Wall, grid.Usual, s.Cells())
	w, h := s.whole.w, s.whole.h
	drain := s.whole.along(left, h-s.between(7, s.bySize(7, 9, 12)), 6, w)
	size := s.bySize(8, s.between(9, 10), 13)
	cistern := rect{w - size - s.between(1, 2), min(drain.y-2, h-size-1), size, size}
	branch := rect{cistern.x + s.between(1, size-5), 0, 4, cistern.y + 1}
	for _, r := range []rect{drain, cistern, branch} {
		s.lay(grid.Open, byAge(s, grid.Cobbles, grid.Stone), r.cells())
	}
	s.lay(grid.Wall, grid.Usual, where(cistern.corners(), func(c grid.Cell) bool {
		return !drain.has(c) && !s.beside(c, branch.has)
	}))
	channel := drain.centred(w, 2)
	s.Paint(grid.Shallows, channel.cells()...)
	s.Paint(grid.Shallows, rect{branch.x + 1, 0, 2, cistern.y + 3}.cells()...)
	s.Paint(grid.Shallows, cistern.inset(2).cells()...)
	sump := cistern.inset(3)
	s.Paint(grid.DeepWater, sump.cells()...)
	s.note(sump.middle(), "The sump. A wheel on the wall opens the sluice, which sweeps all who wade 10 ft toward it.")
	s.SetBarrier(grid.Bars, append(channel.edges(left), channel.edges(right)...)...)
	s.lay(grid.Bridge, byAge(s, grid.Planks, grid.Metal), channel.along(top, s.between(3, cistern.x-3), 2, 2).cells())
	s.entrance(cell(1, drain.bottom()-1), "A ladder comes down from the street.")

	dens := s.partition([]rect{{1, 1, cistern.x - 2, drain.y - 2}}, s.bySize(1, 2, 3), 4, 1, 1)
	for _, r := range dens {
		s.lay(grid.Open, s.masonry, r.cells())
	}
	for i, r := range dens {
		for _, other := range append([]rect{drain, branch, cistern}, dens[:i]...) {
			s.join(r, other, pick(s, grid.ShutDoor, grid.OpenedDoor))
		}
	}
	s.furnish(dens, shuffled(s, []use{barracks, machineRoom, storeroom, guardroom})...)
	s.putEach(grid.Pillar, cistern.inset(1).corners()...)
	ledges := append(drain.cells(), cistern.cells()...)
	s.hazard(grid.Gas, "Sewer gas", 1, "A flame sets it off, for twice the damage.", s.patch(cistern.cells(), 3)...)
	for range s.scaled(3) {
		s.pile(where(ledges, func(c grid.Cell) bool { return s.beside(c, s.isWall) }), 2)
	}
	s.scatter(ledges, s.scaled(4), grid.Bones, grid.Mushrooms, grid.Barrel)
}
