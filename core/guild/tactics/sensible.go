package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// prepare picks a Talent that lasts for hours, or one for initiative, before that is rolled.
func (c *Chooser) prepare() bool {
	for _, x := range c.planned(beforehand) {
		// A one-shot for initiative leaves no trace but the number.
		done := c.self.Using(x.effect) || x.mode == guild.OneShot && c.self.Initiative != 0
		if !done && c.use(x, combat.Nobody) {
			return true
		}
	}
	return false
}

// actSensibly picks what comes before a weapon attack or in place of it: first a use for the move action, then a
// better one for the attack action, then the Talents that help an attack.
func (c *Chooser) actSensibly() bool {
	f, turn := c.self, &c.self.Turn
	if len(f.Effects) > 0 && f.Has(guild.Disarmed) && f.HP > 0 && c.try(combat.PickUp, combat.Nobody) {
		return true
	}
	canMove := !turn.Move && turn.Feet == 0 && !c.profile.minions
	switch {
	case canMove && c.firstAid():
		return true
	case turn.Attack:
		return false
	case turn.Activations > 0: // it has paid for an attack, and sees that through
		return f.HP > 0 && c.activate(combat.Nobody)
	case canMove && (c.heal() || f.HP > 0 && c.protectSelf()):
		return true
	}
	return f.HP > 0 && (c.patch() || c.strengthenSelf() || c.strike(c.profile.output) || c.activate(combat.Nobody))
}

// protectSelf spends the move action on protection.
func (c *Chooser) protectSelf() bool {
	f := c.self
	for _, x := range c.planned(asMove) {
		tooSoon := x.effect == guild.Regenerates && f.HP == f.MaxHP || x.effect == guild.Revives && 2*f.HP > f.MaxHP
		if !tooSoon && c.canStart(x) {
			return !c.nearlyOver() && c.use(x, combat.Nobody)
		}
	}
	return false
}

// strengthenSelf spends the first attack action on a Talent that pays for it over the fight.
func (c *Chooser) strengthenSelf() bool {
	for _, x := range c.planned(asFirstAttack) {
		if c.self.Began == c.budgets[c.id].firstRound && c.canStart(x) {
			return c.use(x, combat.Nobody)
		}
	}
	return false
}

// strike spends the attack action on a power, ability or grenade, if one beats the output of a weapon.
func (c *Chooser) strike(output float64) bool {
	f := c.self
	best := c.best(c.planned(asAttack), output*c.profile.exchange, func(x *action) bool {
		return x.energy <= c.spendable() && (x.kind != combat.ThrowGrenade || f.Grenades > 0) &&
			(!x.takesMove || !f.Turn.Move && f.Turn.Feet == 0)
	})
	if best == nil || f.Has(guild.Goaded) || (best.energy > 0 || best.kind == combat.ThrowGrenade) && c.nearlyOver() {
		return false
	}
	return c.use(best, c.targets[0], c.targets[1:]...)
}

// best is the usable action that is worth most, if that is more than a rival's worth. It leaves c.targets aimed.
func (c *Chooser) best(actions []*action, rival float64, usable func(*action) bool) (best *action) {
	var aimed *action
	for _, x := range actions {
		if !usable(x) || x.ability != nil && !c.e.AbilityReady(c.id, x.index) {
			continue
		}
		if worth := x.keenness * c.aim(x); worth > rival && len(c.targets) > 0 {
			best, rival = x, worth
		}
		aimed = x
	}
	if best != nil && best != aimed {
		c.aim(best)
	}
	return best
}

// activate spends one of the turn's activations: on what is to be sustained, and then on one-shots. With Nobody, the
// target is the one that would be picked now.
func (c *Chooser) activate(target combat.ID) bool {
	if !c.mayActivate() {
		return false
	}
	plan, _ := c.spending()
	for _, x := range plan.actions[sustain] {
		if c.canStart(x) && c.self.SlotsUsed() < c.profile.slots && !c.wasted(x, target) && c.use(x, combat.Nobody) {
			return true
		}
	}
	for _, x := range plan.actions[oneShot] {
		if c.canStart(x) && !c.nearlyOver() && !c.wasted(x, target) && c.use(x, combat.Nobody) {
			return true
		}
	}
	return false
}

func (c *Chooser) mayActivate() bool {
	return c.self.Turn.Activations < c.e.Fight().Rules.Combat.Activations
}

// wasted reports whether a Talent would add to a hit that drops its target anyway, or helps melee while none is made.
func (c *Chooser) wasted(x *action, target combat.ID) bool {
	switch x.effect {
	case guild.AddsDamage, guild.AddsMeleeDamage, guild.Ambushes, guild.RerollsDamage, guild.HardensFists,
		guild.Trips, guild.Pushes, guild.Grappling:
	default:
		return false
	}
	if target == combat.Nobody {
		target = c.target(c.enemies())
	}
	if target == combat.Nobody {
		return true
	}
	f, needsMelee := c.e.Fighter(target), x.effect == guild.AddsMeleeDamage || x.effect == guild.HardensFists
	return c.profiles[target].minions || f.HP+f.TempHP <= c.profile.weapon.Damage.Min() ||
		x.effect == guild.Trips && f.Has(guild.Prone) ||
		needsMelee && c.onMap() && !c.inReach(target, c.e.Reach(c.id).Melee)
}
