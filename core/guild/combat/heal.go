package combat

import (
	"cmp"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// heal gives back HP whose terms have been noted. R29: for the dying it only stops the dying, at 0.
func (e *Engine) heal(by, id ID, amount int, name string) {
	f := e.Fighter(id)
	if f.Status == Dying {
		e.takeTerms()
		e.emit(Event{Kind: AidGiven, Who: by, Whom: id, Name: name})
		e.showDie(id)
		return
	}
	amount = max(min(amount, f.MaxHP-f.HP), 0)
	f.HP += amount
	if by != Nobody {
		e.Fighter(by).Tally.Healed += amount
	}
	e.emit(Event{Kind: Healed, Who: by, Whom: id, Name: name, Terms: e.takeTerms(), Amount: amount, After: f.HP})
}

// healAll rolls once for everyone in e.caught, or outside a fight takes the maximum.
func (e *Engine) healAll(by ID, x *dice.Expr, times int, name string) {
	needed := false
	for _, id := range e.caught {
		needed = needed || e.Fighter(id).Status != Dying
	}
	e.rolling(by, ForHealing)
	amount := e.roll(x, times, FromRoll, name, e.s.Phase != Fighting || !needed)
	terms := e.takeTerms()
	for _, id := range e.caught {
		e.repeatTerms(terms)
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
