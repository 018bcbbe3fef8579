package form

import (
	"slices"

	"fyne.io/fyne/v2"
)

// List edits a slice, with a row of fields for each item.
type List[R any] struct {
	// Box holds the rows.
	Box   *fyne.Container
	items Fields[[]R]
}

// Row is the fields of one item of a List.
type Row[R any] struct {
	Fields[R]
	Index int
	// Remove takes the item out.
	Remove func()
}

// NewList fills a box with rows, or while there are none with the object that says so, which may be nil.
func NewList[R any](
	items Fields[[]R], box *fyne.Container, none fyne.CanvasObject, row func(Row[R]) fyne.CanvasObject,
) List[R] {
	items.Rows(box, func() int { return len(*items.Value()) }, none, func(v *View, i int) fyne.CanvasObject {
		items := items.In(v)
		return row(Row[R]{Part(items, func(list *[]R) *R { return &(*list)[i] }), i, func() {
			items.Edit(func(list *[]R) { *list = slices.Delete(*list, i, i+1) })
		}})
	})
	return List[R]{box, items}
}

// Len is the number of items.
func (l List[R]) Len() int { return len(*l.items.Value()) }

// Add appends an item and gives its row the keyboard, so that what the GM types next goes into it.
func (l List[R]) Add(item R) {
	l.items.Edit(func(list *[]R) { *list = append(*list, item) })
	l.items.Host.FocusInside(l.Box.Objects[len(l.Box.Objects)-1])
}
