package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// layOutStarship builds a hull that is the same on both sides of its keel: from the stern, engine pods, the engine
// room, a hold and cabins in either order, and a tapering bridge.
func layOutStarship(s *site) {
	if !s.modern() {
		s.setting, s.cargo = Space, append(props{grid.Crate}, s.cargo...)
	}
	s.lay(grid.Wall, grid.Void, s.Cells())
	keel := s.whole.without(left, s.bySize(0, 1, 1)).without(right, s.bySize(0, 1, 1))
	widest := s.whole.h - 2
	section := func(r rect, beam int) rect { return r.centred(r.w, beam) }
	stern := keel.cut(left, s.bySize(1, 2, 3))
	engines := section(keel.cut(left, s.bySize(4, s.between(4, 5), 6)), widest-2*s.between(1, 2))
	bridge := section(keel.cut(right, s.bySize(4, s.between(4, 5), 6)), s.bySize(6, 6, 8))
	holdEnd := pick(s, left, left, right)
	hold := section(keel.cut(holdEnd, s.bySize(5, s.between(6, 7), 9)), widest-2*s.between(0, 1))
	cabins := section(keel, widest-2*s.between(0, 1))

	s.room(hold, grid.Metal)
	s.engineRoom(engines, section(stern, engines.h))
	s.shipsBridge(bridge)
	spine := section(cabins, 2)
	s.room(spine, grid.Tiles)
	rooms := s.slice(spine, 3, s.bySize(4, 4, 5))
	var quarters []rect
	for _, slot := range rooms {
		depth := spine.y - cabins.y
		if slot.right() == bridge.x && len(rooms) > 1 {
			depth = max(depth-1, 3)
		}
		offset := s.between(0, slot.w-2)
		for _, d := range []side{top, bottom} {
			r := rect{slot.x, spine.y, slot.w, 2}.beyond(d, depth)
			s.room(r, grid.Metal)
			s.doorway(r.along(d.opposite(), offset, 2, 1), d.opposite(), grid.ShutDoor)
			if r.x == hold.right() || r.right() == hold.x {
				s.doorway(r.strip(d.opposite(), 3).strip(d, 2).strip(holdEnd, 1), holdEnd, grid.ShutDoor)
			}
			s.windows(r, d, 3)
			quarters = append(quarters, r)
		}
	}
	for _, r := range []rect{engines, hold, spine} {
		s.doorway(r.midway(right, 2, 1), right, grid.ShutDoor)
	}
	// The airlock is the cabin furthest from the hold, so that the party has some of the ship to cross.
	last := len(quarters) - 1
	if holdEnd == right {
		last = 1
	}
	airlock := quarters[last]
	s.SetBarrier(grid.ThinWall, airlock.edges(bottom)...)
	s.doorway(airlock.midway(bottom, 2, 1), bottom, grid.LockedDoor)
	s.entrance(airlock.midway(bottom, 1, 2).middle().Add(0, -1), "The airlock, where the party has docked.")
	s.againstWalls(airlock, grid.Lockers)
	s.furnish(slices.Delete(quarters, last, last+1),
		shuffled(s, []use{barracks, sickBay, diningRoom, guardroom, bedroom})...)

	for _, d := range []side{top, bottom} {
		s.doorway(hold.midway(d, 2+hold.w%2, 1), d, grid.LockedDoor)
	}
	s.note(hold.midway(top, 2, 1).middle(), "Cargo doors. Opened from the bridge, they drag everyone in the hold "+
		"10 ft toward them each round.")
	s.keepClear(section(hold, 2))
	s.keepClear(hold.centred(3, 4))
	s.putIn(grid.Container, hold.inset(1).midway(pick(s, top, bottom), 4, 2), top)
	for _, c := range hold.inset(1).corners() {
		s.pile(where(square(c).inset(-1).cells(), hold.has), s.between(2, 4))
	}
	s.scatter(hold.inset(1).cells(), s.bySize(0, 1, 4), s.cargo...)
}

func (s *site) engineRoom(r, stern rect) {
	deck := r.cells()
	pods := []rect{stern.strip(top, 2), stern.strip(bottom, 2)}
	if r.h >= 10 && s.oneIn(2) {
		pods = append(pods, stern.centred(stern.w, 2))
	}
	for _, pod := range pods {
		deck = append(deck, pod.cells()...)
	}
	s.lay(grid.Open, grid.Metal, deck)
	s.outline(deck, grid.ThinWall)
	for _, pod := range pods {
		s.place(grid.Machine, pod.without(right, pod.w-max(pod.w, 2)), left)
	}
	core := r.without(right, 1).centred(2, 2)
	s.place(grid.Reactor, core, top)
	s.hazard(grid.Sparks, "Reactor arcs", 2, "Either console shuts them off, and the lights with them.",
		append(core.beyond(top, 1).cells(), core.beyond(bottom, 1).cells()...)...)
	for _, d := range []side{top, bottom} {
		s.putIn(grid.Console, r.along(d, r.w-2, 2, 1), d)
	}
}

func (s *site) shipsBridge(r rect) {
	nose := r
	var deck []grid.Cell
	for beam := s.bySize(2, pick(s, 2, 4), 4); beam < r.h; beam += 2 {
		deck = append(deck, nose.cut(right, 1).centred(1, beam).cells()...)
	}
	glazed := len(deck)
	deck = append(deck, nose.cells()...)
	s.lay(grid.Open, grid.Tiles, deck)
	s.outline(deck, grid.ThinWall)
	for _, c := range deck[:glazed] {
		if s.isWall(c.Add(1, 0)) {
			s.SetBarrier(grid.Window, grid.Between(c, c.Add(1, 0)))
		}
	}
	helm := r.midway(right, 2, 1)
	s.place(grid.Console, helm, right)
	s.line(grid.Chair, helm.beyond(left, 1), left, 0)
	for _, d := range []side{top, bottom} {
		s.place(grid.Console, nose.midway(d, 2, 1), d)
		s.put(grid.Chair, nose.midway(d, 2, 2).strip(d.opposite(), 1).middle(), d.opposite())
	}
	s.note(helm.middle(), "The helm. Whoever holds it can lock any door, or throw the ship into a roll.")
}
