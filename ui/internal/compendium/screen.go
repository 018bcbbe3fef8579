// Package compendium is the screen where the GM finds, builds and tunes creatures.
package compendium

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/players"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what the screen needs from the rest of the app.
type Deps struct {
	Creatures *search.Shelf
	// Party is the Heroes that creatures are measured against.
	Party func() []guild.StatBlock

	// Import asks for files, previews them, and imports them on the GM's word. ImportText does so for pasted cells.
	Import     func()
	ImportText func(text string)
	// WriteTable is called in the background.
	WriteTable func(r *guild.Ruleset, path string, all []creature.Creature) error
	// ExportPack writes stored creatures, with their pictures, as one of Guildhall's own files.
	ExportPack func([]record.ID)
	Print      func([]creature.Creature)

	Encounters EncounterShelf
	// Refresh redraws whichever screen is on show, since sending to an encounter can be undone from any.
	Refresh func()
}

// EncounterShelf is where encounters are stored.
type EncounterShelf interface {
	record.Shelf[encounter.Encounter]
	Entries() ([]record.Entry, error)
}

// Screen implements kit.Screen.
type Screen struct {
	host    *kit.Host
	deps    Deps
	listing *listing
	editor  *kit.Editor[creature.Creature, *creature.Creature]
	loading kit.Latest

	listPane   *listPane
	detailPane *detailPane
	// party is read when it is first wanted after each Show.
	party      []guild.StatBlock
	partyKnown bool
	lastSentTo record.ID
}

// New makes the screen. It reads nothing until it is shown.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{host: host, deps: deps}
	s.listing = &listing{Shelf: deps.Creatures, ticked: map[record.ID]bool{}}
	s.editor = kit.NewEditor[creature.Creature](host, s.listing, s.update)
	return s
}

// Show implements kit.Screen.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	if s.listPane == nil {
		s.listPane = newListPane(s)
	}
	s.partyKnown = false
	if id != "" {
		s.listPane.clearFilters()
		s.open(id)
	} else {
		s.reopen()
	}
	s.loadIndex()
	return s.listPane.browser
}

// loadIndex reads the library again in the background if it, or the rules, have changed.
func (s *Screen) loadIndex() {
	r := s.host.Rules()
	if index := s.listing.Current(r); index != nil {
		s.useIndex(index)
		return
	}
	read := func(context.Context) (*search.Index, error) { return s.deps.Creatures.Read(r) }
	kit.Start(s.host, &s.loading, read, func(index *search.Index, err error) {
		if !s.host.Fail(err) {
			s.listing.Keep(index)
			s.useIndex(index)
			s.loadIndex()
		}
	})
}

// useIndex lists the creatures of an index, which another screen may have read.
func (s *Screen) useIndex(index *search.Index) {
	if index != s.listing.index {
		s.listing.index = index
		s.listing.find()
		s.reopen()
	}
}

// changedElsewhere follows a write that did not go through the listing.
func (s *Screen) changedElsewhere() {
	s.reopen()
	s.loadIndex()
}

func (s *Screen) openID() record.ID {
	if c := s.editor.Doc(); c != nil {
		return c.ID
	}
	return ""
}

func (s *Screen) open(id record.ID) {
	if c, err := s.listing.Get(id); !s.host.Fail(err) {
		s.editor.Open(c)
	}
	s.update()
}

// reopen reads the open creature afresh. If there is none, or it has gone, the nearest in the list takes its place.
func (s *Screen) reopen() {
	ids := []record.ID{s.openID()}
	if found := s.listing.found; len(found) > 0 {
		ids = append(ids, found[min(max(s.listPane.list.Selected(), 0), len(found)-1)].ID)
	}
	s.editor.Close()
	for _, id := range ids {
		c, err := s.listing.Get(id)
		if !errors.Is(err, record.ErrNotFound) && !s.host.Fail(err) {
			s.editor.Open(c)
			break
		}
	}
	s.update()
}

func (s *Screen) update() {
	s.listPane.update()
	s.listPane.offering = false
	s.listPane.browser.SetDetail(s.content())
}

// content is the open creature, or else the reason that there is none.
func (s *Screen) content() fyne.CanvasObject {
	switch {
	case s.editor.Doc() != nil:
		if s.detailPane == nil {
			s.detailPane = newDetailPane(s)
		}
		s.detailPane.fields.Update()
		return s.detailPane.view
	case s.listing.index == nil:
		return notice("Opening the compendium…", "")
	case s.listing.index.Len() > 0:
		return s.listPane.offer("")
	}
	return notice("No creatures yet", "A name and three numbers make one: Giant +6/12/12.",
		kit.NewButton("New creature", nil, s.askNew).Primary(),
		kit.NewButton("Bring back the bestiary", nil, s.restoreBestiary))
}

func notice(title, text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Empty(kit.Compendium.Icon(), title, text, buttons...)
}

func (s *Screen) heroes() []guild.StatBlock {
	if !s.partyKnown {
		s.party, s.partyKnown = s.deps.Party(), true
	}
	return s.party
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() { s.editor.Undo() }

// Redo implements kit.Undoer.
func (s *Screen) Redo() { s.editor.Redo() }

// FocusSearch implements kit.Searcher.
func (s *Screen) FocusSearch() {
	s.host.Focus(s.listPane.browser.Search)
	s.listPane.browser.Search.SelectAll()
}

// ShowSelected implements kit.Presenter.
func (s *Screen) ShowSelected() {
	var pages []players.Page
	if c := s.editor.Doc(); s.isOpen() {
		pages = append(pages, players.Portrait(c.Title(), c.Picture, c.FaceInUse()))
	}
	s.host.Players.Show(pages...)
}
