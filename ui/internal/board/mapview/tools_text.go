package mapview

import (
	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
	"guildhall/ui/internal/kit"
)

func textName(note bool) string {
	if note {
		return "Note for the GM"
	}
	return "Label for everyone"
}

func (b *Toolbar) textTool() *tool {
	note, next := segments([]bool{true, false}, textName)
	grab := func(from grid.Cell) *Drag {
		m := b.view.scene.Map
		place, found := mapedit.TextAt(m, from)
		if !found {
			place.Note = note.Value()
		}
		return orClick(b.stroke(func(to grid.Cell) (mapedit.Edit, Hint) {
			return place.Set(grid.Text{At: to, Text: place.Words(m)}), BoxHint(to, to)
		}), from, func() { b.askText(place, from) })
	}
	return &tool{name: "Text", icon: textIcon, next: next, options: kit.Row(note), Tool: b.onSquares(grab),
		advice: "Click a square to write there, or to change what it says. Drag a note or a label to move it."}
}

func (b *Toolbar) askText(place mapedit.TextPlace, at grid.Cell) {
	words := kit.NewEntry("Toll house", func(string) {})
	if place.Note {
		words = kit.NewEntry("What is here, for your eyes only", func(string) {}).Growing()
	}
	words.Set(place.Words(b.view.scene.Map))
	d := &kit.Dialog{Title: textName(place.Note), Confirm: "Save", Content: words, Focus: words,
		OnConfirm: func() error {
			b.apply(place.Set(grid.Text{At: at, Text: words.Text}))
			return nil
		}}
	if place.Index >= 0 {
		d.Extra = b.removeButton(d, place.Set(grid.Text{}))
	}
	b.host.Open(d)
}
