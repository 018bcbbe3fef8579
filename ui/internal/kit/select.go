package kit

import (
	"fmt"
	"slices"

	"guildhall/core/direction"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Select is a drop-down of typed values. For more than a screenful of them, use Host.Pick.
type Select[T comparable] struct {
	widget.Select
	values []T
	label  func(T) string
}

// NewSelect makes a drop-down as wide as its longest label, up to a point. A label that repeats is numbered.
// changed may be nil.
func NewSelect[T comparable](values []T, label func(T) string, value T, changed func(T)) *Select[T] {
	s := &Select[T]{label: label}
	s.PlaceHolder = "Choose…"
	s.ExtendBaseWidget(s)
	s.SetValues(values, value)
	s.OnChanged = func(string) {
		if changed != nil {
			changed(s.Value())
		}
	}
	return s
}

// SetValues replaces what can be chosen, without calling back.
func (s *Select[T]) SetValues(values []T, value T) {
	s.values, s.Options = values, make([]string, len(values))
	seen := map[string]int{}
	for i, v := range values {
		label := direction.Visual(s.label(v))
		if seen[label]++; seen[label] > 1 {
			label = fmt.Sprintf("%s (%d)", label, seen[label])
		}
		s.Options[i] = label
	}
	s.Set(value)
}

// Set shows a value without calling back.
func (s *Select[T]) Set(value T) {
	shown := ""
	if i := slices.Index(s.values, value); i >= 0 {
		shown = s.Options[i]
	}
	if shown != s.Selected {
		s.Selected = shown
		if !s.Size().IsZero() {
			s.Refresh()
		}
	}
}

// Value is the chosen value, or the zero value if there is none.
func (s *Select[T]) Value() (value T) {
	if i := s.SelectedIndex(); i >= 0 {
		value = s.values[i]
	}
	return value
}

// CreateRenderer implements fyne.Widget. Fyne's has no edge, so it would vanish on a card.
func (s *Select[T]) CreateRenderer() fyne.WidgetRenderer {
	return outlined(s.Select.CreateRenderer(), func(edge *canvas.Rectangle) {
		edge.StrokeColor, edge.StrokeWidth = Muted.Wash(130), 1
	})
}

// MinSize implements fyne.CanvasObject. Fyne's fits the placeholder alone.
func (s *Select[T]) MinSize() fyne.Size {
	size, widest := s.BaseWidget.MinSize(), float32(0)
	for _, option := range s.Options {
		widest = max(widest, RegularFace.Measure(option, Scaled(14)).Width)
	}
	size.Width = min(widest, Scaled(170)) + Scaled(17) + 30
	return size
}

// FocusGained implements fyne.Focusable.
func (s *Select[T]) FocusGained() {
	s.Select.FocusGained()
	reveal(s)
}

// TypedRune implements fyne.Focusable.
func (s *Select[T]) TypedRune(r rune) { passRune(s, r) }

// TypedKey implements fyne.Focusable.
func (s *Select[T]) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		s.Select.TypedKey(key)
	default:
		PassKey(s, key)
	}
}
