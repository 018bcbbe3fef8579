package combat

import (
	"cmp"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Armor is how much less damage a combatant takes from each attack. Layers do not add up: the best one counts.
func (e *Engine) Armor(id ID) int {
	if x := e.bestArmor(id); x != nil {
		return x.Value
	}
	return 0
}

func (e *Engine) bestArmor(id ID) (best *Effect) {
	f := e.Fighter(id)
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Kind == guild.Armors && (best == nil || x.Value > best.Value) {
			best = x
		}
	}
	return best
}

// hurt deals damage whose terms have been noted, to anyone but minions. Armor counts only against an attack.
func (e *Engine) hurt(by, id ID, amount int, attack bool) {
	f := e.Fighter(id)
	if x := e.bestArmor(id); x != nil && attack {
		amount += e.add(FromArmor, e.talent(x.Talent).Name, -min(x.Value, amount))
	}
	soaked := min(f.TempHP, amount)
	f.TempHP -= soaked
	lost, before := amount+e.add(FromTempHP, "", -soaked), f.HP
	if f.HP -= lost; !e.IsHero(id) {
		f.HP = max(f.HP, 0)
	}
	f.Tally.Taken += amount
	if by != Nobody {
		e.Fighter(by).Tally.Dealt += amount
	}
	if !e.Quiet {
		e.emit(Event{Kind: Damaged, Who: by, Whom: id, Terms: e.take(), Amount: lost, After: f.HP})
	}
	if soaked > 0 && f.TempHP == 0 {
		e.liftAll(id, func(x *Effect) bool { return x.Kind == guild.GrantsTempHP })
	}
	if lost > 0 && f.HP <= 0 {
		e.drop(by, id, before, before-lost < 0)
	}
}

// drop is what comes of being at 0 HP or less.
func (e *Engine) drop(by, id ID, before int, below bool) {
	f := e.Fighter(id)
	if f.Status == Dying {
		return // R29: the count stays as it is
	}
	if x := f.using(guild.Revives); x != nil && (below || !e.IsHero(id)) {
		f.HP = min(max(e.gauge(id, x.Talent, x.Force), 1), f.MaxHP)
		e.emit(Event{Kind: Revived, Whom: id, Name: e.talent(x.Talent).Name, Terms: e.take(), After: f.HP})
		e.lift(id, x)
		return
	}
	if before > 0 {
		f.Tally.Downs++
		if f.Tally.DownedBy = by; by != Nobody {
			e.Fighter(by).Tally.Felled++
		}
	}
	switch {
	case !e.IsHero(id):
		e.setStatus(id, Out) // R13
	case below:
		e.beginDying(id)
	default:
		e.emit(Event{Kind: Collapsed, Whom: id})
		e.release(id)
	}
}

func (e *Engine) setStatus(id ID, status Status) {
	f := e.Fighter(id)
	f.Status, f.Holding = status, false
	e.emit(Event{Kind: StatusChanged, Whom: id, Status: status})
	if status != InPlay {
		e.release(id)
	}
}

// release frees whomever a combatant was grappling or goading.
func (e *Engine) release(id ID) {
	for other := range e.IDs {
		if len(e.Fighter(other).Effects) > 0 {
			e.liftAll(other, func(x *Effect) bool { return x.Source == id && (x.Condition == Grappled || x.Condition == Goaded) })
		}
	}
}

// heal gives back HP whose terms have been noted. R29: for the dying it only stops the dying, at 0.
func (e *Engine) heal(by, id ID, amount int, name string) {
	f := e.Fighter(id)
	if f.Status == Dying {
		e.take()
		e.emit(Event{Kind: AidGiven, Who: by, Whom: id, Name: name})
		e.showDie(id)
		return
	}
	amount = max(min(amount, f.MaxHP-f.HP), 0)
	f.HP += amount
	if by != Nobody {
		e.Fighter(by).Tally.Healed += amount
	}
	e.emit(Event{Kind: Healed, Who: by, Whom: id, Name: name, Terms: e.take(), Amount: amount, After: f.HP})
}

// healAll rolls once for everyone in e.caught, or outside a fight takes the maximum.
func (e *Engine) healAll(by ID, x *dice.Expr, times int, name string) {
	needed := false
	for _, id := range e.caught {
		needed = needed || e.Fighter(id).Status != Dying
	}
	e.rolling(by, ForHealing)
	amount := e.roll(x, times, FromRoll, name, e.s.Phase != Fighting || !needed)
	terms := e.take()
	for _, id := range e.caught {
		e.again(terms)
		e.heal(by, id, amount, name)
	}
}

func (e *Engine) checkPatches(c *Command) Refusal {
	c.Target, c.Amount = cmp.Or(c.Target, c.Actor), cmp.Or(c.Amount, 1)
	if c.Amount < 0 || c.Amount > dice.MaxDice {
		return ErrMalformed
	}
	if e.kit(c.Target).Minions {
		return ErrMinions
	}
	e.needs(c.Actor, guild.AttackAction)
	e.objectIf(c.Amount > e.Fighter(c.Actor).Patches, ErrNoPatches)
	e.objectIf(e.s.Phase == Fighting && !e.beside(c.Actor, c.Target), ErrNotAdjacent)
	return allowed
}

func (e *Engine) usePatches(c *Command) {
	f := e.Fighter(c.Actor)
	used := min(c.Amount, f.Patches)
	f.Patches, f.Tally.Patches = f.Patches-used, f.Tally.Patches+used
	e.spend(c.Actor, guild.AttackAction)
	e.caught = append(e.caught[:0], c.Target)
	e.healAll(c.Actor, &e.rules.Patch, c.Amount, "Trauma Patch")
}
