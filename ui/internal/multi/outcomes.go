package multi

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// outcomes is a card for each participant, with what the scenario has done to them. Those with sheets come first.
func (p *scenariosPage) outcomes(s *multi.State) fyne.CanvasObject {
	const atFirst = 24
	cast := slices.Concat(
		slices.DeleteFunc(slices.Clone(s.Cast), func(c multi.Participant) bool { return c.Character == "" }),
		slices.DeleteFunc(slices.Clone(s.Cast), func(c multi.Participant) bool { return c.Character != "" }))
	view := kit.Column()
	var cards []fyne.CanvasObject
	var show func(upTo int)
	show = func(upTo int) {
		for _, c := range cast[len(cards):upTo] {
			cards = append(cards, p.outcome(c, s.Ended))
		}
		more := kit.ShowMore(upTo, len(cast), "participants", show)
		kit.Replace(view, kit.Grid(min(len(cast), 3), 200, cards...), more)
	}
	show(min(len(cast), atFirst))
	return view
}

func (p *scenariosPage) outcome(c multi.Participant, ended bool) fyne.CanvasObject {
	bars := newPoolBars()
	bars.set(c.Pools)
	result := kit.Body(wording.Capital(c.Outcome())).Sized(13)
	parts := []fyne.CanvasObject{bars.column(), result, kit.Caption(c.Status()).Toned(kit.Bad)}
	if _, err := p.screen.deps.Characters.Get(c.Character); err != nil {
		parts = append(parts, kit.Caption("Has no sheet to save results to."))
	} else if ended {
		label := "Open the sheet"
		if c.Finished() {
			label += " to burn it"
		}
		parts = append(parts, kit.Row(kit.Link(label, func() { p.screen.open(charactersTab, c.Character) })))
	}
	return kit.Card(c.Name, parts...)
}
