package combat

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

func (e *Engine) checkJoin(c *Command) Refusal {
	a := c.Arrival
	switch {
	case a == nil || c.Index >= len(e.kits) || a.Side > Bystanders || (a.Minions > 0) != e.kits[c.Index].Minions,
		min(a.Count, a.Minions, a.TempHP, a.Patches, a.Grenades) < 0 || a.Minions > MaxFighters || a.HP != nil && !within(*a.HP, dice.MaxBonus):
		return ErrMalformed
	case max(a.Count, 1) > MaxFighters-len(e.s.Fighters)-len(a.Escorts):
		return ErrFull
	}
	for _, x := range a.Escorts {
		if !upTo(x.Block, len(e.kits)-1) || e.kits[x.Block].Minions || x.HP != nil && !within(*x.HP, dice.MaxBonus) {
			return ErrMalformed
		}
	}
	return allowed
}

func (e *Engine) join(c *Command) {
	e.admit(c.Index, c.Arrival)
	beside := []grid.Cell{e.s.Fighters[len(e.s.Fighters)-1].At}
	for _, x := range c.Arrival.Escorts {
		e.admit(x.Block, &Arrival{Side: c.Arrival.Side, Hidden: c.Arrival.Hidden, HP: x.HP, At: beside})
	}
}

func (e *Engine) admit(block int, a *Arrival) {
	k := e.kits[block]
	for n := range max(a.Count, 1) {
		f := Fighter{Block: block, Number: e.lastNumber(k) + 1, Side: a.Side, Hidden: a.Hidden, MaxHP: max(k.MaxHP, 1),
			Energy: max(k.MaxEnergy, 0), TempHP: a.TempHP, Patches: a.Patches, Grenades: a.Grenades}
		if f.HP = f.MaxHP; k.Minions {
			f.HP, f.MaxHP, f.Energy, f.TempHP = a.Minions, a.Minions, 0, 0
		} else if a.HP != nil {
			f.HP = min(*a.HP, f.MaxHP)
		}
		if a.Energy != nil {
			f.Energy = min(max(*a.Energy, 0), f.Energy)
		}
		if !k.hero {
			f.HP = max(f.HP, 0)
		}
		if k.Hover {
			f.Effects = []Effect{{Condition: guild.Hovering}}
		}
		e.s.Fighters = append(e.s.Fighters, f)
		id := ID(len(e.s.Fighters))
		e.s.Order = append(e.s.Order, id)
		e.rearm(id)
		if e.s.Map != nil {
			at := e.musteringSquare(a.Side)
			if len(a.At) > 0 {
				at = a.At[min(n, len(a.At)-1)]
			}
			e.settleNear(id, at)
		}
		e.emit(Event{Kind: Joined, Whom: id, Side: a.Side})
		e.matchStatus(id)
		for _, carried := range a.Carried {
			e.renewCarried(id, carried)
		}
		if e.s.Phase == Fighting {
			e.joinOrder(id)
		}
	}
}

// renewCarried prefers the combatant's own Talent to a friend's, and leaves out one that nobody here has.
func (e *Engine) renewCarried(id ID, carried Carried) {
	ref := TalentRef(1 + slices.IndexFunc(e.talents, func(t *talent) bool { return t.ID == carried.Talent && !t.permanent }))
	for _, own := range e.kit(id).talents {
		if e.talent(own).ID == carried.Talent {
			ref = own
		}
	}
	if ref == 0 || !e.talent(ref).carries() || e.kit(id).Minions {
		return
	}
	t, mode := e.talent(ref), guild.AnyMode
	if t.Group == guild.CombatTalent {
		mode = guild.Sustained
	}
	e.bestow(id, id, ref, min(max(carried.Force, t.MinForce), t.MaxForce), mode)
}

// joinOrder seats a latecomer, who waits for the next round if its place has gone by.
func (e *Engine) joinOrder(id ID) {
	e.rollInitiative(id)
	e.placeInOrder(id)
	current := e.s.Active
	if len(e.s.Interrupted) > 0 {
		current = e.s.Interrupted[0]
	}
	if slices.Index(e.s.Order, id) < slices.Index(e.s.Order, current) {
		e.Fighter(id).Went = e.s.Round
	}
}

// musteringSquare is where a side gathers: the party to the left, and others to the right.
func (e *Engine) musteringSquare(side Side) grid.Cell {
	w, h := e.s.Map.Size()
	if side == Party {
		return grid.Cell{X: w / 4, Y: h / 2}
	}
	return grid.Cell{X: w - 1 - w/4, Y: h / 2}
}

func (e *Engine) checkLeave(c *Command) Refusal {
	if c.Status == Dying || c.Status == Merged {
		return ErrMalformed
	}
	return allowed
}

func (e *Engine) leave(c *Command) {
	e.s.Pending = Decision{}
	for id := range c.targets {
		f, back := e.Fighter(id), c.Status == InPlay
		if back && e.IsHero(id) {
			f.HP, f.Clock = max(f.HP, 0), 0
		} else if back {
			f.HP = max(f.HP, 1)
		}
		if back && e.s.Map != nil {
			e.settleNear(id, f.At)
		}
		e.setStatus(id, c.Status)
	}
	if active := e.s.Active; active != Nobody && !e.Fighter(active).Present() && (active == c.Target || slices.Contains(c.Targets, active)) {
		e.closeTurn(active)
	}
}

func (e *Engine) checkRestat(c *Command) Refusal {
	if c.Index >= len(e.kits) || e.kits[c.Index].Minions != e.kit(c.Target).Minions {
		return ErrMalformed
	}
	return allowed
}

// restat keeps the wounds and the Energy spent. Effects that point into the old block end, or move to the new one.
func (e *Engine) restat(c *Command) {
	f, old, k := e.Fighter(c.Target), e.kit(c.Target), e.kits[c.Index]
	e.liftAll(c.Target, func(x *Effect) bool {
		return x.Permanent || x.Kind == guild.Shapeshifts || x.Condition.Is(guild.OfOneThing)
	})
	for i := range f.Effects {
		x := &f.Effects[i]
		for _, ref := range k.talents {
			if x.Source == c.Target && x.Talent != 0 && e.talent(ref).Effect.Kind == x.Kind && e.talent(ref).ID == e.talent(x.Talent).ID &&
				x.Force >= e.talent(ref).MinForce && x.Force <= e.talent(ref).MaxForce {
				x.Talent = ref
			}
		}
	}
	if k.title != old.title {
		f.Number, f.Seen = e.lastNumber(k)+1, 0 // the players have yet to see it under this name
	}
	f.Block, f.Turn.Routine = c.Index, 0
	if !k.Minions {
		most := max(k.MaxHP+f.MaxHP-max(old.MaxHP, 1), 1) // keeping what the GM has added or taken away
		if f.HP > 0 {
			f.HP = max(f.HP+most-f.MaxHP, 1)
		}
		f.MaxHP, f.Energy = most, max(f.Energy+k.MaxEnergy-old.MaxEnergy, 0)
	}
	if !k.hero && f.HP <= 0 && f.Present() {
		f.HP = 0
		e.setStatus(c.Target, Out)
	}
	e.rearm(c.Target)
	if e.s.Map != nil && k.squares != old.squares {
		e.settleNear(c.Target, f.At)
	}
	e.emit(Event{Kind: Restatted, Whom: c.Target})
	if e.s.Phase == Fighting {
		e.switchOnPermanents(c.Target)
	}
}
