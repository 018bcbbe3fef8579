package mapedit

import (
	"slices"

	"guildhall/core/guild/grid"
)

// Flood lists the squares that a fill covers: all those like the first, up to any wall, door or window.
func Flood(m *grid.Map, from grid.Cell) []grid.Cell {
	return spread(m, from, m.NewRegion(), func(c grid.Cell) bool {
		return m.At(c) == m.At(from) && m.SurfaceAt(c) == m.SurfaceAt(from)
	})
}

// Solid fills squares with wall that has a look, such as a cave's rock.
func Solid(look grid.Surface, cells []grid.Cell) Edit {
	return func(m *grid.Map) {
		m.Paint(grid.Wall, cells...)
		m.SetSurface(look, cells...)
		area := m.NewRegion(cells...)
		clearInside(m, area)
		removeProps(m, area)
		removeHazards(m, area)
	}
}

// Terrain paints squares, which keep their floor. A wall's look goes with the wall.
func Terrain(t grid.Terrain, cells []grid.Cell) Edit {
	return func(m *grid.Map) {
		for _, c := range cells {
			if m.At(c) == grid.Wall && m.SurfaceAt(c) > grid.Rock || t == grid.Bridge {
				m.SetSurface(grid.Usual, c)
			}
		}
		m.Paint(t, cells...)
	}
}

// Floor changes how the ground looks, and leaves walls as they are.
func Floor(look grid.Surface, cells []grid.Cell) Edit {
	return func(m *grid.Map) {
		for _, c := range cells {
			if m.At(c) != grid.Wall {
				m.SetSurface(look, c)
			}
		}
	}
}

// Erase leaves an area as bare ground. The walls round its outside stay.
func Erase(cells []grid.Cell) Edit {
	return func(m *grid.Map) {
		area := m.NewRegion(cells...)
		Terrain(grid.Open, cells)(m)
		clearInside(m, area)
		removeProps(m, area)
		removeHazards(m, area)
		within := func(t grid.Text) bool { return area.Has(t.At) }
		m.Labels, m.Notes = slices.DeleteFunc(m.Labels, within), slices.DeleteFunc(m.Notes, within)
	}
}

// EraseAt takes away only the uppermost thing at a point.
func EraseAt(p Point) Edit {
	return func(m *grid.Map) {
		c := p.Cell()
		edge, away := p.Edge()
		switch text, hasText := TextAt(m, c); {
		case away < 0.22 && m.Barrier(edge) != grid.NoBarrier:
			m.SetBarrier(grid.NoBarrier, m.Doorway(edge)...)
		case hasText:
			text.Set(grid.Text{})(m)
		case m.PropAt(c) >= 0:
			m.SetProps(slices.Delete(slices.Clone(m.Props()), m.PropAt(c), m.PropAt(c)+1))
		case m.HazardAt(c) >= 0:
			removeHazards(m, m.NewRegion(c))
		default:
			Terrain(grid.Open, []grid.Cell{c})(m)
		}
	}
}

// Hide keeps squares from the players, even when a Hero looks at them.
func Hide(cells []grid.Cell) Edit { return func(m *grid.Map) { m.SetFog(true, cells...) } }

// Reveal shows squares to the players, wherever the Heroes are.
func Reveal(cells []grid.Cell) Edit { return func(m *grid.Map) { m.Reveal(cells...) } }

// LeaveToSight undoes Hide and Reveal.
func LeaveToSight(cells []grid.Cell) Edit { return func(m *grid.Map) { m.SetFog(false, cells...) } }
