package combat

import (
	"slices"

	"guildhall/core/guild/grid"
)

// RememberedDoor is a door that has opened or shut since the players last saw it.
type RememberedDoor struct {
	Edge grid.Edge `json:"edge"`
	// Open and Secret are how it was then.
	Open   bool `json:"open,omitempty"`
	Secret bool `json:"secret,omitempty"`
}

func (d RememberedDoor) barrier() grid.Barrier {
	switch {
	case d.Open:
		return grid.OpenedDoor
	case d.Secret:
		return grid.SecretDoor
	}
	return grid.ShutDoor
}

// looksForPlayers reports whether the players see what a combatant sees. That is so of their Heroes and proxies, but
// not of an ally, who may be a prisoner at the far end of the map.
func (e *Engine) looksForPlayers(id ID) bool {
	f, b := e.Fighter(id), e.block(id)
	return f.Side == Party && !f.Hidden && (b.hero || b.Owner != "")
}

// eyes lists where the players see from. Each call takes back the list that the last one gave out.
func (e *Engine) eyes() []grid.Footprint {
	e.lookouts = e.lookouts[:0]
	for id := range e.IDs {
		if e.Fighter(id).Present() && e.looksForPlayers(id) {
			e.lookouts = append(e.lookouts, e.Footprint(id))
		}
	}
	return e.lookouts
}

func (e *Engine) bySight() bool { return e.s.Map != nil && e.s.Map.LineOfSight }

// rememberDoor keeps a door as it was for the players, until explore finds it in their sight.
func (e *Engine) rememberDoor(edges []grid.Edge, was grid.Barrier) {
	if !e.watched || !e.bySight() {
		return
	}
	for _, edge := range edges {
		if !slices.ContainsFunc(e.s.Remembered, func(d RememberedDoor) bool { return d.Edge == edge }) {
			door := RememberedDoor{edge, was == grid.OpenedDoor, was == grid.SecretDoor}
			e.s.Remembered = append(slices.Clip(e.s.Remembered), door)
		}
	}
}

// explore records what the party sees, and what it saw on its way there.
func (e *Engine) explore() {
	if !e.bySight() || !e.s.Shown {
		return
	}
	m, before := e.s.Map, e.s.Explored
	shown := m.Shown(append(e.eyes(), e.trail...))
	e.s.Explored = m.Where(func(c grid.Cell) bool { return before.Has(c) || shown.Has(c) })
	e.s.Remembered = slices.DeleteFunc(slices.Clone(e.s.Remembered), func(d RememberedDoor) bool {
		one, other := d.Edge.Squares()
		return shown.Has(one) || shown.Has(other) || !m.Barrier(d.Edge).IsDoor()
	})
}

// Unshown is the squares of the map that the players do not see now.
func (e *Engine) Unshown() grid.Region {
	if e.s.Map == nil {
		return grid.Region{}
	}
	shown := e.shown()
	return e.s.Map.Where(func(c grid.Cell) bool { return !shown.Has(c) })
}

// shown is the squares that the players see now. Someone whom the GM has revealed is seen with the ground beneath.
func (e *Engine) shown() grid.Region {
	shown := e.s.Map.Shown(e.eyes())
	for id := range e.IDs {
		if at := e.Footprint(id); e.Fighter(id).Revealed && e.InSight(id) {
			shown.Add(grid.Rectangle(at.At, at.Far(), false)...)
		}
	}
	return shown
}

// playersMap is the map as far as the players know it. It leaves out the walls and lanes that they do not see now,
// and those of anyone who has never been seen.
func (e *Engine) playersMap() (m *grid.Map, dim grid.Region, zones []grid.Cell) {
	if m = e.s.Map.Clone(); m == nil {
		return nil, grid.Region{}, nil
	}
	shown := e.shown()
	dim = m.Where(func(c grid.Cell) bool {
		return m.LineOfSight && e.s.Explored.Has(c) && !shown.Has(c) && !m.Fogged(c)
	})
	for _, d := range e.s.Remembered {
		m.SetBarrier(d.barrier(), d.Edge)
	}
	for _, z := range e.s.Zones {
		for i, c := range z.Cells {
			if !e.secret(z.Owner) && shown.Has(c) {
				zones = append(zones, c)
			} else if z.IsWall() {
				z.takeDown(m, i)
			}
		}
	}
	return m.ForPlayers(m.Where(func(c grid.Cell) bool { return shown.Has(c) || dim.Has(c) })), dim, zones
}
