package battlemap

import (
	"math"

	"guildhall/core/guild/grid"
)

// layOutBridge takes a road over a river or a gorge, past a toll house, with a worse crossing further along.
func layOutBridge(s *site) {
	s.lay(grid.Open, s.ground, s.Cells())
	gorge := s.oneIn(3) || s.setting == Space
	width, middle := s.bySize(5, s.between(6, 8), 10), s.whole.w/2-s.between(0, 2)
	bend, slant := s.wave(), s.fraction()*0.5-0.25
	var river []grid.Cell
	for y := range s.whole.h {
		x := middle - width/2 + int(math.Round(1.6*bend(float64(y)/7)+slant*float64(y-s.whole.h/2)))
		row := rect{x, y, width, 1}
		if river = append(river, row.cells()...); gorge {
			s.Paint(grid.Pit, row.cells()...)
		} else {
			s.Paint(grid.Shallows, row.cells()...)
			s.Paint(grid.DeepWater, row.without(left, 1).without(right, 1).cells()...)
		}
	}
	lanes := byAge(s, s.between(3, 4), 4)
	road := s.whole.along(left, s.between(4, s.whole.h-lanes-6), lanes, s.whole.w)
	s.SetSurface(byAge(s, grid.Dirt, s.road), road.cells()...)
	span := s.span(river, road, bySetting[grid.Surface]{
		grid.Cobbles, grid.Planks, grid.Planks, grid.Asphalt, grid.Metal, grid.Asphalt}[s.setting])
	for _, c := range span.inset(-1).corners() {
		s.put(byAge(s, grid.Pillar, grid.Lamp), c, top)
	}
	s.entrance(cell(1, road.middle().Y), "The road comes down to the bridge.")
	fate := "is swept 20 ft downstream each round."
	if gorge {
		fate = "falls 40 ft."
	}
	s.note(span.middle(), "The rail is low. Whoever is shoved over it "+fate)
	kerb := pick(s, top, bottom)
	s.place(s.vehicle, span.along(kerb, s.between(1, span.w-4), s.vehicle.Info().Width, s.vehicle.Info().Height), kerb)
	s.putIn(grid.Barricade, span.beyond(right, 2).strip(right, 1).strip(kerb.opposite(), 2), right)

	other := s.whole.without(bottom, 1).strip(bottom, 2)
	if gorge || s.modern() {
		s.note(s.span(river, other, byAge(s, grid.Planks, grid.Metal)).middle(),
			"A footbridge, unguarded. It will not bear more than two at a time for long.")
	} else {
		s.Paint(grid.Shallows, where(river, other.has)...)
		s.noteAmong(where(river, other.has), "A ford: slow, but unguarded.")
	}
	s.keepClear(other.centred(width+8, 2))
	house := rect{min(span.right()+s.between(2, 3), s.whole.w-5), road.y - 4, 5, 4}
	if s.hasRoom(house) {
		s.room(house, s.floor)
		s.door(house, bottom, grid.ShutDoor)
		s.noteAmong(s.windows(house, left, 1), "The toll house. Its windows cover the whole bridge.")
		s.againstWalls(house, grid.Desk, byAge(s, grid.Chest, grid.Lockers), grid.Barrel)
		s.keepClear(house)
		s.pile(house.inset(-1).without(bottom, 1).cells(), 2)
	}
	s.keepClear(road)
	s.overgrow(s.scaled(7))
	s.fillCracks(s.wilds)
	s.roughen(where(s.Cells(), s.isBareGround), s.scaled(2))
	s.plant(s.Cells(), s.scaled(s.bySize(13, 14, 20)))
}

// span bridges a river where a way crosses it, from bank to bank, and returns the bridge.
func (s *site) span(river []grid.Cell, way rect, deck grid.Surface) rect {
	from, to := way.right(), way.x
	for _, c := range where(river, way.has) {
		from, to = min(from, c.X), max(to, c.X+1)
	}
	r := rect{from, way.y, to - from, way.h}
	s.lay(grid.Bridge, deck, r.cells())
	return r
}
