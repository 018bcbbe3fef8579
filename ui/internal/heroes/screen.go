// Package heroes is the Heroes screen: the roster, the wizard, the sheet, the party table and the catalogue.
package heroes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/players"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what the screen needs from the rest of the app.
type Deps struct {
	Heroes     record.Shelf[hero.Hero]
	Talents    record.Shelf[hero.OwnTalent]
	Archetypes record.Shelf[pregen.Archetype]
	Species    record.Shelf[pregen.Species]
	// Creatures is where a Hero goes who is kept as an NPC.
	Creatures record.Shelf[creature.Creature]

	// Party lists the active campaign's Heroes, and AddToParty adds new ones to it.
	Party      func() ([]hero.Hero, error)
	AddToParty func(ids ...record.ID) error
	// Bought lists what a Hero has of the active campaign, in a few words each. It may be nil.
	Bought func(record.ID) []string
	Print  func(heroes []hero.Hero)
	// Import asks for hero files, previews them, and imports those that the GM accepts.
	Import func()
	// FileName and Export name and write a Hero's file for the website.
	FileName func(h *hero.Hero) string
	Export   func(path string, h *hero.Hero) error
}

// mode is what fills the space beside the roster.
type mode uint8

const (
	showingHero mode = iota
	inWizard
	showingParty
	inCatalogue
)

// Screen implements kit.Screen.
type Screen struct {
	host   *kit.Host
	deps   Deps
	editor *heroEditor
	mode   mode

	roster  roster
	browser *kit.Browser
	list    *kit.List
	party   *kit.Choice
	// ownStamp changes when the GM's archetypes or species do.
	ownStamp [2]int64

	// Each of these is built when it is first needed.
	sheet         *sheetView
	wizard        *wizard
	catalogue     *catalogueView
	cataloguePage fyne.CanvasObject
}

// New makes the screen, and builds nothing until it is shown.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{host: host, deps: deps, roster: roster{shelf: deps.Heroes}}
	s.editor = &heroEditor{Host: host, Editor: kit.NewEditor(host, deps.Heroes, s.edited)}
	return s
}

func (s *Screen) build() {
	s.list = kit.NewList(true, func() int { return len(s.roster.found) },
		func(i int) kit.Item { return s.roster.item(s.editor.Rules, i) },
		func(i int) { s.open(*s.roster.found[i], showingHero) })
	s.list.Host, s.list.OnActivated = s.host, func(int) { s.resume() }
	s.party = sideButton("Party table", s.showParty)
	s.browser = kit.NewBrowser("Heroes", s.list, s.search,
		kit.Row(kit.Stretch(kit.NewButton("New Hero", theme.ContentAddIcon(), func() { s.newDraft(false) }).Primary()),
			kit.NewButton("Import", nil, s.deps.Import)),
		kit.Grid(3, 0, sideButton("Generate", s.generate), s.party, sideButton("Catalogue", s.showCatalogue)))
}

func sideButton(label string, tapped func()) *kit.Choice {
	return kit.NewChoice(kit.CardLook,
		kit.InsetXY(4, 6, kit.Word(label).Sized(12).Aligned(fyne.TextAlignCenter)), tapped)
}

// Prepare implements kit.Preparer.
func (s *Screen) Prepare() { s.roster.prepare(s.host) }

// Show implements kit.Screen.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	if s.browser == nil {
		s.build()
	}
	s.followRules()
	s.host.Fail(s.roster.load())
	if h := s.roster.get(id); h != nil {
		s.clearSearch()
		s.open(*h, showingHero)
	} else if id != "" && s.builtCatalogue().Find(id) {
		s.showCatalogue()
	} else {
		s.redraw()
	}
	return s.browser
}

// followRules drops the widgets that were built for other rules or another catalogue.
func (s *Screen) followRules() {
	if rules := s.host.Rules(); rules != s.editor.Rules {
		s.editor.Rules, s.sheet, s.wizard = rules, nil, nil
	}
	archetypesAt, _ := s.deps.Archetypes.Stamp()
	speciesAt, _ := s.deps.Species.Stamp()
	if stamp := [2]int64{archetypesAt, speciesAt}; s.editor.Catalogue == nil || stamp != s.ownStamp {
		archetypes, err := s.deps.Archetypes.All()
		s.host.Fail(err)
		species, err := s.deps.Species.All()
		s.host.Fail(err)
		catalogue := pregen.Builtin().With(archetypes, species).ForParty(s.partyHeroes)
		s.editor.Catalogue, s.ownStamp, s.wizard = catalogue, stamp, nil
	}
}

func (s *Screen) partyHeroes() []hero.Hero {
	party, err := s.deps.Party()
	s.host.Fail(err)
	return party
}

// redraw shows the present mode afresh, with the open Hero as the library now has them.
func (s *Screen) redraw() {
	h := s.editor.Hero()
	switch {
	case s.mode == showingParty:
		s.showParty()
	case s.mode == inCatalogue:
		s.showCatalogue()
	case h != nil && h.ID == "":
		s.showHero() // a new draft that has yet to be touched
	case h != nil && s.roster.get(h.ID) != nil:
		s.open(*s.roster.get(h.ID), s.mode)
	default:
		s.openFirst()
	}
}

