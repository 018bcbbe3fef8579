package heroes

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	add := func(tab int) func() {
		return func() {
			s.showCatalogue()
			s.catalogue.Add(tab)
		}
	}
	actions := []kit.Action{
		{ID: kit.NewHero, Title: "New Hero", Key: kit.Ctrl(fyne.KeyN), Run: func() { s.newDraft(false) }},
		{ID: kit.NewNPC, Title: "New NPC in the Hero wizard", Run: func() { s.newDraft(true) }},
		{Title: "Generate a Hero or a party…", Key: kit.Ctrl(fyne.KeyG), Run: s.generate},
		{ID: kit.ImportHeroes, Title: "Import Hero files…", Key: kit.Ctrl(fyne.KeyI), Run: s.deps.Import},
		{Group: "The party", Title: "Party table", Key: kit.Ctrl(fyne.KeyT), Run: s.showParty},
		{Title: "Award XP…", Key: kit.CtrlShift(fyne.KeyX), Run: s.award},
		{Title: "Level up…", Key: kit.Ctrl(fyne.KeyL), Enabled: func() bool { return s.nextDue() != nil },
			Run: s.levelUp},
		{Title: "Print the Hero's sheet…", Key: kit.Ctrl(fyne.KeyP),
			Enabled: func() bool { return s.onSheet() || s.mode == showingParty }, Run: s.print},
	}
	return append(append(actions, s.heroActions()...),
		kit.Action{Group: "Catalogue", Title: "Catalogue of Talents, archetypes and species", Run: s.showCatalogue},
		kit.Action{Title: "New Talent", Run: add(talentsTab)},
		kit.Action{Title: "New archetype", Run: add(archetypesTab)},
		kit.Action{Title: "New species", Run: add(speciesTab)})
}

// heroActions are also the sheet's More menu.
func (s *Screen) heroActions() []kit.Action {
	on := func(when func(*hero.Hero) bool) func() bool {
		return func() bool { return s.onSheet() && when(s.editor.Hero()) }
	}
	edit := func(change func(*hero.Hero)) func() { return func() { s.editor.Edit(change) } }
	return []kit.Action{
		{Group: "This Hero",
			Title: "Export for the website…", Key: kit.Ctrl(fyne.KeyE), Enabled: s.onSheet, Run: s.export},
		{Title: "Rename the Hero…", Enabled: s.onSheet, Run: func() { s.sheet.Rename() }},
		{Title: "Choose a portrait…", Enabled: s.onSheet, Run: func() { s.sheet.PickPortrait() }},
		{Title: "Remove the portrait", Enabled: on(func(h *hero.Hero) bool { return h.Portrait != "" }),
			Run: edit(func(h *hero.Hero) { h.Portrait = "" })},
		{Title: "Re-roll a part…", Key: kit.Ctrl(fyne.KeyR), Enabled: s.onSheet, Run: s.reroll},
		{Title: "Sleep", Enabled: on(func(h *hero.Hero) bool { return !h.Dead }), Run: edit((*hero.Hero).Sleep)},
		{Title: "Mark as dead", Enabled: on(func(h *hero.Hero) bool { return !h.Dead }),
			Run: edit(func(h *hero.Hero) { h.Dead = true })},
		{Title: "Bring back to life", Enabled: on(func(h *hero.Hero) bool { return h.Dead }),
			Run: edit(func(h *hero.Hero) { h.Revive(s.editor.Rules) })},
		{Title: "Duplicate the Hero", Key: kit.Ctrl(fyne.KeyD), Enabled: s.onSheet, Run: s.duplicate},
		{Title: "Copy to the compendium as an NPC", Enabled: s.onSheet, Run: s.copyAsNPC},
		{Title: "Move the Hero to the trash", Key: kit.Bare(fyne.KeyDelete),
			Enabled: func() bool { return s.mode == showingHero && s.editor.Hero() != nil }, Run: s.discard},
	}
}

func (s *Screen) onSheet() bool {
	return s.mode == showingHero && s.editor.Hero() != nil && s.editor.Hero().Draft == nil
}

func (s *Screen) moreMenu() (items []*fyne.MenuItem) {
	for _, a := range s.heroActions() {
		if a.Available() {
			items = append(items, fyne.NewMenuItem(a.Title, a.Run))
		}
	}
	return items
}

func (s *Screen) print() {
	if s.onSheet() {
		s.deps.Print([]hero.Hero{*s.editor.Hero()})
	} else if party := s.partyHeroes(); len(party) > 0 {
		s.deps.Print(party)
	}
}

func (s *Screen) reroll() {
	var options []kit.Option
	for _, part := range pregen.Parts() {
		if pregen.Open(s.editor.Hero(), part) {
			options = append(options,
				kit.Option{Item: kit.Item{Title: part.String(), Detail: "Whatever you typed or chose stays"},
					Pick: func() { s.editor.Reroll(part) }})
		}
	}
	s.host.Pick("Re-roll a part", "Which part?", kit.Matching(options))
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() { s.withUndoer(kit.Undoer.Undo) }

// Redo implements kit.Undoer.
func (s *Screen) Redo() { s.withUndoer(kit.Undoer.Redo) }

func (s *Screen) withUndoer(step func(kit.Undoer)) {
	switch s.mode {
	case inCatalogue:
		step(s.catalogue)
	case showingHero, inWizard:
		step(s.editor.Editor)
	case showingParty: // its changes are undone from their notices
	}
}

// FocusSearch implements kit.Searcher.
func (s *Screen) FocusSearch() {
	if s.mode == inCatalogue {
		s.catalogue.FocusSearch()
	} else if s.mode != inWizard {
		s.host.Focus(s.browser.Search)
	}
}

// Keys implements kit.KeyLister.
func (s *Screen) Keys() []kit.KeyHelp {
	return []kit.KeyHelp{
		{Keys: "Up, Down", Does: "Go through the Heroes"},
		{Keys: "1 to 6", Does: "Turn to a page of the sheet"},
		{Keys: "Enter, Page Down", Does: "The wizard's next step"},
		{Keys: "Page Up", Does: "The wizard's step before"},
	}
}

// TakeRune implements kit.KeyTaker: a digit turns to a page of the sheet.
func (s *Screen) TakeRune(r rune) bool {
	page := sheetPage(r - '1')
	if !s.onSheet() || page < playPage || page > rulesPage {
		return false
	}
	s.dropFocus()
	s.sheet.Turn(page)
	return true
}

// TakeKey implements kit.KeyTaker.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	switch {
	case s.mode == inWizard && kit.IsEnter(key):
		s.wizard.Enter()
	case s.mode == inWizard:
		return s.wizard.TakeKey(key)
	case s.mode == inCatalogue && key.Name == fyne.KeyEscape:
		s.backToHeroes()
	case s.mode == showingHero && kit.IsEnter(key):
		s.resume()
	default:
		return s.browser.Side.Visible() && s.list.Steer(key)
	}
	return true
}

func (s *Screen) export() {
	h := s.editor.Hero().Clone()
	s.host.PickTarget("Export "+h.Title(), s.deps.FileName(&h), func(path string) error {
		err := s.deps.Export(path, &h)
		if err == nil {
			s.host.Toast("Exported " + h.Title() + " to " + path + ".")
		}
		return err
	})
}
