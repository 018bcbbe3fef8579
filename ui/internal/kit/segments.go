package kit

import "fyne.io/fyne/v2"

// Segments shows a few values side by side, one of them picked. It wraps where they do not fit.
type Segments[T comparable] struct {
	Composite
	values  []T
	choices []*Choice
	value   T
}

// NewSegments makes the row. changed may be nil.
func NewSegments[T comparable](values []T, label func(T) string, value T, changed func(T)) *Segments[T] {
	s := &Segments[T]{values: values}
	flow := Flow()
	for _, v := range values {
		choice := NewChoice(CardLook, InsetXY(10, 6, Word(label(v)).Aligned(fyne.TextAlignCenter)), func() {
			if v == s.value {
				return
			}
			s.Set(v)
			if changed != nil {
				changed(v)
			}
		})
		choice.segment = true
		s.choices, flow.Objects = append(s.choices, choice), append(flow.Objects, choice)
	}
	s.Set(value)
	s.Compose(s, flow)
	return s
}

// InLine keeps the segments on one line, for use in a Row. Call it while building.
func (s *Segments[T]) InLine() *Segments[T] {
	s.content.(*fyne.Container).Layout = rowLayout{}
	return s
}

// Set picks a value without calling back.
func (s *Segments[T]) Set(value T) {
	s.value = value
	for i, choice := range s.choices {
		choice.SetPicked(s.values[i] == value)
	}
}

// Value is the picked value.
func (s *Segments[T]) Value() T { return s.value }
