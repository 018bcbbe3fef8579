package combat

import "guildhall/core/guild"

func (e *Engine) checkAim(c *Command, t *talent) Refusal {
	switch t.aim() {
	case AtFriends:
		return e.checkFriends(c, t)
	case AtFoe:
		return e.checkFoe(c, t)
	case AtArea:
		return e.checkTalentArea(c, t)
	case AtSquare:
		return e.checkTeleport(c, t)
	case AtWalls:
		return e.checkWalls(c)
	case AtEffect:
		return e.checkEndTalent(c)
	default:
		return e.checkSelf(c, t)
	}
}

func (e *Engine) checkFoe(c *Command, t *talent) Refusal {
	if r := e.checkRequirements(c, actorAndOther); r != allowed {
		return r
	}
	for id := range c.targets {
		if id != c.Target {
			return ErrOneTarget
		}
	}
	feet := t.Effect.Range
	if t.Price.Reach {
		feet = e.rules.Ranges[len(e.rules.Ranges)-1]
	} else if feet == 0 {
		feet = guild.LineOfSight
	}
	e.object(e.checkReach(c.Actor, c.Target, feet))
	e.objectIf(e.Fighter(c.Actor).Has(guild.Goaded), ErrGoaded)
	return allowed
}

// talentRoll is the d20 that a Talent is turned on a foe with: a test against Ego (R7) for Goad and Mind Read,
// and otherwise a strike.
func (e *Engine) talentRoll(c *Command, t *talent) task {
	roll := task{Who: c.Actor, Whom: c.Target, Talent: c.Talent, Force: c.Force}
	switch t.Effect.Kind {
	case guild.Goads:
		roll.Consequence, roll.Score = thenGoad, ScoreInfluence
	case guild.Probes:
		roll.Consequence, roll.Score = thenProbe, ScoreRanged
	default:
		far := !e.beside(c.Actor, c.Target) || e.s.Map == nil && c.Reach > 0
		roll.Ranged = t.Effect.Kind == guild.Hobbles || t.Effect.Kind == guild.Teleports && far
		if c.At != nil {
			roll.At = *c.At
		}
		e.applyPosition(&roll, c)
		// The penalty for point blank is a weapon's.
		roll.Adjacent, roll.With = roll.Adjacent && !far, roll.With.Without(FromPointBlank)
		return roll
	}
	roll.Kind, roll.Name, roll.Bonus, roll.TN = taskTest, t.Name, c.Bonus, e.resistTN(c.Target, ScoreEgo)
	return roll
}

func (e *Engine) useOnFoe(c *Command, t *talent) {
	if t.Effect.Kind == guild.Goads && c.Mode == guild.Sustained && !e.goadsAgain(c, t) {
		e.putToWork(c.Actor, c.Actor, c.Talent, c.Force, c.Mode)
	}
	roll := e.talentRoll(c, t)
	// Whatever Ego resists is an attack.
	e.revealAttacker(c.Actor)
	e.noteAttackOn(c.Target)
	e.push(roll)
}

// applyTalentHit is what a Talent's hit does.
func (e *Engine) applyTalentHit(t *task) {
	talent := e.talent(t.Talent)
	x := Effect{Source: t.Who, Talent: t.Talent, Force: t.Force, Until: e.expiry(t.Who, talent, t.Force, guild.AnyMode)}
	switch talent.Effect.Kind {
	case guild.Compels:
		x.Condition = guild.Compelled
		e.setCondition(t.Whom, x)
	case guild.Hobbles:
		x.Condition, x.Value = guild.Slowed, e.rollAmount(t.Who, t.Talent, t.Force)
		e.takeTerms()
		e.slow(t.Whom, x)
	default:
		e.teleportTo(t.Whom, t.At)
	}
}

// slow keeps the worse of two slowings.
func (e *Engine) slow(id ID, x Effect) {
	if old := e.Fighter(id).condition(guild.Slowed); old == nil || old.Value <= x.Value {
		e.setCondition(id, x)
	}
}

func (e *Engine) checkEndTalent(c *Command) Refusal {
	if c.Target == Nobody {
		return ErrNoTarget
	}
	if e.checkLift(c) != allowed || e.Fighter(c.Target).Effects[c.Index].Talent == 0 {
		return ErrNoEffect
	}
	e.objectIf(e.Fighter(c.Target).Effects[c.Index].Force >= c.Force, ErrNotLower)
	e.objectIf(!e.sees(c.Actor, c.Target), ErrNoSight)
	return allowed
}
