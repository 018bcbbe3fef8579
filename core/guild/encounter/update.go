package encounter

import (
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
)

// Outdated reports whether the compendium's creature has changed since the GM last took or declined it.
func (g *Group) Outdated(source *creature.Creature) bool { return version(source) != g.Seen }

// Decline keeps the group's copy, and stops it being Outdated until the source changes again.
func (g *Group) Decline(source *creature.Creature) {
	g.Base, g.Seen = g.base(), version(source)
}

// Update takes the Updated creature. Where the GM's changes cannot be told apart, that replaces them: ask first.
func (g *Group) Update(r *guild.Ruleset, source *creature.Creature) {
	g.Creature, _ = g.Updated(r, source)
	g.Base, g.Source, g.Seen = new(source.Copy(source.Name)), source.ID, version(source)
}

// Updated is the compendium's creature with this encounter's own changes laid over it. If there is no telling which
// those are, it is the compendium's as it stands, and kept is false.
func (g *Group) Updated(r *guild.Ruleset, source *creature.Creature) (updated creature.Creature, kept bool) {
	base, mine, theirs := g.base(), g.Creature.Clone(), source.Copy(source.Name)
	if base == nil {
		return theirs, false
	}
	if len(base.Attacks) == 0 && len(theirs.Attacks) > 0 && len(mine.Attacks) == 1 && mine.Attacks[0].Name == "" {
		mine.Attacks = nil // it only held the damage, which belongs on the attacks that there are now
	}
	updated, err := record.Merge(base, &mine, &theirs)
	if err != nil {
		return theirs, false
	}
	// These two are stored in other fields once the level of detail or the attacks change.
	if toHit := g.Creature.ToHit(r); toHit != base.ToHit(r) {
		updated.SetToHit(r, toHit)
	}
	if damage := g.Creature.TypedDamage(r); damage.String() != base.TypedDamage(r).String() {
		updated.SetDamage(r, damage)
	}
	return updated, true
}

// base is nil if it is not known. An older encounter has only Seen, which can show that the copy is untouched.
func (g *Group) base() *creature.Creature {
	if g.Base == nil && version(&g.Creature) == g.Seen {
		return new(g.Creature.Clone())
	}
	return g.Base
}
