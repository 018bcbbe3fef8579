package mapedit

import (
	"reflect"
	"slices"
	"strings"

	"guildhall/core/guild/grid"
)

// SetProp replaces the prop at a place in Props, or with -1 adds one. It is moved in so that all of it is on the map.
func SetProp(i int, p grid.Prop) Edit {
	return func(m *grid.Map) {
		p := p
		w, h := m.Size()
		p.At = grid.Cell{X: max(min(p.At.X, w-p.Width), 0), Y: max(min(p.At.Y, h-p.Height), 0)}
		props := slices.Clone(m.Props())
		switch {
		case i >= 0:
			props[i] = p
		case p.Kind.LiesFlat():
			props = slices.Insert(props, 0, p)
		default:
			props = append(props, p)
		}
		m.SetProps(props)
	}
}

// Turned is a prop after a quarter turn clockwise.
func Turned(p grid.Prop) grid.Prop {
	p.Facing, p.Width, p.Height = (p.Facing+1)%4, p.Height, p.Width
	return p
}

// Stretched is a prop that reaches from one corner to another. A long one turns to lie along its squares.
func Stretched(p grid.Prop, a, b grid.Cell) grid.Prop {
	w, h := max(a.X-b.X, b.X-a.X)+1, max(a.Y-b.Y, b.Y-a.Y)+1
	if (w-h)*(p.Width-p.Height) < 0 {
		p = Turned(p)
	}
	p.At, p.Width, p.Height = grid.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, w, h
	return p
}

func removeProps(m *grid.Map, area grid.Region) {
	m.SetProps(slices.DeleteFunc(slices.Clone(m.Props()), func(p grid.Prop) bool {
		return slices.ContainsFunc(p.Cells(), area.Has)
	}))
}

// AddHazard lays a hazard on the squares that are not solid. It becomes one with the like hazards that it touches,
// so that a pool drawn in two strokes harms only once a turn.
func AddHazard(h grid.Hazard, cells []grid.Cell) Edit {
	return func(m *grid.Map) {
		added, touched := h, map[int]bool{}
		added.Cells = slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return m.At(c).Solid() })
		for _, c := range added.Cells {
			for _, n := range beside(c) {
				touched[m.HazardAt(n)] = true
			}
		}
		for i, old := range m.Hazards() {
			squares := old.Cells
			if old.Cells = h.Cells; touched[i] && reflect.DeepEqual(old, h) {
				added.Cells = append(added.Cells, squares...)
			}
		}
		m.AddHazard(added)
	}
}

// SetHazard replaces the hazard at a place in Hazards. One with no squares is removed.
func SetHazard(i int, h grid.Hazard) Edit {
	return func(m *grid.Map) { m.SetHazards(slices.Replace(slices.Clone(m.Hazards()), i, i+1, h)) }
}

func removeHazards(m *grid.Map, area grid.Region) {
	hazards := slices.Clone(m.Hazards())
	for i, h := range hazards {
		hazards[i].Cells = slices.DeleteFunc(slices.Clone(h.Cells), area.Has)
	}
	m.SetHazards(hazards)
}

// TextPlace is where a map keeps a label or a note. An Index of -1 is for a new one.
type TextPlace struct {
	Note  bool
	Index int
}

// TextAt finds the note, or else the label, on a square.
func TextAt(m *grid.Map, c grid.Cell) (TextPlace, bool) {
	here := func(t grid.Text) bool { return t.At == c }
	if i := slices.IndexFunc(m.Notes, here); i >= 0 {
		return TextPlace{true, i}, true
	}
	i := slices.IndexFunc(m.Labels, here)
	return TextPlace{false, i}, i >= 0
}

func (p TextPlace) list(m *grid.Map) *[]grid.Text {
	if p.Note {
		return &m.Notes
	}
	return &m.Labels
}

// Words is what the label or note says.
func (p TextPlace) Words(m *grid.Map) string {
	if p.Index < 0 {
		return ""
	}
	return (*p.list(m))[p.Index].Text
}

// Set writes or moves the label or note. With no words it is removed.
func (p TextPlace) Set(t grid.Text) Edit {
	t.Text = strings.TrimSpace(t.Text)
	return func(m *grid.Map) {
		switch list := p.list(m); {
		case p.Index >= 0 && t.Text == "":
			*list = slices.Delete(*list, p.Index, p.Index+1)
		case p.Index >= 0:
			(*list)[p.Index] = t
		case t.Text != "":
			*list = append(*list, t)
		}
	}
}
