package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// layOutDungeon cuts a great hall and smaller rooms from the rock, joined by corridors that loop.
func layOutDungeon(s *site) {
	s.lay(grid.Wall, grid.Usual, s.Cells())
	rest := s.whole.inset(1)
	band := rest.cut(right, s.between(7, s.bySize(8, 9, 11)))
	rest.cut(right, s.between(1, s.bySize(2, 3, 3)))
	hall := band.cut(top, min(s.between(8, s.bySize(12, 10, 13)), band.h))
	others := []rect{rest}
	if band.cut(top, s.between(1, 2)); band.h >= 4 {
		others = append(others, band)
	}
	rooms := append([]rect{hall}, s.partition(others, s.bySize(3, s.between(4, 5), 9), 4, 1, 3)...)
	for i := range rooms {
		r := &rooms[i]
		for _, d := range sides {
			if i > 0 && r.depth(d) > 5 {
				r.cut(d, s.between(0, min(r.depth(d)-5, 2)))
			}
		}
		s.lay(grid.Open, s.masonry, r.cells())
		if min(r.w, r.h) >= 6 && s.oneIn(2) {
			s.lay(grid.Wall, grid.Usual, r.corners())
		}
	}
	s.joinAll(rooms, s.bySize(2, 3, 5), func(p passage, spare int) {
		switch spare {
		case 2:
			s.secretDoor(p, byAge(s, "A worn stone in the wall swings it open.", "A wall panel slides aside."))
		case 1:
			s.open(p, grid.NoBarrier)
			s.trap(byAge(s, grid.Spikes, grid.Sparks), byAge(s, "Spike trap", "Live floor"),
				"Those who live here go round, or jump it.", p.corridor().strip(p.side, 1).cells()...)
		default:
			s.open(p, pick(s, grid.ShutDoor, grid.ShutDoor, grid.OpenedDoor, grid.NoBarrier))
		}
	})
	rooms = rooms[1:]
	first := slices.MaxFunc(rooms, func(a, b rect) int {
		return a.middle().Distance(hall.middle()) - b.middle().Distance(hall.middle())
	})
	s.entrance(s.stairs(first).middle(), "Stairs lead down from the surface.")
	s.againstWalls(first, s.light, grid.Statue)
	greatHall(s, hall)
	s.furnish(slices.DeleteFunc(rooms, func(r rect) bool { return r == first }),
		shuffled(s, []use{crypt, gaol, shrine, barracks, storeroom, guardroom, library})...)
}

// greatHall has a throne at one end, columns down the sides, and something to fight around in the middle.
func greatHall(s *site, r rect) {
	if dais, back, ok := s.wallSpace(r, 3, 2); ok {
		s.SetSurface(grid.Carpet, dais.cells()...)
		s.place(grid.Throne, dais.midway(back, 1, 1), back)
		s.putEach(s.light, dais.strip(back, 1).cells()...)
		s.keepClear(dais)
	}
	centre := r.centred(2+r.w%2, 2+r.h%2)
	switch s.between(1, 3) {
	case 1:
		s.Paint(grid.Pit, where(centre.cells(), s.isFree)...)
		s.note(centre.middle(), "An open shaft, 30 ft deep. Shots cross it, but a charge must go round.")
	case 2:
		s.Paint(grid.Shallows, where(centre.cells(), s.isFree)...)
		s.note(centre.middle(), "A sunken pool, knee deep and slow to wade. Something glints at the bottom.")
	default:
		s.hazard(byAge(s, grid.Fire, grid.Sparks), byAge(s, "Fire pit", "Open power core"), 2,
			"A lever by the throne puts it out, or starts it again.", where(centre.cells(), s.isFree)...)
	}
	s.line(grid.Pillar, r.inset(1), r.longSide(), 2)
	s.line(grid.Pillar, r.inset(1), r.longSide().opposite(), 2)
	s.againstWalls(r, byAge(s, grid.Chest, grid.Console), byAge(s, grid.Statue, grid.Lockers))
}
