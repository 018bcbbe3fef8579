package combat

import (
	"cmp"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// Squares is a distance in feet, or guild.LineOfSight, in whole squares.
func (e *Engine) Squares(feet int) int {
	if feet == guild.LineOfSight {
		return grid.MaxSide
	}
	return feet / e.rules.Square
}

// Reach is how many squares a combatant's weapons reach now.
type Reach struct {
	// Melee is 0 for one with no melee attack. Longest is of any weapon, and Moving of those that need no bracing.
	Melee, Longest, Moving int
}

// Reach leaves out the weapons that cannot be used, and in mid-routine those that have no attack left.
func (e *Engine) Reach(id ID) (r Reach) {
	f, b := e.Fighter(id), e.block(id)
	for i := range b.weapons {
		w := &b.weapons[i]
		if e.checkUsable(id, i) != allowed || w.IsRanged() && f.Has(guild.Goaded) ||
			f.Turn.Routine != 0 && f.Turn.Routine&w.routine == 0 {
			continue
		}
		squares := max(e.Squares(e.weaponRange(id, i)), 1)
		if r.Longest = max(r.Longest, squares); !w.Braced {
			r.Moving = max(r.Moving, squares)
		}
		if !w.IsRanged() {
			r.Melee = max(r.Melee, squares)
		}
	}
	return r
}

// CanReach reports whether one combatant can pick out another at a range in feet.
func (e *Engine) CanReach(id, target ID, feet int) bool {
	return e.checkReach(id, target, feet) == allowed
}

// AreaMeasures gives the size of a command's area, as in guild.Ability.Size, and how many squares away it can be aimed.
func (e *Engine) AreaMeasures(c *Command) (size, reach int) {
	size, feet := e.bookSize(c.Area), e.rules.Areas.Fired
	switch {
	case c.Kind == UseAbility:
		a := &e.block(c.Actor).Abilities[c.Index]
		size, feet = cmp.Or(a.Size, size), e.squareRange(a)
	case c.Kind == ThrowGrenade:
		feet = e.rules.Areas.Thrown
	case c.Area == Lane:
		return size, e.Squares(e.weaponRange(c.Actor, c.Weapon))
	}
	if c.Area == guild.Square {
		return size, e.Squares(feet)
	}
	return size, size
}

// Caught lists those whom a command's area affects if it lands where it is aimed. The list is good until the next call.
func (e *Engine) Caught(c *Command) []ID {
	if c.Kind == UseAbility {
		return e.abilityTargets(c, &e.block(c.Actor).Abilities[c.Index])
	}
	return e.caughtBy(c, c.At)
}

// CanBeDisarmed reports whether a combatant holds a weapon that it could drop.
func (e *Engine) CanBeDisarmed(id ID) bool {
	return !e.block(id).Minions && !e.weapon(id, e.Fighter(id).Wielding).Unarmed
}
