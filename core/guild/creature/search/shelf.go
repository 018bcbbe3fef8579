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
	// Each hands over every creature, a few at a time. Of two with one name, the GM's own comes first.
	Each(take func([]creature.Creature)) error
}

// Shelf is a Source with one index, which all who search it share. Only Read and the Source's own methods
// are safe to call in the background.
type Shelf struct {
	Source
	index *Index
}

// NewShelf reads nothing until it is asked for an index.
func NewShelf(source Source) *Shelf { return &Shelf{Source: source} }

// Read makes a new index, without ever holding all the creatures.
func (s *Shelf) Read(r *guild.Ruleset) (*Index, error) {
	x := empty(r)
	var err error
	if x.stamp, err = s.Stamp(); err != nil {
		return nil, err
	}
	if err := s.Each(x.put); err != nil {
		return nil, err
	}
	x.sort()
	x.pack()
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

// A source that cannot be read cannot have changed.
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
