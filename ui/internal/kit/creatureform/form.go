// Package creatureform is the creature editor's pages of fields, for a creature in the compendium or an encounter's
// own copy of one.
package creatureform

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Form shows a creature a page at a time. Each page scrolls by itself.
type Form struct {
	*kit.Tabs
	host       *kit.Host
	compendium *search.Shelf
	name       *kit.Entry
}

// New edits the creature of f, and follows it whenever f is updated. The compendium has what it can summon.
func New(f form.Fields[creature.Creature], compendium *search.Shelf) *Form {
	p := &Form{host: f.Host, compendium: compendium}
	// Each page has a view of its own, so that a keystroke updates only the one on show.
	var showing *form.View
	page := func(title string, build func(fields) []fyne.CanvasObject) kit.Tab {
		inputs := f.In(&form.View{})
		var content fyne.CanvasObject
		return kit.Tab{Title: title, Show: func() fyne.CanvasObject {
			showing = inputs.View
			if showing.Update(); content == nil {
				content = kit.Scrolling(kit.Spaced(rowGap, build(inputs)...))
			}
			return content
		}}
	}
	p.Tabs = kit.NewTabs(
		page("Numbers", p.numbersPage), page("Attacks", attacksPage), page("Abilities", p.abilitiesPage),
		page("Talents", talentsPage), page("Body", bodyPage), page("Mind", mindPage), page("Story", storyPage))
	f.Watch(func() { showing.Update() })
	return p
}

const rowGap = kit.Gap + 2

// FocusName starts the GM typing over the name.
func (p *Form) FocusName() {
	p.Select(0)
	p.host.Focus(p.name)
	p.name.SelectAll()
}
