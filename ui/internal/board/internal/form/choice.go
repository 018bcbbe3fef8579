package form

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/kit"
)

// steering moves a choice on to the next value whose name begins with a prefix, and reports whether there was one.
type steering func(by int, prefix string) bool

// Choice shows a few values side by side. Up and Down change the form's first, and Left and Right its second.
func Choice[T comparable](f *Form, label string, values []T, name func(T) string, value T, set func(T)) fyne.CanvasObject {
	picked := func(v T) { set(v); f.Changed() }
	segments := kit.NewSegments(values, name, value, picked)
	if keys := []string{" (Up, Down)", " (Left, Right)"}; len(f.choices) < len(keys) && len(values) > 1 {
		label += keys[len(f.choices)]
		f.choices = append(f.choices, func(by int, prefix string) bool {
			at := slices.Index(values, segments.Value())
			for range values {
				if at = (at + by + len(values)) % len(values); strings.HasPrefix(record.Fold(name(values[at])), prefix) {
					segments.Set(values[at])
					picked(values[at])
					return true
				}
			}
			return false
		})
	}
	return kit.Field(label, segments)
}

// steer gives an arrow to its choice, and a letter to the first choice that has a value with that initial.
func (f *Form) steer(key *fyne.KeyEvent) bool {
	switch dx, dy, _ := maptools.Arrow(key); {
	case dy != 0 && len(f.choices) > 0:
		return f.choices[0](dy, "")
	case dx != 0 && len(f.choices) > 1:
		return f.choices[1](dx, "")
	case len(key.Name) == 1 && unicode.IsLetter(rune(key.Name[0])):
		return slices.ContainsFunc(f.choices, func(move steering) bool { return move(1, strings.ToLower(string(key.Name))) })
	}
	return false
}
