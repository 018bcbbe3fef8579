package combat

import (
	"slices"

	"guildhall/core/guild"
)

const wholeMovement = 100 // percent

// slowed is what is left of a distance after the worst slowing.
func (e *Engine) slowed(id ID, feet int) int {
	f, worst := e.Fighter(id), 0
	for i := range f.Effects {
		if x := &f.Effects[i]; !x.isTalent() && x.Condition.Modifiers(e.rules).Slow > 0 {
			worst = max(worst, x.Value)
		}
	}
	return feet * max(wholeMovement-worst, 0) / wholeMovement
}

// FlySpeed is 0 for one who cannot fly.
func (e *Engine) FlySpeed(id ID) int {
	if x := e.Fighter(id).using(guild.Flies); x != nil {
		return max(x.Value, e.block(id).Fly)
	}
	return e.block(id).Fly
}

// FeetLeft is the movement left this turn, with a sprint if one has been or is about to be made.
func (e *Engine) FeetLeft(id ID, sprint, flying bool) int {
	t, speed := &e.Fighter(id).Turn, e.speed(id)
	if flying {
		speed = max(e.FlySpeed(id), 0)
	}
	feet := 0
	if !t.Move {
		feet = speed + t.Run
	}
	if (sprint || t.Sprint) && speed > 0 {
		feet += e.rules.Sprint
	}
	if t.Halted {
		return 0
	}
	return max(e.slowed(id, feet)-t.Feet, 0)
}

// requireMobile objects unless a combatant could move now. A Hero at 0 HP can.
func (e *Engine) requireMobile(id ID) {
	f := e.Fighter(id)
	e.objectIf(f.Status != InPlay, ErrHelpless)
	if e.s.Phase == Fighting {
		e.objectIf(id != e.s.Active, ErrNotTurn)
		e.objectIf(f.Turn.Lost, ErrTurnLost)
		e.objectIf(f.Has(guild.Grappled), ErrGrappled)
	}
}

func (e *Engine) requireFeet(id ID, feet int, sprint, flying bool) {
	e.requireMobile(id)
	e.objectIf(e.s.Phase == Fighting && feet > e.FeetLeft(id, sprint, flying), ErrTooFar)
}

func (e *Engine) spendFeet(id ID, feet int) {
	if e.s.Phase == Fighting {
		e.Fighter(id).Turn.Feet += feet
	}
}

func (e *Engine) rollRun(id ID, x *Effect) {
	e.Fighter(id).Turn.Run += e.rollAmount(id, x.Talent, x.Force)
	e.emit(Event{Kind: AmountRolled, Who: id, Name: e.talent(x.Talent).Name, Terms: e.takeTerms()})
}

// ranFlatOut reports whether a combatant has made a full move with Run since its turn began.
func (e *Engine) ranFlatOut(id ID) bool {
	t := &e.Fighter(id).Turn
	return t.Run > 0 && t.Feet >= e.block(id).Speed
}

func (e *Engine) checkMove(c *Command) Refusal {
	f, feet := e.Fighter(c.Actor), c.Amount
	if feet < 0 {
		return ErrMalformed
	}
	e.requireMobile(c.Actor)
	if c.At != nil {
		if r := e.checkSquare(c.Actor, c.At); r != allowed {
			return r
		}
		if !e.findPath(c) {
			return ErrNoWay
		}
		feet = e.feet
		if x := f.condition(guild.Goaded); x != nil {
			here, goader := e.Footprint(c.Actor), e.Footprint(x.Source)
			e.objectIf(here.Moved(*c.At).Distance(goader) > here.Distance(goader), ErrGoaded)
		}
	}
	if c.Sprint = c.Sprint && !f.Turn.Sprint; c.Sprint {
		e.requireAction(c.Actor, guild.AttackAction)
	}
	e.objectIf(c.Flying && e.FlySpeed(c.Actor) <= 0, ErrCannotFly)
	e.objectIf(feet > 0 && f.Has(guild.Prone), ErrProne)
	e.requireFeet(c.Actor, feet, c.Sprint, c.Flying)
	return allowed
}

func (e *Engine) move(c *Command) {
	f := e.Fighter(c.Actor)
	if c.Sprint && e.s.Phase == Fighting {
		f.Turn.Attack, f.Turn.Sprint = true, true
		e.emit(Event{Kind: Sprinted, Who: c.Actor})
	}
	t := task{Kind: taskWalk, Who: c.Actor, At: f.At, Flying: c.Flying, Plain: e.ProvokesNobody(c.Actor)}
	if c.At != nil {
		e.s.Path = append(e.s.Path[:0], e.cells...)
		e.walk(&t)
		return
	}
	t.Total, t.Stage = c.Amount, stageProvoked
	e.push(t)
	if t.Plain {
		return
	}
	first := len(e.s.Agenda)
	for id := range c.targets {
		if id != c.Actor {
			e.push(task{Kind: taskOffer, Question: AskThreat, Who: id, Whom: c.Actor})
		}
	}
	slices.Reverse(e.s.Agenda[first:])
	if first == len(e.s.Agenda) {
		e.topTask().Stage = stageRoll
	}
}

func (e *Engine) checkStep(c *Command) Refusal {
	f := e.Fighter(c.Actor)
	e.requireAction(c.Actor, guild.NoAction)
	if e.s.Map != nil {
		if r := e.checkSquare(c.Actor, c.At); r != allowed {
			return r
		}
		at := e.aloft(c.Actor)
		if !e.s.Map.CanStep(at, *c.At) || e.walled(at.Moved(*c.At)) {
			return ErrNoWay
		}
		e.objectIf(e.s.Map.Slows(at, *c.At), ErrSlowGround)
	}
	e.objectIf(f.Turn.Step, ErrStepSpent)
	e.objectIf(f.Has(guild.Prone), ErrProne)
	e.objectIf(f.Turn.Halted || e.slowed(c.Actor, max(e.speed(c.Actor), e.FlySpeed(c.Actor))) <= 0, ErrTooFar)
	return allowed
}

func (e *Engine) step(c *Command) {
	e.Fighter(c.Actor).Turn.Step = e.s.Phase == Fighting
	if e.s.Map == nil {
		e.emit(Event{Kind: Stepped, Who: c.Actor})
		return
	}
	e.emit(Event{Kind: Stepped, Who: c.Actor, At: e.eventSquare(*c.At)})
	e.moveToken(c.Actor, *c.At)
	e.enterZones(c.Actor)
}

func (e *Engine) checkStand(c *Command) Refusal {
	if !e.Fighter(c.Actor).Has(guild.Prone) {
		return ErrNotProne
	}
	e.requireFeet(c.Actor, e.rules.Stand, false, false)
	return allowed
}

func (e *Engine) stand(c *Command) {
	e.spendFeet(c.Actor, e.rules.Stand)
	e.endEffect(c.Actor, e.Fighter(c.Actor).condition(guild.Prone))
}
