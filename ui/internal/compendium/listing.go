package compendium

import (
	"slices"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/record"
)

// listing is the creatures that the search has found. It is also the shelf that the screen writes through, so that
// an edit updates one entry of the index instead of reading the library again.
type listing struct {
	*search.Shelf
	index  *search.Index // nil until the first load ends
	query  search.Query
	found  []*search.Entry
	ticked map[record.ID]bool
}

func (m *listing) write(write func() error, update func()) error {
	if err := m.Write(m.index, write); err != nil || m.index == nil {
		return err
	}
	update()
	m.find()
	return nil
}

// Put implements record.Shelf.
func (m *listing) Put(all ...*creature.Creature) error { return m.save(m.Shelf.Put, all) }

// Replace implements record.Shelf.
func (m *listing) Replace(all ...*creature.Creature) error { return m.save(m.Shelf.Replace, all) }

func (m *listing) save(put func(...*creature.Creature) error, all []*creature.Creature) error {
	return m.write(func() error { return put(all...) }, func() {
		saved := make([]creature.Creature, len(all))
		for i, c := range all {
			saved[i] = *c
		}
		m.index.Put(saved...)
	})
}

// Delete implements record.Shelf.
func (m *listing) Delete(ids ...record.ID) error {
	return m.write(func() error { return m.Shelf.Delete(ids...) }, func() { m.index.Remove(ids...) })
}

func (m *listing) find() {
	if m.index == nil {
		return
	}
	m.found = m.index.Find(m.query)
	for id := range m.ticked {
		if m.index.Get(id) == nil {
			delete(m.ticked, id)
		}
	}
}

func (m *listing) place(id record.ID) int {
	return slices.IndexFunc(m.found, func(e *search.Entry) bool { return e.ID == id })
}

func (m *listing) toggle(id record.ID) {
	if m.ticked[id] {
		delete(m.ticked, id)
	} else {
		m.ticked[id] = true
	}
}

// tickSpan ticks the rows between two places, both included.
func (m *listing) tickSpan(from, to int) {
	for _, e := range m.found[max(min(from, to), 0):min(max(from, to)+1, len(m.found))] {
		m.ticked[e.ID] = true
	}
}

// tickedIDs are in the list's order, and include those that the search now hides.
func (m *listing) tickedIDs() (ids []record.ID) {
	for _, e := range m.index.Find(search.Query{Order: m.query.Order}) {
		if m.ticked[e.ID] {
			ids = append(ids, e.ID)
		}
	}
	return ids
}
