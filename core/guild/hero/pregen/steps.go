package pregen

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// Relevel starts a Hero at another level, and has the suggested Talents and purchases follow.
func (c *Catalogue) Relevel(r *guild.Ruleset, h *hero.Hero, level int, seed uint64) {
	h.SetLevel(r, level)
	if h.Start.Stats != (guild.Stats{}) {
		c.Fill(r, h, seed, hero.SpendingPart, hero.TalentsPart)
		c.Refit(r, h, hero.SpendingPart, seed)
	}
}

// Complete suggests those of the parts that are blank, and leaves even earlier suggestions alone.
func (c *Catalogue) Complete(r *guild.Ruleset, h *hero.Hero, seed uint64, parts ...hero.Part) {
	for _, p := range parts {
		if !slices.Contains(h.Suggested, p) {
			c.suggest(r, h, p, seed, false)
		}
	}
}

// Settle makes whatever level choices and free Talents are open. It undoes nothing.
func (c *Catalogue) Settle(r *guild.Ruleset, h *hero.Hero, seed uint64) {
	c.maker(r, h, hero.SpendingPart, seed).choose()
	c.maker(r, h, hero.TalentsPart, seed).addTalents()
	h.Settled = max(h.Settled, h.Level(r))
}

// Advance is Settle, and then spends the XP that is left.
func (c *Catalogue) Advance(r *guild.Ruleset, h *hero.Hero, seed uint64) {
	c.Settle(r, h, seed)
	c.maker(r, h, hero.SpendingPart, seed).buy(func(hero.Weapon) bool { return true })
}
