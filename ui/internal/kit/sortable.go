package kit

import (
	"fyne.io/fyne/v2"
)

// Sortable is a column of choices that can be dragged into another order. moved is called when one is dropped.
func Sortable(moved func(from, to int), rows ...*Choice) *fyne.Container {
	column := Spaced(2)
	for i, row := range rows {
		holder := &sortableRow{column: column, place: i, moved: moved}
		holder.Compose(holder, row)
		column.Objects = append(column.Objects, holder)
	}
	return column
}

type sortableRow struct {
	Composite
	column *fyne.Container
	place  int
	moved  func(from, to int)
	// shift is how far it has been dragged.
	shift float32
}

func (r *sortableRow) pitch() float32 { return r.Size().Height + 2 }

func (r *sortableRow) destination() int {
	return min(max(int(float32(r.place)+r.shift/r.pitch()+0.5), 0), len(r.column.Objects)-1)
}

// Dragged implements fyne.Draggable. The other rows make way.
func (r *sortableRow) Dragged(e *fyne.DragEvent) {
	r.shift += e.Dragged.DY
	to := r.destination()
	for i, row := range r.column.Objects {
		y := float32(i) * r.pitch()
		switch {
		case i == r.place:
			y = min(max(y+r.shift, 0), float32(len(r.column.Objects)-1)*r.pitch())
		case i > r.place && i <= to:
			y -= r.pitch()
		case i < r.place && i >= to:
			y += r.pitch()
		}
		row.Move(fyne.NewPos(0, y))
	}
}

// DragEnd implements fyne.Draggable.
func (r *sortableRow) DragEnd() {
	to := r.destination()
	r.shift = 0
	if r.column.Refresh(); to != r.place {
		r.moved(r.place, to)
	}
}
