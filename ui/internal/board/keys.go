package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/board/play"
	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	selected := func() bool { return s.list != nil && !s.playing && s.list.selected != "" }
	open := func() bool { return s.page() != nil }
	return slices.Concat(play.Actions(s.onBoard), []kit.Action{
		{Group: "Encounters", ID: kit.NewEncounter, Title: "New encounter", Key: kit.Ctrl(fyne.KeyN), Run: s.create},
		{Title: "Run the encounter, or resume the fight", Key: kit.Ctrl(fyne.KeyR), Enabled: selected,
			Run: s.runSelected},
		{Title: "Add creatures…", Key: kit.Letter('+'), Enabled: open, Run: func() { s.page().AddCreatures() }},
		{Title: "Add Heroes…", Key: kit.Ctrl(fyne.KeyH), Enabled: open, Run: func() { s.page().AddHeroes() }},
		{Group: "Preparing",
			Title: "Switch between Who fights and the map", Key: kit.Ctrl(fyne.KeyM), Enabled: s.preparing,
			Run: func() { s.builder.SwitchTab() }},
		{Title: "Draw a map", Enabled: s.preparing, Run: func() { s.builder.DrawMap() }},
		{Title: "Generate a map…", Enabled: s.preparing, Run: func() { s.builder.GenerateMap() }},
		{Title: "Place everyone on the map", Run: func() { s.builder.PlaceEveryone() },
			Enabled: func() bool { return s.preparing() && s.builder.Doc().Map != nil }},
		{Title: "Print the encounter…", Key: kit.Ctrl(fyne.KeyP), Enabled: s.preparing, Run: s.print},
		{Title: "Duplicate the encounter", Key: kit.Ctrl(fyne.KeyD), Enabled: s.preparing, Run: s.duplicate},
		{Title: "Delete the encounter or fight", Key: kit.Bare(fyne.KeyDelete), Enabled: selected,
			Run: func() { s.list.discard() }},
	}, s.panelActions(), mapview.Actions(s.mapView))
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
		{Keys: "1 to 0, E, F", Does: "While the map's tools are on show, pick one"},
	}
}

// onBoard is the board if it is on show, or else nil.
func (s *Screen) onBoard() *play.Board {
	if s.playing {
		return s.board
	}
	return nil
}

// page is whichever of the two is on show, or else nil.
func (s *Screen) page() page {
	switch {
	case s.playing:
		return s.board
	case s.preparing():
		return s.builder
	}
	return nil
}

func (s *Screen) mapView() *mapview.View {
	if p := s.page(); p != nil {
		return p.MapView()
	}
	return nil
}

func (s *Screen) runSelected() {
	if s.preparing() {
		s.run()
	} else {
		s.resume(s.list.selected)
	}
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() {
	if p := s.page(); p != nil {
		p.Undo()
	}
}

// Redo implements kit.Undoer.
func (s *Screen) Redo() {
	if p := s.page(); p != nil {
		p.Redo()
	}
}

// TakeRune implements kit.KeyTaker.
func (s *Screen) TakeRune(r rune) bool { return s.page() != nil && s.page().TakeRune(r) }

// TakeKey implements kit.KeyTaker.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	if s.playing {
		return s.board.TakeKey(key)
	}
	if s.mapView() != nil {
		return s.builder.TakeKey(key)
	}
	free := s.host.Window.Canvas().Focused() == nil
	return free && (s.preparing() && s.builder.TakeKey(key) || s.list.rows.Steer(key))
}

// FocusSearch implements kit.Searcher. On the board it finds a target by name.
func (s *Screen) FocusSearch() {
	if s.playing {
		s.board.FindTarget()
	} else {
		s.host.Focus(s.list.browser.Search)
	}
}

// page is what the builder and the board both do.
type page interface {
	kit.Undoer
	TakeRune(rune) bool
	AddCreatures()
	AddHeroes()
	MapView() *mapview.View
}
