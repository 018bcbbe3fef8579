package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// layOutRooftops parts a few flat roofs with the drop to the alleys, and lays planks between them.
func layOutRooftops(s *site) {
	s.Paint(grid.Pit, s.Cells()...)
	roofs := s.partition([]rect{s.whole.inset(1)}, s.bySize(3, s.between(3, 4), 6), s.bySize(5, 6, 7), 2, 2)
	surfaces := shuffled(s, byAge(s, []grid.Surface{grid.Planks, grid.Tiles, grid.Stone},
		[]grid.Surface{grid.Asphalt, grid.Stone, grid.Metal}))
	for i := range roofs {
		r := &roofs[i]
		if d := pick(s, sides...); r.depth(d) > 8 {
			r.cut(d, 1)
		}
		s.lay(grid.Open, surfaces[i%len(surfaces)], r.cells())
		// A long building has a higher wing, which blocks the view.
		if end := (r.longSide() + 3) % 4; r.depth(end) >= 11 {
			end = pick(s, end, end.opposite())
			width := s.between(3, r.length(end)-3)
			wing := r.along(end, pick(s, 0, r.length(end)-width), width, s.between(4, 5))
			s.lay(grid.Wall, grid.Roof, wing.cells())
		}
	}
	s.joinAll(roofs, 2, func(p passage, spare int) {
		s.open(p, grid.NoBarrier)
		s.lay(grid.Bridge, byAge(s, grid.Planks, grid.Metal), p.corridor().cells())
		if spare == 1 {
			s.note(p.corridor().middle(), "A loose walkway, 50 ft above the alley. A kick sends it down.")
		}
	})
	first := slices.MaxFunc(roofs[1:], func(a, b rect) int {
		return a.middle().Distance(roofs[0].middle()) - b.middle().Distance(roofs[0].middle())
	})
	ladder := first.along(left, 0, 2, 2)
	if !s.hasRoom(ladder.without(right, -1)) {
		s.spoil("no room for the fire escape")
	}
	s.Paint(grid.Stairs, ladder.cells()...)
	s.entrance(ladder.middle(), byAge(s, "The top of an outside stair.", "The top of the fire escape."))
	for _, c := range shuffled(s, roofs[0].corners()) {
		if hut := around(c, 7, 5); s.stairHut(roofs[0], hut) {
			break
		}
	}
	for i, r := range roofs {
		if glass := r.centred(3, 2); i == 1 && r != first && s.hasRoom(glass.inset(-1)) {
			s.Paint(grid.Pit, glass.cells()...)
			s.fence(glass, grid.Window)
			s.note(glass.middle(), "A skylight. Whoever is thrown through it lands 15 ft below, among the guests.")
		}
		s.line(byAge(s, grid.Pillar, grid.Machine), r.inset(1).midway(top, min(r.w-2, 5), 2), top, 1)
		s.pile(r.cells(), 2)
		s.scatter(r.inset(1).cells(), r.area()/20,
			byAge(s, props{grid.Pillar, grid.Statue, grid.Barrel}, props{grid.Tank, grid.Console, grid.Crate})...)
	}
	s.hazard(byAge(s, grid.Gas, grid.Sparks), byAge(s, "Chimney smoke", "Live cables"), 1,
		"Worth driving someone into.", s.patch(roofs[0].inset(1).cells(), 3)...)
}

// stairHut builds the head of the stairs on the part of a rect that is on a roof, if there is room.
func (s *site) stairHut(roof, near rect) bool {
	x, y := max(roof.x, near.x), max(roof.y, near.y)
	hut := rect{x, y, min(roof.right(), near.right()) - x, min(roof.bottom(), near.bottom()) - y}
	door := right
	if hut.x > roof.x {
		door = left
	}
	if !s.hasRoom(hut.without(door, -2)) {
		return false
	}
	s.room(hut, s.floor)
	s.Paint(grid.Stairs, hut.strip(door.opposite(), 2).cells()...)
	s.door(hut, door, grid.ShutDoor)
	s.keepClear(hut)
	s.note(hut.middle(), "Stairs down into the building: the way that help comes, or a villain leaves.")
	return true
}
