package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// row is an encounter or a fight in the list.
type row struct {
	kit.Item
	id    record.ID
	stage stage
}

// stage orders the list.
type stage uint8

const (
	running stage = iota
	prepared
	finished
)

// shelf is the list, and what is shown beside it.
type shelf struct {
	s        *Screen
	browser  *kit.Browser
	list     *kit.List
	selected record.ID

	encounters, fights []row
	stamps             [2]int64 // of the two when they were read
	shown              []row
}

func newShelf(s *Screen) *shelf {
	l := &shelf{s: s, stamps: [2]int64{-1, -1}}
	l.list = kit.NewList(true, func() int { return len(l.shown) }, func(i int) kit.Item { return l.shown[i].Item }, l.open)
	l.list.OnActivated = func(int) { s.runSelected() }
	l.browser = kit.NewBrowser("Encounters", l.list, func(string) { l.arrange() }, kit.NewButton("New encounter", theme.ContentAddIcon(), s.create))
	return l
}

func encounterRow(e *encounter.Encounter) row {
	return row{kit.Item{Title: e.Title(), Detail: e.Summary()}, e.ID, prepared}
}

// reread lists a shelf again if it has changed.
func reread[T any](h *kit.Host, from record.Shelf[T], seen *int64, rows *[]row, describe func(*T) row) {
	stamp, err := from.Stamp()
	if h.Fail(err) || stamp == *seen {
		return
	}
	all, err := from.All()
	if h.Fail(err) {
		return
	}
	*seen, *rows = stamp, make([]row, len(all))
	for i := range all {
		(*rows)[i] = describe(&all[i])
	}
}

// show catches up with the library, and selects id unless it is empty.
func (l *shelf) show(id record.ID) {
	reread(l.s.host, l.s.deps.Encounters, &l.stamps[0], &l.encounters, encounterRow)
	reread(l.s.host, l.s.deps.Fights, &l.stamps[1], &l.fights, fightRow)
	if id != "" {
		l.selected = id
		l.browser.Search.Set("")
	}
	l.arrange()
	l.open(max(l.list.Selected(), 0))
}

func (l *shelf) arrange() {
	l.shown = slices.DeleteFunc(slices.Concat(l.encounters, l.fights), func(r row) bool {
		return !record.Matches(r.Title+" "+r.Detail, l.browser.Search.Text)
	})
	slices.SortStableFunc(l.shown, func(a, b row) int { return int(a.stage) - int(b.stage) })
	l.list.Refresh()
	l.list.Set(slices.IndexFunc(l.shown, func(r row) bool { return r.id == l.selected }))
}

func (l *shelf) open(i int) {
	if l.s.builder != nil {
		l.s.builder.Close()
	}
	l.selected = ""
	if i >= len(l.shown) {
		l.browser.SetDetail(kit.Empty(kit.Encounters.Icon(), "Prepare a fight",
			"Pick the Heroes and what they face, with a map or without. Then run it here, as often as you like.",
			kit.NewButton("New encounter", theme.ContentAddIcon(), l.s.create).Primary()))
		return
	}
	l.selected = l.shown[i].id
	l.list.Set(i)
	detail, err := l.detail(l.shown[i])
	if err != nil {
		detail = kit.Empty(theme.WarningIcon(), "This cannot be opened", kit.Sentence(err))
	}
	l.browser.SetDetail(detail)
}

func (l *shelf) detail(r row) (fyne.CanvasObject, error) {
	if r.stage != prepared {
		return l.s.fightPage(r.id)
	}
	e, err := l.s.deps.Encounters.Get(r.id)
	if err != nil {
		return nil, err
	}
	return l.s.edit(e), nil
}

// saved keeps an encounter's row in step with its edits. The order waits, so that typing a name does not move it.
func (l *shelf) saved(e *encounter.Encounter) {
	for _, rows := range [][]row{l.encounters, l.shown} {
		if i := slices.IndexFunc(rows, func(r row) bool { return r.id == e.ID }); i >= 0 {
			rows[i] = encounterRow(e)
		}
	}
	l.list.RefreshItem(l.list.Selected())
}

func (l *shelf) discard() {
	id, changed := l.selected, func() { l.s.Show("") }
	if l.s.preparing() {
		kit.Discard(l.s.host, l.s.deps.Encounters, "“"+l.s.builder.Doc().Title()+"”", []record.ID{id}, changed)
	} else {
		kit.Discard(l.s.host, l.s.deps.Fights, "the fight", []record.ID{id}, changed)
	}
}
