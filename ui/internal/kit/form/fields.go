package form

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// Fields makes inputs that show and change the parts of one value, such as an open document or a row of it.
type Fields[T any] struct {
	*View
	Host *kit.Host
	// Value is the value as it stands. Change it only through Edit.
	Value func() *T
	// Save applies a change. Changes with the same name that follow one another undo as one, as in kit.Editor.Edit.
	Save func(name string, change func(*T))
}

// For binds a new View to whichever document an editor has open. Call Update when the editor reports a change.
func For[T any](host *kit.Host, value func() *T, save func(name string, change func(*T))) Fields[T] {
	return Fields[T]{&View{}, host, value, save}
}

// In is the same fields, in a section of the view.
func (f Fields[T]) In(v *View) Fields[T] {
	f.View = v
	return f
}

// Part is the fields of something inside the value.
func Part[T, P any](f Fields[T], at func(*T) *P) Fields[P] {
	return Fields[P]{f.View, f.Host, func() *P { return at(f.Value()) }, func(name string, change func(*P)) {
		f.Save(name, func(whole *T) { change(at(whole)) })
	}}
}

// Also is the same fields, with something more done at each change.
func (f Fields[T]) Also(more func(*T)) Fields[T] {
	save := f.Save
	f.Save = func(name string, change func(*T)) { save(name, func(value *T) { change(value); more(value) }) }
	return f
}

// Edit makes a change that is one step of undo.
func (f Fields[T]) Edit(change func(*T)) { f.save("", change) }

// typed makes a change that undoes together with the last, if that came from the same input.
func (f Fields[T]) typed(input fyne.CanvasObject, change func(*T)) {
	f.save(fmt.Sprintf("%p", input), change)
}

func (f Fields[T]) save(name string, change func(*T)) {
	// An input that loses the focus as its row goes must not write to the row that takes its place.
	if !f.replaced() {
		f.Save(name, change)
	}
}

// Input makes a text field of one line, or one that wraps if rows is above 1.
func Input(placeholder string, rows int) *kit.Entry {
	if rows > 1 {
		return kit.NewNotes(placeholder, rows, nil)
	}
	return kit.NewEntry(placeholder, nil)
}

// Words is an Input for a piece of text.
func (f Fields[T]) Words(placeholder string, rows int, at func(*T) *string) *kit.Entry {
	e := Input(placeholder, rows).With(*at(f.Value()))
	e.OnChanged = func(text string) { f.typed(e, func(value *T) { *at(value) = text }) }
	f.Watch(func() { e.Set(*at(f.Value())) })
	return e
}

// Prose is a text in Markdown, shown as it will print until it is clicked.
func (f Fields[T]) Prose(
	h *kit.Host, placeholder string, rows int, links kit.Links, at func(*T) *string,
) *kit.ProseEditor {
	e := kit.NewProseEditor(h, placeholder, rows, links)
	e.OnChanged = func(text string) { f.typed(e, func(value *T) { *at(value) = text }) }
	f.Watch(func() { e.Set(*at(f.Value())) })
	return e
}

// Number is a stepper for a stored number.
func (f Fields[T]) Number(lowest, highest int, at func(*T) *int) *kit.Stepper {
	return f.NumberVia(lowest, highest, getter(at), setter(at))
}

// NumberVia is a stepper for a number that is worked out from what is stored.
func (f Fields[T]) NumberVia(lowest, highest int, get func(*T) int, set func(*T, int)) *kit.Stepper {
	var s *kit.Stepper
	// A stepper is as wide as its highest number, and room for three digits is nearly always enough.
	s = f.Stepper(lowest, min(highest, 999), func() int { return get(f.Value()) }, func(n int) {
		f.typed(s, func(value *T) { set(value, n) })
	})
	s.Max = highest
	return s
}

// Tick is a tick box for a stored flag.
func (f Fields[T]) Tick(label string, at func(*T) *bool) *kit.Check {
	return f.Check(label, func() bool { return *at(f.Value()) }, func(on bool) {
		f.Edit(func(value *T) { *at(value) = on })
	})
}

// Choice is a drop-down for a stored value.
func Choice[T any, V comparable](f Fields[T], values []V, label func(V) string, at func(*T) *V) *kit.Select[V] {
	return ChoiceVia(f, values, label, getter(at), setter(at))
}

// ChoiceVia is a drop-down for a value that is worked out from what is stored.
func ChoiceVia[T any, V comparable](
	f Fields[T], values []V, label func(V) string, get func(*T) V, set func(*T, V),
) *kit.Select[V] {
	s := kit.NewSelect(values, label, get(f.Value()), func(v V) { f.Edit(func(value *T) { set(value, v) }) })
	f.Watch(func() {
		// An imported document may hold a value that is not on the list.
		if v := get(f.Value()); slices.Contains(values, v) {
			s.Set(v)
		} else {
			s.SetValues(append(slices.Clip(values), v), v)
		}
	})
	return s
}

// Format turns a value into the text of a field and back.
type Format[V any] struct {
	Write func(V) string
	Read  func(string) (V, error)
}

// Parsed binds a field whose text stands for a stored value, and returns the line that explains a mistake in it.
// While there is a mistake, the last good value stays.
func Parsed[T, V any](f Fields[T], e *kit.Entry, format Format[V], at func(*T) *V) *kit.Text {
	return ParsedVia(f, e, format, getter(at), setter(at))
}

// ParsedVia is Parsed for a value that is worked out from what is stored.
func ParsedVia[T, V any](f Fields[T], e *kit.Entry, format Format[V], get func(*T) V, set func(*T, V)) *kit.Text {
	problem, typing := kit.Problem().Sized(12), false
	e.OnChanged = func(text string) {
		read, err := format.Read(text)
		if problem.SetError(err); err == nil {
			typing = true // so that half-typed text is not tidied
			f.typed(e, func(value *T) { set(value, read) })
			typing = false
		}
	}
	f.Watch(func() {
		if !typing {
			e.Set(format.Write(get(f.Value())))
			problem.Set("")
		}
	})
	return problem
}

// Caption is a quiet line that follows the value.
func (f Fields[T]) Caption(text func(*T) string) *kit.Text {
	return f.Text(kit.Caption(""), func() string { return text(f.Value()) })
}

// Hinted is an Input whose placeholder follows the value.
func (f Fields[T]) Hinted(hint func(*T) string) *kit.Entry {
	e := Input("", 1)
	f.Watch(func() {
		if text := hint(f.Value()); text != e.PlaceHolder {
			e.SetPlaceHolder(text)
		}
	})
	return e
}

// ShownIf hides an object while it does not apply to the value.
func (f Fields[T]) ShownIf(applies func(*T) bool, o fyne.CanvasObject) fyne.CanvasObject {
	f.Watch(func() { kit.ShowIf(o, applies(f.Value())) })
	return o
}

func getter[T, V any](at func(*T) *V) func(*T) V { return func(value *T) V { return *at(value) } }

func setter[T, V any](at func(*T) *V) func(*T, V) { return func(value *T, v V) { *at(value) = v } }
