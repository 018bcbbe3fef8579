package play

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/record"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// bind gives the functions by which an input reads and writes a part of the command, or a variable that feeds it.
func bind[T any](f *commandForm, value *T) (get func() T, set func(T)) {
	return func() T { return *value }, func(v T) { *value = v; f.changed() }
}

// shownIf hides a field while it does not apply.
func (f *commandForm) shownIf(applies func() bool, o fyne.CanvasObject) fyne.CanvasObject {
	f.Watch(func() { kit.ShowIf(o, applies()) })
	return o
}

func (f *commandForm) number(label string, value *int, lowest, highest int) fyne.CanvasObject {
	get, set := bind(f, value)
	return kit.Field(label, f.Stepper(lowest, highest, get, set))
}

// bonus is a number that is added to a roll or a score.
func (f *commandForm) bonus(label string, value *int) fyne.CanvasObject {
	return f.number(label, value, -guild.MaxScore, guild.MaxScore)
}

func (f *commandForm) tick(label string, value *bool) fyne.CanvasObject {
	get, set := bind(f, value)
	return f.Check(label, get, set)
}

func dropDown[T comparable](f *commandForm, label string, values []T, name func(T) string, value *T) fyne.CanvasObject {
	get, set := bind(f, value)
	return kit.Field(label, form.Select(&f.View, values, name, get, set))
}

// who picks one of those who take turns. With a word for nobody, that can be picked too.
func (f *commandForm) who(label, nobody string, value *combat.ID, fits func(combat.ID) bool) fyne.CanvasObject {
	ids := f.b.inTurnOrder(fits)
	if nobody != "" {
		ids = slices.Insert(ids, 0, combat.Nobody)
	}
	return dropDown(f, label, ids, func(id combat.ID) string {
		if id == combat.Nobody {
			return nobody
		}
		return f.b.Name(id)
	}, value)
}

// several ticks any number of those who take turns.
func (f *commandForm) several(label string, value *[]combat.ID, fits func(combat.ID) bool) fyne.CanvasObject {
	ticks := kit.Grid(3, 150)
	for _, id := range f.b.inTurnOrder(fits) {
		ticked := func() bool { return slices.Contains(*value, id) }
		ticks.Objects = append(ticks.Objects, f.Check(clipped(f.b.Name(id)), ticked, func(on bool) {
			if *value = slices.DeleteFunc(slices.Clone(*value), func(x combat.ID) bool { return x == id }); on {
				*value = append(*value, id)
			}
			f.changed()
		}))
	}
	return kit.Field(label, ticks)
}

// cycler moves a choice on to the next value whose name begins with a prefix, and reports whether there was one.
type cycler func(by int, prefix string) bool

// choice shows a few values side by side. Up and Down change the form's first, and Left and Right its second.
func choice[T comparable](f *commandForm, label string, values []T, name func(T) string, value *T) fyne.CanvasObject {
	get, set := bind(f, value)
	if keys := []string{" (Up, Down)", " (Left, Right)"}; len(f.choices) < len(keys) && len(values) > 1 {
		label += keys[len(f.choices)]
		f.choices = append(f.choices, func(by int, prefix string) bool {
			at := slices.Index(values, *value)
			for range values {
				at = (at + by + len(values)) % len(values)
				if strings.HasPrefix(record.Fold(name(values[at])), prefix) {
					set(values[at])
					return true
				}
			}
			return false
		})
	}
	return kit.Field(label, form.Segments(&f.View, values, name, get, set))
}

// steer gives an arrow to its choice, and a letter to the first choice that has a value with that initial.
func (f *commandForm) steer(key *fyne.KeyEvent) bool {
	switch dx, dy, _ := mapview.Arrow(key); {
	case dy != 0 && len(f.choices) > 0:
		return f.choices[0](dy, "")
	case dx != 0 && len(f.choices) > 1:
		return f.choices[1](dx, "")
	case len(key.Name) == 1 && unicode.IsLetter(rune(key.Name[0])):
		initial := strings.ToLower(string(key.Name))
		return slices.ContainsFunc(f.choices, func(move cycler) bool { return move(1, initial) })
	}
	return false
}