// reload is redraw after a change that went straight to the shelf.
func (s *Screen) reload() { s.Show("") }

func (s *Screen) openFirst() {
	if h := s.roster.first(); h != nil {
		s.open(*h, showingHero)
		return
	}
	s.editor.CloseDialogs()
	s.dropFocus()
	s.editor.Editor.Close()
	s.mode = showingHero
	s.showHero()
}

// dropFocus takes the keyboard from a field that is about to stand for another Hero, or to disappear.
func (s *Screen) dropFocus() {
	canvas := s.host.Window.Canvas()
	if focused := canvas.Focused(); focused != nil && focused != s.list && focused != s.browser.Search &&
		!s.host.Modal() {
		canvas.Unfocus()
	}
}

func (s *Screen) open(h hero.Hero, m mode) {
	if was := s.editor.Hero(); was == nil || was.ID != h.ID || h.ID == "" || m != s.mode {
		s.editor.CloseDialogs()
		s.dropFocus()
		s.wizard = nil
	}
	s.editor.Editor.Open(h)
	s.mode = m
	s.showHero()
}

// edited follows every change to the open Hero, including an undo that takes them back into the wizard.
func (s *Screen) edited() {
	s.roster.put(s.editor.Hero())
	if h := s.editor.Hero(); h.Draft != nil && s.mode == showingHero {
		s.mode = inWizard
	}
	s.showHero()
}

// showHero shows the open Hero.
func (s *Screen) showHero() {
	h := s.editor.Hero()
	if h == nil {
		s.display(s.emptyPage())
		return
	}
	s.editor.Recount()
	switch {
	case h.Draft == nil:
		if s.mode, s.wizard = showingHero, nil; s.sheet == nil {
			s.sheet = newSheetView(s.editor, sheetTools{Award: s.award, Print: s.print, More: s.moreMenu})
			s.sheet.bought = s.deps.Bought
		} else {
			s.updateSheet()
		}
		s.display(s.sheet.Content)
	case s.mode != inWizard:
		s.display(s.unfinished())
	case s.wizard == nil:
		s.wizard = newWizard(s.editor, wizardExits{Finished: s.finished, Leave: s.leaveWizard, Discard: s.discard})
		s.display(s.wizard.Content)
		s.wizard.Focus()
	default:
		s.wizard.Update()
		s.display(s.wizard.Content)
	}
}

// updateSheet keeps the keyboard's place when a button's own row goes away. Typing never moves to another field.
func (s *Screen) updateSheet() {
	if _, typing := s.host.Window.Canvas().Focused().(*kit.Entry); typing {
		s.sheet.Update()
	} else {
		s.host.Rebuild(s.sheet.Content, s.sheet.Update)
	}
}

func (s *Screen) display(detail fyne.CanvasObject) {
	selected := -1
	if h := s.editor.Hero(); h != nil && s.mode == showingHero {
		selected = s.roster.index(h.ID)
	}
	s.browser.ShowSide(s.mode == showingHero || s.mode == showingParty)
	if s.browser.Side.Visible() {
		s.party.SetPicked(s.mode == showingParty)
		s.list.Refresh()
		s.list.Set(selected)
	}
	s.browser.SetDetail(detail)
}

func (s *Screen) search(query string) {
	s.roster.search(query)
	if h := s.editor.Hero(); h != nil && s.roster.index(h.ID) >= 0 {
		s.open(*h, showingHero)
	} else {
		s.openFirst()
	}
}

func (s *Screen) clearSearch() {
	s.browser.Search.Set("")
	s.roster.search("")
}

func (s *Screen) emptyPage() fyne.CanvasObject {
	if len(s.roster.all) > 0 {
		return kit.Empty(theme.SearchIcon(), "No Hero matches",
			"The search looks at names, species, archetypes, players and concepts.",
			kit.NewButton("Show all Heroes", nil, func() { s.clearSearch(); s.openFirst() }))
	}
	return kit.Empty(kit.Heroes.Icon(), "No Heroes yet",
		"Make one step by step, have a whole party made for you, or drop your players' .MAGHero files on this window.",
		kit.NewButton("New Hero", theme.ContentAddIcon(), func() { s.newDraft(false) }).Primary(),
		kit.NewButton("Generate a party", kit.DiceIcon, s.generate), kit.NewButton("Import files", nil, s.deps.Import))
}

// ShowSelected implements kit.Presenter.
func (s *Screen) ShowSelected() {
	var pages []players.Page
	if h := s.editor.Hero(); h != nil && s.mode == showingHero {
		block := h.StatBlock(s.host.Rules())
		pages = append(pages, players.Portrait(h.Title(), block.Picture, block.Face))
	}
	s.host.Players.Show(pages...)
}
