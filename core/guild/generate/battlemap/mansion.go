package battlemap

import "guildhall/core/guild/grid"

// layOutMansion puts a hall with a grand staircase between two wings, behind a strip of garden.
func layOutMansion(s *site) {
	s.lay(grid.Open, s.ground, s.Cells())
	hall := s.whole
	garden := hall.cut(bottom, s.bySize(2, 2, 3))
	wings := [2]rect{hall.cut(left, s.bySize(5, s.between(5, 7), 8)), hall.cut(right, s.bySize(5, s.between(5, 7), 8))}
	recess := hall.cut(bottom, s.between(0, 2))
	rooms := []rect{{}}
	if hall.h > 13 {
		rooms = append(rooms, hall.cut(top, s.bySize(4, s.between(4, 5), 7)))
	}
	for _, wing := range wings {
		rooms = append(rooms, s.slice(wing, s.bySize(4, 4, 6), s.bySize(7, 7, 9))...)
	}
	rooms[0] = hall
	for _, r := range rooms {
		s.room(r, byAge(s, grid.Planks, pick(s, grid.Planks, grid.Carpet)))
	}
	s.SetSurface(grid.Tiles, hall.cells()...)
	width := 2 + hall.w%2
	front := s.doorway(hall.midway(bottom, width, 1), bottom, grid.ShutDoor)
	drive := front.beyond(bottom, recess.h+garden.h)
	s.SetSurface(s.pavement, append(recess.cells(), drive.cells()...)...)
	s.keepClear(drive)
	s.entrance(front.middle(), "The front door.")
	staircase := hall.midway(top, width, 3)
	s.Paint(grid.Stairs, staircase.cells()...)
	s.keepClear(staircase)
	s.rug(hall.without(top, 4).without(bottom, 1).midway(top, width, hall.h-5))
	s.note(hall.middle(),
		"A chandelier hangs here from a rope by the stairs. Dropped, it deals 2d6 damage to all below.")
	s.joinAll(rooms, 4, func(p passage, spare int) {
		if spare == 2 {
			s.secretDoor(p, "A panel opens when the lamp beside it is turned.")
		} else {
			s.open(p, grid.ShutDoor)
		}
	})
	for _, wing := range wings {
		s.windows(wing, bottom, 2)
	}
	s.windows(hall, bottom, 2)
	for _, d := range []side{left, right} {
		s.line(grid.Pillar, hall.inset(1), d, 2)
	}
	s.againstWalls(hall, grid.Statue, grid.Statue, grid.Bench)
	s.furnish(rooms[1:], shuffled(s, []use{diningRoom, library, parlour, kitchen, bedroom, office})...)
	s.line(pick(s, grid.Bush, s.plants[0]), garden, bottom, 2)
}
