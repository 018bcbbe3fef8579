package battlemap

import "guildhall/core/guild/grid"

// layOutTemple builds a nave with columns that leads to a raised altar, with a chapel and a vestry on either side.
func layOutTemple(s *site) {
	s.lay(grid.Wall, s.wilds, s.Cells())
	axis := s.whole.without(right, 1)
	porch := axis.cut(left, s.bySize(2, s.between(2, 4), 4))
	apse := axis.cut(right, s.bySize(3, s.between(4, 6), 6))
	nave := axis.centred(axis.w, s.bySize(8, 8, 10))
	porch, apse = porch.centred(porch.w, nave.h-2), apse.centred(apse.w, s.bySize(6, 6, 8))
	s.lay(grid.Open, s.pavement, porch.cells())
	s.Paint(grid.Stairs, porch.strip(left, 1).cells()...)
	s.room(nave, byAge(s, grid.Stone, grid.Tiles))
	s.doorway(nave.midway(left, 2, 1), left, grid.OpenedDoor)
	s.entrance(nave.midway(left, 2, 1).middle(), "The great doors. Every step echoes.")
	s.putEach(grid.Statue, porch.corners()[1:3]...)

	chancel := append(apse.without(right, 1).cells(), apse.midway(right, apse.h-pick(s, 0, 2, 2), 1).cells()...)
	s.lay(grid.Open, grid.Tiles, chancel)
	s.outline(chancel, grid.ThinWall)
	s.SetBarrier(grid.NoBarrier, apse.edges(left)...)
	s.Paint(grid.Stairs, apse.strip(left, 1).cells()...)
	altar := apse.without(right, 1).midway(right, 2, 1)
	s.place(grid.Altar, altar, right)
	s.putEach(s.light, altar.beyond(top, 1).middle(), altar.beyond(bottom, 1).middle())
	s.putIn(byAge(s, grid.Statue, grid.Crystals), altar.beyond(right, 1), right)
	s.note(altar.middle(), "The altar gives cover, and the faithful will not risk a shot that might strike it.")

	width := s.bySize(4, s.between(4, 6), 7)
	offset := s.between(s.bySize(1, 3, 4), nave.w-width-5)
	for i, d := range []side{top, bottom} {
		depth := min(nave.y, s.bySize(3, 4, 4))
		chapel := nave.along(d, offset, width, 1).beyond(d, depth)
		vestry := rect{chapel.right(), chapel.y, min(nave.right()-chapel.right(), 6), depth}
		garden := rect{0, chapel.y, chapel.x, depth}
		s.lay(grid.Open, s.ground, where(garden.without(d.opposite(), -1).cells(), s.isWall))
		s.room(chapel, grid.Tiles)
		if i == 1 {
			s.door(chapel, left, grid.ShutDoor)
		}
		s.windows(nave.strip(left, offset), d, 2)
		s.room(vestry, s.floor)
		s.doorway(chapel.midway(d.opposite(), width-2, 1), d.opposite(), grid.NoBarrier)
		s.doorway(vestry.along(left, 0, 2, 1), left, grid.ShutDoor)
		if way := (passage{vestry.along(d.opposite(), vestry.w-2, 2, 1), d.opposite(), 0}); i == 0 {
			s.secretDoor(way, "The priests come and go behind a hanging.")
		} else {
			s.open(way, grid.ShutDoor)
		}
		pick[use](s, shrine, crypt)(s, chapel)
		[]use{library, pick[use](s, bedroom, storeroom)}[i](s, vestry)
		s.plant(garden.cells(), 3)
	}
	s.SetSurface(grid.Usual,
		where(s.Cells(), func(c grid.Cell) bool { return s.isWall(c) && s.beside(c, s.isFloor) })...)
	s.naveFloor(nave)
}

// naveFloor lays the aisle between columns, with pews beside it, or else a pool or a fire at the crossing.
func (s *site) naveFloor(nave rect) {
	aisle := nave.centred(nave.w, 2)
	s.SetSurface(grid.Carpet, aisle.cells()...)
	centre := nave.without(left, s.between(0, 4)).centred(2, 2)
	colonnade := nave.inset(1)
	switch s.between(1, 4) {
	case 1:
		s.lay(grid.Shallows, grid.Tiles, centre.without(right, -2).cells())
		s.note(centre.middle(), "A pool for washing, slow to wade. The undead will not enter it.")
	case 2:
		s.SetSurface(grid.Tiles, centre.inset(-1).cells()...)
		s.hazard(grid.Fire, "Sacred flame", 2, "It has not gone out in a thousand years.", centre.cells()...)
	default:
		colonnade = nave.without(left, 1).without(right, 1)
		pews := nave.without(left, 3).without(right, 4).centred(nave.w-7, 6)
		for _, d := range []side{top, bottom} {
			for x := 0; x < pews.w; x += 2 {
				s.place(grid.Bench, pews.along(d, x, 1, 2), left)
			}
		}
	}
	s.line(grid.Pillar, colonnade, top, 2)
	s.line(grid.Pillar, colonnade, bottom, 2)
	s.putEach(s.light, nave.corners()...)
}
