package multi

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// showResult fills the line beside a button with what it did, or why it would not.
func showResult(line *kit.Text, done string, err error) {
	if err != nil {
		line.SetToned(kit.Sentence(err), kit.Bad)
	} else {
		line.SetToned(done, kit.Accent)
	}
}

type characterFields = form.Fields[multi.Character]

// sheet is a character, editable in place.
type sheet struct {
	page   *charactersPage
	fields characterFields
	view   *container.Scroll

	maximums       [3]*kit.Stepper
	rested, bought *kit.Text
}

func newSheet(p *charactersPage) *sheet {
	f := form.For(p.host, p.Doc, p.Edit)
	s := &sheet{page: p, fields: f, rested: kit.Problem(), bought: kit.Problem()}
	title, notices := f.Text(kit.Title(""), func() string { return f.Value().Title() }), kit.Column()
	f.Watch(func() { kit.Replace(notices, s.noticesFor(f.Value())...) })
	more := kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem("Print every player's character…", p.printPlayers),
			fyne.NewMenuItem("Duplicate", p.duplicate),
			fyne.NewMenuItem("Move to the trash", p.discard),
		}
	})
	s.view = kit.Scrolling(
		kit.Row(kit.Stretch(kit.Spaced(0, title, f.Caption(s.about))),
			kit.NewButton("Open a scenario…", theme.MediaPlayIcon(), func() { p.screen.scenarios.create(p.Doc().ID) }),
			kit.NewButton("Print…", theme.DocumentPrintIcon(), p.print), more),
		notices,
		perStat(190, s.buildPool),
		kit.Grid(2, 330, s.buildRest(), s.buildExperience()),
		kit.Grid(2, 330,
			perksCard(f, "Gear", "Add gear", func(c *multi.Character) *[]multi.Perk { return &c.Gear }),
			perksCard(f, "Groups", "Add a group", func(c *multi.Character) *[]multi.Perk { return &c.Groups })),
		s.buildDetails())
	return s
}

func (s *sheet) about(c *multi.Character) string {
	named := *c
	named.SetSpecies(c.SpeciesAmong(s.page.species))
	if c.Origin.Points() > 0 {
		return named.About() + " · " + c.Origin.String() + " points"
	}
	return named.About()
}

func (s *sheet) buildPool(stat multi.Stat) fyne.CanvasObject {
	f, figure, bar := s.fields, kit.Word("").Sized(28).Bold(), kit.NewBar("", tones[stat])
	now := f.NumberVia(0, multi.MaxFigure,
		func(c *multi.Character) int { return c.Pool[stat] }, func(c *multi.Character, n int) { c.SetPool(stat, n) })
	maximum := f.NumberVia(1, multi.MaxFigure,
		func(c *multi.Character) int { return c.Max[stat] }, func(c *multi.Character, n int) { c.SetMax(stat, n) })
	maximum.Deferred = true // passing through 1 on the way to 100 would drain the pool
	s.maximums[stat] = maximum
	f.Watch(func() {
		c := f.Value()
		now.Max = c.Max[stat]
		figure.Set(fmt.Sprintf("%d / %d", c.Pool[stat], c.Max[stat]))
		bar.SetShare(float64(c.Pool[stat])/float64(max(c.Max[stat], 1)), "", tones[stat])
	})
	return kit.Card("", statHeading(stat, figure), bar,
		kit.Grid(2, 0, kit.Field("Now", now), kit.Field("Maximum", maximum)))
}

func (s *sheet) buildRest() fyne.CanvasObject {
	hint := s.fields.Caption(func(c *multi.Character) string {
		r, today := s.page.rules, "once a day"
		if c.Journeyed {
			today = "and today's is taken"
		}
		return fmt.Sprintf("Sleep restores %v. A journey restores %d Spirit, %s.", r.Sleep, r.Journey, today)
	})
	return kit.RuleCard("Rest", topic.MultiRest, kit.Flow(
		kit.NewButton("Sleep", nil, s.page.sleep),
		kit.NewButton("Spirit journey", nil, s.page.journey),
		kit.NewButton("Everyone sleeps", nil, s.page.sleepAll).Quiet()), hint, s.rested)
}

