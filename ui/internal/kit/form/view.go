// Package form keeps widgets in step with a value, without rebuilding the one that is being typed in.
// A View follows anything, and its Fields also write to the value.
package form

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// View is a set of widgets together with the functions that bring them up to date.
type View struct {
	updates []func()
	// A section's view is stale once the section, or one around it, has been built afresh.
	outer *View
	stale bool
}

func (v *View) replaced() bool { return v != nil && (v.stale || v.outer.replaced()) }

// Watch runs update now and on every Update.
func (v *View) Watch(update func()) {
	update()
	v.updates = append(v.updates, update)
}

// Update brings the widgets up to date.
func (v *View) Update() {
	for _, update := range v.updates {
		update()
	}
}

// Text keeps a piece of text current.
func (v *View) Text(t *kit.Text, text func() string) *kit.Text {
	v.Watch(func() { t.Set(text()) })
	return t
}

// Entry keeps a field current.
func (v *View) Entry(e *kit.Entry, text func() string) *kit.Entry {
	e.With(text())
	v.Watch(func() { e.Set(text()) })
	return e
}

// Stepper is a number that follows value.
func (v *View) Stepper(lowest, highest int, value func() int, changed func(int)) *kit.Stepper {
	s := kit.NewStepper(value(), lowest, highest, changed)
	v.Watch(func() { s.Set(value()) })
	return s
}

// Check is a tick box that follows ticked.
func (v *View) Check(text string, ticked func() bool, changed func(bool)) *kit.Check {
	c := kit.NewCheck(text, ticked(), changed)
	v.Watch(func() { c.Set(ticked()) })
	return c
}

// Enabled keeps a button usable only while it would do something.
func (v *View) Enabled(b *kit.Button, on func() bool) *kit.Button {
	v.Watch(func() { kit.Enable(b, on()) })
	return b
}

// Select is a drop-down that follows value.
func Select[T comparable](v *View, values []T, label func(T) string, value func() T, changed func(T)) *kit.Select[T] {
	s := kit.NewSelect(values, label, value(), changed)
	v.Watch(func() { s.Set(value()) })
	return s
}

// Segments is a row of choices that follows value.
func Segments[T comparable](
	v *View, values []T, label func(T) string, value func() T, changed func(T),
) *kit.Segments[T] {
	s := kit.NewSegments(values, label, value(), changed)
	v.Watch(func() { s.Set(value()) })
	return s
}

// Section fills a container afresh whenever key changes, and otherwise only updates what is in it.
func Section[K comparable](
	v *View, box *fyne.Container, key func() K, build func(*View) []fyne.CanvasObject,
) *fyne.Container {
	var inner *View
	var built K
	v.Watch(func() {
		now := key()
		if inner != nil && now == built {
			inner.Update()
			return
		}
		if inner != nil {
			inner.stale = true
		}
		inner, built = &View{outer: v}, now
		kit.Replace(box, build(inner)...)
	})
	return box
}

// Rows is a Section with one object for each index, or else the object that says there are none.
func (v *View) Rows(
	box *fyne.Container, count func() int, none fyne.CanvasObject, row func(v *View, i int) fyne.CanvasObject,
) *fyne.Container {
	return Section(v, box, count, func(v *View) (rows []fyne.CanvasObject) {
		for i := range count() {
			rows = append(rows, row(v, i))
		}
		if len(rows) == 0 && none != nil {
			rows = append(rows, none)
		}
		return rows
	})
}

// When builds and shows an object only while a condition holds.
func (v *View) When(shown func() bool, build func(*View) fyne.CanvasObject) *fyne.Container {
	return Section(v, kit.Column(), shown, func(v *View) []fyne.CanvasObject {
		if !shown() {
			return nil
		}
		return []fyne.CanvasObject{build(v)}
	})
}

// Span lists the whole numbers from low to high.
func Span(low, high int) (numbers []int) {
	for n := low; n <= high; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
