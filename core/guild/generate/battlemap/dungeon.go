package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// layOutDungeon cuts a great hall and smaller rooms from the rock, joined by corridors that loop.
func layOutDungeon(s *site) {
	s.lay(grid.Wall, grid.Usual, s.Cells())
	rooms := s.dungeonRooms()
	hall := rooms[0]
	for i, r := range rooms {
		s.lay(grid.Open, s.masonry, r.cells())
		if min(r.w, r.h) >= 5 && s.oneIn(2) || i == 0 && s.oneIn(2) {
			s.lay(grid.Wall, grid.Usual, r.corners())
		}
	}
	loops := s.joinAll(rooms, s.bySize(2, 3, 5), func(p passage, spare int) {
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
	if loops == 0 || len(rooms) < s.bySize(3, 5, 7) {
		s.spoil("too few rooms or ways between them")
	}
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

// dungeonRooms lays out the hall, which comes first, and the rooms beside it, with rock enough between for corridors.
func (s *site) dungeonRooms() []rect {
	rest, gap := s.whole.inset(1), s.bySize(1, 2, 2)
	end := right
	if s.whole.h > 14 && s.oneIn(3) {
		end = top
	}
	band := rest.cut(end, s.between(7, s.bySize(7, 7, 11)))
	rest.cut(end, s.between(2, s.bySize(2, 2, 4)))
	along := (end + 3) % 4
	hall := band.cut(along, min(s.between(8, s.bySize(12, 10, 13)), band.depth(along)))
	others := []rect{rest}
	if band.cut(along, 2); band.depth(along) >= 4 {
		others = append(others, band)
	}
	others = s.partition(others, s.bySize(3, s.between(4, 6), 9), 4, gap, 3)
	for i := range others {
		for r, turn := &others[i], shuffled(s, sides); len(turn) > 0; turn = turn[1:] {
			r.cut(turn[0], s.between(0, min(r.depth(turn[0])-4, r.depth(turn[0])/4)))
		}
	}
	return append([]rect{hall}, others...)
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
