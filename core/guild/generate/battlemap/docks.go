package battlemap

import "guildhall/core/guild/grid"

// layOutDocks runs two piers out from a quay, with a ship moored between them.
func layOutDocks(s *site) {
	water := s.whole
	quay := water.cut(bottom, s.bySize(6, s.between(7, 8), 11))
	s.lay(grid.Open, byAge(s, s.road, s.masonry), quay.cells())
	if s.Paint(grid.DeepWater, water.cells()...); s.setting == Space {
		s.Paint(grid.Pit, water.cells()...)
	}
	deck := byAge(s, grid.Planks, grid.Metal)
	beam := s.bySize(4, s.between(4, 6), 7)
	hull := rect{s.between(4, s.bySize(4, 6, 7)), water.h - beam - s.between(2, s.bySize(2, 3, 5)),
		s.bySize(10, s.between(11, 12), 16), beam}
	s.ship(hull, deck)
	pier := rect{hull.x - 3, s.between(0, hull.y), 2, 0}
	pier.h = water.h - pier.y
	stern, waist := hull.midway(left, 2, 1), hull.along(bottom, s.between(3, hull.w-6), 2, 1)
	s.doorway(stern, left, grid.NoBarrier)
	s.doorway(waist, bottom, grid.NoBarrier)
	gangway := waist.beyond(bottom, water.h-hull.bottom())
	ways := []rect{pier, stern.beyond(left, 1), gangway}
	switch spare := water.w - hull.right(); {
	case spare < 3:
	case s.oneIn(2):
		mole := water.along(bottom, hull.right()+1, spare-1, s.between(water.h-3, water.h))
		s.lay(grid.Open, s.SurfaceAt(quay.middle()), mole.cells())
		s.pile(mole.cells(), 3)
	default:
		ways = append(ways, water.along(bottom, water.w-2, 2, s.between(3, water.h-2)))
	}
	for _, r := range ways {
		s.lay(grid.Bridge, deck, r.cells())
		s.keepClear(r.beyond(bottom, 1))
	}
	s.note(gangway.middle(), "The gangplank. One strong heave tips it off, with whoever is on it.")
	s.place(pick(s, s.cargo...), pier.along(top, 0, 1, 1), top)
	s.place(grid.Boat, rect{pier.x - 1, s.between(pier.y, water.h-3), 1, 3}, left)
	s.entrance(cell(1, quay.y+2), "The party comes along the quay.")
	s.loadShip(hull)

	sheds := quay.strip(bottom, s.bySize(2, 3, 5)).without(left, s.between(0, 4))
	for i, r := range s.slice(sheds, 6, 9) {
		if r = r.without(right, 2); i == 1 && r.h >= 3 {
			s.room(r, s.floor)
			s.door(r, top, grid.OpenedDoor)
			s.door(r, right, grid.ShutDoor)
			storeroom(s, r)
		} else {
			s.lay(grid.Wall, grid.Roof, r.cells())
		}
	}
	apron := quay.without(bottom, sheds.h)
	s.line(grid.Lamp, apron, top, 5)
	s.scatter(apron.without(left, 5).cells(), s.bySize(1, 1, 3), byAge(s, grid.Cart, grid.Container))
	for range s.scaled(3) {
		s.pile(apron.cells(), s.between(2, 4))
	}
	s.roughen(apron.strip(top, 2).cells(), 1)
}

// ship lays a deck with a pointed bow, and rails that give cover.
func (s *site) ship(hull rect, deck grid.Surface) {
	var cells []grid.Cell
	for beam := 2 + hull.h%2; beam < hull.h; beam += 2 {
		cells = append(cells, hull.cut(right, 2).centred(2, beam).cells()...)
	}
	cells = append(cells, hull.cells()...)
	s.lay(grid.Open, deck, cells)
	s.outline(cells, grid.Bars)
}

func (s *site) loadShip(hull rect) {
	mast := hull.middle()
	s.put(byAge(s, grid.Pillar, grid.Machine), mast.Add(0, -1+hull.h%2), top)
	s.putIn(byAge(s, grid.Chest, grid.Console), hull.midway(right, 2, 1), right)
	s.note(mast, byAge(s, "A rope from the yard swings to the quay as a move.",
		"The deck crane swings a load anywhere within 20 ft, for 2d6 damage."))
	s.pile(hull.strip(top, 1).cells(), 3)
	s.pile(hull.cells(), 2)
}
