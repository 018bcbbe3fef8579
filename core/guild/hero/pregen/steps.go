package pregen

import (
	"slices"

	"guildhall/core/dice"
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

// SetPlay changes a draft's level of play and level.
func (c *Catalogue) SetPlay(r *guild.Ruleset, h *hero.Hero, play hero.Play, level int) {
	if h.Draft.Play = play; level != h.Level(r) {
		c.Relevel(r, h, level, h.Draft.Seed)
	}
}

// Chose records that the user has set a part. A draft's suggestions follow it, and a Hero in play stays as they are.
func (c *Catalogue) Chose(r *guild.Ruleset, h *hero.Hero, p hero.Part) {
	h.Own(p)
	if h.Draft != nil {
		c.Refit(r, h, p, h.Draft.Seed)
	}
}

// Reset puts a part of a draft back as the archetype has it, even if the user has changed it.
func (c *Catalogue) Reset(r *guild.Ruleset, h *hero.Hero, p hero.Part) {
	h.Disown(p)
	c.Fill(r, h, h.Draft.Seed, p)
	c.Refit(r, h, p, h.Draft.Seed)
}

// Vary re-rolls a part until the Hero changes, since some parts have so few answers that one draw may repeat the last.
func (c *Catalogue) Vary(r *guild.Ruleset, h *hero.Hero, p hero.Part, seed uint64) {
	was, rand := h.Clone(), dice.NewRand(seed)
	for range 10 {
		if c.Reroll(r, h, p, rand.Uint64()); h.Start != was.Start || len(was.Changes(r, h)) > 0 {
			return
		}
	}
}

// CompleteScores lays out the starting arrays of a draft with no archetype, so that they are never half assigned.
func (c *Catalogue) CompleteScores(r *guild.Ruleset, h *hero.Hero) {
	if h.Start.Stats == (guild.Stats{}) || h.Start.Skills == (guild.Skills{}) {
		c.Complete(r, h, h.Draft.Seed,
			hero.StatsPart, hero.SkillsPart, hero.StylePart, hero.SpendingPart, hero.TalentsPart)
	}
}

// Finish makes a draft playable from any step, suggesting whatever is still blank. An NPC stays a draft, so that it
// is in no list of Heroes before it reaches the compendium.
func (c *Catalogue) Finish(r *guild.Ruleset, h *hero.Hero) {
	if h.Archetype == "" && h.Start.Stats == (guild.Stats{}) {
		c.Fill(r, h, h.Draft.Seed)
	}
	c.CompleteScores(r, h)
	c.Complete(r, h, h.Draft.Seed, hero.NamePart)
	c.maker(r, h, hero.StoryPart, h.Draft.Seed).avoidRepeats()
	if h.Settled = h.Level(r); !h.Draft.NPC {
		h.Draft = nil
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
