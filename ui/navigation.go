package ui

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
	"guildhall/ui/internal/crash"
	"guildhall/ui/internal/kit"
)

// view is what a screen last showed, and at what moment. That is zero if it must be shown again.
type view struct {
	content fyne.CanvasObject
	at      kit.Moment
}

// Go implements kit.App.
func (s *shell) Go(section kit.Section, id record.ID) {
	if s.screens[section] == nil {
		return
	}
	arriving := section != s.current
	if arriving {
		s.host.Window.Canvas().Unfocus() // a field that holds back its typing lets go of it now
		if hider, ok := s.screens[s.current].(kit.Hider); ok && hider.Hidden() {
			s.views[s.current] = view{content: s.views[s.current].content}
		}
		s.current = section
		s.back.clear()
		s.rail.pick(section)
		s.app.prefs().SetString(lastSectionKey, string(section))
		s.setMenus()
	}
	// A view that is still true is not made again.
	if !arriving || id != "" || s.views[section].at != s.Now() {
		s.show(section, id)
	}
	// A screen's Show may itself go elsewhere.
	if s.current == section {
		kit.Replace(s.body, s.views[section].content)
	}
	s.players.Follow()
	s.reportUnreadable()
}

// show keeps one document that trips a screen, as a hand-edited one might, from closing the app at every start.
func (s *shell) show(section kit.Section, id record.ID) {
	defer func() {
		if fault := recover(); fault != nil {
			for _, known := range sections() {
				if known.id == section {
					s.screens[section] = known.screen(s)
				}
			}
			s.views[section] = view{content: kit.Empty(theme.WarningIcon(), "This cannot be shown", fmt.Sprintf(
				"Guildhall met a fault here (%v). The library is unharmed, and the report is in %s.",
				fault, crash.Report(fault)),
				kit.NewButton("Find something else", theme.SearchIcon(), s.showPalette).Primary(),
				kit.NewButton("Backups", theme.HistoryIcon(), s.showBackups))}
		}
	}()
	at := kit.Moment{Section: section, Revision: s.Now().Revision}
	s.views[section] = view{s.screens[section].Show(id), at}
}

// prepare lets the screens read ahead, once the first frame has had the machine to itself.
// A Hero's sheet has the most on it, and is the one screen that is built ahead too.
func (s *shell) prepare() {
	s.host.Tasks.After(300*time.Millisecond, func() {
		for _, screen := range s.screens {
			if preparer, ok := screen.(kit.Preparer); ok && s.app.shell == s {
				preparer.Prepare()
			}
		}
	})
	s.host.Tasks.After(600*time.Millisecond, func() { s.buildAhead(kit.Heroes) })
}

// buildAhead lays out a screen out of sight, unless the GM has already begun on something.
func (s *shell) buildAhead(section kit.Section) {
	idle := !s.host.Modal() && s.host.Window.Canvas().Focused() == nil
	if idle && s.app.shell == s && s.views[section].content == nil {
		s.show(section, "")
		s.views[section].content.Resize(s.body.Size())
	}
}
