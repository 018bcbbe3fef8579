// Package ui is Guildhall's window: the rail, the menus and the table of actions. Its wire files join each
// screen to the library, to files and to the printer.
package ui

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature/search"
	"guildhall/storage/library"
	"guildhall/ui/internal/forecaster"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/playerscreen"
	"guildhall/ui/internal/tray"
)

// shell is the window while one library is open. It implements kit.App.
type shell struct {
	app       *app
	host      *kit.Host
	lib       *library.Library
	creatures *search.Shelf

	screens    map[kit.Section]kit.Screen
	views      map[kit.Section]view
	current    kit.Section
	rail       *rail
	body       *fyne.Container
	back       returnBar
	tray       *tray.Tray
	players    *playerscreen.Screen
	forecaster *forecaster.Forecaster

	rules    *guild.Ruleset
	rulesAt  int64 // the library's revision
	reported int   // unreadable documents that the GM has been told of
}

func newShell(app *app, lib *library.Library) *shell {
	s := &shell{app: app, lib: lib, creatures: search.NewShelf(library.Creatures(lib)),
		screens: map[kit.Section]kit.Screen{},
		views:   map[kit.Section]view{}, body: container.NewStack(), back: returnBar{box: container.NewStack()}}
	s.host = kit.NewHost(s, app.window, app.tasks, lib)
	s.players = playerscreen.New(s.host, func() kit.Screen { return s.screens[s.current] })
	s.host.Players = s.players
	s.host.Keys, s.creatures.NPCs = s, s.fightingNPCs
	for _, section := range sections() {
		s.screens[section.id] = section.screen(s)
	}
	s.rail = newRail(s)
	s.tray = tray.New(s.host, s.partyBlocks)
	// Fyne's border puts the screen before the rail in the order of Tab, which suits it here.
	// The scroller matters only when the window is too small for a screen, which would otherwise force it larger.
	s.back.frame = kit.Border(s.back.box, nil, nil, nil, container.NewScroll(s.body))
	s.host.SetContent(container.NewBorder(nil, nil, s.rail.view, nil, container.NewStack(s.back.frame, s.tray.Layer())))
	return s
}

// Rules implements kit.App.
func (s *shell) Rules() *guild.Ruleset {
	revision, err := s.lib.Revision()
	if s.rules != nil && (err != nil || revision == s.rulesAt) {
		return s.rules
	}
	rules, err := s.lib.Rules()
	if err != nil {
		s.host.Fail(err)
		rules = guild.Rules(guild.GM)
	}
	if s.rulesAt = revision; !reflect.DeepEqual(rules, s.rules) {
		s.rules = rules
	}
	return s.rules
}

// Now implements kit.App.
func (s *shell) Now() kit.Moment {
	revision, _ := s.lib.Revision() // a library that cannot be read cannot have changed
	return kit.Moment{Section: s.current, Revision: revision}
}

// refresh brings the showing screen up to date with the library.
func (s *shell) refresh() { s.Go(s.current, "") }

// RollCheck implements kit.App.
func (s *shell) RollCheck(label string, bonus guild.Sum) { s.tray.RollCheck(label, bonus) }

// RollDice implements kit.App.
func (s *shell) RollDice(label string, expr dice.Expr) { s.tray.RollDice(label, expr) }
