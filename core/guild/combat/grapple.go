package combat

import (
	"slices"

	"guildhall/core/guild"
)

func (e *Engine) checkBreakFree(c *Command) Refusal {
	if !e.Fighter(c.Actor).Has(Grappled) {
		return ErrNotGrappled
	}
	e.needsEvenHeld(c.Actor, guild.AttackAction)
	return allowed
}

// breakFree is an opposed attack roll. From a hold with no holder, such as a net, the attack action is enough.
func (e *Engine) breakFree(c *Command) {
	e.spend(c.Actor, guild.AttackAction)
	f := e.Fighter(c.Actor)
	holder := f.condition(Grappled).Source
	if holder == Nobody || e.oppose(&task{Who: c.Actor, Whom: holder, Score: ScoreMelee, Bonus: c.Bonus, Name: "Break free"}, ScoreMelee) {
		e.lift(c.Actor, f.condition(Grappled))
	}
}

func (e *Engine) checkSqueeze(c *Command) Refusal {
	if x := e.Fighter(c.Target).condition(Grappled); x == nil || x.Source != c.Actor {
		return ErrNotGrappled
	}
	e.needs(c.Actor, guild.AttackAction)
	return allowed
}

// squeeze deals unarmed damage for winning another contest of Athletics.
func (e *Engine) squeeze(c *Command) {
	e.spend(c.Actor, guild.AttackAction)
	e.showSelf(c.Actor)
	if !e.oppose(&task{Who: c.Actor, Whom: c.Target, Score: ScoreAthletics, Bonus: c.Bonus, Name: "Squeeze"}, ScoreAthletics) {
		return
	}
	if e.kit(c.Target).Minions {
		e.killMinions(c.Actor, c.Target, 1)
		return
	}
	t := task{Who: c.Actor, Whom: c.Target, Plain: true, Amount: c.ExtraDamage}
	shaped := e.Fighter(c.Actor).Using(guild.Shapeshifts)
	for i, w := range slices.Backward(e.kit(c.Actor).weapons) {
		if w.Unarmed && (w.form == animal) == shaped {
			t.Weapon = i
		}
	}
	e.hurt(c.Actor, c.Target, e.rollDamage(&t), true)
}

// endGrapples ends every grapple that a combatant is in, at either end.
func (e *Engine) endGrapples(id ID) {
	for held := range e.IDs {
		e.liftAll(held, func(x *Effect) bool { return x.Condition == Grappled && (held == id || x.Source == id) })
	}
}
