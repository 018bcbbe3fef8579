package combat

import (
	"cmp"
	"slices"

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

// isHurt reports whether healing could do anything for a combatant.
func (e *Engine) isHurt(id ID) bool { return e.Fighter(id).HP < e.Fighter(id).MaxHP }

func (e *Engine) anyHurt(ids []ID) bool { return slices.ContainsFunc(ids, e.isHurt) }

// allDying is false of an empty list.
func (e *Engine) allDying(ids []ID) bool {
	return len(ids) > 0 && !slices.ContainsFunc(ids, func(id ID) bool { return e.Fighter(id).Status != Dying })
}

// healAll rolls once for all the patients, or outside a fight takes the maximum. The dying alone need no roll.
func (e *Engine) healAll(by ID, patients []ID, x *dice.Expr, times int, name string) {
	e.rolling(by, ForHealing)
	amount := e.roll(x, times, FromRoll, name, e.s.Phase != Fighting || e.allDying(patients))
	terms := e.takeTerms()
	for _, id := range patients {
		e.repeatTerms(terms)
		e.heal(by, id, amount, name)
	}
}

func (e *Engine) checkPatches(c *Command) Refusal {
	c.Target, c.Amount = cmp.Or(c.Target, c.Actor), cmp.Or(c.Amount, 1)
	if c.Amount < 0 || c.Amount > dice.MaxDice {
		return ErrMalformed
	}
	if e.block(c.Target).Minions {
		return ErrMinions
	}
	e.requireAction(c.Actor, guild.AttackAction)
	e.objectIf(c.Amount > e.Fighter(c.Actor).Patches, ErrNoPatches)
	e.objectIf(e.s.Phase == Fighting && !e.beside(c.Actor, c.Target), ErrNotAdjacent)
	e.objectIf(!e.isHurt(c.Target), ErrUnhurt)
	return allowed
}

// usePatches has the first patch stop the dying, and the rest heal (R29). They are kept if the first came too late.
func (e *Engine) usePatches(c *Command) {
	const name = "Trauma Patch"
	e.spend(c.Actor, guild.AttackAction)
	patient, healing, used := e.Fighter(c.Target), c.Amount, c.Amount
	if patient.Status == Dying {
		e.heal(c.Actor, c.Target, 0, name)
		if healing--; patient.Status == Dead {
			healing, used = 0, 1
		}
	}
	if healing > 0 {
		e.healAll(c.Actor, append(e.emptyIDs(), c.Target), &e.rules.Patch, healing, name)
	}
	f := e.Fighter(c.Actor)
	used = min(used, f.Patches)
	f.Patches, f.Tally.Patches = f.Patches-used, f.Tally.Patches+used
}
