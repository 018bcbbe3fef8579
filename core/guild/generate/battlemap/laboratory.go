package battlemap

import "guildhall/core/guild/grid"

// layOutLaboratory puts a glass-walled test chamber in a hall of benches and tanks, with small rooms on two sides.
func layOutLaboratory(s *site) {
	hall := s.whole
	front := s.slice(hall.cut(left, s.bySize(4, s.between(4, 5), 6)), 4, 7)
	var annex []rect
	if hall.h > 14 {
		annex = s.slice(hall.cut(top, s.bySize(4, s.between(4, 5), 6)), 4, 7)
	}
	s.room(hall, byAge(s, grid.Stone, grid.Tiles))
	rooms := append([]rect{hall}, append(front, annex...)...)
	for _, r := range rooms[1:] {
		s.room(r, byAge(s, grid.Planks, grid.Metal))
	}
	lobby := front[len(front)-1]
	s.entrance(s.door(lobby, left, grid.ShutDoor).middle(), "The way in, past the front desk.")
	s.joinAll(rooms, 3, func(p passage, _ int) { s.open(p, grid.ShutDoor) })
	s.againstWalls(lobby, grid.Desk, grid.Bench, byAge(s, grid.Shelves, grid.Lockers))
	s.furnish(append(annex, front[:len(front)-1]...),
		shuffled(s, []use{machineRoom, sickBay, office, gaol, storeroom, byAge[use](s, library, crypt)})...)

	work := hall
	end := pick(s, right, left, top)
	if len(annex) == 0 {
		end = pick(s, right, left)
	}
	size := s.bySize(4, s.between(4, 5), 6)
	bay := work.cut(end, size+3)
	chamber := bay.without(end, 2).along(end, s.between(2, hall.length(end)-size-2), size, size)
	s.testChamber(chamber, end.opposite())
	s.line(grid.Tank, hall, bottom, 1)
	s.rows(grid.Workbench, work.inset(1).without(bottom, 1), pick(s, top, left), pick(s, 0, 1), 2)
	s.againstWalls(bay, grid.Machine, grid.Tank, grid.Workbench, grid.Tank, grid.Shelves)
	s.scatter(bay.inset(1).cells(), 2, grid.Bed, grid.Tank, grid.Workbench)
	s.hazard(grid.Acid, "Spilled reagent", 1, "Each tank that is broken spills as much again.",
		s.patch(hall.strip(bottom, 3).cells(), 4)...)
	s.againstWalls(hall, grid.Machine, byAge(s, grid.Shelves, grid.Console), grid.Shelves, grid.Workbench)
}

func (s *site) testChamber(r rect, front side) {
	s.lay(grid.Open, byAge(s, grid.Cobbles, grid.Metal), r.cells())
	door := (front + pick[side](s, 1, 3)) % 4
	s.fence(r, byAge(s, grid.Bars, grid.Window))
	s.doorway(r.midway(door, 2, 1), door, grid.ShutDoor)
	subject := bySetting[grid.PropKind]{
		grid.Circle, grid.Altar, grid.Machine, grid.Tank, grid.Reactor, grid.Reactor}[s.setting]
	s.place(subject, r.centred(2+r.w%2, 2+r.h%2), top)
	s.putIn(byAge(s, grid.Desk, grid.Console), r.beyond(front, 1).midway(front, 2, 1), front.opposite())
	s.note(r.middle(), "The experiment. It can be shot at through the chamber's sides. If it is hit, or the switch "+
		"outside is thrown, it deals 2d6 damage to everyone in the chamber.")
}
