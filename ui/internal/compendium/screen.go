// Package compendium is the screen where the GM finds, builds and tunes creatures.
package compendium

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/record"
	"guildhall/ui/internal/compendium/internal/form"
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

	Encounters func() ([]record.Entry, error)
	// Send adds so many of each creature to an encounter, or to a new one if to is empty.
	Send func(to record.ID, all []creature.Creature, count int) (Sent, error)
}

// Sent is the encounter that creatures went to.
type Sent struct {
	record.Entry
	Undo func() error
}

// Screen implements kit.Screen.
type Screen struct {
	host    *kit.Host
	deps    Deps
	model   *model
	editor  *form.Editor
	loading kit.Latest

	side   *side
	detail *detail
	// party is read when it is first wanted after each Show.
	party      []guild.StatBlock
	partyKnown bool
	lastSentTo record.ID
}

// New makes the screen. It reads nothing until it is shown.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{host: host, deps: deps, model: &model{Shelf: deps.Creatures, ticked: map[record.ID]bool{}}}
	s.editor = kit.NewEditor[creature.Creature](host, s.model, s.update)
	return s
}

// Show implements kit.Screen.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	if s.side == nil {
		s.side = newSide(s)
	}
	s.partyKnown = false
	if id != "" {
		s.side.clearFilters()
		s.open(id)
	} else {
		s.reopen()
	}
	s.catchUp()
	return s.side.browser
}

// catchUp reads the library again in the background if it, or the rules, have changed.
func (s *Screen) catchUp() {
	r := s.host.Rules()
	if index := s.model.Current(r); index != nil {
		s.list(index)
		return
	}
	kit.Start(s.host, &s.loading, func(context.Context) (*search.Index, error) { return s.deps.Creatures.Read(r) }, func(index *search.Index, err error) {
		if !s.host.Fail(err) {
			s.model.Keep(index)
			s.list(index)
			s.catchUp()
		}
	})
}

// list takes up an index, which another screen may have read.
func (s *Screen) list(index *search.Index) {
	if index != s.model.index {
		s.model.index = index
		s.model.find()
		s.reopen()
	}
}

// changedElsewhere follows a write that did not go through the model.
func (s *Screen) changedElsewhere() {
	s.reopen()
	s.catchUp()
}

func (s *Screen) openID() record.ID {
	if c := s.editor.Doc(); c != nil {
		return c.ID
	}
	return ""
}

func (s *Screen) open(id record.ID) {
	if c, err := s.model.Get(id); !s.host.Fail(err) {
		s.editor.Open(c)
	}
	s.update()
}

// reopen reads the open creature afresh. If there is none, or it has gone, the nearest in the list takes its place.
func (s *Screen) reopen() {
	ids := []record.ID{s.openID()}
	if found := s.model.found; len(found) > 0 {
		ids = append(ids, found[min(max(s.side.list.Selected(), 0), len(found)-1)].ID)
	}
	s.editor.Close()
	for _, id := range ids {
		c, err := s.model.Get(id)
		if !errors.Is(err, record.ErrNotFound) && !s.host.Fail(err) {
			s.editor.Open(c)
			break
		}
	}
	s.update()
}

func (s *Screen) update() {
	s.side.update()
	s.side.offering = false
	switch {
	case s.editor.Doc() != nil:
		if s.detail == nil {
			s.detail = newDetail(s)
		}
		s.detail.update()
		s.side.browser.SetDetail(s.detail.view)
	case s.model.index == nil:
		s.side.browser.SetDetail(kit.Empty(kit.Compendium.Icon(), "Opening the compendium…", ""))
	case s.model.index.Len() > 0:
		s.side.browser.SetDetail(s.side.offer(""))
	default:
		s.side.browser.SetDetail(kit.Empty(kit.Compendium.Icon(), "No creatures yet", "A name and three numbers make one: Giant +6/12/12.",
			kit.NewButton("New creature", nil, s.askNew).Primary(), kit.NewButton("Bring back the bestiary", nil, s.restoreBestiary)))
	}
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
	s.host.Focus(s.side.browser.Search)
	s.side.browser.Search.SelectAll()
}
