package combat

import (
	"slices"

	"guildhall/core/guild"
)

func (e *Engine) checkBreakFree(c *Command) Refusal {
	if !e.Fighter(c.Actor).Has(guild.Grappled) {
		return ErrNotGrappled
	}
	e.requireActionUnspent(c.Actor, guild.AttackAction)
	return allowed
}

// breakFree is an opposed attack roll. From a hold with no holder, such as a net, the attack action is enough.
func (e *Engine) breakFree(c *Command) {
	e.spend(c.Actor, guild.AttackAction)
	f := e.Fighter(c.Actor)
	holder := f.condition(guild.Grappled).Source
	roll := task{Who: c.Actor, Whom: holder, Score: ScoreMelee, Bonus: c.Bonus, Name: "Break free"}
	if holder == Nobody || e.oppose(&roll, ScoreMelee) {
		e.endEffect(c.Actor, f.condition(guild.Grappled))
	}
}

func (e *Engine) checkSqueeze(c *Command) Refusal {
	if x := e.Fighter(c.Target).condition(guild.Grappled); x == nil || x.Source != c.Actor {
		return ErrNotGrappled
	}
	e.requireAttack(c.Actor)
	return allowed
}

// squeeze deals unarmed damage for winning another contest of Athletics.
func (e *Engine) squeeze(c *Command) {
	e.borrowAttack(c.Actor)
	e.spend(c.Actor, guild.AttackAction)
	e.revealAttacker(c.Actor)
	roll := task{Who: c.Actor, Whom: c.Target, Score: ScoreAthletics, Bonus: c.Bonus, Name: "Squeeze"}
	if !e.oppose(&roll, ScoreAthletics) {
		return
	}
	if e.block(c.Target).Minions {
		e.killMinions(c.Actor, c.Target, 1)
		return
	}
	t := task{Who: c.Actor, Whom: c.Target, Plain: true, Amount: c.ExtraDamage}
	shaped := e.Fighter(c.Actor).Using(guild.Shapeshifts)
	for i, w := range slices.Backward(e.block(c.Actor).weapons) {
		if w.Unarmed && (w.form == animalForm) == shaped {
			t.Weapon = i
		}
	}
	e.hurt(c.Actor, c.Target, e.rollDamage(&t), true)
}

// endGrapples ends the grapples that a combatant is in, at either end, once it has been moved. On a map, those last
// whose holder still reaches. Without one, those last that were made from further than the feet moved.
func (e *Engine) endGrapples(id ID, feet int) {
	for held := range e.IDs {
		e.endEffects(held, func(x *Effect) bool {
			switch {
			case x.Condition != guild.Grappled || held != id && x.Source != id:
				return false
			case e.s.Map == nil:
				return x.Feet != guild.LineOfSight && x.Feet <= feet
			}
			return x.Feet == 0 || !e.holds(x, held)
		})
	}
}

// holds reports whether the holder in a grapple still reaches the one held, on a map. A hold that was made from a
// distance lasts within that range (R35).
func (e *Engine) holds(x *Effect, held ID) bool {
	if x.Feet == 0 {
		return e.beside(held, x.Source)
	}
	return (x.Feet == guild.LineOfSight || e.Distance(held, x.Source) <= x.Feet) && e.sees(held, x.Source)
}
