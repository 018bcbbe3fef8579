package multi

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// speciesPage lists and edits the species.
type speciesPage struct {
	screen *Screen
	editor *kit.Editor[multi.Species, *multi.Species]
	index  *index[multi.Species, *multi.Species]
	rules  multi.Rules

	title, problem, advice *kit.Text
	name, note             *kit.Entry
	least, most            [3]*kit.Stepper
	spans                  [3]*kit.Text
	remove                 *kit.Button
}

func newSpeciesPage(s *Screen) *speciesPage {
	p := &speciesPage{screen: s}
	p.editor = kit.NewEditor(s.host, s.deps.Species, func() {
		p.index.update(p.editor.Doc())
		p.refresh()
	})
	return p
}

func (p *speciesPage) Undo() { p.editor.Undo() }
func (p *speciesPage) Redo() { p.editor.Redo() }

func (p *speciesPage) show(id record.ID) fyne.CanvasObject {
	if p.index == nil {
		p.index = newIndex("Species",
			func(s *multi.Species) kit.Item { return kit.Item{Title: s.Title(), Detail: s.Describe()} },
			func(s *multi.Species) string { return s.Title() + "\n" + s.Note },
			func(s *multi.Species) {
				p.editor.Open(*s)
				p.refresh()
			},
			kit.NewButton("New species", theme.ContentAddIcon(), p.create).Primary())
		p.index.browser.SetDetail(p.build())
	}
	p.rules = p.screen.rules()
	p.index.load(p.screen.allSpecies(), id)
	return p.index.browser
}

func (p *speciesPage) build() fyne.CanvasObject {
	edit := p.editor.Edit
	p.title, p.problem, p.advice = kit.Title(""), kit.Problem(), kit.Body("")
	p.name = kit.NewEntry("Name", func(text string) { edit("name", func(s *multi.Species) { s.Name = text }) })
	p.note = kit.NewNotes("What they are like", 3, func(text string) { edit("note", func(s *multi.Species) { s.Note = text }) })
	p.remove = kit.NewButton("", theme.DeleteIcon(), func() {
		s := p.editor.Doc()
		what := s.Title()
		if s.FromBook() {
			what = "your version of " + what
		}
		kit.Discard(p.screen.host, p.screen.deps.Species, what, []record.ID{s.ID}, func() { p.show("") })
	})
	return kit.Scrolling(
		kit.Row(kit.Stretch(p.title), p.remove),
		kit.Card("", kit.Field("Name", p.name), kit.Field("Notes", p.note)),
		perStat(160, func(stat multi.Stat) fyne.CanvasObject {
			p.spans[stat] = kit.Word("").Sized(22).Bold()
			p.least[stat] = kit.NewStepper(0, 0, multi.MaxFigure, func(n int) { edit("min "+stat.String(), func(s *multi.Species) { s.Min[stat] = n }) })
			p.most[stat] = kit.NewStepper(0, 0, multi.MaxFigure, func(n int) { edit("max "+stat.String(), func(s *multi.Species) { s.Max[stat] = n }) })
			return kit.Card("", kit.Row(kit.Stretch(kit.Heading(stat.String()).Sized(22).Toned(tones[stat])), p.spans[stat]),
				kit.Grid(2, 0, kit.Field("Least "+stat.String(), p.least[stat]), kit.Field("Most "+stat.String(), p.most[stat])))
		}),
		p.problem, p.advice,
		kit.Caption("0 is no limit. Limits guide the making of new characters, and leave existing ones as they are."))
}

func (p *speciesPage) create() {
	s := multi.Species{}
	if !p.screen.host.Fail(p.screen.deps.Species.Put(&s)) {
		p.show(s.ID)
		p.screen.host.Focus(p.name)
	}
}

func (p *speciesPage) refresh() {
	s := p.editor.Doc()
	p.title.Set(s.Title())
	p.name.Set(s.Name)
	p.note.Set(s.Note)
	least, most := s.Limits(p.rules)
	for _, stat := range multi.Stats() {
		p.least[stat].Set(s.Min[stat])
		p.most[stat].Set(s.Max[stat])
		p.spans[stat].Set(fmt.Sprintf("%d to %d", least[stat], most[stat]))
	}
	label := "Move to the trash"
	if s.FromBook() {
		label = "Back to the book"
	}
	p.remove.SetText(label)
	kit.ShowIf(p.remove, s.Revision != 0)

	err := s.Check(p.rules)
	p.problem.SetError(err)
	advice := ""
	if err == nil && least.Total() > multi.FewestPoints {
		advice = fmt.Sprintf("It takes a roll of %d points or more to be one. ", least.Total())
	}
	if err == nil && most.Total() < multi.MostPoints {
		advice += fmt.Sprintf("Points rolled beyond %d are lost.", most.Total())
	}
	p.advice.Set(advice)
}
