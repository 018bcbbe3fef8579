package battlemap

import "guildhall/core/guild/grid"

// use furnishes a room for its purpose, once its doors are in.
type use func(s *site, r rect)

// furnish gives each room one of some uses, in order, and starts again if there are more rooms.
func (s *site) furnish(rooms []rect, uses ...use) {
	for i, r := range rooms {
		uses[i%len(uses)](s, r)
	}
}

// repeated is some props over again, enough for a room's walls.
func repeated(r rect, kinds ...grid.PropKind) (all props) {
	for i := range max((r.w+r.h)/2, len(kinds)) {
		all = append(all, kinds[i%len(kinds)])
	}
	return all
}

func storeroom(s *site, r rect) {
	s.againstWalls(r, byAge(s, grid.Shelves, grid.Lockers))
	for _, c := range shuffled(s, r.corners())[:3] {
		s.pile(where(square(c).inset(-1-r.area()/30).cells(), r.has), s.between(2, 2+r.area()/12))
	}
}

func kitchen(s *site, r rect) {
	s.SetSurface(byAge(s, grid.Stone, grid.Tiles), r.cells()...)
	s.againstWalls(r, byAge(s, grid.Hearth, grid.Counter), grid.Shelves, grid.Barrel, byAge(s, grid.Sacks, grid.Crate))
	if !s.putIn(grid.Table, r.centred(2, 1), top) {
		s.againstWalls(r, grid.Table)
	}
}

func bedroom(s *site, r rect) {
	if r.area() >= 16 {
		s.rug(r.inset(1))
	}
	s.againstWalls(r, grid.Bed, byAge(s, grid.Chest, grid.Lockers))
	if r.area() >= 20 {
		s.againstWalls(r, pick(s, grid.Desk, grid.Bed))
	}
}

func barracks(s *site, r rect) {
	wall := r.longSide()
	if !s.backsOnWall(r, wall) {
		wall = wall.opposite()
	}
	s.line(grid.Bed, r, wall, 1)
	s.againstWalls(r, byAge(s, grid.Chest, grid.Lockers), byAge(s, grid.Barrel, grid.Crate))
}

func guardroom(s *site, r rect) {
	s.table(grid.RoundTable, square(r.middle()))
	s.againstWalls(r, byAge(s, grid.Shelves, grid.Console), byAge(s, grid.Barrel, grid.Lockers), grid.Bench)
}

func office(s *site, r rect) {
	if s.modern() {
		s.SetSurface(grid.Carpet, r.cells()...)
	}
	s.againstWalls(r, grid.Desk, grid.Shelves, byAge(s, grid.Chest, grid.Lockers))
	if r.area() >= 30 {
		s.table(grid.Table, r.centred(2, 1))
	}
}

func library(s *site, r rect) {
	if min(r.w, r.h) >= 6 {
		s.rows(grid.Shelves, r.inset(1), r.longSide(), 0, 2)
		s.againstWalls(r, grid.Desk)
		return
	}
	s.rug(r.inset(1))
	s.againstWalls(r, grid.Shelves, grid.Shelves, grid.Desk, grid.Shelves, grid.Shelves)
}

func diningRoom(s *site, r rect) {
	board := r.centred(max(r.w-3, 2), 1)
	if r.h > r.w {
		board = r.centred(1, r.h-3)
	}
	if !s.table(grid.Table, board) && !s.table(grid.Table, r.centred(2, 1)) {
		s.againstWalls(r, grid.Table, grid.Bench)
	}
	s.againstWalls(r, byAge(s, grid.Hearth, grid.Counter), grid.Shelves)
}

func parlour(s *site, r rect) {
	s.rug(r.inset(1))
	s.table(grid.RoundTable, square(r.middle()))
	s.againstWalls(r, byAge(s, grid.Hearth, grid.Shelves), grid.Piano, grid.Bench)
}

func crypt(s *site, r rect) {
	if s.modern() {
		s.againstWalls(r, repeated(r, grid.Tank, grid.Tank, grid.Console)...)
		return
	}
	s.line(grid.Coffin, r, r.longSide(), 1)
	if r.depth(r.longSide()) >= 5 {
		s.line(grid.Coffin, r, r.longSide().opposite(), 1)
	}
	s.againstWalls(r, grid.Statue)
	s.scatter(r.cells(), 2, grid.Bones)
}

func shrine(s *site, r rect) {
	if altar, back, ok := s.wallSpace(r, 4, 1); ok {
		s.place(byAge(s, grid.Altar, grid.Console), altar.midway(back, 2, 1), back)
		s.putEach(s.light, altar.cells()...)
	}
	if !s.putIn(byAge(s, grid.Circle, grid.Reactor), r.centred(3, 3), top) {
		s.againstWalls(r, grid.Statue, grid.Bench)
	}
}

func machineRoom(s *site, r rect) {
	s.SetSurface(byAge(s, grid.Stone, grid.Metal), r.cells()...)
	s.againstWalls(r, grid.Machine, byAge(s, grid.Workbench, grid.Console), grid.Barrel)
	if r.area() > 24 {
		s.againstWalls(r, grid.Machine)
	}
}

func sickBay(s *site, r rect) {
	s.SetSurface(grid.Tiles, r.cells()...)
	s.againstWalls(r, grid.Bed, grid.Tank, grid.Workbench, grid.Bed)
}

// gaol bars off one end of a room, if an end has no door.
func gaol(s *site, r rect) {
	for _, d := range shuffled(s, sides) {
		if cage := r.strip(d, 2); r.depth(d) >= 4 && s.hasRoom(cage) {
			s.SetBarrier(grid.Bars, cage.edges(d.opposite())...)
			s.door(cage, d.opposite(), grid.OpenedDoor)
			s.againstWalls(cage, grid.Bench, grid.Bones)
			s.againstWalls(r.without(d, 2), grid.Desk, grid.Barrel)
			return
		}
	}
	guardroom(s, r)
}

func shop(s *site, r rect) {
	s.againstWalls(r, grid.Counter, grid.Shelves, pick(s, s.cargo...), pick(s, s.cargo...))
}
