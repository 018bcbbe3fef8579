package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

func largest(regions [][]grid.Cell) (most []grid.Cell) {
	for _, r := range regions {
		if len(r) > len(most) {
			most = r
		}
	}
	return most
}

// fillPockets turns scraps of floor that are cut off into whatever cuts them off.
func (s *site) fillPockets() {
	for _, region := range s.Regions(grid.Footprint{}, grid.SecretDoors) {
		if len(region) > 5 || slices.ContainsFunc(region, func(c grid.Cell) bool { return s.PropAt(c) >= 0 }) {
			continue
		}
		for _, c := range square(region[0]).inset(-1).cells() {
			if s.Contains(c) && !s.isFloor(c) {
				s.lay(s.At(c), s.SurfaceAt(c), region)
				break
			}
		}
	}
}

// flaw says why the map would be a poor place for a fight, and is empty if it would be a good one.
func (s *site) flaw() string {
	if s.spoiled != "" {
		return s.spoiled
	}
	safe := s.Clone()
	for _, h := range s.Hazards() {
		safe.Paint(grid.Pit, h.Cells...)
	}
	floor := where(s.Cells(), s.isFloor)
	switch {
	case len(s.Regions(grid.Footprint{}, grid.UnlockedDoors)) != 1,
		len(safe.Regions(grid.Footprint{}, grid.UnlockedDoors)) != 1:
		return "a part is cut off"
	case !safe.Fits(grid.Footprint{At: s.entry}) || len(s.Notes) < 2:
		return "no entrance, or no feature"
	case len(where(floor, s.GivesCover))*14 < len(floor):
		return "too little cover"
	case s.loops(floor) < 1:
		return "only one way round"
	}
	reached := s.NewRegion()
	for _, c := range largest(s.Regions(grid.Footprint{Side: 2}, grid.UnlockedDoors)) {
		reached.Add(rect{c.X, c.Y, 2, 2}.cells()...)
	}
	if len(reached.Cells())*100 < len(floor)*93 || !reached.Has(s.entry) {
		return "too narrow for a Large creature"
	}
	roomy := largest(s.Regions(grid.Footprint{Side: 3}, grid.UnlockedDoors))
	if len(roomy) < 12 || !slices.ContainsFunc(roomy, s.hugeCanStart) {
		return "no room for a Huge creature"
	}
	return ""
}

func (s *site) hugeCanStart(at grid.Cell) bool {
	return at.Add(1, 1).Distance(s.entry) > 5 && !slices.ContainsFunc(rect{at.X, at.Y, 3, 3}.cells(),
		func(c grid.Cell) bool {
			i := s.PropAt(c)
			return s.HazardAt(c) >= 0 || i >= 0 && !s.Props()[i].Kind.LiesFlat()
		})
}

// loops counts the things that can be walked round. By Euler's formula that is the steps between squares, less the
// squares, plus one, less the rounds that only circle a bare corner of the grid.
func (s *site) loops(floor []grid.Cell) int {
	joined := func(a, b grid.Cell) bool {
		return s.isFloor(a) && s.StepCost(grid.Footprint{At: a}, b, grid.UnlockedDoors) > 0
	}
	n := 1 - len(floor)
	for _, c := range floor {
		across, down := joined(c, c.Add(1, 0)), joined(c, c.Add(0, 1))
		switch far := c.Add(1, 1); {
		case across && down && (!joined(c.Add(1, 0), far) || !joined(c.Add(0, 1), far)):
			n += 2
		case across || down:
			n++
		}
	}
	return n
}
