package compendium

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/kit"
)

// tick is a row's tick box. It takes no focus, so that Tab passes over the list in one step.
// Space ticks from the keyboard.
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
	m := s.listing
	item := func(i int) kit.Item { return itemOf(m.found[i]) }
	l := kit.NewList(true, func() int { return len(m.found) }, item, func(i int) {
		s.listPane.typed++
		if from := m.place(s.openID()); kit.Held(fyne.KeyModifierShift) && !s.searching() && from >= 0 {
			m.tickSpan(from, i)
		}
		s.open(m.found[i].ID)
	})
	l.OnTapped = func(i int) {
		s.host.Focus(l)
		if kit.Held(fyne.KeyModifierShortcutDefault) {
			m.toggle(m.found[i].ID)
		}
		s.update()
	}
	l.Host = s.host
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
			e := m.found[i]
			r.tick.tapped = func() { m.toggle(e.ID); s.update() }
			r.tick.set(m.ticked[e.ID])
			update(i, r.item)
		}
	}
	return l
}

func (s *Screen) searching() bool {
	return s.host.Window.Canvas().Focused() == s.listPane.browser.Search
}

// Keys implements kit.KeyLister.
func (s *Screen) Keys() []kit.KeyHelp {
	return []kit.KeyHelp{
		{Keys: "Up, Down", Does: "Go through the creatures"},
		{Keys: "Enter", Does: "In the list, edit the creature; in the search, add its shorthand"},
		{Keys: "Escape", Does: "Untick all, clear the search, or go back to the list"},
		{Keys: kit.Ctrl("click").String(), Does: "Tick a creature"},
		{Keys: "Shift+click", Does: "Tick a run of creatures"},
	}
}

// TakeRune implements kit.KeyTaker.
func (s *Screen) TakeRune(rune) bool { return false }

// TakeKey implements kit.KeyTaker: the arrows move through the list, and Escape clears the ticks, then the search.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name != fyne.KeyEscape:
		return s.host.Window.Canvas().Focused() == nil && s.listPane.list.Steer(key)
	case len(s.listing.ticked) > 0:
		s.untick()
	case s.searching() && s.listing.query.Text != "":
		s.listPane.browser.Search.SetText("")
	default:
		s.host.Focus(s.listPane.list)
	}
	return true
}

func (s *Screen) tickOpen() {
	s.listing.toggle(s.openID())
	s.update()
}

func (s *Screen) tickAll() {
	s.listing.tickSpan(0, len(s.listing.found))
	s.update()
}

func (s *Screen) untick() {
	clear(s.listing.ticked)
	s.update()
}
