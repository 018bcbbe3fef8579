// Package playerscreen is the players' screen: a second window that follows the GM through the evening. It is given
// only the views of package players.
package playerscreen

import (
	"fyne.io/fyne/v2"

	"guildhall/core/players"
	"guildhall/ui/internal/kit"
)

// Screen implements kit.PlayersScreen.
type Screen struct {
	host    *kit.Host
	showing func() kit.Screen
	// OnChanged is called when the Status may have changed. It may be nil.
	OnChanged func()

	feed   players.Feed
	window *window // nil while it is closed
}

// New makes the screen, closed. showing gives the screen that the GM is on.
func New(host *kit.Host, showing func() kit.Screen) *Screen {
	return &Screen{host: host, showing: showing}
}

// Toggle opens or closes the window.
func (s *Screen) Toggle() {
	if s.window != nil {
		s.window.Close()
		return
	}
	s.Open()
}

// Open implements kit.PlayersScreen.
func (s *Screen) Open() {
	if s.window != nil {
		return
	}
	s.window = newWindow(s.host, s.takeKey, func() {
		s.window, s.feed = nil, players.Feed{}
		s.draw()
	})
	s.Follow()
	s.window.open()
	if s.window.FullScreen() {
		s.host.Toast("The players' screen is on the other monitor. F6 shows them something, and F7 freezes it.")
	} else {
		s.host.Toast("The players' screen is open behind this one. Drag it to their monitor and press F11 there.")
	}
}

// takeKey keeps the GM's keys working after a click on the players' window.
func (s *Screen) takeKey(name fyne.KeyName) {
	if !s.host.Modal() || name == kit.FreezeKey.Name {
		s.Actions().Press(kit.Bare(name))
	}
}

// Follow implements kit.PlayersScreen.
func (s *Screen) Follow() {
	if s.window == nil {
		return
	}
	if referee, ok := s.showing().(kit.Referee); ok {
		s.feed.Follow(referee.InPlay())
	}
	s.draw()
}

func (s *Screen) draw() {
	if s.window != nil {
		s.window.display.show(s.feed.View())
	}
	if s.OnChanged != nil {
		s.OnChanged()
	}
}

func (s *Screen) showSelected() {
	if presenter, ok := s.showing().(kit.Presenter); ok {
		presenter.ShowSelected()
	} else {
		s.Show()
	}
}

// Show implements kit.PlayersScreen.
func (s *Screen) Show(pages ...players.Page) {
	switch {
	case len(pages) > 1:
		s.pick(pages)
	case len(pages) == 1 && !s.feed.Showing(pages[0]):
		s.show(pages[0])
	case s.feed.Shown() != nil:
		s.putAway()
	default:
		s.host.Toast("Nothing here is for the players. Select an NPC, a place, a scene, a Hero or a creature.")
	}
}

func (s *Screen) show(page players.Page) {
	if s.window == nil {
		s.Open()
	} else {
		s.host.Toast("The players see “" + page.Name() + "”.")
	}
	s.feed.Show(page)
	s.draw()
}

func (s *Screen) putAway() {
	s.host.Toast("Put “" + s.feed.Shown().Name() + "” away.")
	s.feed.PutAway()
	s.draw()
}

func (s *Screen) pick(pages []players.Page) {
	var options []kit.Option
	if shown := s.feed.Shown(); shown != nil {
		options = append(options, kit.Option{Item: kit.Item{Title: "Put it away", Detail: shown.Name()},
			Pick: func() { s.Show() }})
	}
	for _, page := range pages {
		if !s.feed.Showing(page) {
			item := kit.Item{Title: page.Name(), Detail: page.Kind, Picture: page.Picture, Face: page.Face}
			options = append(options, kit.Option{Item: item, Pick: func() { s.show(page) }})
		}
	}
	s.host.Pick("Show the players", "Which?", kit.Matching(options))
}

// Offer implements kit.PlayersScreen.
func (s *Screen) Offer(page players.Page) (withdraw func()) {
	if s.window == nil || s.feed.Mode() != players.Live {
		return nil
	}
	s.feed.Show(page)
	s.draw()
	return func() {
		if s.feed.Showing(page) {
			s.feed.PutAway()
			s.draw()
		}
	}
}

// Freeze implements kit.PlayersScreen.
func (s *Screen) Freeze() { s.setMode(s.feed.NextMode()) }

func (s *Screen) setMode(mode players.Mode) {
	if s.window == nil {
		s.host.Toast("The players' screen is closed. F5 opens it.")
		return
	}
	s.feed.SetMode(mode)
	s.Follow()
	s.host.Toast([...]string{
		players.Live:    "The players' screen follows you again.",
		players.Frozen:  "The players' screen is frozen. F7 again blanks it.",
		players.Blanked: "The players' screen is blank. F7 brings it back.",
	}[mode])
}

// Status is a word for the GM, who may be unable to see the screen: "Off", "Live", "Showing", "Frozen" or "Blank".
func (s *Screen) Status() string {
	switch {
	case s.window == nil:
		return "Off"
	case s.feed.Shown() != nil:
		return "Showing"
	}
	return s.feed.Mode().String()
}

// Actions are the screen's keys.
func (s *Screen) Actions() kit.Actions {
	return kit.Actions{
		{Group: "The players", Menu: kit.ViewMenu, Title: "Players' screen", Key: kit.PlayersKey, Run: s.Toggle},
		{Menu: kit.ViewMenu, Title: "Show the players what is selected", Key: kit.ShowKey, Run: s.showSelected},
		{Menu: kit.ViewMenu, Title: "Freeze or blank the players' screen", Key: kit.FreezeKey, Run: s.Freeze},
	}
}

// Menu says what the players see, and has all that can be done about it.
func (s *Screen) Menu() []*fyne.MenuItem {
	show := fyne.NewMenuItem("Show them what is selected (F6)", s.showSelected)
	if s.window == nil {
		return []*fyne.MenuItem{fyne.NewMenuItem("Open the players' screen (F5)", s.Toggle), show}
	}
	var items []*fyne.MenuItem
	if view := s.feed.View(); view != nil {
		items = append(items, &fyne.MenuItem{Label: "They see: " + view.Name(), Disabled: true})
	}
	if items = append(items, show); s.feed.Shown() != nil {
		items = append(items, fyne.NewMenuItem("Put it away", func() { s.Show() }))
	}
	items = append(items, fyne.NewMenuItemSeparator())
	for i, label := range []string{"Follow the game", "Freeze", "Blank"} {
		mode := players.Mode(i)
		if mode == s.feed.NextMode() {
			label += " (F7)"
		}
		items = append(items, &fyne.MenuItem{Label: label, Checked: mode == s.feed.Mode(),
			Action: func() { s.setMode(mode) }})
	}
	return append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Close the players' screen (F5)", s.Toggle))
}
