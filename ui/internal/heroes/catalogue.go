package heroes

import (
	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// catalogueTab is one kind of entry.
type catalogueTab interface {
	kit.Undoer
	show() fyne.CanvasObject
	// find selects the GM's own entry with an ID, and reports whether there is one.
	find(record.ID) bool
	add()
	focusSearch()
}

// catalogueView shows one tab at a time.
type catalogueView struct {
	Content *kit.Tabs
	tabs    []catalogueTab
}

func newCatalogueView(host *kit.Host, deps Deps) *catalogueView {
	c := &catalogueView{tabs: []catalogueTab{
		newEntryList(host, deps.Talents, talentKind(host)), newEntryList(host, deps.Archetypes, archetypeKind(host)),
		newEntryList(host, deps.Species, speciesKind(host))}}
	c.Content = kit.NewTabs(kit.Tab{Title: "Talents", Show: c.tabs[0].show},
		kit.Tab{Title: "Archetypes", Show: c.tabs[1].show}, kit.Tab{Title: "Species", Show: c.tabs[2].show})
	return c
}

// The tabs, for Add.
const (
	talentsTab = iota
	archetypesTab
	speciesTab
)

func (c *catalogueView) current() catalogueTab { return c.tabs[c.Content.Selected()] }

// Update brings the showing tab up to date with the library.
func (c *catalogueView) Update() { c.Content.Select(c.Content.Selected()) }

// Find shows the GM's own entry with an ID, and reports whether there is one.
func (c *catalogueView) Find(id record.ID) bool {
	for i, tab := range c.tabs {
		if tab.find(id) {
			c.Content.Select(i)
			return true
		}
	}
	return false
}

// Add starts an entry of the GM's own in a tab.
func (c *catalogueView) Add(tab int) {
	c.Content.Select(tab)
	c.current().add()
}

// Undo implements kit.Undoer.
func (c *catalogueView) Undo() { c.current().Undo() }

// Redo implements kit.Undoer.
func (c *catalogueView) Redo() { c.current().Redo() }

// FocusSearch implements kit.Searcher.
func (c *catalogueView) FocusSearch() { c.current().focusSearch() }
