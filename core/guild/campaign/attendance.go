package campaign

import (
	"slices"

	"guildhall/core/record"
)

// IsAway reports whether a Hero of the party is missing tonight.
func (c *Campaign) IsAway(hero record.ID) bool {
	return slices.Contains(c.Away, hero) && slices.Contains(c.Party, hero)
}

// SetComing says whether a Hero is at the table tonight.
func (c *Campaign) SetComing(hero record.ID, coming bool) {
	c.Away = slices.DeleteFunc(slices.Clone(c.Away), func(id record.ID) bool { return id == hero })
	if !coming {
		c.Away = append(c.Away, hero)
	}
}

// Coming is the party, without those who are away tonight.
func (c *Campaign) Coming() []record.ID { return slices.DeleteFunc(slices.Clone(c.Party), c.IsAway) }
