package creature

import (
	"guildhall/core/guild"
	"guildhall/core/record"
)

// Limit implements record.Limited. It allows more than Check does, since any Hero can be kept as a creature.
func (c *Creature) Limit(l *record.Limits) {
	l.Within(-guild.MaxStoredScore, guild.MaxStoredScore, c)
	l.Within(0, guild.MaxStoredHP, &c.HP)
}

// Limit implements record.Limited.
func (a *Attack) Limit(l *record.Limits) { l.Within(0, MaxEntries, &a.Times) }
