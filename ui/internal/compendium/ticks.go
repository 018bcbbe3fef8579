package compendium

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/kit"
)

// tick is a row's tick box. It takes no focus, so that Tab passes over the list in one step; Space ticks from the keyboard.
type tick struct {
	kit.Composite
	icon   *kit.Icon
	on     bool
	tapped func()
}

func (t *tick) Tapped(*fyne.PointEvent) { t.tapped() }

func (t *tick) set(on bool) {
	if on == t.on {
		return
	}
	if t.on = on; on {
		t.icon.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
	} else {
		t.icon.Set(theme.CheckButtonIcon(), kit.Muted)
	}
}

type tickRow struct {
	kit.Composite
	tick *tick
	item fyne.CanvasObject
}

// newTickList is the list of creatures: a click opens one, and ticks choose many.
func newTickList(s *Screen) *kit.List {
	m := s.model
	l := kit.NewList(true, func() int { return len(m.found) }, func(i int) kit.Item { return itemOf(m.found[i]) }, func(i int) {
		s.side.typed++
		if from := m.place(s.openID()); held(fyne.KeyModifierShift) && !s.searching() && from >= 0 {
			m.tickSpan(from, i)
		}
		s.open(m.found[i].ID)
	})
	l.OnTapped = func(i int) {
		s.host.Focus(l)
		if held(fyne.KeyModifierShortcutDefault) {
			m.toggle(m.found[i].ID)
		}
		s.update()
	}
	l.OnActivated = func(int) { s.rename() }
	create, update := l.CreateItem, l.UpdateItem
	l.CreateItem = func() fyne.CanvasObject {
		r := &tickRow{tick: &tick{icon: kit.NewIcon(theme.CheckButtonIcon(), kit.Muted)}, item: create()}
		r.tick.Compose(r.tick, container.NewCenter(kit.InsetXY(4, 0, r.tick.icon)))
		r.Compose(r, kit.Border(nil, nil, r.tick, nil, r.item))
		return r
	}
	l.UpdateItem = func(i int, o fyne.CanvasObject) {
		if r := o.(*tickRow); i < len(m.found) {
			id := m.found[i].ID
			r.tick.tapped = func() { m.toggle(id); s.update() }
			r.tick.set(m.ticked[id])
			update(i, r.item)
		}
	}
	return l
}

func (s *Screen) searching() bool { return s.host.Window.Canvas().Focused() == s.side.browser.Search }

func held(key fyne.KeyModifier) bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&key != 0
}

// Keys implements kit.KeyLister.
func (s *Screen) Keys() []kit.KeyHelp {
	return []kit.KeyHelp{
		{Keys: "Up, Down", Does: "Go through the creatures"},
		{Keys: "Enter", Does: "In the list, edit the creature; in the search, add its shorthand"},
		{Keys: "Escape", Does: "Untick all, clear the search, or go back to the list"},
		{Keys: "Ctrl+click", Does: "Tick a creature"},
		{Keys: "Shift+click", Does: "Tick a run of creatures"},
	}
}

// TakeRune implements kit.KeyTaker.
func (s *Screen) TakeRune(rune) bool { return false }

// TakeKey implements kit.KeyTaker: the arrows move through the list, and Escape clears the ticks, then the search.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name != fyne.KeyEscape:
		return s.host.Window.Canvas().Focused() == nil && s.side.list.Steer(key)
	case len(s.model.ticked) > 0:
		s.untick()
	case s.searching() && s.model.query.Text != "":
		s.side.browser.Search.SetText("")
	default:
		s.host.Focus(s.side.list)
	}
	return true
}

func (s *Screen) tickOpen() {
	s.model.toggle(s.openID())
	s.update()
}

func (s *Screen) tickAll() {
	s.model.tickSpan(0, len(s.model.found))
	s.update()
}

func (s *Screen) untick() {
	clear(s.model.ticked)
	s.update()
}
