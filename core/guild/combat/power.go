package combat

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat/grid"
)

func (e *Engine) checkAim(c *Command, t *talent) Refusal {
	switch t.aim() {
	case AtFriends:
		return e.checkFriends(c, t)
	case AtFoe:
		return e.checkFoe(c, t)
	case AtArea:
		return e.checkBlast(c, t)
	case AtSquare:
		return e.checkTeleport(c, t)
	case AtWalls:
		return e.checkWalls(c)
	case AtEffect:
		return e.checkDispel(c)
	default:
		return e.checkSelf(c, t)
	}
}

func (e *Engine) checkFoe(c *Command, t *talent) Refusal {
	if r := e.meets(c, aVictim); r != allowed {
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
	e.object(e.inReach(c.Actor, c.Target, feet))
	e.objectIf(e.Fighter(c.Actor).Has(Goaded), ErrGoaded)
	return allowed
}

// talentRoll is the d20 that a Talent is turned on a foe with: a test against Ego (R7) for Goad and Mind Read,
// and otherwise a strike.
func (e *Engine) talentRoll(c *Command, t *talent) task {
	roll := task{Who: c.Actor, Whom: c.Target, Talent: c.Talent, Force: c.Force}
	switch t.Effect.Kind {
	case guild.Goads:
		roll.Then, roll.Score = thenGoad, ScoreInfluence
	case guild.Probes:
		roll.Then, roll.Score = thenProbe, ScoreRanged
	default:
		far := !e.beside(c.Actor, c.Target) || e.s.Map == nil && c.Reach > 0
		roll.Ranged = t.Effect.Kind == guild.Hobbles || t.Effect.Kind == guild.Teleports && far
		if c.At != nil {
			roll.At = *c.At
		}
		e.situate(&roll, c)
		// The penalty for point blank is a weapon's.
		roll.Adjacent, roll.With = roll.Adjacent && !far, roll.With.Without(FromPointBlank)
		return roll
	}
	roll.Kind, roll.Name, roll.Bonus, roll.TN = taskTest, t.Name, c.Bonus, e.resistTN(c.Target, ScoreEgo)
	return roll
}

func (e *Engine) assail(c *Command, t *talent) {
	if t.Effect.Kind == guild.Goads && c.Mode == guild.Sustained && !e.regoads(c, t) {
		e.bestow(c.Actor, c.Actor, c.Talent, c.Force, c.Mode)
	}
	roll := e.talentRoll(c, t)
	// Whatever Ego resists is an attack.
	e.showSelf(c.Actor)
	e.push(roll)
}

// banishes reports whether a teleport sends a foe, who must be hit.
func (e *Engine) banishes(c *Command) bool {
	return c.Target != Nobody && e.Fighter(c.Target).Side.Opposes(e.Fighter(c.Actor).Side)
}

// takeHold is what a Talent's hit does.
func (e *Engine) takeHold(t *task) {
	talent := e.talent(t.Talent)
	x := Effect{Source: t.Who, Talent: t.Talent, Force: t.Force, Until: e.expiry(t.Who, talent, t.Force, guild.AnyMode)}
	switch talent.Effect.Kind {
	case guild.Compels:
		x.Condition = Compelled
		e.afflict(t.Whom, x)
	case guild.Hobbles:
		x.Condition, x.Value = Slowed, e.gauge(t.Who, t.Talent, t.Force)
		e.take()
		e.slow(t.Whom, x)
	default:
		e.send(t.Whom, t.At)
	}
}

// slow keeps the worse of two slowings.
func (e *Engine) slow(id ID, x Effect) {
	if old := e.Fighter(id).under(Slowed); old == nil || old.Value <= x.Value {
		e.afflict(id, x)
	}
}

func (e *Engine) checkTeleport(c *Command, t *talent) Refusal {
	traveller, feet := c.Actor, t.amounts[c.Force].Max()
	if c.Target != Nobody {
		if !t.Upgraded(c.Force) {
			return ErrNoSuchMode
		}
		traveller, feet = c.Target, t.Effect.Range
		e.object(e.inReach(c.Actor, c.Target, feet))
	}
	for _, id := range c.Targets {
		e.objectIf(!e.beside(traveller, id), ErrNotAdjacent)
		e.objectIf(e.Fighter(id).Side.Opposes(e.Fighter(c.Actor).Side), ErrUnwilling)
	}
	if e.s.Map == nil {
		return allowed
	}
	if r := e.checkSquare(traveller, c.At); r != allowed {
		return r
	}
	e.objectIf(e.Fighter(traveller).At.Distance(*c.At)*e.rules.Square > feet, ErrOutOfRange)
	return allowed
}

func (e *Engine) teleport(c *Command) {
	var to grid.Cell
	if c.At != nil {
		to = *c.At
	}
	if e.banishes(c) {
		e.assail(c, e.talent(c.Talent))
		return
	}
	if c.Target == Nobody {
		e.send(c.Actor, to)
	}
	for id := range c.targets {
		e.send(id, to)
	}
}

func (e *Engine) send(id ID, to grid.Cell) {
	if e.s.Map != nil {
		e.settleNear(id, to)
	}
	at := e.Fighter(id).At
	e.emit(Event{Kind: Teleported, Whom: id, At: e.spot(at)})
	e.part(id)
}

func (e *Engine) checkDispel(c *Command) Refusal {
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
