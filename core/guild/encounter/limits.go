package encounter

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/record"
)

// maxMinions leaves room for the tuner to gather a whole Group's minions into one.
const maxMinions = 10_000

// Limit implements record.Limited.
func (e *Encounter) Limit(l *record.Limits) { l.Within(-guild.MaxStoredScore, guild.MaxStoredScore, e) }

// Limit implements record.Limited.
func (g *Group) Limit(l *record.Limits) {
	l.Within(0, combat.MaxFighters, &g.Count)
	l.Within(0, maxMinions, &g.Minions)
}

// Limit implements record.Limited.
func (n *Entrance) Limit(l *record.Limits) { l.Within(0, MaxRound, &n.Round) }

// Limit implements record.Limited.
func (o *Objective) Limit(l *record.Limits) { l.Within(0, MaxRound, &o.Rounds) }

// CheckBehaviour names the first creature whose abilities, mind or colour no rule knows.
func (e *Encounter) CheckBehaviour() error {
	for i := range e.Groups {
		c := &e.Groups[i].Creature
		if err := c.CheckBehaviour(); err != nil {
			return fmt.Errorf("%.60q: %w", c.Title(), err)
		}
	}
	return nil
}
