package combat

import (
	"slices"

	"guildhall/core/guild"
)

func (e *Engine) endTurn(*Command) {
	id := e.s.Active
	if id == Nobody {
		e.nextTurn()
		return
	}
	f := e.Fighter(id)
	if f.Status == Dying {
		e.rollToStopDying(id)
	}
	if !f.Present() || !f.HasAny(guild.SaveEnds) {
		e.closeTurn(id)
		return
	}
	e.push(task{Kind: taskCloseTurn, Who: id})
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Condition.Is(guild.SaveEnds) {
			save := e.saveAgainst(x.Talent, x.Force, id, Nobody)
			save.Consequence, save.Inflicts = thenShake, x.Condition
			e.push(save)
		}
	}
}

func (e *Engine) closeTurn(id ID) {
	e.expire(id, true)
	if len(e.abilities) == 0 || !e.IsHero(id) || e.Fighter(id).Status != InPlay || !e.afterHero(id) {
		e.nextTurn()
	}
}

// nextTurn goes back to a turn that was interrupted, or on to the first in the order who has not gone this round.
// It keeps no position in the order, so the GM can rearrange the order in mid-round.
func (e *Engine) nextTurn() {
	s := &e.s
	s.Active = Nobody
	for len(s.Interrupted) > 0 {
		id := s.Interrupted[len(s.Interrupted)-1]
		s.Interrupted = s.Interrupted[:len(s.Interrupted)-1]
		if e.Fighter(id).Present() {
			s.Active = id
			e.emit(Event{Kind: Resumed, Who: id})
			return
		}
		e.expire(id, true)
	}
	fighters, round := s.Fighters, s.Round
	for _, id := range s.Order {
		switch f := &fighters[id-1]; {
		case f.Went >= round:
		case f.takesTurns():
			e.beginTurn(id)
			return
		default:
			f.Went = s.Round
			e.expire(id, true)
		}
	}
	if e.anyone((*Fighter).takesTurns) {
		if e.push(task{Kind: taskNextRound}); e.hasPrompts() {
			e.push(task{Kind: taskCloseRound})
		}
		e.regroup()
	}
}

func (e *Engine) nextRound() {
	e.s.Round++
	e.emit(Event{Kind: RoundBegan, Amount: e.s.Round})
	if e.hasPrompts() {
		e.openRound()
	} else {
		e.nextTurn()
	}
}

func (e *Engine) beginTurn(id ID) {
	f := e.Fighter(id)
	e.s.Active, f.Went = id, e.s.Round
	if !e.Quiet {
		e.emit(Event{Kind: TurnBegan, Who: id})
	}
	if f.Began != e.s.Round {
		e.startOfTurn(id)
	}
}

// startOfTurn is the start of a combatant's turn. R10: the reaction returns now.
func (e *Engine) startOfTurn(id ID) {
	f := e.Fighter(id)
	f.Began, f.Turn, f.Holding = e.s.Round, Turn{Attack: f.Turn.Lent}, false
	e.expire(id, false)
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Kind == guild.Regenerates && f.Status == InPlay && f.HP < f.MaxHP:
			e.heal(x.Source, id, e.rollAmount(id, x.Talent, x.Force), e.talent(x.Talent).Name)
		case x.Kind == guild.AddsMovement:
			e.rollRun(id, x)
		}
	}
	if x := f.condition(guild.Stunned); x != nil {
		f.Turn.Lost = true
		e.emit(Event{Kind: TurnLost, Who: id})
		if x.Until.Of == Nobody {
			e.endEffect(id, x)
		}
	}
	if e.s.Exposed = e.s.Exposed[:0]; !e.Plain {
		e.queueUnbidden(id)
	}
	e.enterHazards(id)
}

// queueUnbidden queues what abilities and morale do as a turn starts. They happen from last to first.
func (e *Engine) queueUnbidden(id ID) {
	e.trigger(id, guild.AsAura, Nobody)
	// Ongoing damage or a hazard may yet bring it to its breaking point.
	if e.block(id).Mind.CanBreak() && (len(e.abilities) > 0 || len(e.s.Map.Hazards()) > 0 || e.breaks(id)) {
		e.push(task{Kind: taskOffer, Question: AskMorale, Who: id})
	}
	if len(e.abilities) > 0 {
		e.enterAreas(id, true)
		e.takeOngoing(id)
	}
}

func (e *Engine) checkHold(c *Command) Refusal {
	if c.Actor != e.s.Active {
		return ErrNotActive
	}
	e.objectIf(!e.IsHero(c.Actor), ErrNotHero)
	e.objectIf(e.Fighter(c.Actor).Status == Dying, ErrHelpless)
	e.objectIf(e.Fighter(c.Actor).Turn.Lost, ErrTurnLost)
	e.objectIf(e.Fighter(c.Actor).Turn.Reaction, ErrReactionSpent)
	return allowed
}

func (e *Engine) hold(c *Command) {
	e.Fighter(c.Actor).Holding = true
	e.emit(Event{Kind: Held, Who: c.Actor})
	e.nextTurn()
}

func (e *Engine) checkInterrupt(c *Command) Refusal {
	if c.Actor == e.s.Active || slices.Contains(e.s.Interrupted, c.Actor) {
		return ErrHasTurn
	}
	f := e.Fighter(c.Actor)
	e.objectIf(!f.Holding, ErrNotHolding)
	e.objectIf(f.Turn.Reaction, ErrReactionSpent)
	return allowed
}

func (e *Engine) interrupt(c *Command) {
	f := e.Fighter(c.Actor)
	f.Holding, f.Turn.Reaction = false, true
	e.emit(Event{Kind: Resumed, Who: c.Actor, Whom: e.s.Active})
	if e.s.Active != Nobody {
		e.s.Interrupted = append(e.s.Interrupted, e.s.Active)
	}
	e.s.Active = c.Actor
}

func (e *Engine) checkGoFirst(c *Command) Refusal {
	switch active := e.s.Active; {
	case active == Nobody:
		return ErrNoActor
	case c.Actor == active || len(e.s.Interrupted) > 0:
		return ErrHasTurn
	case e.Fighter(c.Actor).Went >= e.s.Round:
		return ErrHasGone
	}
	e.objectIf(!e.fight.Advanced, ErrNotAdvanced)
	e.objectIf(!e.IsHero(c.Actor), ErrNotHero)
	e.objectIf(!e.IsHero(e.s.Active), ErrNotTurn)
	e.objectIf(!e.turnUnused(e.s.Active), ErrTurnUsed)
	return allowed
}

func (e *Engine) goFirst(c *Command) {
	e.Fighter(e.s.Active).Went--
	e.beginTurn(c.Actor)
}
