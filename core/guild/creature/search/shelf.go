package search

import (
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
)

// Source is where creatures are stored.
type Source interface {
	record.Shelf[creature.Creature]
	creature.Finder
}

// Shelf is a Source with one index, which all who search it share. Only Read and the Source's own methods
// are safe to call in the background.
type Shelf struct {
	Source
	// NPCs gives those of the campaign, who are not stored as creatures but can be asked for by name. It may be nil.
	NPCs func() []creature.Creature

	index *Index
}

// NewShelf reads nothing until it is asked for an index.
func NewShelf(source Source) *Shelf { return &Shelf{Source: source} }

// Read makes a new index.
func (s *Shelf) Read(r *guild.Ruleset) (*Index, error) {
	stamp, err := s.Stamp()
	if err != nil {
		return nil, err
	}
	all, err := s.All()
	if err != nil {
		return nil, err
	}
	x := New(r, all)
	x.stamp = stamp
	return x, nil
}

// Keep shares an index that Read made.
func (s *Shelf) Keep(x *Index) { s.index = x }

// Current returns the shared index, or nil if the creatures or the rules have changed since it was made.
func (s *Shelf) Current(r *guild.Ruleset) *Index {
	if s.index == nil || s.index.rules != r || !s.matches(s.index) {
		return nil
	}
	return s.index
}

// matches reports whether nothing has been written since x was made. An unreadable source counts as unchanged.
func (s *Shelf) matches(x *Index) bool {
	stamp, err := s.Stamp()
	return err != nil || stamp == x.stamp
}

// Index returns the shared index, after reading it again if need be.
func (s *Shelf) Index(r *guild.Ruleset) (*Index, error) {
	if s.Current(r) == nil {
		x, err := s.Read(r)
		if err != nil {
			return nil, err
		}
		s.index = x
	}
	return s.index, nil
}

// Write runs a write that the caller will also make in x, which may be nil. So x stays current,
// unless something else has written since it was made.
func (s *Shelf) Write(x *Index, write func() error) error {
	wasCurrent := x != nil && s.matches(x)
	if err := write(); err != nil {
		return err
	}
	if stamp, err := s.Stamp(); wasCurrent && err == nil {
		x.stamp = stamp
	}
	return nil
}
