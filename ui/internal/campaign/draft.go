package campaign

import (
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// draft ties the inputs of a dialog to variables, which its main button then saves. A change to any of them brings
// the whole view up to date.
type draft struct{ form.View }

func read[T any](at *T) func() T { return func() T { return *at } }

func write[T any](f *draft, at *T) func(T) {
	return func(value T) {
		*at = value
		f.Update()
	}
}

func (f *draft) text(placeholder string, rows int, at *string) *kit.Entry {
	e := f.Entry(form.Input(placeholder, rows), read(at))
	e.OnChanged = write(f, at)
	return e
}

func (f *draft) number(lowest, highest int, at *int) *kit.Stepper {
	return f.Stepper(lowest, highest, read(at), write(f, at))
}

// modifier is the GM's field in a roll.
func (f *draft) modifier(at *int) *kit.Stepper {
	const widest = 99
	return f.number(-widest, widest, at)
}

func (f *draft) credits(at *int) *kit.Stepper { return creditsField(&f.View, read(at), write(f, at)) }

func (f *draft) tick(label string, at *bool) *kit.Check {
	return f.Check(label, read(at), write(f, at))
}

func choice[T comparable](f *draft, values []T, label func(T) string, at *T) *kit.Select[T] {
	return form.Select(&f.View, values, label, read(at), write(f, at))
}

func segments[T comparable](f *draft, values []T, label func(T) string, at *T) *kit.Segments[T] {
	return form.Segments(&f.View, values, label, read(at), write(f, at))
}

func creditsField(v *form.View, value func() int, changed func(int)) *kit.Stepper {
	const most = 9_999_999
	s := v.Stepper(0, max(most, value()), value, changed)
	s.Step = 100
	return s
}
