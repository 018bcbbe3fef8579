package combat

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

func (e *Engine) checkJoin(c *Command) Refusal {
	badHP := func(hp *int) bool { return hp != nil && !within(*hp, dice.MaxBonus) }
	a := c.Arrival
	switch {
	case a == nil || c.Index >= len(e.blocks) || a.Side > Bystanders || (a.Minions > 0) != e.blocks[c.Index].Minions,
		min(a.Count, a.Minions, a.TempHP, a.Patches, a.Grenades) < 0 || a.Minions > MaxFighters || badHP(a.HP),
		!upTo(int(a.Squad), len(e.fight.Squads)):
		return ErrMalformed
	case max(a.Count, 1) > MaxFighters-len(e.s.Fighters)-len(a.Escorts):
		return ErrFull
	}
	for _, x := range a.Escorts {
		if !upTo(x.Block, len(e.blocks)-1) || e.blocks[x.Block].Minions || badHP(x.HP) {
			return ErrMalformed
		}
	}
	return allowed
}

func (e *Engine) join(c *Command) {
	e.addFighters(c.Index, c.Arrival)
	beside := []grid.Cell{e.s.Fighters[len(e.s.Fighters)-1].At}
	for _, x := range c.Arrival.Escorts {
		e.addFighters(x.Block, &Arrival{Side: c.Arrival.Side, Hidden: c.Arrival.Hidden, HP: x.HP, At: beside})
	}
}

func (e *Engine) addFighters(block int, a *Arrival) {
	b := e.blocks[block]
	for n := range max(a.Count, 1) {
		f := Fighter{Block: block, Number: e.lastNumber(b.title) + 1, Side: a.Side, Hidden: a.Hidden,
			MaxHP:  max(b.MaxHP, 1),
			Energy: max(b.MaxEnergy, 0), TempHP: a.TempHP, Patches: a.Patches, Grenades: a.Grenades, Squad: a.Squad}
		if f.HP = f.MaxHP; b.Minions {
			f.HP, f.MaxHP, f.Energy, f.TempHP = a.Minions, a.Minions, 0, 0
		} else if a.HP != nil {
			f.HP = min(*a.HP, f.MaxHP)
		}
		if a.Energy != nil {
			f.Energy = min(max(*a.Energy, 0), f.Energy)
		}
		if !b.hero {
			f.HP = max(f.HP, 0)
		}
		if b.Hover {
			f.Effects = []Effect{{Condition: guild.Hovering}}
		}
		e.s.Fighters = append(e.s.Fighters, f)
		id := ID(len(e.s.Fighters))
		e.s.Order = append(e.s.Order, id)
		when := e.Timing(id).When
		if e.Fighter(id).Unaware = when.Wakes(); when.Arrives() {
			e.Fighter(id).Status = Awaited
		}
		e.wieldBest(id)
		if e.s.Map != nil {
			at := e.startingSquare(a.Side)
			if len(a.At) > 0 {
				at = a.At[min(n, len(a.At)-1)]
			}
			e.placeNear(id, at)
		}
		e.emit(Event{Kind: Joined, Whom: id, Side: a.Side})
		e.matchStatus(id)
		for _, carried := range a.Carried {
			e.renewCarried(id, carried)
		}
		if e.s.Phase == Fighting && !when.Arrives() {
			e.joinOrder(id)
		}
	}
}

// renewCarried prefers the combatant's own Talent to a friend's, and leaves out one that nobody here has.
func (e *Engine) renewCarried(id ID, carried Carried) {
	usable := func(t *talent) bool { return t.ID == carried.Talent && !t.permanent }
	ref := TalentRef(1 + slices.IndexFunc(e.talents, usable))
	for _, own := range e.block(id).talents {
		if e.talent(own).ID == carried.Talent {
			ref = own
		}
	}
	if ref == 0 || !e.talent(ref).carriesOver() || e.block(id).Minions {
		return
	}
	t, mode := e.talent(ref), guild.AnyMode
	if t.Group == guild.CombatTalent {
		mode = guild.Sustained
	}
	e.putToWork(id, id, ref, min(max(carried.Force, t.MinForce), t.MaxForce), mode)
}

