package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// encounterList is the list, and what is shown beside it.
type encounterList struct {
	s        *Screen
	browser  *kit.Browser
	rows     *kit.List
	selected record.ID

	shown []row
}

func newEncounterList(s *Screen) *encounterList {
	l := &encounterList{s: s}
	item := func(i int) kit.Item { return l.shown[i].Item }
	l.rows = kit.NewList(true, func() int { return len(l.shown) }, item, l.open)
	l.rows.Host = s.host
	l.rows.OnActivated = func(int) { s.runSelected() }
	create := kit.NewButton("New encounter", theme.ContentAddIcon(), s.create)
	l.browser = kit.NewBrowser("Encounters", l.rows, func(string) { l.arrange() }, create)
	return l
}

// show catches up with the library, and selects id unless it is empty.
func (l *encounterList) show(id record.ID) {
	l.s.host.Fail(l.s.encounters.refresh())
	l.s.host.Fail(l.s.fights.refresh())
	was := max(l.rows.Selected(), 0)
	if id != "" {
		l.selected = id
		l.browser.Search.Set("")
	}
	l.arrange()
	if i := l.rows.Selected(); i >= 0 {
		l.open(i)
	} else {
		l.open(max(min(was, len(l.shown)-1), 0)) // what was selected is gone, and its neighbour takes its place
	}
}

func (l *encounterList) arrange() {
	l.shown = slices.DeleteFunc(slices.Concat(l.s.encounters.rows, l.s.fights.rows), func(r row) bool {
		return !record.Matches(r.Title+" "+r.Detail, l.browser.Search.Text)
	})
	slices.SortStableFunc(l.shown, func(a, b row) int { return int(a.section) - int(b.section) })
	l.rows.Refresh()
	l.rows.Set(slices.IndexFunc(l.shown, func(r row) bool { return r.id == l.selected }))
}

func (l *encounterList) open(i int) {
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
	l.rows.Set(i)
	detail, err := l.detail(l.shown[i])
	if err != nil {
		detail = kit.Empty(theme.WarningIcon(), "This cannot be opened", kit.Sentence(err))
	}
	l.browser.SetDetail(detail)
}

func (l *encounterList) detail(r row) (fyne.CanvasObject, error) {
	if r.section != prepared {
		return l.s.fightPage(r.id)
	}
	e, err := l.s.deps.Encounters.Get(r.id)
	if err != nil {
		return nil, err
	}
	return l.s.edit(e), nil
}

// saved keeps an encounter's row in step with its edits. The order waits, so that typing a name does not move it.
func (l *encounterList) saved(e *encounter.Encounter) {
	for _, rows := range [][]row{l.s.encounters.rows, l.shown} {
		if i := slices.IndexFunc(rows, func(r row) bool { return r.id == e.ID }); i >= 0 {
			rows[i] = encounterRow(e)
		}
	}
	l.rows.RefreshItem(l.rows.Selected())
}

func (l *encounterList) discard() {
	id := l.selected
	changed := func() { l.selected = id; l.s.Show("") }
	if l.s.preparing() {
		kit.Discard(l.s.host, l.s.deps.Encounters, "“"+l.s.builder.Doc().Title()+"”", []record.ID{id}, changed)
	} else {
		kit.Discard(l.s.host, l.s.deps.Fights, "the fight", []record.ID{id}, changed)
	}
}
