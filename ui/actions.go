package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/drafting"
	"guildhall/ui/internal/kit"
)

// screenAction is an action and the screen that it belongs to, if any.
type screenAction struct {
	kit.Action
	section kit.Section
}

// allActions is every action in the app. The showing screen's come first, so that its keys win.
func (s *shell) allActions() []screenAction {
	var all []screenAction
	add := func(section kit.Section, actions []kit.Action) {
		for _, a := range actions {
			all = append(all, screenAction{a, section})
		}
	}
	if screen, ok := s.screens[s.current]; ok {
		add(s.current, screen.Actions())
	}
	for _, section := range sections() {
		if section.id != s.current {
			add(section.id, s.screens[section.id].Actions())
		}
	}
	add("", s.printActions())
	add("", s.ownActions())
	return all
}

// currentActions are those whose menu items and keys work on the showing screen.
func (s *shell) currentActions() (actions kit.Actions) {
	for _, a := range s.allActions() {
		if a.Menu != kit.ScreenMenu || a.section == s.current {
			action := a.Action
			action.Run = func() { s.run(a) }
			actions = append(actions, action)
		}
	}
	return actions
}

// run goes to an action's screen first, so that no action meets a screen that was never shown.
func (s *shell) run(a screenAction) {
	if a.section != "" && a.section != s.current {
		s.Go(a.section, "")
	}
	if a.Available() {
		a.Run()
	} else {
		s.host.Toast("“" + a.Title + "” cannot be used just now.")
	}
}

// Do implements kit.App.
func (s *shell) Do(id kit.ActionID) {
	table := s.allActions()
	if i := slices.IndexFunc(table, func(a screenAction) bool { return a.ID == id }); i >= 0 {
		s.run(table[i])
	}
}

// TakeRune implements kit.KeyTaker.
func (s *shell) TakeRune(r rune) bool {
	taker, ok := s.screens[s.current].(kit.KeyTaker)
	if ok && taker.TakeRune(r) || s.currentActions().Press(kit.Letter(r)) {
		return true
	}
	if r == '?' {
		s.showKeys()
	}
	return r == '?'
}

// TakeKey implements kit.KeyTaker.
func (s *shell) TakeKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape && s.tray.Shown() {
		s.tray.Toggle()
		return true
	}
	taker, ok := s.screens[s.current].(kit.KeyTaker)
	return ok && taker.TakeKey(key) || s.currentActions().Press(kit.Bare(key.Name))
}

func (s *shell) ownActions() kit.Actions {
	actions := kit.Actions{
		{Menu: kit.EditMenu, Title: "Undo", Key: kit.Ctrl(fyne.KeyZ), Run: s.undo},
		{Menu: kit.EditMenu, Title: "Redo", Key: kit.Ctrl(fyne.KeyY),
			Also: []kit.Key{kit.CtrlShift(fyne.KeyZ)}, Run: s.redo},
		{Menu: kit.EditMenu, Title: "Search this list", Key: kit.Ctrl(fyne.KeyF), Run: s.search},
		{Menu: kit.GoMenu, Title: "Find anything…", Key: kit.Ctrl(fyne.KeyK), Run: s.showPalette},
		{Menu: kit.GoMenu, Title: "Back to where you came from", Key: returnKey, Enabled: s.visiting, Run: s.goBack},
		{Menu: kit.GoMenu, Title: "Roll an NPC, name, place, complication or treasure", Key: drafting.TablesKey,
			Run: s.showTables},
		{Menu: kit.GoMenu, Title: "Dice tray", Key: kit.Bare(fyne.KeyF2), Run: s.tray.Toggle},
	}
	for i, section := range sections() {
		actions = append(actions, kit.Action{Group: "Sections", Menu: kit.GoMenu, Title: "Go to " + section.id.Title(),
			Key: kit.Ctrl(fyne.KeyName(strconv.Itoa(i + 1))), Run: func() { s.Go(section.id, "") }})
	}
	return slices.Concat(actions, s.nightActions(), s.libraryActions(), s.app.viewActions(),
		s.players.Actions(), s.helpActions())
}

// typingOnly reports whether undo belongs to the focused field rather than to the screen's document.
func (s *shell) typingOnly(shortcut fyne.Shortcut) bool {
	entry, typing := s.host.Window.Canvas().Focused().(*kit.Entry)
	if typing && (s.host.Modal() || entry.Scratch && entry.Text != "") {
		entry.TypedShortcut(shortcut)
		return true
	}
	return s.host.Modal()
}

func (s *shell) undo() {
	if s.typingOnly(&fyne.ShortcutUndo{}) || s.host.UndoToast() {
		return
	}
	if undoer, ok := s.screens[s.current].(kit.Undoer); ok {
		undoer.Undo()
	}
}

func (s *shell) redo() {
	if undoer, ok := s.screens[s.current].(kit.Undoer); !s.typingOnly(&fyne.ShortcutRedo{}) && ok {
		undoer.Redo()
	}
}

func (s *shell) search() {
	if searcher, ok := s.screens[s.current].(kit.Searcher); ok {
		searcher.FocusSearch()
	} else {
		s.showPalette()
	}
}
