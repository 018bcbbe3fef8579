package campaign

import (
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// heroTotals is what a campaign has done to a Hero's own document.
type heroTotals struct{ earned, invested, healed, energy, items int }

func (c *Campaign) heroTotals() map[record.ID]heroTotals {
	all := map[record.ID]heroTotals{}
	add := func(id record.ID, b heroTotals) {
		a := all[id]
		all[id] = heroTotals{a.earned + b.earned, a.invested + b.invested, a.healed + b.healed, a.energy + b.energy,
			a.items + b.items}
	}
	for _, n := range c.Nights {
		for _, id := range n.Heroes {
			add(id, heroTotals{earned: n.XP})
		}
	}
	for _, v := range c.Vehicles {
		for _, s := range v.Upgrades {
			add(s.Hero, heroTotals{invested: s.XP})
		}
	}
	for _, u := range c.Uses {
		add(u.Patient, heroTotals{healed: u.Healed})
		add(u.Hero, heroTotals{energy: u.Energy})
	}
	for _, e := range c.Ledger {
		if e.isItem() {
			add(e.Hero, heroTotals{items: 1})
		}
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
// game nights, the XP put into vehicles, the healing and Energy used between fights, and special equipment.
// It works by differences, so undoing a change keeps whatever else has happened to the Hero since.
func (c *Campaign) ApplyToHero(before *Campaign, h *hero.Hero) {
	now, then := c.heroTotals()[h.ID], before.heroTotals()[h.ID]
	h.Award(now.earned - then.earned)
	h.Wounds = max(h.Wounds-(now.healed-then.healed), 0)
	h.EnergySpent = max(h.EnergySpent+now.energy-then.energy, 0)
	for _, e := range itemsOnlyIn(before, c, h.ID) {
		if i := slices.IndexFunc(h.Items, func(item hero.Label) bool { return item.Name == e.Note }); i >= 0 {
			h.Items = slices.Delete(h.Items, i, i+1)
		}
	}
	for _, e := range itemsOnlyIn(c, before, h.ID) {
		h.Items = append(h.Items, hero.Label{Name: e.Note, Description: "Bought for " + CreditsText(e.Credits) + "."})
	}
	if now.invested != then.invested {
		h.SetOutlay(c.ID, "Vehicles in "+c.Title(), now.invested)
	}
}

// isItem reports whether an entry bought something for a Hero's list of Items. One from before the journal did not.
func (e Entry) isItem() bool {
	return e.Item == Equipment && e.Hero != "" && e.Note != "" && e.Line != 0 && !e.Refunded
}

// itemsOnlyIn lists a Hero's special equipment that one state of a campaign has, and another lacks.
func itemsOnlyIn(c, other *Campaign, id record.ID) (items []Entry) {
	for _, e := range c.Ledger {
		same := func(o Entry) bool { return o.isItem() && o.Line == e.Line }
		if e.isItem() && e.Hero == id && !slices.ContainsFunc(other.Ledger, same) {
			items = append(items, e)
		}
	}
	return items
}
