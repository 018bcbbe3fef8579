package multi

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// speciesPage lists and edits the species.
type speciesPage struct {
	screen *Screen
	*kit.Editor[multi.Species, *multi.Species]
	docs  *documentList[multi.Species, *multi.Species]
	rules multi.Rules

	fields form.Fields[multi.Species]
	name   *kit.Entry
}

func newSpeciesPage(s *Screen) *speciesPage {
	p := &speciesPage{screen: s}
	p.Editor = kit.NewEditor(s.host, s.deps.Species, func() {
		p.docs.update(p.Doc())
		p.fields.Update()
	})
	p.fields = form.For(s.host, p.Doc, p.Edit)
	return p
}

func speciesTitle(s multi.Species) string { return s.Title() }

// statLimits is what a new character of a species may put in a stat: "1 to 111".
func statLimits(s multi.Species, r multi.Rules, stat multi.Stat) string {
	least, most := s.Limits(r)
	return fmt.Sprintf("%d to %d", least[stat], most[stat])
}

func (p *speciesPage) show(id record.ID) fyne.CanvasObject {
	if p.docs == nil {
		p.docs = newDocumentList("Species",
			func(s *multi.Species) kit.Item { return kit.Item{Title: s.Title(), Detail: s.Describe()} },
			func(s *multi.Species) string { return s.Title() + "\n" + s.Note },
			p.open, kit.NewButton("New species", theme.ContentAddIcon(), p.screen.newSpecies).Primary())
	}
	p.rules = p.screen.rules()
	p.docs.load(p.screen.allSpecies(), id)
	return p.docs.browser
}

func (p *speciesPage) open(s *multi.Species) {
	if p.Open(*s); p.name == nil {
		p.docs.browser.SetDetail(p.build())
	}
	p.fields.Update()
}

func (p *speciesPage) build() fyne.CanvasObject {
	f, problem, remove := p.fields, kit.Problem(), kit.NewButton("", theme.DeleteIcon(), p.discard)
	f.Watch(func() {
		problem.SetError(p.Doc().Check(p.rules))
		if remove.SetText("Move to the trash"); p.Doc().FromBook() {
			remove.SetText("Back to the book")
		}
		kit.ShowIf(remove, p.Doc().Revision != 0)
	})
	p.name = f.Words("Name", 1, func(s *multi.Species) *string { return &s.Name })
	note := f.Words("What they are like", 3, func(s *multi.Species) *string { return &s.Note })
	return kit.Scrolling(
		kit.Row(kit.Stretch(f.Text(kit.Title(""), func() string { return p.Doc().Title() })), remove),
		kit.Card("", kit.Field("Name", p.name), kit.Field("Notes", note)),
		perStat(160, p.buildStat),
		problem, f.Text(kit.Body(""), func() string { return p.Doc().Advice(p.rules) }),
		kit.Caption("0 is no limit. Limits guide the making of new characters, and leave existing ones as they are."))
}

func (p *speciesPage) buildStat(stat multi.Stat) fyne.CanvasObject {
	limits := p.fields.Text(kit.Word("").Sized(22).Bold(), func() string { return statLimits(*p.Doc(), p.rules, stat) })
	least := p.fields.Number(0, multi.MaxFigure, func(s *multi.Species) *int { return &s.Min[stat] })
	most := p.fields.Number(0, multi.MaxFigure, func(s *multi.Species) *int { return &s.Max[stat] })
	return kit.Card("", statHeading(stat, limits),
		kit.Grid(2, 0, kit.Field("Least "+stat.String(), least), kit.Field("Most "+stat.String(), most)))
}

func (p *speciesPage) discard() {
	what := p.Doc().Title()
	if p.Doc().FromBook() {
		what = "your version of " + what
	}
	kit.Discard(p.screen.host, p.screen.deps.Species, what, []record.ID{p.Doc().ID}, func() { p.show("") })
}

func (s *Screen) newSpecies() {
	var species multi.Species
	if !s.host.Fail(s.deps.Species.Put(&species)) {
		s.open(speciesTab, species.ID)
		s.host.Focus(s.species.name)
	}
}
