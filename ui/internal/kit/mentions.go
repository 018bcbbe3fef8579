package kit

import (
	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/core/wording"
)

// Mention is a place in the campaign where something comes up. At is for App.Go.
type Mention struct {
	At             record.ID
	Where, Excerpt string
}

// MentionedIn is a card of the places where something comes up, each of which leads there. It hides itself if there
// are none.
func (h *Host) MentionedIn(id record.ID) fyne.CanvasObject {
	const most = 12
	var rows []fyne.CanvasObject
	mentions := h.Mentions(id)
	for _, m := range mentions[:min(len(mentions), most)] {
		words := Spaced(0, Line(m.Where).Bold().Toned(Accent))
		if m.Excerpt != "" {
			words.Add(Line(m.Excerpt).Sized(12).Toned(Muted))
		}
		rows = append(rows, NewChoice(FlatLook, InsetXY(4, 2, words), func() { h.Go(Campaign, m.At) }))
	}
	if len(mentions) > most {
		rows = append(rows, Caption("And "+wording.Count(len(mentions)-most, "other place", "other places")+"."))
	}
	card := Card("Mentioned in", Spaced(2, rows...))
	ShowIf(card, len(rows) > 0)
	return card
}