func (s *sheet) buildExperience() fyne.CanvasObject {
	row := kit.Flow(s.fields.Number(0, 99999, func(c *multi.Character) *int { return &c.Experience }))
	for _, stat := range multi.Stats() {
		row.Add(kit.NewButton("+1 "+stat.String(), nil, func() {
			err := s.page.Try("", func(c *multi.Character) error { return c.Buy(s.page.rules, stat) })
			showResult(s.bought, fmt.Sprintf("The %v maximum is now %d.", stat, s.page.Doc().Max[stat]), err)
		}))
	}
	hint := s.fields.Caption(func(c *multi.Character) string {
		r := s.page.rules
		return fmt.Sprintf("%d buys +1 to a maximum, up to %d. Bought so far: %v.", r.Price, r.Cap, c.Bought)
	})
	return kit.RuleCard("Experience", topic.MultiRest, row, hint, s.bought)
}

func (s *sheet) buildDetails() fyne.CanvasObject {
	f := s.fields
	species := kit.NewSelect(nil, speciesTitle, multi.Species{},
		func(sp multi.Species) { f.Edit(func(c *multi.Character) { c.SetSpecies(sp) }) })
	f.Watch(func() {
		all, own := s.page.species, f.Value().SpeciesAmong(s.page.species)
		if !slices.Contains(all, own) { // it has been deleted
			all = append(slices.Clip(all), own)
		}
		species.SetValues(all, own)
	})
	return kit.Card("Who they are",
		kit.Grid(4, 150,
			kit.Field("Name", f.Words("Name", 1, func(c *multi.Character) *string { return &c.Name })),
			kit.Field("Player", f.Words("Player", 1, func(c *multi.Character) *string { return &c.Player })),
			kit.Field("Species", species),
			kit.Field("Side", f.Tick("An antagonist", func(c *multi.Character) *bool { return &c.Antagonist }))),
		f.Words("Notes", 4, func(c *multi.Character) *string { return &c.Notes }))
}

// commitTyping saves a maximum that is being typed, which would otherwise land on the next character opened.
func (s *sheet) commitTyping() {
	for _, maximum := range s.maximums {
		if canvas := s.page.host.Window.Canvas(); canvas.Focused() == maximum.Entry {
			canvas.Unfocus()
		}
	}
}

func (s *sheet) refresh(anotherCharacter bool) {
	s.fields.Update()
	s.rested.Set("")
	s.bought.Set("")
	if anotherCharacter {
		s.view.ScrollToTop()
	}
}

func (s *sheet) noticesFor(c *multi.Character) (notices []fyne.CanvasObject) {
	notice := func(tone kit.Tone, text string, buttons ...fyne.CanvasObject) {
		row := append([]fyne.CanvasObject{kit.Stretch(kit.Body(text))}, buttons...)
		notices = append(notices, kit.Callout(tone, kit.Row(row...)))
	}
	switch {
	case c.Finished():
		notice(kit.Bad, "Finished: all three pools are empty. The rules ask for this sheet to be burned.",
			kit.NewButton("Burn the sheet…", theme.DeleteIcon(), s.page.burn))
	case !c.CanAct():
		notice(kit.Warn, c.Status()+". Rest brings it back.")
	}
	if problems := c.Problems(s.page.rules); problems != nil {
		notice(kit.Warn, strings.Join(problems, " "))
	}
	for _, r := range s.page.running {
		if p := r.State.Participant(c.ID); p != nil {
			text := fmt.Sprintf("In “%s”, at %s. This sheet changes when that scenario ends.", r.Title(), p.Levels())
			notice(kit.Info, text, kit.NewButton("Go there", nil, func() { s.page.screen.open(scenariosTab, r.ID) }))
		}
	}
	return notices
}
