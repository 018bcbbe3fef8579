package library

import (
	"errors"
	"slices"
	"sort"
	"strings"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// removedOriginals lists the bestiary's creatures that the GM has deleted, which outlasts emptying the trash.
const removedOriginals setting = "bestiary-removed"

// CreatureShelf is the GM's creatures laid over the bestiary. It implements record.Shelf. Saving one of the
// bestiary's stores it under the same ID, and from then on the stored one is the one that is found.
type CreatureShelf struct {
	stored Shelf[creature.Creature, *creature.Creature]
}

// Creatures returns every creature that the GM can use.
func Creatures(l *Library) CreatureShelf { return CreatureShelf{ShelfOf[creature.Creature](l)} }

// inBestiary picks the documents whose IDs begin with ?1.
const inBestiary = `id BETWEEN ?1 AND ?1 || '~'`

// originals returns those of the bestiary that are wanted, and neither stored nor deleted.
func (s CreatureShelf) originals(wanted func(*creature.Creature) bool) ([]creature.Creature, error) {
	all := slices.DeleteFunc(bestiary.All(), func(c creature.Creature) bool { return !wanted(&c) })
	if len(all) == 0 {
		return nil, nil
	}
	removed, err := s.removed()
	if err != nil {
		return nil, err
	}
	stored, err := s.stored.lib.ids(inBestiary, bestiary.IDPrefix)
	gone := slices.Concat(removed, stored)
	return slices.DeleteFunc(all, func(c creature.Creature) bool { return slices.Contains(gone, c.ID) }), err
}

func (s CreatureShelf) removed() (ids []record.ID, err error) {
	list, err := s.stored.lib.setting(removedOriginals)
	for id := range strings.FieldsSeq(list) {
		ids = append(ids, record.ID(id))
	}
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// deletedOriginals lists the bestiary's creatures that are in the trash, or gone from it.
func (s CreatureShelf) deletedOriginals() ([]record.ID, error) {
	removed, err := s.removed()
	if err != nil {
		return nil, err
	}
	restored, err := s.stored.lib.ids(`trashed_at IS NULL AND `+inBestiary, bestiary.IDPrefix)
	return slices.DeleteFunc(removed, func(id record.ID) bool { return slices.Contains(restored, id) }), err
}

// All implements record.Shelf.
func (s CreatureShelf) All() ([]creature.Creature, error) {
	stored, err := s.stored.All()
	if err != nil {
		return nil, err
	}
	originals, err := s.originals(func(*creature.Creature) bool { return true })
	all := make([]creature.Creature, 0, len(stored)+len(originals))
	for _, c := range originals {
		// The GM's own comes before the bestiary's of the same name.
		after := func(i int) bool { return record.CompareTitles(stored[i].Title(), c.Name) > 0 }
		before := sort.Search(len(stored), after)
		all, stored = append(append(all, stored[:before]...), c), stored[before:]
	}
	return append(all, stored...), err
}

// Named returns the creatures with this name, ignoring case and accents.
func (s CreatureShelf) Named(name string) ([]creature.Creature, error) {
	stored, err := s.stored.Named(name)
	if err != nil {
		return nil, err
	}
	name = record.Fold(strings.TrimSpace(name))
	originals, err := s.originals(func(c *creature.Creature) bool { return record.Fold(c.Name) == name })
	return append(stored, originals...), err
}

// Unstored lists the bestiary's creatures that the GM has neither changed nor deleted.
func (s CreatureShelf) Unstored() (found []record.Entry, err error) {
	originals, err := s.originals(func(*creature.Creature) bool { return true })
	for _, c := range originals {
		found = append(found, record.Entry{ID: c.ID, Kind: creature.Kind, Title: c.Name})
	}
	return found, err
}

// Get implements record.Shelf.
func (s CreatureShelf) Get(id record.ID) (creature.Creature, error) {
	c, missing := s.stored.Get(id)
	if !errors.Is(missing, record.ErrNotFound) {
		return c, missing
	}
	originals, err := s.originals(func(c *creature.Creature) bool { return c.ID == id })
	switch {
	case err != nil:
		return c, err
	case len(originals) == 0:
		return c, missing
	}
	return originals[0], nil
}

// Put implements record.Shelf.
func (s CreatureShelf) Put(all ...*creature.Creature) error { return s.stored.Put(all...) }

// Replace implements record.Shelf.
func (s CreatureShelf) Replace(all ...*creature.Creature) error { return s.stored.Replace(all...) }

// Delete implements record.Shelf. One of the bestiary's is stored first, so that it shows in the trash like any other.
func (s CreatureShelf) Delete(ids ...record.ID) error {
	unstored, err := s.originals(func(c *creature.Creature) bool { return slices.Contains(ids, c.ID) })
	if err != nil {
		return err
	}
	var docs []record.Document
	for i := range unstored {
		docs = append(docs, &unstored[i])
	}
	var removed string
	for _, id := range ids {
		if _, ok := bestiary.Original(id); ok {
			removed += " " + string(id)
		}
	}
	return s.stored.lib.write(func(w *write) error {
		if err := w.save(docs); err != nil {
			return err
		}
		const appendTo = `INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value || ?2`
		if _, err := w.Exec(appendTo, removedOriginals, removed); err != nil {
			return err
		}
		return w.trash(ids)
	})
}

// Restore implements record.Shelf.
func (s CreatureShelf) Restore(ids ...record.ID) error { return s.stored.Restore(ids...) }

// Stamp implements record.Shelf.
func (s CreatureShelf) Stamp() (int64, error) { return s.stored.Stamp() }
