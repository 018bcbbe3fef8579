package house

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// mostListed keeps the column quick when a change touches hundreds of things.
const mostListed = 12

// aside is the column that says what is pending, what it would do, and what differs from the book.
type aside struct {
	editor *Editor
	view   fyne.CanvasObject
	// buttons are Apply and Discard, which stay in view.
	buttons, list *fyne.Container
	whole         *fyne.Container

	heroes, encounters *fyne.Container
	work               kit.Latest
}

func newAside(e *Editor) *aside {
	a := &aside{editor: e, list: kit.Spaced(kit.Margin), heroes: kit.Column(), encounters: kit.Column()}
	a.buttons = kit.Inset(kit.Margin, kit.Grid(2, 100,
		kit.NewButton("Discard", theme.CancelIcon(), e.discard), kit.NewButton("Apply", theme.ConfirmIcon(), e.apply).Primary()))
	a.whole = kit.Border(a.buttons, nil, nil, nil, kit.Scrolling(a.list))
	a.view = kit.Panel(kit.Paper, a.whole)
	return a
}

func (a *aside) refresh() {
	e := a.editor
	var parts []fyne.CanvasObject
	if a.work.Cancel(); e.pending() {
		parts = append(parts, a.pending(), kit.Column(kit.Heading("Heroes"), a.heroes), kit.Column(kit.Heading("Prepared encounters"), a.encounters))
		a.preview()
	}
	e.host.Rebuild(a.list, func() { kit.Replace(a.list, append(parts, a.differences())...) })
	if a.buttons.Visible() != e.pending() {
		a.buttons.Hidden = !e.pending()
		kit.Replace(a.whole, a.whole.Objects...)
	}
}

func (a *aside) pending() fyne.CanvasObject {
	e := a.editor
	var rows []fyne.CanvasObject
	if e.draft.Preset != e.applied.Preset {
		rows = append(rows, change("Edition", e.applied.Preset.Title(), e.draft.Preset.Title()))
	}
	// The edition's own differences have a page of the reference, and would bury the GM's here.
	switched := e.applied
	switched.Preset = e.draft.Preset
	for _, d := range houserule.Between(switched.Ruleset(), e.drafted) {
		rows = append(rows, change(d.Setting.Name, d.From, d.To))
	}
	if len(rows) == 0 {
		rows = append(rows, kit.Caption("Changes that are not in force will be dropped."))
	}
	return kit.Column(append([]fyne.CanvasObject{kit.Heading("Not applied yet")}, capped(rows)...)...)
}

func (a *aside) differences() fyne.CanvasObject {
	e := a.editor
	column := kit.Column(kit.Heading("Differs from the book"))
	add := func(objects ...fyne.CanvasObject) { column.Objects = append(column.Objects, objects...) }
	for _, fault := range e.applied.Faults() {
		add(kit.Callout(kit.Warn, kit.Body("Not in force. "+kit.Sentence(fault))))
	}
	differences := houserule.Differences(e.inForce)
	if len(differences) == 0 {
		add(kit.Body("Nothing. This campaign plays the " + e.applied.Preset.Title() + " as printed.").Toned(kit.Muted))
	}
	if len(differences) == 0 && !e.pending() {
		add(kit.Body("Change any figure. You will see here what it does to your Heroes and encounters, before you apply it.").Toned(kit.Muted))
	}
	for _, d := range differences {
		row := kit.Row(kit.Stretch(change(d.Setting.Name, d.From, d.To)))
		if _, kept := e.draft.Changes[d.Setting.ID]; kept {
			row.Objects = append(row.Objects, kit.Link("Reset", func() { e.reset(d.Setting) }))
		}
		add(row)
	}
	if len(e.applied.Changes) > 0 && len(e.draft.Changes) > 0 {
		add(kit.NewButton("Reset all to the book", theme.ViewRefreshIcon(), e.resetAll))
	}
	if e.applied.Preset != guild.GM || e.draft.Preset != guild.GM {
		add(kit.Row(kit.Link("How the editions differ", func() { e.host.ShowRule(topic.Editions) })))
	}
	return column
}

func change(name, from, to string) fyne.CanvasObject {
	return kit.Spaced(0, kit.Caption(name), kit.Body(from+" → "+to).Bold())
}

func capped(rows []fyne.CanvasObject) []fyne.CanvasObject {
	if len(rows) <= mostListed {
		return rows
	}
	return append(rows[:mostListed], kit.Caption(fmt.Sprintf("And %d more.", len(rows)-mostListed)))
}
