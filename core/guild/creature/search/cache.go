package search

import (
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
)

// Cache keeps the index of a shelf between uses. The zero value is ready.
type Cache struct {
	index *Index
	stamp int64
}

// Of returns the index, reading the shelf only if it or the rules have changed.
func (c *Cache) Of(shelf record.Shelf[creature.Creature], r *guild.Ruleset) (*Index, error) {
	stamp, err := shelf.Stamp()
	if err != nil {
		return nil, err
	}
	if c.index == nil || stamp != c.stamp || r != c.index.rules {
		all, err := shelf.All()
		if err != nil {
			return nil, err
		}
		c.index, c.stamp = New(r, all), stamp
	}
	return c.index, nil
}
