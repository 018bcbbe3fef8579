package builder

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// otherMaps is the dialog that shows the maps of the other encounters.
type otherMaps struct {
	b          *Builder
	dialog     *kit.Dialog
	encounters []encounter.Encounter
	matching   []*encounter.Encounter
	cards      map[record.ID]fyne.CanvasObject // those that have been drawn
	page       *fyne.Container
}

// PickOtherMap offers the maps of the other encounters, and copies one.
func (b *Builder) PickOtherMap() {
	all, err := b.deps.Encounters.All()
	if b.host.Fail(err) {
		return
	}
	all = slices.DeleteFunc(all, func(e encounter.Encounter) bool { return e.Map == nil || e.ID == b.Doc().ID })
	if len(all) == 0 {
		b.host.Toast("No other encounter has a map yet.")
		return
	}
	o := &otherMaps{b: b, encounters: all, cards: map[record.ID]fyne.CanvasObject{}, page: kit.Column()}
	search := kit.NewEntry("Search by name", o.search)
	search.OnSubmitted = func(string) {
		if len(o.matching) > 0 {
			o.take(o.matching[0])
		}
	}
	o.search("")
	o.dialog = b.host.Open(&kit.Dialog{Title: "Use another encounter's map", Width: 1120, Height: 700, Focus: search,
		Content: kit.Border(kit.InsetXY(0, 4, search), nil, nil, nil, container.NewVScroll(o.page)),
		Extra: []fyne.CanvasObject{
			kit.Word("Click a map to copy it. The other encounter keeps its own.").Toned(kit.Muted)}})
}

func (o *otherMaps) search(query string) {
	const atFirst = 12 // since each may have a large picture to read
	o.matching = nil
	for i := range o.encounters {
		if e := &o.encounters[i]; record.Matches(e.Title(), query) {
			o.matching = append(o.matching, e)
		}
	}
	o.show(atFirst)
}

func (o *otherMaps) show(upTo int) {
	const across = 4
	cards := container.NewGridWithColumns(across)
	for _, e := range o.matching[:min(upTo, len(o.matching))] {
		cards.Objects = append(cards.Objects, o.card(e))
	}
	switch shown := len(cards.Objects); {
	case shown == 0:
		kit.Replace(o.page, kit.Body("No encounter with a map has that name."))
	case shown < len(o.matching):
		more := kit.NewButton("Show more", nil, func() { o.show(2 * shown) })
		kit.Replace(o.page, cards, kit.Row(more))
	default:
		kit.Replace(o.page, cards)
	}
}

func (o *otherMaps) card(e *encounter.Encounter) fyne.CanvasObject {
	if o.cards[e.ID] == nil {
		const pixels, height = 400, 200
		h := o.b.host
		small := mapview.Thumbnail(h, e.Map, pixels, func() []byte {
			file, _ := h.Pictures.Picture(e.Map.Backdrop.Picture) // without it, the map is drawn
			return file
		})
		across, down := e.Map.Size()
		o.cards[e.ID] = kit.NewChoice(kit.CardLook, kit.Inset(6, kit.Spaced(2, kit.AtLeast(0, height, small),
			kit.Line(e.Title()).Bold(), kit.Caption(fmt.Sprintf("%d by %d squares", across, down)))),
			func() { o.take(e) })
	}
	return o.cards[e.ID]
}

func (o *otherMaps) take(from *encounter.Encounter) {
	b := o.b
	o.dialog.Close()
	b.changeMap(func(e *encounter.Encounter) { e.UseMap(from.Map, b.host.Rules(), b.heroes) })
	b.host.ToastUndo("Copied the map of "+from.Title()+".", b.UndoThis())
}
