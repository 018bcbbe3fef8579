package battlemap

import "guildhall/core/guild/grid"

// layOutGraveyard rails off a plot with crossing paths, rows of graves and a mausoleum.
func layOutGraveyard(s *site) {
	if s.setting == Cyberpunk {
		s.ground = grid.Grass
	}
	s.lay(grid.Open, s.ground, s.Cells())
	yard := s.whole.without(left, 2)
	s.SetSurface(s.road, s.whole.strip(left, 2).cells()...)
	s.fence(yard, grid.Bars)
	paving := byAge(s, grid.Dirt, grid.Stone)
	avenue := yard.along(left, s.between(5, yard.h-7), 2, yard.w)
	walk := yard.along(top, s.between(4, yard.w-11), 2, yard.h)
	wings := s.bySize(1, s.between(1, 2), 2)
	tomb := avenue.without(right, pick(s, 0, 2)).strip(right, s.bySize(4, s.between(4, 5), 6))
	tomb = tomb.without(top, -wings).without(bottom, -wings)
	avenue.w = tomb.x - avenue.x
	for _, path := range []rect{avenue, walk} {
		s.SetSurface(paving, path.cells()...)
	}
	s.doorway(avenue.strip(left, 1), left, grid.OpenedDoor)
	s.doorway(walk.strip(top, 1), top, grid.ShutDoor)
	s.entrance(avenue.strip(left, 2).middle(), "The gate creaks.")
	gap := s.doorway(yard.along(left, yard.h-3, 2, 1), left, grid.NoBarrier)
	s.note(gap.middle(), "The railings have rusted through here, out of sight of the path.")

	s.room(tomb, grid.Stone)
	s.doorway(tomb.midway(left, 2, 1), left, grid.ShutDoor)
	s.secretDoor(passage{tomb.midway(top, 2, 1), top, 0}, "A slab in the mausoleum's side turns on a pivot.")
	s.putIn(grid.Coffin, tomb.midway(right, 2, 3).without(right, 1).strip(top, 1), right)
	s.putIn(grid.Coffin, tomb.midway(right, 2, 3).without(right, 1).strip(bottom, 1), right)
	s.putEach(s.light, tomb.corners()[1:3]...)
	s.putEach(grid.Statue, cell(tomb.x-1, avenue.y-1), cell(tomb.x-1, avenue.bottom()))
	s.keepClear(tomb.inset(-1))
	crossing := rect{walk.x, avenue.y, 2, 2}
	s.SetSurface(paving, crossing.inset(-1).cells()...)
	s.putIn(pick(s, grid.Statue, grid.Fountain), crossing, top)
	for _, r := range []rect{avenue, walk, crossing.inset(-1)} {
		s.keepClear(r)
	}
	s.plant(where(yard.cells(), func(c grid.Cell) bool { return !yard.inset(2).has(c) }), s.scaled(5))
	s.hazard(grid.Gas, "Grave mist", 1, "It chills the living, and drifts a square each round.",
		s.patch(yard.inset(1).cells(), 5)...)
	s.graves(yard.inset(1))
	s.roughen(yard.cells(), s.scaled(2))
}

// graves digs them in rows. A few are missing, and a few lie open.
func (s *site) graves(plot rect) {
	var open []grid.Cell
	for y := plot.y; y < plot.bottom(); y += 3 {
		for x := plot.x + s.between(0, 1); x < plot.right(); x += 2 {
			grave := rect{x, y, 1, 2}
			if !s.hasRoom(grave) || s.oneIn(7) {
				continue
			}
			s.place(grid.Gravestone, grave.strip(top, 1), top)
			mound := grave.strip(bottom, 1)
			s.SetSurface(grid.Dirt, mound.cells()...)
			if s.keepClear(mound); s.oneIn(12) && len(open) < 2 && mound.middle().Distance(s.entry) > 4 {
				open = append(open, mound.middle())
			}
		}
	}
	s.Paint(grid.Pit, open...)
	s.noteAmong(open, "An open grave, 6 ft deep. It was dug from below.")
}
