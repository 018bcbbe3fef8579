package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// mirrored flips a map left to right, top to bottom, or both, so that a layout can always put its way in on one side.
func mirrored(m *grid.Map, across, down bool) *grid.Map {
	width, height := m.Size()
	flip := func(c grid.Cell) grid.Cell {
		if across {
			c.X = width - 1 - c.X
		}
		if down {
			c.Y = height - 1 - c.Y
		}
		return c
	}
	out, _ := grid.New(width, height)
	out.Setting, out.LineOfSight = m.Setting, m.LineOfSight
	for _, c := range m.Cells() {
		out.Paint(m.At(c), flip(c))
		out.SetSurface(m.SurfaceAt(c), flip(c))
	}
	for _, e := range m.Edges() {
		before, after := e.Squares()
		out.SetBarrier(m.Barrier(e), grid.Between(flip(before), flip(after)))
	}
	furniture := slices.Clone(m.Props())
	for i := range furniture {
		p := &furniture[i]
		a, b := flip(p.At), flip(p.At.Add(p.Width-1, p.Height-1))
		p.At = cell(min(a.X, b.X), min(a.Y, b.Y))
		if back := side(p.Facing); back.level() && down || !back.level() && across {
			p.Facing = grid.Facing(back.opposite())
		}
	}
	out.SetProps(furniture)
	for _, h := range m.Hazards() {
		h.Cells = slices.Clone(h.Cells)
		for i, c := range h.Cells {
			h.Cells[i] = flip(c)
		}
		out.AddHazard(h)
	}
	for _, t := range m.Labels {
		out.Labels = append(out.Labels, grid.Text{At: flip(t.At), Text: t.Text})
	}
	for _, t := range m.Notes {
		out.Notes = append(out.Notes, grid.Text{At: flip(t.At), Text: t.Text})
	}
	return out
}
