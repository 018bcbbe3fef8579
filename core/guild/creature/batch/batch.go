// Package batch reads, tags and sends many creatures at once. Its functions are safe to call in the background.
package batch

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
)

// Few is the most creatures that are quicker to read one by one than with all the others.
const Few = 200

// Read returns creatures in the order given.
func Read(shelf record.Shelf[creature.Creature], ids []record.ID) ([]creature.Creature, error) {
	byID := map[record.ID]*creature.Creature{}
	if len(ids) > Few {
		all, err := shelf.All()
		if err != nil {
			return nil, err
		}
		for i := range all {
			byID[all[i].ID] = &all[i]
		}
	}
	found := make([]creature.Creature, len(ids))
	for i, id := range ids {
		var err error
		if c := byID[id]; c != nil {
			found[i] = *c
		} else if found[i], err = shelf.Get(id); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// Tagged is the result of Tag.
type Tagged struct {
	Changed int
	Undo    func() error
}

// Tag adds tags to all the creatures, or removes them. If one would have too many, none is changed.
func Tag(shelf record.Shelf[creature.Creature], ids []record.ID, tags []string, remove bool) (Tagged, error) {
	all, err := Read(shelf, ids)
	if err != nil {
		return Tagged{}, err
	}
	var before, after []*creature.Creature
	for i := range all {
		c := all[i].Clone()
		if remove {
			c.Untag(tags...)
		} else if c.Tag(tags...); len(c.Tags) > creature.MaxEntries {
			return Tagged{}, fmt.Errorf("no tags were changed: %s would have more than %d",
				c.Title(), creature.MaxEntries)
		}
		if len(c.Tags) != len(all[i].Tags) {
			before, after = append(before, &all[i]), append(after, &c)
		}
	}
	undo := func() error {
		for i, was := range before {
			was.Header = after[i].Header
		}
		return shelf.Put(before...)
	}
	return Tagged{len(after), undo}, shelf.Put(after...)
}

// MaxSent is the most kinds of creature to offer to Send. More than that were surely ticked by mistake.
const MaxSent = 50

// Sent is the result of Send.
type Sent struct {
	To   *encounter.Encounter
	Undo func() error
}

// Send adds count of each creature to an encounter. If to is empty, it starts one that is named after the first.
func Send(
	r *guild.Ruleset, shelf record.Shelf[encounter.Encounter], to record.ID, all []creature.Creature, count int,
) (_ Sent, err error) {
	e := encounter.Encounter{Name: all[0].Title() + " encounter"}
	undo := func() error { return shelf.Delete(e.ID) }
	if to != "" {
		if e, err = shelf.Get(to); err != nil {
			return Sent{}, err
		}
		before := e.Clone()
		undo = func() error {
			before.Header = e.Header
			return shelf.Put(&before)
		}
	}
	for i := range all {
		e.Add(r, &all[i], count)
	}
	return Sent{&e, undo}, shelf.Put(&e)
}
