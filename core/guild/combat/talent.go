package combat

import (
	"slices"

	"guildhall/core/guild"
)

// Aim is what a Talent or ability has to be pointed at.
type Aim uint8

// The aims, each with the fields of the Command that it reads.
const (
	AtSelf    Aim = iota
	AtFriends     // Target and Targets, or nobody for oneself; Reach without a map; Mass for a heal's greater form
	AtFoe         // Target; Reach without a map; Unnoticed; Bonus, On and Off as for an attack
	AtArea        // At less Spared, or Target and Targets; Area is AOE's shape; Amount caps the minions caught
	AtSquare      // a teleport to At, with Targets as passengers; with Target, that other is sent instead
	AtWalls       // Cells, section by section; without a map, Amount sections
	AtEffect      // Target's effect Index
)

func (t *talent) aim() Aim {
	switch t.Effect.Kind {
	case guild.Goads, guild.Compels, guild.Hobbles, guild.Probes:
		return AtFoe
	case guild.Blasts, guild.Dazes, guild.Suppresses:
		return AtArea
	case guild.Teleports:
		return AtSquare
	case guild.RaisesWall:
		return AtWalls
	case guild.EndsTalent:
		return AtEffect
	case guild.Shapeshifts:
		return AtSelf
	default:
		if t.Effect.Kind == guild.Heals || t.Group != guild.CombatTalent && (t.Price.Reach || t.Price.Extra > 0) {
			return AtFriends
		}
		return AtSelf
	}
}

// lasts reports whether using the Talent leaves an effect on a friend, as opposed to doing something once.
func (t *talent) lasts() bool { return t.aim() <= AtFriends && t.Effect.Kind != guild.Heals }

// carriesOver reports whether a new fight renews the Talent. A borrowed shape and a store of HP are not rolled anew.
func (t *talent) carriesOver() bool {
	kind := t.Effect.Kind
	return t.lasts() && t.Allows(guild.Sustained) && kind != guild.Shapeshifts && kind != guild.GrantsTempHP
}

// effectOf finds the effect of one Talent.
func (f *Fighter) effectOf(ref TalentRef) *Effect {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Talent == ref && ref != 0 && x.isTalent() {
			return x
		}
	}
	return nil
}

// sameTalent finds the effect of the same Talent, whoever used it.
func (e *Engine) sameTalent(f *Fighter, t *talent) *Effect {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Kind == t.Effect.Kind && x.isTalent() && e.talent(x.Talent).ID == t.ID {
			return x
		}
	}
	return nil
}

func (e *Engine) clashes(f *Fighter, t *talent) bool {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.isTalent() && t.Clashes(&e.talent(x.Talent).Talent) {
			return true
		}
	}
	return false
}

// SlotsUsed counts the combat Talents that a combatant sustains.
func (f *Fighter) SlotsUsed() int {
	n := 0
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Mode == guild.Sustained && !x.Permanent {
			n++
		}
	}
	return n
}

// goadsAgain reports whether a command uses a Goad that is already sustained, which takes only the skill action.
func (e *Engine) goadsAgain(c *Command, t *talent) bool {
	return t.Effect.Kind == guild.Goads && (t.permanent || e.Fighter(c.Actor).effectOf(c.Talent) != nil)
}

// action is what a use takes. Parry and Counterstrike take the reaction only when they are set off.
func (e *Engine) action(c *Command, t *talent) guild.Action {
	switch kind := t.Effect.Kind; {
	case kind == guild.Parries || kind == guild.Counters:
		return guild.NoAction
	case kind == guild.Teleports && c.Target != Nobody:
		return guild.AttackAction
	case e.goadsAgain(c, t):
		return guild.SkillAction
	}
	return t.Action
}

