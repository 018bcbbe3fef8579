package battlemap

import "guildhall/core/guild/grid"

// layOutStreet lines a road with buildings. Some can be entered, and have a side door on an alley.
func layOutStreet(s *site) {
	s.lay(grid.Open, s.pavement, s.Cells())
	road := s.whole
	depth := s.bySize(4, 4, 6)
	rows := [2]rect{road.cut(top, depth), road.cut(bottom, depth)}
	kerbs := [2]rect{road.cut(top, 1), road.cut(bottom, 1)}
	s.SetSurface(s.road, road.cells()...)
	s.entrance(cell(1, road.middle().Y), "The party comes up the street.")
	crossing, noted := s.between(8, s.whole.w-10), false
	for i, row := range rows {
		front := [2]side{bottom, top}[i]
		before := row.cut(left, crossing+s.between(-1, 1)*i)
		if i == 0 || s.oneIn(2) {
			s.SetSurface(s.road, row.cut(left, 4).without(front, -1).cells()...)
		} else {
			s.plaza(row.cut(left, s.between(6, 7)), front)
		}
		for _, block := range []rect{before, row} {
			noted = s.buildings(block, front, !noted) || noted
		}
		s.line(grid.Lamp, kerbs[i], top, 6)
		s.scatter(kerbs[i].cells(), 2, bySetting[grid.PropKind]{
			grid.Barrel, grid.Barrel, grid.Barrel, grid.Crate, grid.Crate, grid.Bush}[s.setting])
	}
	s.traffic(road.without(left, 4))
}

// buildings fills a block with shops and closed houses. It reports whether it put a note on a window.
func (s *site) buildings(block rect, front side, note bool) (noted bool) {
	enterable := !s.oneIn(3)
	for block.w >= 3 {
		width := s.between(5, 7)
		if block.w-width < 3 {
			width = block.w
		}
		r := block.cut(left, width)
		alley := rect{}
		if block.w >= 6 {
			alley = block.cut(left, 2)
			s.SetSurface(byAge(s, grid.Dirt, grid.Asphalt), alley.cells()...)
		}
		if enterable = !enterable; enterable || r.w < 4 {
			s.lay(grid.Wall, grid.Roof, r.without(front, s.between(0, 1)).cells())
		} else {
			s.room(r, s.floor)
			s.door(r, front, grid.ShutDoor)
			for _, d := range []side{right, left} {
				if out := r.beyond(d, 2); (alley.w > 0 && d == right || block.w == 0 || d == left) && s.hasRoom(out) {
					s.door(r, d, grid.ShutDoor)
					break
				}
			}
			if panes := s.windows(r, front, 2); len(panes) > 0 && note && !noted {
				s.note(panes[0], "This window commands the street, and gives cover to whoever shoots from it.")
				noted = true
			}
			pick[use](s, shop, shop, office, guardroom, storeroom)(s, r)
		}
		s.pile(alley.strip(front.opposite(), 1).cells(), s.between(1, 2))
	}
	return noted
}

func (s *site) plaza(r rect, front side) {
	s.SetSurface(byAge(s, s.road, grid.Tiles), r.cells()...)
	centre := bySetting[grid.PropKind]{
		grid.Fountain, grid.Statue, grid.Well, grid.Stall, grid.Machine, grid.Fountain}[s.setting]
	s.putIn(centre, r.without(front.opposite(), 1).centred(centre.Info().Width, centre.Info().Height), top)
	s.line(bySetting[grid.PropKind]{
		grid.Stall, grid.Bench, grid.Trough, grid.Stall, grid.Stall, grid.Bench}[s.setting], r, front.opposite(), 2)
}

// traffic parks vehicles by the kerbs, and blocks part of the road with a wreck.
func (s *site) traffic(road rect) {
	at := cell(s.between(road.x+5, road.right()-7), s.between(road.y, road.bottom()-3))
	wreck := footprint(s.vehicle, at, left)
	s.place(s.vehicle, wreck, left)
	s.hazard(grid.Fire, byAge(s, "Burning lamp oil", "Burning fuel"), 1,
		"It has spilled from the wreck, and spreads a square each round.", s.patch(wreck.inset(-1).cells(), 3)...)
	s.keepClear(wreck.inset(-1))
	parked := props{s.vehicle, s.vehicle, bySetting[grid.PropKind]{
		grid.Stall, grid.Barricade, grid.Trough, grid.Barricade, grid.Barricade, grid.Car}[s.setting]}
	for x, kerb := s.between(0, 2), pick(s, top, bottom); x < road.w-2; x, kerb = x+s.between(4, 6), kerb.opposite() {
		kind := pick(s, parked...)
		s.putIn(kind, road.along(kerb, x, kind.Info().Width, kind.Info().Height), kerb)
	}
}
