package reference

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

// changesColumn says what is pending, what it would do, and what differs from the book.
type changesColumn struct {
	editor *ruleEditor
	// buttons are Apply and Discard, which stay in view.
	buttons, list *fyne.Container
	whole         *fyne.Container

	heroes, encounters *fyne.Container
	work               kit.Latest
}

func newChangesColumn(e *ruleEditor) *changesColumn {
	col := &changesColumn{editor: e, list: kit.Spaced(kit.Margin), heroes: kit.Column(), encounters: kit.Column()}
	col.buttons = kit.Inset(kit.Margin, kit.Grid(2, 100,
		kit.NewButton("Discard", theme.CancelIcon(), e.discard),
		kit.NewButton("Apply", theme.ConfirmIcon(), e.apply).Primary()))
	col.whole = kit.Border(col.buttons, nil, nil, nil, kit.Scrolling(col.list))
	return col
}

func (col *changesColumn) refresh() {
	e := col.editor
	var parts []fyne.CanvasObject
	if col.work.Cancel(); e.rules.Pending() {
		parts = append(parts, col.pending(), kit.Column(kit.Heading("Heroes"), col.heroes),
			kit.Column(kit.Heading("Prepared encounters"), col.encounters))
		col.preview()
	}
	e.host.Rebuild(col.list, func() { kit.Replace(col.list, append(parts, col.differences())...) })
	if col.buttons.Visible() != e.rules.Pending() {
		col.buttons.Hidden = !e.rules.Pending()
		kit.Replace(col.whole, col.whole.Objects...)
	}
}

func (col *changesColumn) pending() fyne.CanvasObject {
	e := col.editor
	var rows []fyne.CanvasObject
	if e.rules.Draft.Preset != e.rules.Applied.Preset {
		rows = append(rows, changeRow("Edition", e.rules.Applied.Preset.Title(), e.rules.Draft.Preset.Title()))
	}
	// The edition's own differences have a page of the reference, and would bury the GM's here.
	switched := e.rules.Applied
	switched.Preset = e.rules.Draft.Preset
	for _, d := range houserule.Between(switched.Ruleset(), e.drafted) {
		rows = append(rows, changeRow(d.Setting.Name, d.From, d.To))
	}
	if len(rows) == 0 {
		rows = append(rows, kit.Caption("Changes that are not in force will be dropped."))
	}
	return kit.Column(append([]fyne.CanvasObject{kit.Heading("Not applied yet")}, capped(rows)...)...)
}

func (col *changesColumn) differences() fyne.CanvasObject {
	e := col.editor
	column := kit.Column(kit.Heading("Differs from the book"))
	add := func(objects ...fyne.CanvasObject) { column.Objects = append(column.Objects, objects...) }
	for _, fault := range e.rules.Applied.Faults() {
		add(kit.Callout(kit.Warn, kit.Body("Not in force. "+kit.Sentence(fault))))
	}
	differences := houserule.Differences(e.inForce)
	if len(differences) == 0 {
		add(kit.Body("Nothing. This campaign plays the " + e.rules.Applied.Preset.Title() +
			" as printed.").Toned(kit.Muted))
	}
	if len(differences) == 0 && !e.rules.Pending() {
		add(
			kit.Body("Change any figure. You will see here what it does to your Heroes and " +
				"encounters, before you apply it.").Toned(kit.Muted))
	}
	for _, d := range differences {
		row := kit.Row(kit.Stretch(changeRow(d.Setting.Name, d.From, d.To)))
		if _, kept := e.rules.Draft.Changes[d.Setting.ID]; kept {
			row.Objects = append(row.Objects, kit.Link("Reset", func() { e.reset(d.Setting) }))
		}
		add(row)
	}
	if len(e.rules.Applied.Changes) > 0 && len(e.rules.Draft.Changes) > 0 {
		add(kit.NewButton("Reset all to the book", theme.ViewRefreshIcon(), e.resetAll))
	}
	if e.rules.Applied.Preset != guild.GM || e.rules.Draft.Preset != guild.GM {
		add(kit.Row(kit.Link("How the editions differ", func() { e.host.ShowRule(topic.Editions) })))
	}
	return column
}

func changeRow(name, from, to string) fyne.CanvasObject {
	return kit.Spaced(0, kit.Caption(name), kit.Body(from+" → "+to).Bold())
}

func capped(rows []fyne.CanvasObject) []fyne.CanvasObject {
	if len(rows) <= mostListed {
		return rows
	}
	return append(rows[:mostListed], kit.Caption(fmt.Sprintf("And %d more.", len(rows)-mostListed)))
}
