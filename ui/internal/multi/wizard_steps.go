package multi

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

func (w *wizard) buildSpecies() fyne.CanvasObject {
	edit := w.page.editor.Edit
	w.name = kit.NewEntry("Name", func(text string) { edit("name", func(c *multi.Character) { c.Name = text }) })
	w.player = kit.NewEntry("Player", func(text string) { edit("player", func(c *multi.Character) { c.Player = text }) })
	w.species = kit.Grid(3, 170)
	return kit.Card("Who is it?",
		kit.Grid(2, 160, kit.Field("Name", w.name), kit.Field("Player", w.player)),
		kit.Field("Species", kit.Caption("A species sets the least and the most that may go in each stat."), w.species),
		kit.Row(kit.Link("Make a species of your own", func() {
			w.page.screen.open(speciesTab, "")
			w.page.screen.species.create()
		})))
}

func (w *wizard) buildRoll() fyne.CanvasObject {
	const side = 54
	for i := range w.rolled {
		w.rolled[i], w.counted[i] = newDie(side, 0, kit.Muted), newDie(side, 0, kit.Accent)
	}
	times := func() fyne.CanvasObject {
		return kit.AtLeast(18, 0, kit.Word("×").Sized(22).Aligned(fyne.TextAlignCenter))
	}
	gap := func() fyne.CanvasObject { return kit.AtLeast(18, 0, kit.Word("")) }
	w.product = kit.Word("").Sized(26).Bold()
	w.faces = kit.NewEntry("such as 1 3 5", w.typeOrigin)
	return kit.RuleCard("Roll three dice", topic.MultiCharacters,
		kit.Body("Low dice are turned over: 1 counts as 6, 2 as 5 and 3 as 4. Multiply the three to get your points."),
		kit.Row(kit.NewButton("Roll 3d6", kit.TheMulti.Icon(), w.rollOrigin), kit.Word("or type real dice:"), kit.AtLeast(130, 0, w.faces)),
		kit.Field("Rolled", kit.Row(w.rolled[0], gap(), w.rolled[1], gap(), w.rolled[2])),
		kit.Field("Counted as", kit.Row(w.counted[0], times(), w.counted[1], times(), w.counted[2], w.product)))
}

func (w *wizard) buildShare() fyne.CanvasObject {
	uses := [...]string{"Spent most, and back soonest.", "For tests and battles of wits.", "Adds a die. Slow to return."}
	leanings := kit.Flow()
	for _, l := range multi.Leanings() {
		leanings.Add(kit.NewButton(l.Name, nil, func() { w.page.editor.Edit("", func(c *multi.Character) { w.share(c, l) }) }))
	}
	w.budget, w.surplus = kit.NewBar("", kit.Accent), kit.Caption("")
	return kit.Card("Share out every point",
		kit.Body("Each stat is a pool that pays for actions and takes damage. If any one runs dry, the character cannot act."),
		perStat(150, func(s multi.Stat) fyne.CanvasObject {
			w.limits[s] = kit.Word("").Sized(12).Bold()
			w.shares[s] = kit.NewStepper(0, 0, multi.MaxFigure, func(n int) {
				w.page.editor.Edit(s.String(), func(c *multi.Character) { c.Max[s] = n })
			})
			return kit.Callout(tones[s], kit.Row(kit.Stretch(kit.Heading(s.String()).Toned(tones[s])), w.limits[s]), w.shares[s], kit.Caption(uses[s]))
		}),
		w.budget, w.surplus, kit.Field("Or share them as", leanings))
}
