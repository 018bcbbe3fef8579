// Package ui is Guildhall's window: the rail, the menus and the table of actions. Its wire files join each
// screen to the library, to files and to the printer.
package ui

import (
	"fmt"
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/crash"
	"guildhall/ui/internal/forecaster"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/tray"
)

// shell is the window while one library is open. It implements kit.App.
type shell struct {
	app  *app
	host *kit.Host
	lib  *library.Library

	screens map[kit.Section]kit.Screen
	views   map[kit.Section]view
	menus   map[kit.Section]*fyne.MainMenu
	current kit.Section
	rail    *rail
	stage   *fyne.Container
	tray    *tray.Tray
	desk    *forecaster.Desk

	rules    *guild.Ruleset
	rulesAt  int64 // the library's revision
	reported int   // unreadable documents that the GM has been told of
}

// view is what a screen last showed, and the library's revision just before.
type view struct {
	content  fyne.CanvasObject
	revision int64
}

func newShell(app *app, lib *library.Library) *shell {
	s := &shell{app: app, lib: lib, screens: map[kit.Section]kit.Screen{},
		views: map[kit.Section]view{}, menus: map[kit.Section]*fyne.MainMenu{}, stage: container.NewStack()}
	s.host = kit.NewHost(s, app.window, app.tasks, lib)
	s.host.Keys = s
	for _, section := range sections() {
		s.screens[section.id] = section.screen(s)
	}
	s.rail = newRail(s)
	s.tray = tray.New(s.host, s.partyBlocks)
	// Fyne's border puts the screen before the rail in the order of Tab, which suits it here.
	// The scroller matters only when the window is too small for a screen, which would otherwise force it larger.
	s.host.SetContent(container.NewBorder(nil, nil, s.rail.view, nil,
		container.NewStack(container.NewScroll(s.stage), s.tray.Layer())))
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

// Go implements kit.App.
func (s *shell) Go(section kit.Section, id record.ID) {
	screen, ok := s.screens[section]
	if !ok {
		return
	}
	arriving := section != s.current
	if arriving {
		s.host.Window.Canvas().Unfocus() // a field that holds back its typing lets go of it now
		if hider, ok := s.screens[s.current].(kit.Hider); ok {
			hider.Hidden()
		}
		s.current = section
		s.rail.pick(section)
		s.app.prefs().SetString(lastSectionKey, string(section))
		s.setMenus()
	}
	last := s.views[section]
	revision, err := s.lib.Revision()
	// Fyne holds on to discarded widgets for a minute, so a view that is still true is not made again.
	if _, hides := screen.(kit.Hider); !arriving || hides || id != "" || err != nil || last.content == nil || last.revision != revision {
		s.views[section] = view{s.show(screen, id), revision}
	}
	// A screen's Show may itself go elsewhere.
	if s.current == section {
		kit.Replace(s.stage, s.views[section].content)
	}
	s.reportUnreadable()
	s.app.tidier.later()
}

// show keeps one document that trips a screen, as a hand-edited one might, from closing the app at every start.
func (s *shell) show(screen kit.Screen, id record.ID) (content fyne.CanvasObject) {
	defer func() {
		if fault := recover(); fault != nil {
			section := s.current
			for _, known := range sections() {
				if known.id == section {
					s.screens[section] = known.screen(s)
					clear(s.menus)
				}
			}
			content = kit.Empty(theme.WarningIcon(), "This cannot be shown", fmt.Sprintf(
				"Guildhall met a fault here (%v). The library is unharmed, and the report is in %s.", fault, crash.Report(fault)),
				kit.NewButton("Find something else", theme.SearchIcon(), s.showPalette).Primary(),
				kit.NewButton("Backups", theme.HistoryIcon(), s.showBackups))
		}
	}()
	return screen.Show(id)
}

// prepare lets the screens read ahead, once the first frame has had the machine to itself.
func (s *shell) prepare() {
	s.host.Tasks.After(300*time.Millisecond, func() {
		for _, screen := range s.screens {
			if preparer, ok := screen.(kit.Preparer); ok && s.app.shell == s {
				preparer.Prepare()
			}
		}
	})
}

// refresh brings the showing screen up to date with the library.
func (s *shell) refresh() { s.Go(s.current, "") }

// RollCheck implements kit.App.
func (s *shell) RollCheck(label string, bonus guild.Sum) { s.tray.RollCheck(label, bonus) }

// RollDice implements kit.App.
func (s *shell) RollDice(label string, expr dice.Expr) { s.tray.RollDice(label, expr) }
