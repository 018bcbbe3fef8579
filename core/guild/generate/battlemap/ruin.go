package battlemap

import "guildhall/core/guild/grid"

// layOutRuin raises a building with stout corners, then knocks holes in it and lets the wilds in.
func layOutRuin(s *site) {
	s.lay(grid.Open, s.ground, s.Cells())
	plot := s.whole.inset(2).without(left, s.between(1, 2))
	rest := plot
	hall := rest.cut(pick(s, right, top), s.bySize(6, s.between(7, 9), 12))
	rooms := append([]rect{hall}, s.partition([]rect{rest}, s.bySize(2, s.between(3, 4), 6), 4, 0, 0)...)
	if len(rooms) > 3 {
		rooms = rooms[:len(rooms)-1]
	}
	for _, r := range rooms {
		s.room(r, s.masonry)
	}
	for _, r := range rooms {
		for _, d := range shuffled(s, sides)[:3] {
			s.breach(r, d)
		}
	}
	for _, r := range rooms {
		for _, c := range r.corners() {
			if s.isFree(c) && !s.beside(c, s.isWall) && !s.oneIn(3) {
				s.lay(grid.Wall, grid.Usual, []grid.Cell{c})
			}
		}
		s.windows(r, pick(s, sides...), 3)
	}
	for range s.scaled(4) {
		s.SetSurface(s.ground, where(s.blob(around(s.somewhere(plot.strip(pick(s, sides...), 2)), 4, 3)), s.isFloor)...)
	}
	in := s.onRim(left)
	s.SetSurface(grid.Dirt, where(s.trail(in, cell(plot.x, plot.middle().Y), 2), s.isBareGround)...)
	s.entrance(in.Add(1, 0), "An overgrown path leads to the walls.")

	fallen := around(s.somewhere(hall.inset(3)), s.between(3, 4), s.between(2, 3))
	hole := where(s.blob(fallen), s.isFree)
	s.SetSurface(grid.Dirt, where(s.blob(fallen.inset(-1)), hall.has)...)
	s.Paint(grid.Pit, hole...)
	s.noteAmong(hole, "The floor has fallen into the cellar, 15 ft below.")
	s.line(grid.Pillar, hall.inset(1), hall.longSide(), 2)
	s.line(grid.Pillar, hall.inset(1), hall.longSide().opposite(), 2)
	s.againstWalls(hall, byAge(s, grid.Altar, grid.Machine), byAge(s, grid.Statue, grid.Console))
	if wall, _, ok := s.wallSpace(pick(s, rooms...), 2, 1); ok {
		s.note(wall.middle(), "This wall leans. A hard shove brings it down, for 2d6 damage to those beyond it.")
	}
	for _, r := range rooms[1:] {
		s.scatter(r.inset(1).cells(), 1, byAge(s, props{grid.Well, grid.Statue, grid.Fountain, grid.Coffin},
			props{grid.Machine, grid.Barrel, grid.Tank, grid.Barricade})...)
		s.againstWalls(r, pick(s, grid.Bones, grid.Crate, grid.Bush))
	}
	s.roughen(plot.cells(), s.scaled(2))
	s.SetSurface(grid.Dirt, where(s.Cells(), func(c grid.Cell) bool { return s.At(c) == grid.Difficult })...)
	s.scatter(plot.cells(), s.scaled(4), grid.Boulder, grid.Boulder, grid.Bush)
	s.plant(s.Cells(), s.scaled(10))
}

// breach knocks down part of a wall, and leaves its rubble on one side.
func (s *site) breach(r rect, d side) {
	width := s.between(2, max(r.length(d)/2, 2))
	gap := r.along(d, s.between(1, r.length(d)-width-1), width, 1)
	s.doorway(gap, d, grid.NoBarrier)
	if rubble := pick(s, gap, gap.beyond(d, 1)).cells(); s.oneIn(2) {
		s.Paint(grid.Difficult, rubble...)
	}
}
