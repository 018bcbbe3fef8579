package multi

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// news is the line beside a button that says what it did, or why it would not.
type news struct{ *kit.Text }

func (n news) tell(done string, err error) {
	if err != nil {
		n.SetToned(kit.Sentence(err), kit.Bad)
	} else {
		n.SetToned(done, kit.Accent)
	}
}

// poolCard is one stat on the sheet.
type poolCard struct {
	figure       *kit.Text
	bar          *kit.Bar
	now, maximum *kit.Stepper
}

// sheet is a character, editable in place.
type sheet struct {
	page *charactersPage
	view *container.Scroll

	title, about      *kit.Text
	notices           *fyne.Container
	pools             [3]poolCard
	restHint, buyHint *kit.Text
	restNews, buyNews news
	experience        *kit.Stepper
	gear, groups      *perkList
	name, player      *kit.Entry
	notes             *kit.Entry
	species           *speciesSelect
	antagonist        *kit.Check
}

func newSheet(p *charactersPage) *sheet {
	s := &sheet{page: p, title: kit.Title(""), about: kit.Caption(""), notices: kit.Column()}
	s.gear = newPerkList(p, "Gear", "Add gear", func(c *multi.Character) *[]multi.Perk { return &c.Gear })
	s.groups = newPerkList(p, "Groups", "Add a group", func(c *multi.Character) *[]multi.Perk { return &c.Groups })
	more := kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem("Print every player's character…", p.printPlayers),
			fyne.NewMenuItem("Duplicate", p.duplicate),
			fyne.NewMenuItem("Move to the trash", p.discard),
		}
	})
	s.view = kit.Scrolling(
		kit.Row(kit.Stretch(kit.Spaced(0, s.title, s.about)),
			kit.NewButton("Open a scenario…", theme.MediaPlayIcon(), func() { p.screen.scenarios.create(p.editor.Doc().ID) }),
			kit.NewButton("Print…", theme.DocumentPrintIcon(), p.print), more),
		s.notices,
		perStat(190, s.buildPool),
		kit.Grid(2, 330, s.buildRest(), s.buildExperience()),
		kit.Grid(2, 330, s.gear.view, s.groups.view),
		s.buildDetails())
	return s
}

func (s *sheet) buildPool(stat multi.Stat) fyne.CanvasObject {
	edit := s.page.editor.Edit
	card := poolCard{figure: kit.Word("").Sized(28).Bold(), bar: kit.NewBar("", tones[stat])}
	card.now = kit.NewStepper(0, 0, multi.MaxFigure, func(n int) { edit("now "+stat.String(), func(c *multi.Character) { c.SetPool(stat, n) }) })
	card.maximum = kit.NewStepper(1, 1, multi.MaxFigure, func(n int) { edit("max "+stat.String(), func(c *multi.Character) { c.SetMax(stat, n) }) })
	card.maximum.Deferred = true // passing through 1 on the way to 100 would drain the pool
	s.pools[stat] = card
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(stat.String()).Sized(22).Toned(tones[stat])), card.figure), card.bar,
		kit.Grid(2, 0, kit.Field("Now", card.now), kit.Field("Maximum", card.maximum)))
}

func (s *sheet) buildRest() fyne.CanvasObject {
	s.restHint, s.restNews = kit.Caption(""), news{kit.Problem()}
	return kit.RuleCard("Rest", topic.MultiRest, kit.Flow(
		kit.NewButton("Sleep", nil, s.page.sleep),
		kit.NewButton("Spirit journey", nil, s.page.journey),
		kit.NewButton("Everyone sleeps", nil, s.page.sleepAll).Quiet()), s.restHint, s.restNews.Text)
}

func (s *sheet) buildExperience() fyne.CanvasObject {
	editor := s.page.editor
	s.buyHint, s.buyNews = kit.Caption(""), news{kit.Problem()}
	s.experience = kit.NewStepper(0, 0, 99999, func(n int) { editor.Edit("experience", func(c *multi.Character) { c.Experience = n }) })
	row := kit.Flow(s.experience)
	for _, stat := range multi.Stats() {
		row.Add(kit.NewButton("+1 "+stat.String(), nil, func() {
			err := editor.Try("", func(c *multi.Character) error { return c.Buy(s.page.rules, stat) })
			s.buyNews.tell(fmt.Sprintf("The %v maximum is now %d.", stat, editor.Doc().Max[stat]), err)
		}))
	}
	return kit.RuleCard("Experience", topic.MultiRest, row, s.buyHint, s.buyNews.Text)
}

