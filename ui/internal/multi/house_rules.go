package multi

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// housePage edits the house rules, beside the summary that they change.
type housePage struct {
	screen *Screen
	*kit.Editor[multi.HouseRules, *multi.HouseRules]
	rules form.Fields[multi.Rules]
	view  fyne.CanvasObject
}

func newHousePage(s *Screen) *housePage {
	p := &housePage{screen: s}
	p.Editor = kit.NewEditor(s.host, s.deps.House, func() { p.rules.Update() })
	house := form.For(s.host, p.Doc, p.Edit)
	p.rules = form.Part(house, func(h *multi.HouseRules) *multi.Rules { return &h.Rules })
	return p
}

func (p *housePage) show(record.ID) fyne.CanvasObject {
	house, err := p.screen.deps.HouseRules()
	p.screen.host.Fail(err)
	p.Open(house)
	if p.view == nil {
		p.view = container.NewGridWithColumns(2, p.buildSettings(), p.buildSummary())
	}
	p.rules.Update()
	return p.view
}

func (p *housePage) buildSettings() fyne.CanvasObject {
	reset := kit.NewButton("Back to the book", theme.ViewRefreshIcon(),
		func() { p.rules.Edit(func(r *multi.Rules) { *r = multi.BookRules() }) })
	p.rules.Enabled(reset, func() bool { return *p.rules.Value() != multi.BookRules() })
	scoring := func(r *multi.Rules) *multi.Scoring { return &r.Scoring }
	damage := func(r *multi.Rules) *multi.DamageRule { return &r.Damage }
	return kit.Scrolling(
		kit.Row(kit.Stretch(kit.Title("House rules")), reset),
		kit.Caption("They hold for the whole library. A scenario keeps the rules that it began with."),
		kit.Card("Scoring", kit.Grid(2, 200,
			houseOption(p, scoring, multi.BoostsAfter, "Boosts after dividing",
				"As in the book's fourth example. 4, 5, 6 with 10 boosts scores 15."),
			houseOption(p, scoring, multi.BoostsBefore, "Boosts before dividing",
				"As the book's rule is worded. 4, 5, 6 with 10 boosts scores 8."))),
		kit.Card("Damage after a failed resistance", kit.Grid(2, 200,
			houseOption(p, damage, multi.FullScore, "The score", "9 against 7 deals 9."),
			houseOption(p, damage, multi.Margin, "The margin", "9 against 7 deals 2."))),
		kit.Card("Recovery",
			perStat(120, func(s multi.Stat) fyne.CanvasObject {
				return p.figure(s.String()+" from sleep", 0, func(r *multi.Rules) *int { return &r.Sleep[s] })
			}),
			kit.Grid(3, 120,
				p.figure("Spirit from a journey", 0, func(r *multi.Rules) *int { return &r.Journey }),
				p.figure("Spirit from a Brains win", 0, func(r *multi.Rules) *int { return &r.BrainsWin }))),
		kit.Card("Growth", kit.Grid(3, 120,
			p.figure("Cap on a stat", 1, func(r *multi.Rules) *int { return &r.Cap }),
			p.figure("Experience for +1", 1, func(r *multi.Rules) *int { return &r.Price }))))
}

func houseOption[T comparable](
	p *housePage, of func(*multi.Rules) *T, value T, title, example string,
) fyne.CanvasObject {
	mark := kit.Word("").Sized(12).Bold().Toned(kit.Accent)
	text := kit.Spaced(0, kit.Row(kit.Stretch(kit.Line(title).Bold()), mark), kit.Caption(example))
	choice := kit.NewChoice(kit.CardLook, kit.InsetXY(10, 6, text),
		func() { p.rules.Edit(func(r *multi.Rules) { *of(r) = value }) })
	p.rules.Watch(func() {
		choice.SetPicked(*of(p.rules.Value()) == value)
		if mark.Set(""); choice.Picked() {
			mark.Set("In use")
		}
	})
	return choice
}

func (p *housePage) figure(label string, least int, of func(*multi.Rules) *int) fyne.CanvasObject {
	book := multi.BookRules()
	stepper := p.rules.Number(least, multi.MaxFigure, of)
	differs := kit.Word("").Sized(12).Toned(kit.Warn)
	p.rules.Watch(func() {
		if differs.Set(""); *of(p.rules.Value()) != *of(&book) {
			differs.Set(fmt.Sprintf("book: %d", *of(&book)))
		}
	})
	return kit.Field(label, kit.Row(stepper, differs))
}

func (p *housePage) buildSummary() fyne.CanvasObject {
	sections := kit.Column()
	for i, section := range multi.BookRules().Summary() {
		column := kit.Spaced(kit.Tight, kit.Heading(section.Title))
		for j, clause := range section.Clauses {
			text := kit.Body("").Sized(13)
			column.Add(kit.Row(kit.AtLeast(22, 0, kit.Label(clause.Ruling)), kit.Stretch(text)))
			p.rules.Watch(func() {
				if now := p.rules.Value().Summary()[i].Clauses[j]; now.House {
					text.SetToned(now.Text+" (House rule.)", kit.Warn)
				} else {
					text.SetToned(now.Text, kit.Ink)
				}
			})
		}
		sections.Add(column)
	}
	return kit.Scrolling(
		kit.Row(kit.Stretch(kit.Title("The rules in brief")),
			kit.NewButton("Print with the odds…", theme.DocumentPrintIcon(),
				func() { p.screen.deps.PrintRules(p.Doc().Rules) })),
		kit.Caption("M1 to M7 are rulings, where the book is silent or contradicts itself."),
		kit.Card("", sections))
}
