package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// layOutWarehouse builds one hall off a loading yard, with a lane down the middle, bays of goods, and an office.
func layOutWarehouse(s *site) {
	s.lay(grid.Open, byAge(s, s.road, grid.Asphalt), s.Cells())
	hall := s.whole
	yard := hall.cut(left, s.bySize(2, 3, 4))
	lane := hall.along(left, s.between(5, hall.h-8), 3, hall.w)
	upper, lower := rect{hall.x, hall.y, hall.w, lane.y}, rect{hall.x, lane.bottom(), hall.w, hall.h - lane.bottom()}
	dock := lower.cut(left, pick(s, 0, s.bySize(2, 3, 5), s.bySize(3, 4, 7)))
	floor := slices.Concat(upper.cells(), lane.cells(), lower.cells())
	s.lay(grid.Open, byAge(s, grid.Planks, s.masonry), floor)
	s.outline(floor, grid.ThinWall)
	s.SetSurface(byAge(s, grid.Stone, grid.Asphalt), lane.cells()...)
	s.doorway(lane.strip(left, 1), left, grid.OpenedDoor)
	s.doorway(lane.along(right, 0, 2, 1), right, grid.ShutDoor)
	s.entrance(lane.strip(left, 2).middle(), "The loading door stands open.")
	if dock.w > 0 {
		s.door(lower, left, grid.ShutDoor)
	}

	end := pick(s, left, left, right)
	booth := upper.cut(end, s.between(4, 6))
	if booth.h > 7 {
		s.pile(booth.cut(bottom, booth.h-s.between(4, 5)).cells(), 5)
	}
	s.room(booth, s.floor)
	s.door(booth, left, grid.ShutDoor)
	s.door(booth, bottom, grid.ShutDoor)
	s.noteAmong(append(s.windows(booth, end.opposite(), 2), s.windows(booth, bottom, 2)...),
		"The office has two doors, and windows to shoot from.")
	office(s, booth)

	if s.oneIn(2) {
		cage := lower.cut(right, s.between(3, 5))
		s.SetBarrier(grid.Bars, append(cage.edges(left), cage.edges(top)...)...)
		s.door(cage, top, grid.ShutDoor)
		s.againstWalls(cage, repeated(cage, grid.Chest, grid.Shelves, grid.Crate)...)
		s.note(cage.middle(), "A cage for the valuables. Its bars stop a charge, but not a shot.")
	}
	bays := s.partition([]rect{upper, lower}, s.bySize(3, 4, 7), 5, 1, 1)
	s.furnish(bays, append([]use{racks}, shuffled(s, []use{bulkGoods, stackedGoods, racks})...)...)
	s.hazard(byAge(s, grid.Fire, grid.Acid), byAge(s, "Burning pitch", "Leaking drums"), 1,
		"Breaking another barrel doubles the puddle.", s.patch(lower.cells(), 4)...)
	s.scatter(lane.without(left, 6).cells(), s.bySize(1, 2, 3), grid.Crate, byAge(s, grid.Cart, grid.Barrel))
	s.putIn(s.vehicle, footprint(s.vehicle, cell(dock.w/2, s.between(lane.bottom()+1, yard.h-3)), left), left)
	s.pile(yard.strip(right, 1).cells(), 2)
}

// racks are aisles of shelves, which open on the lane.
func racks(s *site, r rect) {
	back := left
	if r.w > 2*r.h && s.oneIn(2) {
		back = top
	}
	s.rows(grid.Shelves, r, back, 0, 2)
}

func bulkGoods(s *site, r rect) {
	if s.modern() {
		s.rows(grid.Container, r, pick(s, top, left), 1, 1)
	} else {
		s.rows(grid.Barrel, r.inset(1), pick(s, top, left), 0, 1)
	}
}

func stackedGoods(s *site, r rect) {
	for y := r.y + r.h%2; y < r.bottom()-1; y += 3 {
		for x := r.x + 1; x < r.right()-1; x += 4 {
			s.putEach(pick(s, s.cargo...), shuffled(s, rect{x, y, 2, 2}.cells())[:s.between(3, 4)]...)
		}
	}
}