func (s *sheet) buildDetails() fyne.CanvasObject {
	edit := s.page.editor.Edit
	s.name = kit.NewEntry("Name", func(text string) { edit("name", func(c *multi.Character) { c.Name = text }) })
	s.player = kit.NewEntry("Player", func(text string) { edit("player", func(c *multi.Character) { c.Player = text }) })
	s.notes = kit.NewNotes("Notes", 4, func(text string) { edit("notes", func(c *multi.Character) { c.Notes = text }) })
	s.species = newSpeciesSelect(func(sp multi.Species) { edit("", func(c *multi.Character) { c.SetSpecies(sp) }) })
	s.antagonist = kit.NewCheck("An antagonist", false, func(on bool) { edit("", func(c *multi.Character) { c.Antagonist = on }) })
	return kit.Card("Who they are",
		kit.Grid(4, 150, kit.Field("Name", s.name), kit.Field("Player", s.player), kit.Field("Species", s.species.view), kit.Field("Side", s.antagonist)),
		s.notes)
}

// settle commits a maximum that is being typed, which would otherwise land on the next character opened, or on one in the trash.
func (s *sheet) settle() {
	for _, card := range s.pools {
		if canvas := s.page.host.Window.Canvas(); canvas.Focused() == card.maximum.Entry {
			canvas.Unfocus()
		}
	}
}

func (s *sheet) refresh(c *multi.Character, another bool) {
	r, named := s.page.rules, *c
	named.SetSpecies(c.SpeciesAmong(s.page.species))
	about := named.About()
	if c.Origin.Points() > 0 {
		about += " · " + c.Origin.String() + " points"
	}
	s.title.Set(c.Title())
	s.about.Set(about)
	for stat, card := range s.pools {
		card.figure.Set(fmt.Sprintf("%d / %d", c.Pool[stat], c.Max[stat]))
		card.bar.SetShare(float64(c.Pool[stat])/float64(max(c.Max[stat], 1)), "", tones[stat])
		card.now.Max = c.Max[stat]
		card.now.Set(c.Pool[stat])
		card.maximum.Set(c.Max[stat])
	}
	today := "once a day"
	if c.Journeyed {
		today = "and today's is taken"
	}
	s.restHint.Set(fmt.Sprintf("Sleep restores %v. A journey restores %d Spirit, %s.", r.Sleep, r.Journey, today))
	s.buyHint.Set(fmt.Sprintf("%d buys +1 to a maximum, up to %d. Bought so far: %v.", r.Price, r.Cap, c.Bought))
	s.restNews.Set("")
	s.buyNews.Set("")
	s.experience.Set(c.Experience)
	s.gear.refresh(c)
	s.groups.refresh(c)
	s.name.Set(c.Name)
	s.player.Set(c.Player)
	s.notes.Set(c.Notes)
	s.species.set(s.page.species, c.SpeciesAmong(s.page.species))
	s.antagonist.Set(c.Antagonist)
	kit.Replace(s.notices, s.noticesFor(c)...)
	if another {
		s.view.ScrollToTop()
	}
}

func (s *sheet) noticesFor(c *multi.Character) (notices []fyne.CanvasObject) {
	notice := func(tone kit.Tone, text string, buttons ...fyne.CanvasObject) {
		notices = append(notices, kit.Callout(tone, kit.Row(append([]fyne.CanvasObject{kit.Stretch(kit.Body(text))}, buttons...)...)))
	}
	switch {
	case c.Finished():
		notice(kit.Bad, "Finished: all three pools are empty. The rules ask for this sheet to be burned.",
			kit.NewButton("Burn the sheet…", theme.DeleteIcon(), s.page.burn))
	case !c.CanAct():
		notice(kit.Warn, c.Plight()+". Rest brings it back.")
	}
	if problems := c.Problems(s.page.rules); problems != nil {
		notice(kit.Warn, strings.Join(problems, " "))
	}
	for _, r := range s.page.running {
		if p := r.state.Participant(c.ID); p != nil {
			notice(kit.Info, fmt.Sprintf("In “%s”, at %s. The sheet takes the result when that ends.", r.Title(), p.Levels()),
				kit.NewButton("Go there", nil, func() { s.page.screen.open(scenariosTab, r.ID) }))
		}
	}
	return notices
}
