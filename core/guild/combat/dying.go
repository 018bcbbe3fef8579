package combat

import "guildhall/core/guild"

// beginDying stores no die. The hidden die (R14) is rolled when it is shown, which gives the same odds,
// leaves nothing for anyone to peek at, and lets a real die under a cup be typed in.
func (e *Engine) beginDying(id ID) {
	f := e.Fighter(id)
	f.Status, f.DyingCount, f.Holding = Dying, 0, false
	e.emit(Event{Kind: BeganDying, Whom: id})
	e.releaseOthers(id)
	e.endEffects(id, func(x *Effect) bool { return x.Kind == guild.Regenerates })
}

// rollToStopDying is the end of a dying Hero's turn.
func (e *Engine) rollToStopDying(id ID) {
	f, r := e.Fighter(id), &e.rules.Dying
	e.rolling(id, ForDying)
	roll := task{Natural: e.die(20, ""), TN: r.TN}
	roll.Total = roll.Natural + e.addTerm(FromScore, "Endurance", e.Bonus(id, ScoreEndurance))
	terms := e.takeTerms()
	e.addTerm(FromTN, "", r.TN)
	f.HP -= r.Bleed
	f.DyingCount = r.Count(f.DyingCount, roll.passed())
	e.emit(Event{Kind: DyingRolled, Whom: id, Terms: terms, Against: e.takeTerms(), Result: roll.result(),
		Amount: f.DyingCount, After: f.HP})
	switch {
	case f.DyingCount > r.Die:
		e.setStatus(id, Dead)
	case roll.passed():
		e.showDie(id)
	}
}

// showDie settles whether a Hero whose dying has stopped is stable at 0 HP, or dead.
func (e *Engine) showDie(id ID) {
	f := e.Fighter(id)
	e.rolling(id, ForHiddenDie)
	lives := e.die(e.rules.Dying.Die, "") >= f.DyingCount
	e.emit(Event{Kind: DieShown, Whom: id, Terms: e.takeTerms(), Amount: f.DyingCount, Result: resultOf(lives)})
	if !lives {
		e.setStatus(id, Dead)
		return
	}
	f.Status, f.HP, f.DyingCount = InPlay, 0, 0
}

func (e *Engine) checkFirstAid(c *Command) Refusal {
	if e.Fighter(c.Target).Status != Dying {
		return ErrNotDying
	}
	e.requireAction(c.Actor, guild.MoveAction)
	e.objectIf(e.s.Phase == Fighting && !e.beside(c.Actor, c.Target), ErrNotAdjacent)
	return allowed
}

func (e *Engine) firstAid(c *Command) {
	e.spend(c.Actor, guild.MoveAction)
	e.heal(c.Actor, c.Target, 0, "")
}

func (e *Engine) checkFinish(c *Command) Refusal {
	if c.Status != InPlay && c.Status != Fled && c.Status != Surrendered {
		return ErrMalformed
	}
	if e.s.Phase == Finished {
		return ErrFinished
	}
	return allowed
}

// finish has the dying roll it out. Each round, every ally on its feet gives first aid to the one worst off,
// and the rest take a turn of dying. A Hero at 0 HP has the move action for first aid, unless the foes have won.
func (e *Engine) finish(c *Command) {
	for id := range e.IDs {
		if f := e.Fighter(id); c.Status != InPlay && f.Side == Foes && f.Status == InPlay {
			e.setStatus(id, c.Status)
		}
	}
	e.settleObjective()
	s, defeated := &e.s, e.Outcome() == Lost && e.anyAble(Foes)
	s.Phase, s.Active, s.Interrupted = Finished, Nobody, s.Interrupted[:0]
	e.emit(Event{Kind: FightEnded, Amount: s.Round})
	for id := range e.IDs {
		f := e.Fighter(id)
		f.Turn, f.Holding = Turn{}, false
	}
	for e.worstOff(Party) != Nobody || e.worstOff(Foes) != Nobody || e.worstOff(Bystanders) != Nobody {
		helpers := e.emptyIDs()
		for id := range e.IDs {
			if f := e.Fighter(id); f.Able() || f.Status == InPlay && !defeated {
				helpers = append(helpers, id)
			}
		}
		for _, helper := range helpers {
			if patient := e.worstOff(e.Fighter(helper).Side); patient != Nobody {
				e.heal(helper, patient, 0, "")
			}
		}
		for id := range e.IDs {
			if e.Fighter(id).Status == Dying {
				e.rollToStopDying(id)
			}
		}
	}
}

func (e *Engine) anyAble(side Side) bool {
	return e.anyone(func(f *Fighter) bool { return f.Side == side && f.Able() })
}

func (e *Engine) worstOff(side Side) ID {
	worst := Nobody
	for id := range e.IDs {
		f := e.Fighter(id)
		if f.Status == Dying && f.Side == side && (worst == Nobody || f.DyingCount > e.Fighter(worst).DyingCount) {
			worst = id
		}
	}
	return worst
}
