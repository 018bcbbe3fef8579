package grid

import (
	"math"
	"slices"
)

// placing takes a place on one map to its place on another, in squares. It may shift, scale, turn and mirror.
type placing func(x, y float64) (float64, float64)

func (p placing) square(c Cell) Cell {
	x, y := p(float64(c.X)+0.5, float64(c.Y)+0.5)
	return Cell{floor(x), floor(y)}
}

// reversed undoes a placing that does not scale.
func reversed(p placing) placing {
	x0, y0 := p(0, 0)
	x1, y1 := p(1, 0)
	x2, y2 := p(0, 1)
	return func(x, y float64) (float64, float64) {
		return (x-x0)*(x1-x0) + (y-y0)*(y1-y0), (x-x0)*(x2-x0) + (y-y0)*(y2-y0)
	}
}

// transfer carries all that is on one map to another.
type transfer struct{ forth, back placing }

// lay replaces the part of a map that another comes to lie on.
func (t transfer) lay(from, onto *Map) {
	covered := func(c Cell) bool { return from.Contains(t.back.square(c)) }
	hazards := slices.Clone(from.hazards)
	for i := range hazards {
		hazards[i].Cells = nil
	}
	for _, c := range onto.Cells() {
		if covered(c) {
			s, source := onto.square(c), from.square(t.back.square(c))
			s.terrain, s.surface, s.showing = source.terrain, source.surface, source.showing
			if source.hazard > 0 {
				hazards[source.hazard-1].Cells = append(hazards[source.hazard-1].Cells, c)
			}
		}
	}
	for _, h := range onto.hazards {
		h.Cells = slices.DeleteFunc(slices.Clone(h.Cells), covered)
		hazards = append(hazards, h)
	}
	onto.SetHazards(hazards)

	for _, e := range onto.everyEdge(Top, Left) {
		if before, after := e.Squares(); covered(before) || covered(after) {
			onto.SetBarrier(from.barrierOnTheWay(t.back.square(before), t.back.square(after)), e)
		}
	}
	props := slices.DeleteFunc(slices.Clone(onto.props), func(p Prop) bool { return covered(p.At) })
	for _, p := range from.props {
		props = append(props, t.prop(p))
	}
	onto.SetProps(props)
	texts := func(moved, kept []Text) (all []Text) {
		for _, text := range moved {
			if text.At = t.forth.square(text.At); onto.Contains(text.At) {
				all = append(all, text)
			}
		}
		return append(all, slices.DeleteFunc(kept, func(text Text) bool { return covered(text.At) })...)
	}
	onto.Labels, onto.Notes = texts(from.Labels, onto.Labels), texts(from.Notes, onto.Notes)
}

// barrierOnTheWay is what stands between two squares of one row or column. A door outranks a wall.
func (m *Map) barrierOnTheWay(a, b Cell) (found Barrier) {
	for n := range a.Distance(b) {
		if next := m.Barrier(Between(Along(a, b, n), Along(a, b, n+1))); next != NoBarrier && !found.IsDoor() {
			found = next
		}
	}
	return found
}

func (t transfer) prop(p Prop) Prop {
	x, y := float64(p.At.X), float64(p.At.Y)
	x0, y0 := t.forth(x, y)
	x1, y1 := t.forth(x+float64(p.Width), y+float64(p.Height))
	p.At = Cell{floor(min(x0, x1) + 0.5), floor(min(y0, y1) + 0.5)}
	p.Width, p.Height = floor(math.Abs(x1-x0)+0.5), floor(math.Abs(y1-y0)+0.5)

	// turned is where a direction points afterward, at its old length.
	turned := func(dx, dy float64) (float64, float64) {
		ax, ay := t.forth(x+1, y)
		bx, by := t.forth(x, y+1)
		scale := math.Hypot(ax-x0, ay-y0)
		unit := func(d float64) float64 { return math.Round(d / scale) }
		return dx*unit(ax-x0) + dy*unit(bx-x0), dx*unit(ay-y0) + dy*unit(by-y0)
	}
	dx, dy := turned(float64(facingSteps[p.Facing].X), float64(facingSteps[p.Facing].Y))
	p.Facing = Facing(max(slices.Index(facingSteps[:], Cell{int(dx), int(dy)}), 0))
	p.Nudge.X, p.Nudge.Y = turned(p.Nudge.X, p.Nudge.Y)
	return p
}
