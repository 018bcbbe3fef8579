package exchange

import (
	"slices"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
)

// importTable takes in a creature table. A row goes with the creature of its name, so a file that is imported twice
// adds nothing the second time.
func (s *step) importTable(t *table.Table) error {
	shelf := library.Creatures(s.lib)
	known, err := shelf.All()
	if err != nil {
		return err
	}
	var changed []*creature.Creature
	for i, m := range match(t.Rows, known) {
		if e := s.addRow(&t.Rows[i], m); e.Outcome.Writes() {
			changed = append(changed, e.Creature)
		}
	}
	if s.write {
		err = shelf.Replace(changed...)
	}
	for _, e := range s.entries {
		e.Entry = record.Entry{ID: e.Creature.ID, Kind: creature.Kind, Title: e.Creature.Title()}
	}
	return err
}

func (s *step) addRow(row *table.Row, m namesake) *Entry {
	e := &Entry{Place: row.Place, Creature: new(row.Creature), Outcome: Added, Differs: m.old != nil && !m.same}
	switch {
	case m.same:
		s.add(e)
		e.Creature, e.Outcome = m.old, Unchanged
		return e
	case m.old == nil:
		if s.add(e, Add, Skip) == Skip {
			e.Outcome = Skipped
		}
		return e
	}
	choices := []Choice{Update, Add, Skip}
	if bestiary.OriginOf(m.old) == bestiary.Untouched {
		choices = slices.Insert(choices, 0, Replace) // the GM's own Giant should not inherit the bestiary's tricks
	}
	switch s.add(e, choices...) {
	case Add:
		return e
	case Skip:
		e.Creature, e.Outcome, e.NotTaken = m.old, Kept, m.old.Changes(s.rules, onto(row, m.old))
		return e
	case Replace:
		e.Creature.Header, e.Outcome = m.old.Header, Replaced
	case Update:
		e.Creature, e.Outcome = onto(row, m.old), Updated
	}
	e.Changes = m.old.Changes(s.rules, e.Creature)
	return e
}

// onto lays a row over its namesake. The name only finds the creature, so the GM's spelling of it stays.
func onto(row *table.Row, old *creature.Creature) *creature.Creature {
	c := row.Onto(old)
	c.Name = old.Name
	return &c
}

// namesake is the creature that a row goes with, if any, and whether the row leaves it the same.
type namesake struct {
	old  *creature.Creature
	same bool
}

// A row is compared with at most this many creatures of its name, so that a file of one name stays quick.
const maxNamesakes = 16

// match pairs each row with a creature. Among several of one name, those that match exactly pair off first, and the
// rest in order.
func match(rows []table.Row, known []creature.Creature) []namesake {
	free := make(map[string][]*creature.Creature, len(known))
	for i := range known {
		key := record.NameKey(known[i].Title())
		free[key] = append(free[key], &known[i])
	}
	found, keys := make([]namesake, len(rows)), make([]string, len(rows))
	for i := range rows {
		keys[i] = record.NameKey(rows[i].Creature.Title())
		candidates := free[keys[i]]
		for n, old := range candidates[:min(len(candidates), maxNamesakes)] {
			if onto(&rows[i], old).Same(old) {
				copy(candidates[1:], candidates[:n])
				found[i], free[keys[i]] = namesake{old, true}, candidates[1:]
				break
			}
		}
	}
	for i, key := range keys {
		if !found[i].same && len(free[key]) > 0 {
			found[i].old, free[key] = free[key][0], free[key][1:]
		}
	}
	return found
}
