// Package campaign is the opening screen: the active campaign's party, missions, Credits, vehicles and chases.
package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/record"
	"guildhall/ui/internal/campaign/internal/credits"
	"guildhall/ui/internal/campaign/internal/desk"
	"guildhall/ui/internal/campaign/internal/garage"
	"guildhall/ui/internal/campaign/internal/missions"
	"guildhall/ui/internal/campaign/internal/pursuit"
	"guildhall/ui/internal/kit"
)

// Deps is what the screen needs of the library and the rest of the app.
type Deps = desk.Deps

// Unfinished is a fight that can be resumed.
type Unfinished = desk.Unfinished

// Screen implements kit.Screen. Its Show takes the ID of a campaign, mission or chase, or a page's name: "vehicles".
type Screen struct {
	desk       *desk.Desk
	missions   *missions.Page
	timelines  *missions.Timelines
	purses     *credits.Purses
	identities *credits.Identities
	hoard      *credits.Hoard
	proxies    *garage.Proxies
	vehicles   *garage.Vehicles
	pages      []page

	root, banner, home *fyne.Container
	tabs               *kit.Tabs
	chase              *pursuit.Play // on show in place of the pages
	overviewSheet      desk.Sheet
	nightsSheet        desk.Sheet
}

type page struct {
	id    desk.Page
	title string
	show  func() fyne.CanvasObject
}

// New makes the screen, and reads nothing until it is shown.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{}
	d := desk.New(host, deps, s.redraw)
	d.Go = func(id record.ID) { s.Show(id) }
	s.desk, s.missions = d, &missions.Page{Desk: d, Payout: s.closeNight}
	s.timelines, s.purses = &missions.Timelines{Desk: d}, &credits.Purses{Desk: d}
	s.identities, s.hoard = &credits.Identities{Desk: d}, &credits.Hoard{Desk: d}
	s.proxies, s.vehicles = &garage.Proxies{Desk: d}, &garage.Vehicles{Desk: d}
	s.pages = []page{
		{desk.Overview, "Overview", s.overview},
		{desk.Missions, "Missions", s.missions.Show},
		{desk.Timelines, "Timelines", s.timelines.Show},
		{desk.Credits, "Credits", s.purses.Show},
		{desk.Identities, "Identities", s.identities.Show},
		{desk.Treasure, "Treasure", s.hoard.Show},
		{desk.Proxies, "Proxies", s.proxies.Show},
		{desk.Vehicles, "Vehicles", s.vehicles.Show},
		{desk.Chases, "Chases", (&pursuit.List{Desk: d}).Show},
		{desk.Nights, "Game nights", s.nights},
	}
	return s
}

// Show implements kit.Screen.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	was := s.desk.Doc()
	s.desk.Load()
	if s.chase != nil && (id != "" || was.ID != s.desk.Doc().ID || s.chase.Reload() != nil) {
		s.chase = nil
	}
	at := s.locate(id)
	if s.root == nil {
		s.build()
		if at <= 0 && s.chase == nil {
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
	index := func(id desk.Page) int { return slices.IndexFunc(s.pages, func(p page) bool { return p.id == id }) }
	if id == "" || index(id) >= 0 {
		return index(id)
	}
	d := s.desk
	if !holds(&d.Doc().Campaign, id) {
		s.seek(id)
	}
	switch {
	case d.Doc().Mission(id) != nil:
		s.missions.Select(id)
		return index(desk.Missions)
	case slices.Contains(d.Doc().Chases, id):
		var err error
		s.chase, err = pursuit.Open(d, id)
		d.Host.Fail(err)
		return index(desk.Chases)
	}
	return index(desk.Overview)
}

func (s *Screen) build() {
	tabs := make([]kit.Tab, len(s.pages))
	for i, p := range s.pages {
		tabs[i] = kit.Tab{Title: p.title, Show: func() fyne.CanvasObject {
			s.desk.Unwatch()
			return p.show()
		}}
	}
	s.banner, s.tabs = kit.Column(s.bannerRow()), kit.NewTabs(tabs...)
	s.home = kit.Border(kit.InsetXY(kit.Margin, kit.Gap, newBanner(s.banner)), nil, nil, nil, s.tabs)
	s.root = container.NewStack(s.home)
}

func (s *Screen) turnTo(at int) {
	s.desk.Host.Rebuild(s.root, func() {
		kit.Replace(s.banner, s.bannerRow())
		s.tabs.Select(at)
		if s.chase == nil {
			kit.Replace(s.root, s.home)
		}
	})
	if s.chase != nil && s.root.Objects[0] != s.chase.View {
		s.desk.Host.Window.Canvas().Unfocus() // so that the chase's keys work
		kit.Replace(s.root, s.chase.View)
	}
}

func (s *Screen) redraw() {
	if s.root != nil {
		s.turnTo(s.tabs.Selected())
	}
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() {
	if s.chase != nil {
		s.chase.Undo()
	} else {
		s.desk.Undo()
	}
}

// Redo implements kit.Undoer.
func (s *Screen) Redo() {
	if s.chase != nil {
		s.chase.Redo()
	} else {
		s.desk.Redo()
	}
}

// TakeRune implements kit.KeyTaker.
func (s *Screen) TakeRune(r rune) bool { return s.chase != nil && s.chase.TakeRune(r) }

// Keys implements kit.KeyLister.
func (*Screen) Keys() []kit.KeyHelp {
	return []kit.KeyHelp{{Keys: "0 to 3", Does: "Chase: spend so many successes to hit, and the rest on damage"}}
}

// TakeKey implements kit.KeyTaker.
func (*Screen) TakeKey(*fyne.KeyEvent) bool { return false }
