package multi

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (w *wizard) changeDraft(change func(*multi.Character)) {
	w.Edit(func(c *multi.Character) { c.ChangeDraft(w.page.rules, w.page.species, change) })
}

func (w *wizard) buildSpecies() fyne.CanvasObject {
	w.first[speciesStep] = w.Words("Name", 1, func(c *multi.Character) *string { return &c.Name })
	player := w.Words("Player", 1, func(c *multi.Character) *string { return &c.Player })
	// The page reads the species afresh each time it comes up, so the same array means the same list.
	list := func() *multi.Species { return &w.page.species[0] }
	cards := form.Section(w.View, kit.Grid(3, 170), list, func(v *form.View) (cards []fyne.CanvasObject) {
		for _, s := range w.page.species {
			note, _, _ := strings.Cut(s.Note, "\n")
			text := kit.Spaced(0, kit.Heading(s.Title()), kit.Caption(s.Describe()), kit.Line(note).Sized(12).Italic())
			card := kit.NewChoice(kit.CardLook, kit.Inset(10, text),
				func() { w.changeDraft(func(c *multi.Character) { c.SetSpecies(s) }) })
			v.Watch(func() { card.SetPicked(s.ID == w.Value().SpeciesID) })
			cards = append(cards, card)
		}
		return cards
	})
	return kit.Card("Who is it?",
		kit.Grid(2, 160, kit.Field("Name", w.first[speciesStep]), kit.Field("Player", player)),
		kit.Field("Species", kit.Caption("A species sets the least and the most that may go in each stat."), cards),
		kit.Row(kit.Link("Make a species of your own", w.page.screen.newSpecies)))
}

func (w *wizard) buildRoll() fyne.CanvasObject {
	threeDice := func(tone kit.Tone, between string, faces func() multi.Origin) *fyne.Container {
		row := kit.Row()
		for i := range faces() {
			if i > 0 {
				row.Add(kit.AtLeast(18, 0, kit.Word(between).Sized(22).Aligned(fyne.TextAlignCenter)))
			}
			d := kit.NewD6(54, 0, tone)
			w.Watch(func() { d.Set(faces()[i]) })
			row.Add(d)
		}
		return row
	}
	rolled := threeDice(kit.Muted, " ", func() multi.Origin { return w.Value().Origin })
	counted := threeDice(kit.Accent, "×", func() multi.Origin { return w.Value().Origin.Counted() })
	product := w.Text(kit.Word("").Sized(26).Bold(), func() string { return fmt.Sprintf("= %d points", w.points()) })
	counted.Add(w.ShownIf(func(*multi.Character) bool { return w.points() > 0 }, product))
	w.first[rollStep] = kit.NewEntry("such as 1 3 5", w.typeOrigin)
	roll := kit.NewButton("Roll 3d6", kit.TheMulti.Icon(), w.rollOrigin)
	return kit.RuleCard("Roll three dice", topic.MultiCharacters,
		kit.Body("Low dice are turned over: 1 counts as 6, 2 as 5 and 3 as 4. Multiply the three to get your points."),
		kit.Row(roll, kit.Word("or type real dice:"), kit.AtLeast(130, 0, w.first[rollStep])),
		kit.Field("Rolled", rolled), kit.Field("Counted as", counted))
}

func (w *wizard) rollOrigin() {
	roller := dice.NewRand(w.Host.Seed())
	w.first[rollStep].Set("")
	w.changeDraft(func(c *multi.Character) { c.Origin = multi.RollOrigin(&roller) })
}

func (w *wizard) typeOrigin(text string) {
	faces, err := multi.ParseFaces(text, len(multi.Origin{}))
	if w.problem.SetError(err); faces != nil {
		w.changeDraft(func(c *multi.Character) { c.Origin = multi.Origin(faces) })
	}
}

func (w *wizard) buildShare() fyne.CanvasObject {
	spreads := kit.Flow()
	for _, spread := range multi.Spreads() {
		spreads.Add(kit.NewButton(spread.Name, nil, func() {
			w.Edit(func(c *multi.Character) { c.ShareAs(spread, w.page.rules, w.page.species) })
		}))
	}
	bar, surplus := kit.NewBar("", kit.Accent), kit.Caption("")
	w.Watch(func() {
		shared, budget, tone := w.Value().Max.Total(), w.Value().Origin.Budget(w.page.rules, w.species()), kit.Accent
		if shared != budget {
			tone = kit.Warn
		}
		text := fmt.Sprintf("%d of %d points shared", shared, budget)
		bar.SetShare(float64(shared)/float64(max(budget, 1)), text, tone)
		if surplus.Set(""); budget < w.points() {
			surplus.Set(fmt.Sprintf("The limits have room for only %d of the %d points rolled.", budget, w.points()))
		}
	})
	return kit.Card("Share out every point",
		kit.Body("Each stat is a pool that pays for actions and takes damage. Nobody can act with an empty pool."),
		perStat(150, w.buildStat), bar, surplus, kit.Field("Or share them as", spreads))
}

func (w *wizard) buildStat(s multi.Stat) fyne.CanvasObject {
	uses := [...]string{"Used most. Quick to return.", "For tests and battles of wits.", "Adds a die. Slow to return."}
	limits := w.Text(kit.Word("").Sized(12).Bold(), func() string { return statLimits(w.species(), w.page.rules, s) })
	share := w.Number(0, multi.MaxFigure, func(c *multi.Character) *int { return &c.Max[s] })
	if s == multi.Body {
		w.first[shareStep] = share.Entry
	}
	return statCallout(s, limits, share, kit.Caption(uses[s]))
}
