// Package campaign is the opening screen: the active campaign's party, missions, Credits, vehicles and chases.
package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Screen implements kit.Screen. Its Show takes the ID of a campaign, mission, chase, NPC or place, a
// campaign.ScenePath or LinePath, Tonight, or a page's name: "vehicles".
type Screen struct {
	editor     *editor
	missions   *missionsPage
	npcs       *npcsPage
	places     *placesPage
	timelines  *timelinesPage
	purses     *creditsPage
	identities *identitiesPage
	treasure   *treasurePage
	proxies    *proxiesPage
	vehicles   *vehiclesPage
	journal    *journalPage
	pages      []page

	root, banner, home *fyne.Container
	tabs               *kit.Tabs
	chase              *chaseView // on show in place of the pages
	overviewSheet      scroller
	// run takes the place of the pages while running, unless a chase is on show.
	run     *runView
	running bool
}

type page struct {
	id    tabID
	title string
	show  func() fyne.CanvasObject
}

// New makes the screen, and reads nothing until it is shown.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{}
	d := newEditor(host, deps, s.redraw)
	d.Go = func(id record.ID) { s.Show(id) }
	d.leaveChase = func(page tabID) {
		if s.running {
			page = Tonight
		}
		s.Show(page)
	}
	s.editor, s.missions = d, &missionsPage{editor: d, payout: s.closeNight}
	s.npcs, s.places = &npcsPage{editor: d}, &placesPage{editor: d}
	s.timelines, s.purses = &timelinesPage{editor: d}, &creditsPage{editor: d}
	s.identities, s.treasure = &identitiesPage{editor: d}, &treasurePage{editor: d}
	s.proxies, s.vehicles = &proxiesPage{editor: d}, &vehiclesPage{editor: d}
	s.journal, s.run = &journalPage{editor: d}, &runView{editor: d, payout: s.closeNight}
	s.pages = []page{
		{overviewTab, "Overview", s.overview},
		{missionsTab, "Missions", s.missions.Show},
		{campaign.JournalPage, "Journal", s.journal.Show},
		{npcsTab, "NPCs", s.npcs.Show},
		{placesTab, "Places", s.places.Show},
		{timelinesTab, "Timelines", s.timelines.Show},
		{creditsTab, "Credits", s.purses.Show},
		{identitiesTab, "Identities", s.identities.Show},
		{treasureTab, "Treasure", s.treasure.Show},
		{proxiesTab, "Proxies", s.proxies.Show},
		{vehiclesTab, "Vehicles", s.vehicles.Show},
		{chasesTab, "Chases", (&chasesPage{editor: d}).Show},
	}
	return s
}

// Show implements kit.Screen.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	was := s.editor.Doc()
	s.editor.load()
	if s.chase != nil && (id != "" || was.ID != s.editor.Doc().ID || s.chase.reload() != nil) {
		s.chase = nil
	}
	at := s.locate(id)
	if id != "" && s.chase == nil || was != nil && was.ID != s.editor.Doc().ID {
		s.running = id == Tonight
	}
	if s.root == nil {
		s.build()
		if at <= 0 && s.chase == nil && !s.running {
			return s.root
		}
	}
	if at < 0 {
		at = s.tabs.Selected()
	}
	s.turnTo(at)
	return s.root
}

// locate selects a document, in whichever campaign has it, and returns the page that shows it, or -1.
func (s *Screen) locate(id record.ID) int {
	index := func(id tabID) int { return slices.IndexFunc(s.pages, func(p page) bool { return p.id == id }) }
	id, scene := campaign.SplitScenePath(id)
	if id == campaign.JournalPage {
		s.journal.Select(campaign.LineKey(scene))
	}
	if id == timelinesTab && scene != 0 {
		s.timelines.key = scene
	}
	if id == "" || id == Tonight || index(id) >= 0 {
		return index(id)
	}
	d := s.editor
	if !d.Doc().Holds(id) {
		s.seek(id)
	}
	switch {
	case d.Doc().Mission(id) != nil:
		s.missions.Select(id, scene)
		return index(missionsTab)
	case d.Doc().NPC(id) != nil:
		s.npcs.id = id
		return index(npcsTab)
	case d.Doc().Place(id) != nil:
		s.places.id = id
		return index(placesTab)
	case slices.Contains(d.Doc().Chases, id):
		var err error
		s.chase, err = openChase(d, id)
		d.host.Fail(err)
		return index(chasesTab)
	}
	return index(overviewTab)
}

func (s *Screen) build() {
	tabs := make([]kit.Tab, len(s.pages))
	for i, p := range s.pages {
		tabs[i] = kit.Tab{Title: p.title, Show: func() fyne.CanvasObject {
			s.editor.newPage()
			return p.show()
		}}
	}
	s.banner, s.tabs = kit.Column(s.bannerRow()), kit.NewTabs(tabs...)
	s.home = kit.Border(kit.InsetXY(kit.Margin, kit.Gap, newBanner(s.banner)), nil, nil, nil, s.tabs)
	s.root = container.NewStack(s.home)
}

func (s *Screen) turnTo(at int) {
	defer s.editor.host.Players.Follow()
	if s.running && s.chase == nil {
		// Nothing keeps the keyboard, so that the night's keys work.
		if view := s.run.draw(); s.root.Objects[0] != view {
			kit.Replace(s.root, view)
		}
		if !s.editor.host.Modal() && s.editor.host.Now().Section == kit.Campaign {
			s.editor.host.Window.Canvas().Unfocus()
		}
		return
	}
	s.editor.host.Rebuild(s.root, func() {
		kit.Replace(s.banner, s.bannerRow())
		s.tabs.Select(at)
		if s.chase == nil {
			kit.Replace(s.root, s.home)
		}
	})
	if s.chase != nil && s.root.Objects[0] != s.chase.view {
		s.editor.host.Window.Canvas().Unfocus() // so that the chase's keys work
		kit.Replace(s.root, s.chase.view)
	}
}

func (s *Screen) redraw() {
	if s.root != nil {
		s.turnTo(s.tabs.Selected())
	}
}

// onRun is the night's view if it is on show, or else nil.
func (s *Screen) onRun() *runView {
	if s.running && s.chase == nil {
		return s.run
	}
	return nil
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() {
	if s.chase != nil {
		s.chase.Undo()
	} else {
		s.editor.Undo()
	}
}

// Redo implements kit.Undoer.
func (s *Screen) Redo() {
	if s.chase != nil {
		s.chase.Redo()
	} else {
		s.editor.Redo()
	}
}

// TakeRune implements kit.KeyTaker.
func (s *Screen) TakeRune(r rune) bool { return s.chase != nil && s.chase.TakeRune(r) }

// Keys implements kit.KeyLister.
func (*Screen) Keys() []kit.KeyHelp {
	return []kit.KeyHelp{{Keys: "0 to 3", Does: "Chase: spend so many successes to hit, and the rest on damage"}}
}

// TakeKey implements kit.KeyTaker.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	return s.onRun() != nil && kit.ScrollByKey(s.run.sheet.scroll, key)
}
