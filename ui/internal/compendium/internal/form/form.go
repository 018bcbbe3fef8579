// Package form is the creature editor's pages of fields.
package form

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/creature"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Editor saves and undoes the open creature's changes.
type Editor = kit.Editor[creature.Creature, *creature.Creature]

// Form shows the editor's open creature, a page at a time.
type Form struct {
	*kit.Tabs
	host    *kit.Host
	showing *form.View
	name    *kit.Entry
}

// New builds the first page for the open creature.
func New(host *kit.Host, editor *Editor) *Form {
	f := &Form{host: host}
	page := func(title string, build func(fields) []fyne.CanvasObject) kit.Tab {
		inputs := form.For(host, editor.Doc, editor.Edit)
		var content fyne.CanvasObject
		return kit.Tab{Title: title, Show: func() fyne.CanvasObject {
			f.showing = inputs.View
			if f.Update(); content == nil {
				content = kit.Scrolling(kit.Spaced(rowGap, build(inputs)...))
			}
			return content
		}}
	}
	f.Tabs = kit.NewTabs(page("Numbers", f.numbersPage), page("Attacks", attacksPage), page("Abilities", abilitiesPage),
		page("Talents", talentsPage), page("Body and skills", bodyPage), page("Story", storyPage))
	return f
}

const rowGap = kit.Gap + 2

// Update brings the page on show up to date with the open creature.
func (f *Form) Update() { f.showing.Update() }

// FocusName starts the GM typing over the name.
func (f *Form) FocusName() {
	f.Select(0)
	f.host.Focus(f.name)
	f.name.SelectAll()
}
