package library

import (
	"database/sql"
	"errors"
	"slices"
	"sort"
	"strings"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// removedOriginals lists the bestiary's creatures that the GM has deleted, so that they stay away once the trash is emptied.
const removedOriginals setting = "bestiary-removed"

// CreatureShelf is the GM's creatures laid over the bestiary. It implements record.Shelf. Saving one of the
// bestiary's stores it under the same ID, and from then on the stored one is the one that is found.
type CreatureShelf struct {
	stored Shelf[creature.Creature, *creature.Creature]
}

// Creatures returns every creature that the GM can use.
func Creatures(l *Library) CreatureShelf { return CreatureShelf{ShelfOf[creature.Creature](l)} }

// originals returns those of the bestiary that are wanted, and neither stored nor deleted.
func (s CreatureShelf) originals(wanted func(*creature.Creature) bool) ([]creature.Creature, error) {
	all := slices.DeleteFunc(bestiary.All(), func(c creature.Creature) bool { return !wanted(&c) })
	if len(all) == 0 {
		return nil, nil
	}
	removed, err := s.stored.lib.setting(removedOriginals)
	if err != nil {
		return nil, err
	}
	gone := strings.Fields(removed)
	err = s.stored.lib.each(func(rows *sql.Rows) error {
		var id string
		err := rows.Scan(&id)
		gone = append(gone, id)
		return err
	}, `SELECT id FROM documents WHERE id BETWEEN ?1 AND ?1 || '~'`, bestiary.IDPrefix)
	return slices.DeleteFunc(all, func(c creature.Creature) bool { return slices.Contains(gone, string(c.ID)) }), err
}

// deletedOriginals lists the bestiary's creatures that are in the trash, or gone from it.
func (s CreatureShelf) deletedOriginals() (ids []record.ID, err error) {
	removed, err := s.stored.lib.setting(removedOriginals)
	if err != nil {
		return nil, err
	}
	held, err := s.stored.lib.entries(`SELECT id, kind, title FROM documents WHERE trashed_at IS NULL AND id BETWEEN ?1 AND ?1 || '~'`, bestiary.IDPrefix)
	for id := range strings.FieldsSeq(removed) {
		if !slices.ContainsFunc(held, func(e record.Entry) bool { return e.ID == record.ID(id) }) {
			ids = append(ids, record.ID(id))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), err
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
		before := sort.Search(len(stored), func(i int) bool { return record.CompareTitles(stored[i].Title(), c.Name) > 0 })
		all, stored = append(append(all, stored[:before]...), c), stored[before:]
	}
	return append(all, stored...), err
}

// Each hands over every creature, a few at a time: the stored ones, then the bestiary's.
func (s CreatureShelf) Each(take func([]creature.Creature)) error {
	if err := s.stored.each(take); err != nil {
		return err
	}
	originals, err := s.originals(func(*creature.Creature) bool { return true })
	take(originals)
	return err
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

// Unstored lists the bestiary's creatures whose names hold the text and that Library.Search does not know of.
func (s CreatureShelf) Unstored(text string) (found []record.Entry, err error) {
	originals, err := s.originals(func(c *creature.Creature) bool { return record.Matches(c.Name, text) })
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
	return cannotSave(s.stored.lib.write(func(w *write) error {
		if err := w.save(docs); err != nil {
			return err
		}
		if _, err := w.Exec(`INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value || ?2`, removedOriginals, removed); err != nil {
			return err
		}
		return w.trash(ids)
	}))
}

// Restore implements record.Shelf.
func (s CreatureShelf) Restore(ids ...record.ID) error { return s.stored.Restore(ids...) }

// Stamp implements record.Shelf.
func (s CreatureShelf) Stamp() (int64, error) { return s.stored.Stamp() }
