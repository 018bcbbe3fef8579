package form

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// Live is text that follows the command.
func (f *Form) Live(text *kit.Text, say func() string) *kit.Text {
	f.Watch(func() { text.Set(say()) })
	return text
}

// ShownIf hides a field while it does not apply.
func (f *Form) ShownIf(applies func() bool, o fyne.CanvasObject) fyne.CanvasObject {
	f.Watch(func() { kit.ShowIf(o, applies()) })
	return o
}

// DropDown picks one of many values.
func DropDown[T comparable](f *Form, label string, values []T, name func(T) string, field *T) fyne.CanvasObject {
	return kit.Field(label, kit.NewSelect(values, name, *field, func(v T) { *field = v; f.Changed() }))
}

// Number is a stepper.
func (f *Form) Number(label string, field *int, lowest, highest int) fyne.CanvasObject {
	return kit.Field(label, kit.NewStepper(*field, lowest, highest, func(n int) { *field = n; f.Changed() }))
}

// Tick is a tick box.
func (f *Form) Tick(label string, field *bool) fyne.CanvasObject {
	return kit.NewCheck(label, *field, func(on bool) { *field = on; f.Changed() })
}

// Who picks one of those who take turns. With a word for nobody, that can be picked too.
func (f *Form) Who(label, nobody string, field *combat.ID, fits func(combat.ID) bool) fyne.CanvasObject {
	ids := f.table.Those(fits)
	if nobody != "" {
		ids = slices.Insert(ids, 0, combat.Nobody)
	}
	return DropDown(f, label, ids, func(id combat.ID) string {
		if id == combat.Nobody {
			return nobody
		}
		return f.table.Seat(id).Name
	}, field)
}

// Several ticks any number of those who take turns.
func (f *Form) Several(label string, field *[]combat.ID, fits func(combat.ID) bool) fyne.CanvasObject {
	ticks := kit.Grid(3, 150)
	for _, id := range f.table.Those(fits) {
		ticks.Objects = append(ticks.Objects, kit.NewCheck(words.Clipped(f.table.Seat(id).Name), slices.Contains(*field, id), func(on bool) {
			if *field = slices.DeleteFunc(slices.Clone(*field), func(other combat.ID) bool { return other == id }); on {
				*field = append(*field, id)
			}
			f.Changed()
		}))
	}
	return kit.Field(label, ticks)
}