func (e *Engine) checkTalent(c *Command) Refusal {
	if !slices.Contains(e.block(c.Actor).talents, c.Talent) {
		return ErrUnknownTalent
	}
	t := e.talent(c.Talent)
	if c.Force == 0 {
		if c.Force = t.MinForce; t.permanent {
			c.Force = t.topForce
		}
	}
	if c.Mode == guild.AnyMode {
		if c.Mode = guild.Sustained; !t.Allows(c.Mode) {
			c.Mode = guild.OneShot
		}
	}
	switch {
	case c.Force < t.MinForce || c.Force > t.MaxForce:
		return ErrNoSuchForce
	case !t.Allows(c.Mode), c.Mass && (t.Effect.Kind != guild.Heals || !t.Upgraded(c.Force)):
		return ErrNoSuchMode
	}
	if t.Effect.Kind == guild.Heals && !c.Mass && e.allDying(e.friendsAffected(c, t)) {
		c.Force = t.MinForce // R29: more could do no more
	}
	if t.aim() == AtSquare && c.Target == c.Actor {
		c.Target = Nobody
	}
	e.requireTalentUsable(c, t)
	if r := e.checkAim(c, t); r != allowed {
		return r
	}
	e.objectIf(e.cost(c, t) > e.Fighter(c.Actor).Energy, ErrEnergy)
	return allowed
}

// requireTalentUsable covers everything about a use of a Talent but its targets and price.
func (e *Engine) requireTalentUsable(c *Command, t *talent) {
	f, kind := e.Fighter(c.Actor), t.Effect.Kind
	e.objectIf(c.Force > t.topForce, ErrAboveForce)
	e.requireAction(c.Actor, e.action(c, t))
	e.objectIf(e.clashes(f, t), ErrClash)
	fighting, activates := e.s.Phase == Fighting, t.Group == guild.CombatTalent && !t.permanent && !e.goadsAgain(c, t)
	e.objectIf(activates && fighting && f.Turn.Activations >= e.rules.Activations, ErrActivationsSpent)
	if t.aim() > AtSelf && (kind != guild.Goads || !activates) {
		return
	}
	same := e.sameTalent(f, t)
	// Images wear away, and permanent invisibility is put on again after an attack.
	e.objectIf(same != nil && same.Force >= c.Force && (same.Mode != guild.OneShot || c.Mode == guild.OneShot) &&
		kind != guild.Mirrors && (kind != guild.Vanishes || !same.Spent), ErrInUse)
	if !activates {
		return
	}
	oneShot, hasSlot := c.Mode == guild.OneShot, same != nil && same.Mode == guild.Sustained
	offered := kind == guild.Parries || kind == guild.Counters || kind == guild.FollowsOn
	beforeAttack := kind == guild.Guards || kind == guild.MultipliesAttacks && oneShot
	e.objectIf(oneShot && offered, ErrOffered)
	e.objectIf(fighting && f.Turn.Attack && beforeAttack, ErrAfterAttack)
	e.objectIf(!oneShot && !hasSlot && f.SlotsUsed() >= e.block(c.Actor).Slots, ErrNoSlot)
}

func (e *Engine) useTalent(c *Command) {
	t := e.talent(c.Talent)
	e.spend(c.Actor, e.action(c, t))
	if !e.goadsAgain(c, t) {
		e.pay(c.Actor, t, c.Force, c.Mode, e.cost(c, t))
	}
	if t.Group != guild.CombatTalent {
		c.Mode = guild.AnyMode
		// A GM's own power may give a bonus and no duration.
		if t.Duration(c.Force) == guild.Instant && t.Effect.Kind != guild.GrantsTempHP {
			c.Mode = guild.OneShot
		}
	}
	switch t.aim() {
	case AtSelf, AtFriends:
		e.useOnFriends(c, t)
	case AtFoe:
		e.useOnFoe(c, t)
	case AtArea:
		e.useOnArea(c, t)
	case AtSquare:
		e.teleport(c)
	case AtWalls:
		e.raiseWalls(c)
	case AtEffect:
		e.endChosenEffect(c)
	}
}
