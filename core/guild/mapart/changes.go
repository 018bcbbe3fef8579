package mapart

import (
	"image"
	"slices"

	"guildhall/core/guild/grid"
)

// Changed is a rectangle of squares outside which two maps look the same.
func Changed(a, b *grid.Map) (area image.Rectangle) {
	whole := image.Rectangle{Max: image.Pt(b.Size())}
	if a == nil || whole.Max != image.Pt(a.Size()) || a.Setting != b.Setting || !slices.Equal(a.Labels, b.Labels) ||
		!slices.Equal(a.Notes, b.Notes) {
		return whole
	}
	add := func(c grid.Cell) { area = area.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1)) }
	for c := range cellsOf(image.Rectangle{Max: whole.Max.Add(image.Pt(1, 1))}) {
		if a.At(c) != b.At(c) || a.SurfaceAt(c) != b.SurfaceAt(c) || a.Fogged(c) != b.Fogged(c) ||
			!sameHazard(a, b, c) {
			add(c)
		}
		for _, e := range [2]grid.Edge{{At: c, Side: grid.Top}, {At: c, Side: grid.Left}} {
			if a.Barrier(e) != b.Barrier(e) {
				add(c)
			}
		}
	}
	before, after := a.Props(), b.Props()
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for _, p := range slices.Concat(before, after) {
		area = area.Union(squaresOf(p))
	}
	if area.Empty() {
		return area
	}
	area = withWideThings(b, area.Inset(-1))
	// These look along their own length to learn which way they run.
	for c := range cellsOf(area.Inset(-farthest)) {
		if t, surface := b.At(c), b.SurfaceAt(c); t == grid.Bridge || t == grid.Stairs || surface == grid.Roof ||
			surface == grid.Asphalt {
			add(c)
		}
	}
	return area.Inset(1 - margin).Intersect(whole)
}

func sameHazard(a, b *grid.Map, c grid.Cell) bool {
	i := a.HazardAt(c)
	return i == b.HazardAt(c) &&
		(i < 0 || a.Hazards()[i].Kind == b.Hazards()[i].Kind && a.Hazards()[i].Hidden == b.Hazards()[i].Hidden)
}

// withWideThings adds to an area the whole of each door and prop that reaches into it, and of each label's row.
func withWideThings(m *grid.Map, area image.Rectangle) image.Rectangle {
	wider := area
	for c := range cellsOf(area) {
		for _, e := range [2]grid.Edge{{At: c, Side: grid.Top}, {At: c, Side: grid.Left}} {
			if m.Barrier(e).IsDoor() {
				door := m.Doorway(e)
				first, last := door[0].At, door[len(door)-1].At
				wider = wider.Union(image.Rect(first.X, first.Y, last.X+1, last.Y+1))
			}
		}
	}
	for _, p := range m.Props() {
		if squaresOf(p).Overlaps(area) {
			wider = wider.Union(squaresOf(p))
		}
	}
	for _, label := range m.Labels {
		if image.Pt(label.At.X, label.At.Y).In(area) {
			wider = wider.Union(image.Rect(0, label.At.Y, grid.MaxSide, label.At.Y+1))
		}
	}
	return wider
}
