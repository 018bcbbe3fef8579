package campaign

import (
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// heroTotals is what a campaign has done to a Hero's own document.
type heroTotals struct{ earned, invested, healed int }

func (c *Campaign) heroTotals() map[record.ID]heroTotals {
	all := map[record.ID]heroTotals{}
	add := func(id record.ID, earned, invested, healed int) {
		a := all[id]
		all[id] = heroTotals{a.earned + earned, a.invested + invested, a.healed + healed}
	}
	for _, n := range c.Nights {
		for _, id := range n.Heroes {
			add(id, n.XP, 0, 0)
		}
	}
	for _, v := range c.Vehicles {
		for _, s := range v.Upgrades {
			add(s.Hero, 0, s.XP, 0)
		}
	}
	for _, u := range c.Uses {
		add(u.Patient, 0, 0, u.Healed)
	}
	return all
}

// Affected lists the Heroes whom ApplyToHero would change.
func (c *Campaign) Affected(before *Campaign) (ids []record.ID) {
	now, then := c.heroTotals(), before.heroTotals()
	for _, all := range []map[record.ID]heroTotals{now, then} {
		for id := range all {
			if now[id] != then[id] {
				ids = append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// ApplyToHero carries a change in the campaign over to a Hero, who must be saved in the same transaction: the XP of
// game nights, the XP put into vehicles, and the healing of patches used between fights.
// It works by differences, so undoing a change keeps whatever else has happened to the Hero since.
func (c *Campaign) ApplyToHero(before *Campaign, h *hero.Hero) {
	now, then := c.heroTotals()[h.ID], before.heroTotals()[h.ID]
	h.Award(now.earned - then.earned)
	h.Wounds = max(h.Wounds-(now.healed-then.healed), 0)
	if now.invested != then.invested {
		h.SetOutlay(c.ID, "Vehicles in "+c.Title(), now.invested)
	}
}
