// Package codex is the catalogue of Talents, archetypes and species: the game's to read, and the GM's own to edit.
package codex

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Shelves hold the GM's own entries.
type Shelves struct {
	Talents    record.Shelf[hero.OwnTalent]
	Archetypes record.Shelf[pregen.Archetype]
	Species    record.Shelf[pregen.Species]
}

// chapter is one kind of entry.
type chapter interface {
	kit.Undoer
	show() fyne.CanvasObject
	// find selects the GM's own entry with an ID, and reports whether there is one.
	find(record.ID) bool
	add()
	focusSearch()
}

// Codex shows one chapter at a time.
type Codex struct {
	Content  *kit.Tabs
	chapters []chapter
}

// New builds the catalogue.
func New(host *kit.Host, shelves Shelves) *Codex {
	c := &Codex{chapters: []chapter{
		newShelf(host, shelves.Talents, talentKind(host)), newShelf(host, shelves.Archetypes, archetypeKind(host)), newShelf(host, shelves.Species, speciesKind(host))}}
	c.Content = kit.NewTabs(kit.Tab{Title: "Talents", Show: c.chapters[0].show},
		kit.Tab{Title: "Archetypes", Show: c.chapters[1].show}, kit.Tab{Title: "Species", Show: c.chapters[2].show})
	return c
}

// The chapters, for Add.
const (
	Talents = iota
	Archetypes
	Species
)

func (c *Codex) current() chapter { return c.chapters[c.Content.Selected()] }

// Update brings the showing chapter up to date with the library.
func (c *Codex) Update() { c.Content.Select(c.Content.Selected()) }

// Find shows the GM's own entry with an ID, and reports whether there is one.
func (c *Codex) Find(id record.ID) bool {
	for i, chapter := range c.chapters {
		if chapter.find(id) {
			c.Content.Select(i)
			return true
		}
	}
	return false
}

// Add starts an entry of the GM's own in a chapter.
func (c *Codex) Add(chapter int) {
	c.Content.Select(chapter)
	c.current().add()
}

// Undo implements kit.Undoer.
func (c *Codex) Undo() { c.current().Undo() }

// Redo implements kit.Undoer.
func (c *Codex) Redo() { c.current().Redo() }

// FocusSearch implements kit.Searcher.
func (c *Codex) FocusSearch() { c.current().focusSearch() }

// bookTalents leaves out the GM's own, which are listed from their shelf, finished or not.
func bookTalents(r *guild.Ruleset, own []hero.OwnTalent) (book []hero.OwnTalent) {
	ids := map[guild.TalentID]bool{}
	for _, o := range own {
		ids[guild.TalentID(o.ID)] = true
	}
	for _, t := range r.Talents.Catalogue {
		if !ids[t.ID] {
			book = append(book, hero.OwnTalent{Talent: t})
		}
	}
	return book
}