// joinOrder puts a latecomer in the order. It waits for the next round if its place has gone by.
func (e *Engine) joinOrder(id ID) {
	e.rollInitiative(id)
	e.placeInOrder(id)
	current := e.s.Active
	if len(e.s.Interrupted) > 0 {
		current = e.s.Interrupted[0]
	}
	for _, other := range e.s.Order {
		if e.s.Active == Nobody && e.Fighter(other).Went == e.s.Round { // between turns
			current = other
		}
	}
	if slices.Index(e.s.Order, id) < slices.Index(e.s.Order, current) {
		e.Fighter(id).Went = e.s.Round
	}
}

// startingSquare is where a side gathers: the party to the left, and others to the right.
func (e *Engine) startingSquare(side Side) grid.Cell {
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
		if back && f.Status == Awaited {
			e.arrive(id)
			continue
		}
		if back && e.IsHero(id) {
			f.HP, f.DyingCount = max(f.HP, 0), 0
		} else if back {
			f.HP = max(f.HP, 1)
		}
		if back && e.s.Map != nil {
			e.placeNear(id, f.At)
		}
		e.setStatus(id, c.Status)
	}
	active := e.s.Active
	if (active == c.Target || slices.Contains(c.Targets, active)) && !e.Fighter(active).Present() {
		e.closeTurn(active)
	}
}

func (e *Engine) checkReplaceBlock(c *Command) Refusal {
	if c.Index >= len(e.blocks) || e.blocks[c.Index].Minions != e.block(c.Target).Minions {
		return ErrMalformed
	}
	return allowed
}

// replaceBlock keeps the wounds, and the Energy and uses spent. Effects of the old block end, or move to the new one.
func (e *Engine) replaceBlock(c *Command) {
	f, old, b := e.Fighter(c.Target), e.block(c.Target), e.blocks[c.Index]
	e.endEffects(c.Target, func(x *Effect) bool {
		if x.Condition == guild.Recharging || x.Condition == guild.Counted {
			same := func(a guild.Ability) bool { return a.Name == old.Abilities[x.Value].Name }
			if i := slices.IndexFunc(b.Abilities, same); i >= 0 {
				x.Value = i
				return false
			}
		}
		return x.Permanent || x.Kind == guild.Shapeshifts || x.Condition.Is(guild.OfOneThing)
	})
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Source == c.Target && x.Talent != 0 {
			x.Talent = e.counterpart(x, b)
		}
	}
	if b.title != old.title && f.Called == "" {
		f.Number, f.Seen = e.lastNumber(b.title)+1, 0 // the players have yet to see it under this name
	}
	f.Block, f.Turn.Routine = c.Index, 0
	if !b.Minions {
		most := max(b.MaxHP+f.MaxHP-max(old.MaxHP, 1), 1) // keeping what the GM has added or taken away
		if f.HP > 0 {
			f.HP = max(f.HP+most-f.MaxHP, 1)
		}
		f.MaxHP, f.Energy = most, max(f.Energy+b.MaxEnergy-old.MaxEnergy, 0)
	}
	if !b.hero && f.HP <= 0 && f.Present() {
		f.HP = 0
		e.setStatus(c.Target, Out)
	}
	e.wieldBest(c.Target)
	if e.s.Map != nil && b.squares != old.squares {
		e.placeNear(c.Target, f.At)
	}
	e.emit(Event{Kind: BlockReplaced, Whom: c.Target})
	if e.s.Phase == Fighting {
		e.switchOnPermanents(c.Target)
	}
}

// counterpart is the Talent of a new block that can keep an effect going, or else the one that began it.
func (e *Engine) counterpart(x *Effect, b *preparedBlock) TalentRef {
	for _, ref := range slices.Backward(b.talents) {
		t := e.talent(ref)
		if t.ID == e.talent(x.Talent).ID && t.Effect.Kind == x.Kind && x.Force >= t.MinForce && x.Force <= t.MaxForce {
			return ref
		}
	}
	return x.Talent
}
