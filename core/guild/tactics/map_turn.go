package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// actOnMap picks the next step of a sensible turn on a map: care for one's own side, the objective, the attack with the
// move that it needs, and then a use for the movement that is left.
func (c *Chooser) actOnMap() bool {
	f := c.self
	if len(f.Effects) > 0 && (f.Has(guild.Prone) && c.try(combat.Stand, combat.Nobody) ||
		f.Has(guild.Disarmed) && f.HP > 0 && c.try(combat.PickUp, combat.Nobody)) {
		return true
	}
	if f.Side == combat.Party && c.rescue() {
		return true
	}
	fights := c.mayAttack()
	if !fights && f.Turn.Feet > 0 && f.HP > 0 && !c.strikesAndSteps() {
		return c.followUp()
	}
	if !fights && c.isAtGrips() {
		return !f.Turn.Move && (c.heal() || c.protectSelf())
	}
	c.rankEnemies()
	reach := c.e.Reach(c.id)
	if !f.Turn.Move && f.Turn.Feet == 0 && !c.profile.minions {
		// The move action is free for protection if there is no walk worth making.
		if c.heal() || f.HP > 0 && len(c.planned(asMove)) > 0 && c.hasNoUseForAMove(reach) && c.protectSelf() {
			return true
		}
	}
	switch {
	case len(c.ground.ranked) == 0 && c.e.Objective().Goal != combat.ReachPlace:
		return false
	case f.HP <= 0:
		return c.withdraw()
	case c.mustReachPlace() && c.headForPlace():
		return true
	case fights:
		return c.fightOnMap(reach)
	}
	return c.useSpareMovement(reach)
}

// isAtGrips reports whether the chooser has no wish to leave the enemy whom it has just fought.
func (c *Chooser) isAtGrips() bool {
	last, role := c.self.LastTarget, c.profile.role
	return last != combat.Nobody && c.self.HP > 0 && !c.profile.keepsAway && !c.profile.minions &&
		(role == "" || role == guild.Brute || role == guild.Boss) && c.e.Fighter(last).Able() && c.inReach(last, 1) &&
		!c.mustReachPlace()
}

func (c *Chooser) hasNoUseForAMove(reach combat.Reach) bool {
	wanted := c.wantedReach(reach)
	return c.anyInReach(c.ground.token, wanted) || c.nearestEnemy() > wanted+c.profile.stride+1
}

func (c *Chooser) nearestEnemy() (squares int) {
	squares = grid.MaxSide
	for i := range c.ground.ranked {
		squares = min(squares, c.ground.ranked[i].at.Distance(c.ground.token))
	}
	return squares
}

// wantedReach is that of the weapon that the chooser would rather use.
func (c *Chooser) wantedReach(reach combat.Reach) int {
	if c.profile.keepsAway || reach.Melee == 0 {
		return reach.Longest
	}
	return reach.Melee
}

// holdsGround is true of those whom the objective keeps from going to the enemy.
func (c *Chooser) holdsGround() bool {
	if c.self.Side != combat.Party {
		return false
	}
	goal := c.e.Objective().Goal
	return c.e.IsProtected(c.id) || goal == combat.ReachPlace && c.e.InPlace(c.id)
}

// fightOnMap is for one who has an attack to make.
func (c *Chooser) fightOnMap(reach combat.Reach) bool {
	turn, wanted := &c.self.Turn, c.wantedReach(reach)
	unmoved, fresh := turn.Feet == 0, !turn.Attack
	if fresh && unmoved && turn.Activations == 0 && c.strike(c.profile.output) {
		return true
	}
	target := c.targetFromHere(wanted)
	canHit := target != combat.Nobody
	switch {
	case c.e.IsProtected(c.id) && unmoved && c.withdraw():
		return true
	case c.holdsGround():
	case (unmoved || !canHit) && c.takePosition(wanted, canHit):
		return true
	case !canHit && fresh && c.extendReach(wanted):
		return true
	}
	output := c.profile.output
	if !canHit { // a second weapon will do when the first is out of reach
		wanted = reach.Longest
		if target = c.targetFromHere(wanted); target == combat.Nobody {
			output = 0
		}
		canHit = target != combat.Nobody
	}
	if fresh && turn.Activations == 0 &&
		(c.patch() || c.strengthenSelf() || (!unmoved || !canHit) && c.strike(output) || c.raiseCover(output)) {
		return true
	}
	switch {
	case canHit && (fresh && (c.aidAttack(target) || c.activate(target)) || c.attackFromHere(wanted)):
		return true
	case c.spot() || c.goad():
		return true
	case c.holdsGround() || c.self.Side == combat.Party && c.e.Objective().Goal == combat.HoldOut:
		return false
	}
	return c.approach(reach)
}

// strikesAndSteps is true of a skirmisher, who does not stay beside the one that it has struck.
func (c *Chooser) strikesAndSteps() bool {
	return c.profile.role == guild.Skirmisher && c.self.Turn.Attack && !c.self.Turn.Sprint && !c.self.Turn.Step
}

// useSpareMovement is for one with no attack left. Shooters get clear, and the others close in for the next turn.
func (c *Chooser) useSpareMovement(reach combat.Reach) bool {
	role := c.profile.role
	switch {
	case c.strikesAndSteps() && c.nearestEnemy() == 1:
		return c.stepAway()
	case c.self.Turn.Feet > 0 || c.holdsGround():
		return c.followUp()
	case c.profile.keepsAway || role == guild.Controller || role == guild.Support || role == guild.Sniper:
		return c.nearestEnemy() == 1 && c.stepAway()
	case role == guild.Skirmisher && c.self.Turn.Step || c.anyInReach(c.ground.token, reach.Melee):
		return false
	}
	return (c.self.Side != combat.Party || c.e.Objective().Goal != combat.HoldOut) && c.approach(reach)
}

// followUp is for one who has moved and has no attack left. It may have come to a lock.
func (c *Chooser) followUp() bool {
	if !c.self.Turn.Sprint || c.self.Turn.Skill {
		return false
	}
	if c.rankEnemies(); c.mustReachPlace() {
		return c.headForPlace()
	}
	reach := c.e.Reach(c.id)
	if c.self.Turn.Move || c.holdsGround() || c.anyInReach(c.ground.token, c.wantedReach(reach)) {
		return false
	}
	field, _ := c.wayToEnemy(reach.Longest)
	return field != nil && c.clearTheWay(field)
}
