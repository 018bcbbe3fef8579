package combat

import (
	"cmp"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

func (e *Engine) note(c *Command) { e.emit(Event{Kind: Noted, Name: c.Text}) }

func (e *Engine) checkAmount(c *Command) Refusal {
	if c.Amount < 0 {
		return ErrMalformed
	}
	return allowed
}

func (e *Engine) gmDamage(c *Command) {
	for id := range c.targets {
		if e.block(id).Minions {
			// A hit kills one, whatever its damage.
			e.killMinions(c.Actor, id, min(c.Amount, 1))
		} else {
			e.hurt(c.Actor, id, e.addTerm(FromRoll, "", c.Amount), false)
		}
	}
}

func (e *Engine) checkHeal(c *Command) Refusal {
	for id := range c.targets {
		if e.block(id).Minions {
			return ErrMinions
		}
		if e.Fighter(id).Status > Out {
			return ErrGone
		}
	}
	return e.checkAmount(c)
}

func (e *Engine) gmHeal(c *Command) {
	for id := range c.targets {
		e.heal(c.Actor, id, c.Amount, "")
		if f := e.Fighter(id); f.Status == Out && f.HP > 0 {
			e.setStatus(id, InPlay)
		}
	}
}

func (e *Engine) checkSet(c *Command) Refusal {
	switch c.Field {
	case FieldHP:
	case FieldDefense, FieldToHit, FieldInitiative:
		if !within(c.Amount, guild.MaxScore) {
			return ErrMalformed
		}
	default:
		if c.Amount < 0 || c.Amount == 0 && c.Field == FieldMaxHP {
			return ErrMalformed
		}
	}
	return allowed
}

func (f *Fighter) field(which Field) *int {
	return [...]*int{
		FieldHP: &f.HP, FieldMaxHP: &f.MaxHP, FieldTempHP: &f.TempHP, FieldEnergy: &f.Energy,
		FieldDefense: &f.DefenseShift, FieldToHit: &f.HitShift, FieldInitiative: &f.Initiative,
		FieldPatches: &f.Patches, FieldGrenades: &f.Grenades}[which]
}

func (e *Engine) set(c *Command) {
	for id := range c.targets {
		f, to := e.Fighter(id), c.Amount
		field := f.field(c.Field)
		was := *field
		if c.Field == FieldDefense {
			was = e.Defense(id)
		} else if c.Field == FieldHP && !e.IsHero(id) {
			to = max(to, 0)
		}
		*field += to - was
		e.emit(Event{Kind: Changed, Whom: id, Field: c.Field, Amount: was, After: to})
		switch c.Field {
		case FieldHP:
			f.MaxHP = max(f.MaxHP, to)
			e.matchStatus(id)
			e.wounded(Nobody, id, was)
		case FieldMaxHP:
			// The wounds stay the same, but the change alone drops nobody.
			if f.HP > 0 {
				f.HP = max(f.HP+to-was, 1)
			}
		case FieldInitiative:
			e.placeInOrder(id)
		default:
		}
	}
}

// matchStatus brings the status into line with HP that the GM has set.
func (e *Engine) matchStatus(id ID) {
	switch f, hero := e.Fighter(id), e.IsHero(id); {
	case f.Status > Dead && f.Status != Merged:
	case f.HP > 0 || f.HP == 0 && hero:
		if f.DyingCount = 0; f.Status != InPlay {
			e.setStatus(id, InPlay)
		}
		if f.HP == 0 {
			e.releaseOthers(id)
		}
	case f.Status != InPlay:
	case hero:
		e.beginDying(id)
	default:
		e.setStatus(id, Out)
	}
}

func (x *Imposed) wellFormed() bool {
	return x.Condition.Is(guild.Imposable) && (x.Condition != guild.CustomCondition || x.Name != "") &&
		upTo(x.Turns, dice.MaxBonus) && within(x.Defense, guild.MaxScore) && within(x.ToHit, guild.MaxScore)
}

func (e *Engine) checkImpose(c *Command) Refusal {
	x := c.Imposed
	if x == nil || !x.wellFormed() || !e.existsOrNobody(x.Of) || !e.existsOrNobody(x.By) {
		return ErrMalformed
	}
	for id := range c.targets {
		if x.Condition == guild.Disarmed && e.weapon(id, e.Fighter(id).Wielding).Unarmed {
			return ErrNothingToDrop
		}
		if x.Condition == guild.Grappled && id == x.By {
			return ErrSelf
		}
	}
	return allowed
}

func (e *Engine) impose(c *Command) {
	given := c.Imposed
	for id := range c.targets {
		x := e.newCondition(given.Condition, given.By)
		if given.Turns > 0 {
			x.Until = e.until(cmp.Or(given.Of, id), given.Turns, given.End)
		}
		switch x.Condition {
		case guild.CustomCondition:
			x.Name, x.Defense, x.ToHit = given.Name, given.Defense, given.ToHit
			e.Fighter(id).discard(func(old Effect) bool { return old.Condition == x.Condition && old.Name == x.Name })
			e.addEffect(id, x)
		case guild.Disarmed:
			e.disarm(id, x.Source, x.Until)
		default:
			e.setCondition(id, x)
		}
	}
}

func (e *Engine) checkLift(c *Command) Refusal {
	if c.Index >= len(e.Fighter(c.Target).Effects) {
		return ErrNoEffect
	}
	return allowed
}

func (e *Engine) endChosenEffect(c *Command) {
	e.endEffect(c.Target, &e.Fighter(c.Target).Effects[c.Index])
}

// checkPlace lets the GM put anyone in a pit or in deep water.
func (e *Engine) checkPlace(c *Command) Refusal {
	return e.checkRoom(c.Target, overGaps(e.Footprint(c.Target)), c.At)
}

func overGaps(f grid.Footprint) grid.Footprint {
	f.Flies = true
	return f
}

func (e *Engine) place(c *Command) {
	e.emit(Event{Kind: Placed, Whom: c.Target, At: e.eventSquare(*c.At)})
	e.moveToken(c.Target, *c.At)
}

func (e *Engine) checkReorder(*Command) Refusal {
	if e.s.Phase == Preparing {
		return ErrNotStarted
	}
	return allowed
}

// reorder also gives the mover its new neighbour's initiative, so that the numbers still read in order.
func (e *Engine) reorder(c *Command) {
	others := slices.DeleteFunc(e.TurnOrder(), func(id ID) bool { return id == c.Target })
	if len(others) == 0 {
		return
	}
	place := min(c.Index, len(others))
	order := slices.DeleteFunc(e.s.Order, func(id ID) bool { return id == c.Target })
	at, neighbour := len(order), others[max(place-1, 0)]
	if place < len(others) {
		at = slices.Index(order, others[place])
	}
	e.s.Order = slices.Insert(order, at, c.Target)
	e.Fighter(c.Target).Initiative = e.Fighter(neighbour).Initiative
	e.emit(Event{Kind: Reordered, Whom: c.Target, After: place + 1})
}

func (e *Engine) hide(c *Command) {
	kind := Revealed
	if c.Kind == Hide {
		kind = Concealed
	}
	for id := range c.targets {
		f := e.Fighter(id)
		f.Hidden = c.Kind == Hide
		f.Revealed = !f.Hidden && !e.inPlainSight(id)
		e.emit(Event{Kind: kind, Whom: id})
	}
}

func (e *Engine) changeSide(c *Command) {
	for id := range c.targets {
		e.Fighter(id).Side = c.Side
		e.emit(Event{Kind: SideChanged, Whom: id, Side: c.Side})
	}
}

// redraw finds a square for everyone whom the new map leaves without one.
func (e *Engine) redraw(c *Command) {
	fresh := e.s.Map == nil
	e.s.Map = c.Map.Clone()
	e.emit(Event{Kind: Redrawn})
	if c.Map == nil {
		e.s.Explored, e.s.Remembered = grid.Region{}, nil
		return
	}
	for id := range e.IDs {
		switch f := e.Fighter(id); {
		case fresh && f.At == grid.Cell{}:
			e.placeNear(id, e.startingSquare(f.Side))
		case !c.Map.Fits(overGaps(e.Footprint(id))):
			e.placeNear(id, f.At)
		}
	}
}
