package campaign

import (
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Reckon carries a change in the campaign over to a Hero's XP: game nights closed or reopened, and vehicles bought up
// or sold back. It reports whether the Hero changed, and so must be saved in the same transaction.
// It works by differences, so undoing a change keeps whatever else has happened to the Hero since.
func (c *Campaign) Reckon(before *Campaign, h *hero.Hero) bool {
	earned, staked := c.earned(h.ID)-before.earned(h.ID), c.staked(h.ID)
	if earned == 0 && staked == before.staked(h.ID) {
		return false
	}
	h.Award(earned)
	h.SetOutlay(c.ID, "Vehicles in "+c.Title(), staked)
	return true
}

// Involved lists the Heroes whose XP the campaign has touched.
func (c *Campaign) Involved() []record.ID {
	var ids []record.ID
	for _, n := range c.Nights {
		ids = append(ids, n.Heroes...)
	}
	for _, v := range c.Vehicles {
		for _, s := range v.Stakes {
			ids = append(ids, s.Hero)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (c *Campaign) earned(id record.ID) (xp int) {
	for _, n := range c.Nights {
		if slices.Contains(n.Heroes, id) {
			xp += n.XP
		}
	}
	return xp
}

func (c *Campaign) staked(id record.ID) (xp int) {
	for _, v := range c.Vehicles {
		for _, s := range v.Stakes {
			if s.Hero == id {
				xp += s.XP
			}
		}
	}
	return xp
}
