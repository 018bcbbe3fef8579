package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/play"
	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	selected := func() bool { return s.shelf != nil && !s.playing && s.shelf.selected != "" }
	return slices.Concat(play.Actions(s.onBoard), []kit.Action{
		{ID: kit.NewEncounter, Title: "New encounter", Key: kit.Ctrl(fyne.KeyN), Run: s.create},
		{Title: "Run the encounter, or resume the fight", Key: kit.Ctrl(fyne.KeyR), Enabled: selected, Run: s.runSelected},
		{Title: "Add creatures…", Key: kit.Letter('+'), Enabled: func() bool { return s.preparing() || s.onBoard() != nil }, Run: s.addCreatures},
		{Title: "Add Heroes…", Key: kit.Ctrl(fyne.KeyH), Enabled: func() bool { return s.preparing() || s.onBoard() != nil }, Run: s.addHeroes},
		{Title: "Switch between the roster and the map", Key: kit.Ctrl(fyne.KeyM), Enabled: s.preparing, Run: func() { s.builder.SwitchTab() }},
		{Title: "Draw a map", Enabled: s.preparing, Run: func() { s.builder.DrawMap() }},
		{Title: "Print the encounter…", Key: kit.Ctrl(fyne.KeyP), Enabled: s.preparing, Run: s.print},
		{Title: "Duplicate the encounter", Key: kit.Ctrl(fyne.KeyD), Enabled: s.preparing, Run: s.duplicate},
		{Title: "Delete the encounter or fight", Key: kit.Bare(fyne.KeyDelete), Enabled: selected, Run: func() { s.shelf.discard() }},
	}, s.panelActions(), maptools.Actions(s.mapView))
}

func (s *Screen) panelActions() []kit.Action {
	actions := slices.Clone(s.deps.PanelActions)
	for i, a := range s.deps.PanelActions {
		actions[i].Enabled = func() bool { return s.preparing() && s.builder.PanelShown() && a.Available() }
	}
	return actions
}

// Keys implements kit.KeyLister.
func (*Screen) Keys() []kit.KeyHelp {
	return []kit.KeyHelp{
		{Keys: "Arrows, Enter", Does: "On a map: move, aim or paint"},
		{Keys: "1 to 8", Does: "While the map's tools are on show, pick one"},
	}
}

// onBoard is the board if it is on show, or else nil.
func (s *Screen) onBoard() *play.Board {
	if s.playing {
		return s.board
	}
	return nil
}

func (s *Screen) mapView() *mapview.View {
	switch {
	case s.playing:
		return s.board.MapView()
	case s.preparing():
		return s.builder.MapView()
	}
	return nil
}

func (s *Screen) runSelected() {
	if s.preparing() {
		s.run()
	} else {
		s.resume(s.shelf.selected)
	}
}

func (s *Screen) addCreatures() {
	if s.playing {
		s.board.Orders.AddCreatures()
	} else {
		s.builder.AddCreatures()
	}
}

func (s *Screen) addHeroes() {
	if s.playing {
		s.board.Orders.AddHeroes()
	} else {
		s.builder.AddHeroes()
	}
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() {
	if s.playing {
		s.board.Undo()
	} else if s.preparing() {
		s.builder.Undo()
	}
}

// Redo implements kit.Undoer.
func (s *Screen) Redo() {
	if s.playing {
		s.board.Redo()
	} else if s.preparing() {
		s.builder.Redo()
	}
}

// TakeRune implements kit.KeyTaker.
func (s *Screen) TakeRune(r rune) bool {
	if s.playing {
		return s.board.TakeRune(r)
	}
	return s.preparing() && s.builder.TakeRune(r)
}

// TakeKey implements kit.KeyTaker.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	if s.playing {
		return s.board.TakeKey(key)
	}
	if s.mapView() != nil {
		return s.builder.TakeKey(key)
	}
	return s.host.Window.Canvas().Focused() == nil && (s.preparing() && s.builder.TakeKey(key) || s.shelf.list.Steer(key))
}

// FocusSearch implements kit.Searcher. On the board it finds a target by name.
func (s *Screen) FocusSearch() {
	if s.playing {
		s.board.Orders.FindTarget()
	} else {
		s.host.Focus(s.shelf.browser.Search)
	}
}
