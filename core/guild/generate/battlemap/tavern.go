package battlemap

import "guildhall/core/guild/grid"

// layOutTavern builds a taproom on a street, with a kitchen and stores behind it and often a wing of guest rooms.
func layOutTavern(s *site) {
	s.lay(grid.Open, s.road, s.Cells())
	house := s.whole
	porch := house.cut(bottom, s.bySize(2, 3, 4)).strip(top, s.bySize(1, 1, 2))
	s.SetSurface(s.pavement, porch.cells()...)
	alley := house.cut(left, s.bySize(2, s.between(2, 3), 4))
	taproom := house
	back := s.slice(taproom.cut(top, s.bySize(3, 4, 6)), 4, 7)
	var wing []rect
	if s.whole.w > 18 && !s.oneIn(3) {
		wing = s.slice(taproom.cut(right, s.bySize(4, 4, 6)), 3, 5)
	}
	s.room(taproom, s.floor)
	for _, r := range append(wing, back...) {
		s.room(r, s.floor)
	}
	front := s.door(taproom.midway(bottom, 8, 1), bottom, grid.ShutDoor)
	s.entrance(front.middle(), "The front door. Every head turns.")
	s.keepClear(front.without(top, -2))
	s.door(back[0], left, grid.ShutDoor)
	s.label(front.beyond(bottom, 2).middle(), tavernName(s))

	barSide := pick(s, top, top, left)
	s.bar(taproom, barSide)
	for i, r := range back {
		if joined := i != 1 && s.join(r, taproom, grid.ShutDoor); i > 0 && (!joined || i == 1) {
			s.join(r, back[i-1], grid.ShutDoor)
		}
	}
	for _, r := range wing {
		s.join(r, taproom, grid.ShutDoor)
	}
	s.windows(house, bottom, 3)
	s.furnish(back, kitchen, storeroom, pick[use](s, guardroom, office), bedroom)
	s.furnish(wing, bedroom, pick[use](s, bedroom, guardroom))
	s.note(back[0].midway(left, 1, 1).middle(),
		"The kitchen opens on the alley: a way to flee, or to come round behind.")
	if barSide != left {
		s.windows(taproom, left, 4)
	}
	s.entertainment(taproom)
	s.seating(taproom)
	s.pile(alley.strip(right, 1).cells(), 3)
	s.putIn(byAge(s, grid.Trough, grid.Bench), porch.along(top, house.x+1, 2, 1), top)
	s.putEach(grid.Lamp, cell(front.x-1, porch.y), cell(front.right(), porch.y))
}

// bar runs a counter along a wall, with shelves and kegs behind it and stools before it.
func (s *site) bar(taproom rect, wall side) {
	length := min(s.between(5, 7), taproom.length(wall)-3)
	offset := s.between(0, taproom.length(wall)-length-3)
	if wall == top {
		offset = pick(s, 3, taproom.w-length, (taproom.w-length+1)/2)
	}
	bar := taproom.along(wall, offset, length, 4)
	shelves := bar.cut(wall, 1)
	s.putIn(grid.Barrel, shelves.along(wall, 0, 1, 1), wall)
	s.line(grid.Shelves, shelves.along(wall, 1, length-1, 1), wall, 0)
	s.keepClear(shelves)
	s.keepClear(bar.cut(wall, 1))
	counter := bar.cut(wall, 1)
	s.place(grid.Counter, counter, wall)
	s.line(grid.Chair, bar, wall.opposite(), 1)
	s.keepClear(bar)
	s.note(counter.middle(), "The bar gives cover. Under it is "+bySetting[string]{"a loaded crossbow",
		"a blunderbuss loaded with silver", "a shotgun", "a panic button", "a stun rifle", "a baseball bat"}[s.setting]+
		", and the bottles behind it burn.")
}

// entertainment adds a fire or a dance floor, and perhaps stairs to the rooms above.
func (s *site) entertainment(taproom rect) {
	if stage, back, ok := s.wallSpace(taproom, 4, 2); ok && s.setting >= Western {
		s.SetSurface(grid.Carpet, stage.cells()...)
		s.place(byAge(s, grid.Piano, grid.Console), stage.midway(back, 2, 1), back)
		s.keepClear(stage)
	} else if hearth, back, ok := s.wallSpace(taproom, 2, 2); ok {
		s.place(grid.Hearth, hearth.strip(back, 1), back)
		s.hazard(grid.Fire, "Open fire", 1, "A good place to shove someone.", hearth.strip(back, 1).cells()...)
		s.rug(hearth.without(back.opposite(), -1).without(back, 1))
		s.keepClear(hearth)
	}
	if taproom.area() > 130 {
		s.stairs(taproom)
	}
}

// seating fills a taproom with tables, but for one open space.
func (s *site) seating(taproom rect) {
	for _, c := range shuffled(s, taproom.inset(1).cells()) {
		if space := around(c, 3, 3); c.Distance(s.entry) > 5 && s.hasRoom(space) {
			s.keepClear(space)
			break
		}
	}
	// Going row by row packs them closer than chance would.
	for _, c := range taproom.inset(1).cells() {
		kind, r := grid.RoundTable, square(c)
		if s.setting != Western && s.oneIn(3) {
			kind, r = grid.Table, footprint(grid.Table, c, pick(s, top, left))
		}
		if !s.oneIn(4) && s.table(kind, r) {
			s.keepClear(r.inset(-1))
		}
	}
	s.againstWalls(taproom, grid.Table, grid.Bench, grid.Barrel)
}

func tavernName(s *site) string {
	words := bySetting[[2][]string]{
		{{"The Prancing", "The Drowsy", "The Gilded", "The Three-Legged"}, {"Goat", "Griffin", "Badger", "Kettle"}},
		{{"The Hanged", "The Pale", "The Weeping", "The Last"}, {"Crow", "Ferryman", "Widow", "Lantern"}},
		{{"Silver Spur", "Dry Gulch", "Lucky Seven", "Red Dog"}, {"Saloon"}},
		{{"Neon", "Null", "Static", "Chrome"}, {"Lotus", "Lounge", "Halo", "Alley"}},
		{{"The Far", "The Tumbling", "The Cold", "The Slow"}, {"Orbit", "Comet", "Airlock", "Burn"}},
		{{"Mulligan's", "Sidekick's", "Big Lou's", "The Corner"}, {"Bar", "Grill", "Tap"}},
	}[s.setting]
	return pick(s, words[0]...) + " " + pick(s, words[1]...)
}
