package grid

import "slices"

// showing is what the GM has done to a square by hand.
type showing uint8

const (
	leftToSight showing = iota
	fogged
	revealed
)

// Fogged reports whether the GM has hidden the square from the players.
func (m *Map) Fogged(c Cell) bool { return m.square(c).showing == fogged }

// Revealed reports whether the GM shows the square to the players, whether or not a Hero sees it.
func (m *Map) Revealed(c Cell) bool { return m.square(c).showing == revealed }

// Conceals reports whether all of a token is under fog.
func (m *Map) Conceals(f Footprint) bool { return f.all(m.Fogged) }

// SetFog hides the squares that are on the map, or leaves them to the Heroes' sight again.
func (m *Map) SetFog(fog bool, cells ...Cell) {
	to := leftToSight
	if fog {
		to = fogged
	}
	m.change(cells, func(s *square) { s.showing = to })
}

// Reveal shows the players the squares that are on the map.
func (m *Map) Reveal(cells ...Cell) { m.change(cells, func(s *square) { s.showing = revealed }) }

// Shown is the squares that the players see now, with their Heroes standing where they do.
func (m *Map) Shown(party []Footprint) Region {
	if !m.LineOfSight {
		return m.Where(func(c Cell) bool { return !m.Fogged(c) })
	}
	visible := m.Visible(party)
	return m.Where(func(c Cell) bool { return m.Revealed(c) || visible.Has(c) && !m.Fogged(c) })
}

// Shows reports whether any square of a token is among those Shown, without working them all out.
func (m *Map) Shows(party []Footprint, f Footprint) bool {
	return m == nil || !f.all(func(c Cell) bool {
		sees := func(hero Footprint) bool { return m.Sight(hero, Footprint{At: c}) != Unseen }
		return m.Fogged(c) || m.LineOfSight && !m.Revealed(c) && !slices.ContainsFunc(party, sees)
	})
}

// ForPlayers is the map as far as the players know it. The other squares are empty and under fog. It has no notes,
// no hidden hazards and no secret doors, and a locked door looks merely shut.
func (m *Map) ForPlayers(known Region) *Map {
	out := open(m.width, m.height)
	out.Backdrop, out.Setting = m.Backdrop, m.Setting
	for _, c := range m.Cells() {
		if s := out.square(c); known.Has(c) {
			s.terrain, s.surface = m.At(c), m.SurfaceAt(c)
		} else {
			s.showing = fogged
		}
	}
	for _, e := range m.Edges() {
		if before, after := e.Squares(); known.Has(before) || known.Has(after) {
			out.SetBarrier(m.Barrier(e).outwardly(), e)
		}
	}
	for _, door := range m.secretDoors() {
		m.wallUp(out, door, known)
	}
	out.AddProps(slices.DeleteFunc(slices.Clone(m.props), func(p Prop) bool {
		return !slices.ContainsFunc(p.Cells(), known.Has)
	})...)
	var hazards []Hazard
	for _, h := range m.hazards {
		if !h.Hidden {
			cells := slices.DeleteFunc(slices.Clone(h.Cells), func(c Cell) bool { return !known.Has(c) })
			hazards = append(hazards, Hazard{Kind: h.Kind, Cells: cells})
		}
	}
	out.SetHazards(hazards)
	out.Labels = slices.DeleteFunc(slices.Clone(m.Labels), func(t Text) bool { return !known.Has(t.At) })
	return out
}

// ForHandout is ForPlayers for paper, which shows all that is not under fog or in the passage behind a secret door.
func (m *Map) ForHandout() *Map {
	passages := m.NewRegion()
	for _, door := range m.secretDoors() {
		sides := m.sidesOf(door)
		for i, side := range sides {
			if m.isPassage(side) && !m.isPassage(sides[1-i]) {
				passages.Add(side[1 : len(side)-1]...)
			}
		}
	}
	return m.ForPlayers(m.Where(func(c Cell) bool { return !m.Fogged(c) && !passages.Has(c) }))
}

func (b Barrier) outwardly() Barrier {
	switch b {
	case SecretDoor:
		return ThinWall
	case LockedDoor:
		return ShutDoor
	default:
		return b
	}
}

func (m *Map) secretDoors() []Edge {
	return slices.DeleteFunc(m.Doors(), func(e Edge) bool { return m.Barrier(e) != SecretDoor })
}

// sidesOf lists the squares along each side of a door, with one more at either end.
func (m *Map) sidesOf(door Edge) (sides [2][]Cell) {
	edges := m.Doorway(door)
	for n := -1; n <= len(edges); n++ {
		before, after := edges[0].Next(n).Squares()
		sides[0], sides[1] = append(sides[0], before), append(sides[1], after)
	}
	return sides
}

// isPassage reports whether one of sidesOf is a way through solid wall.
func (m *Map) isPassage(side []Cell) bool {
	return m.At(side[0]) == Wall && m.At(side[len(side)-1]) == Wall
}

// wallUp makes the unknown passage behind a secret door look like the wall beside it, or the gap would give it away.
func (m *Map) wallUp(out *Map, door Edge, known Region) {
	sides := m.sidesOf(door)
	for i, side := range sides {
		passage := side[1 : len(side)-1]
		if !m.isPassage(side) || slices.ContainsFunc(passage, known.Has) {
			continue
		}
		first := m.Doorway(door)[0]
		for n, c := range passage {
			out.SetBarrier(NoBarrier, first.Next(n))
			// Rock is known from any square next to it.
			if m.Contains(c) && slices.ContainsFunc(sides[1-i][n:n+3], func(floor Cell) bool {
				return known.Has(floor) && !m.At(floor).Solid()
			}) {
				s := out.square(c)
				s.terrain, s.surface, s.showing = Wall, m.SurfaceAt(side[0]), leftToSight
			}
		}
	}
}
