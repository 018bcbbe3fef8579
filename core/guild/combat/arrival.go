package combat

// IsDue reports whether what an Awaited combatant waits for has come about.
func (e *Engine) IsDue(id ID) bool {
	t := e.Timing(id)
	return t.When == InRound && e.s.Round >= t.Round || t.When == AfterFall && e.hasFallen(t.After)
}

// foesOnTheirWay reports whether any foes will arrive without anyone else having to fall.
func (e *Engine) foesOnTheirWay() bool {
	for id := range e.IDs {
		if f := e.Fighter(id); f.Status == Awaited && f.Side == Foes && (e.Timing(id).When == InRound || e.IsDue(id)) {
			return true
		}
	}
	return false
}

// nextToArrive is one whose time has come, or Nobody. Foes who wait for a fall come anyway once nobody is left to
// bring it about.
func (e *Engine) nextToArrive() ID {
	stranded := Nobody
	for id := range e.IDs {
		switch f := e.Fighter(id); {
		case f.Status != Awaited:
		case f.PutOff <= e.s.Round && e.IsDue(id):
			return id
		case f.Side == Foes && (stranded == Nobody || e.Timing(stranded).After == f.Squad):
			stranded = id
		}
	}
	if stranded == Nobody || e.Fighter(stranded).PutOff > e.s.Round || e.anyAble(Foes) || e.foesOnTheirWay() {
		return Nobody
	}
	return stranded
}

// arrive puts a combatant on its square or the nearest that is free, and in the order as any latecomer is.
func (e *Engine) arrive(id ID) {
	f := e.Fighter(id)
	if f.Status, f.Went, f.PutOff = InPlay, 0, 0; e.s.Map != nil {
		e.placeNear(id, f.At)
	}
	e.emit(Event{Kind: Arrived, Whom: id, At: e.eventSquare(f.At)})
	if e.matchStatus(id); e.s.Phase == Fighting {
		e.joinOrder(id)
	}
}

func (e *Engine) checkBringIn(c *Command) Refusal {
	for id := range c.targets {
		if !e.Fighter(id).Waiting() {
			return ErrNotWaiting
		}
	}
	return allowed
}

func (e *Engine) bringIn(c *Command) {
	for id := range c.targets {
		e.endWait(id)
	}
}

func (e *Engine) endWait(id ID) {
	if e.Fighter(id).Status == Awaited {
		e.arrive(id)
	} else {
		e.wake(id)
	}
}
