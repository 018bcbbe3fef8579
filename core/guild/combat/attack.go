package combat

import "guildhall/core/guild"

// DefaultAttack is the attack that a combatant would most likely make on a target now.
func (e *Engine) DefaultAttack(id, target ID) Command {
	weapon, _ := e.BestWeapon(id, target)
	return Command{Kind: Attack, Actor: id, Target: target, Weapon: weapon}
}

// CanAttack reports whether it is a combatant's turn, and it has an attack left to make.
func (e *Engine) CanAttack(id ID) bool {
	f := e.Fighter(id)
	t := &f.Turn
	begun := t.Routine != 0 || t.ExtraAttacks > 0
	return id == e.s.Active && f.Able() && !t.Lost && (begun || !t.Attack && e.canBorrow(id)) && !f.Has(guild.Grappled)
}

func (e *Engine) checkAttack(c *Command) Refusal {
	if r := e.checkWeapon(c); r != allowed {
		return r
	}
	d, t := &e.s.Pending, &e.Fighter(c.Actor).Turn
	switch {
	case d.Question != NoQuestion:
		e.objectIf(d.Against != Nobody && c.Target != d.Against, ErrWrongTarget)
	case t.Routine&e.weapon(c.Actor, c.Weapon).routine != 0:
		e.requireAction(c.Actor, guild.NoAction)
	case t.ExtraAttacks > 0:
		e.requireAction(c.Actor, guild.NoAction)
		spread := e.tooFarApart(t.First, c.Target, t.Spread) || e.tooFarApart(t.Last, c.Target, t.Spread)
		e.objectIf(t.Spread > 0 && spread, ErrTooSpread)
	default:
		e.requireAttack(c.Actor)
	}
	e.object(e.checkWeaponOn(c.Actor, c.Weapon, c.Target, d.Question))
	return allowed
}

// tooFarApart reports whether an earlier target is more than so many feet from the next.
func (e *Engine) tooFarApart(earlier, next ID, feet int) bool {
	return earlier != Nobody && e.Distance(earlier, next) > feet && !e.bothMinions(earlier, next)
}

// prepareStrike turns an Attack command into a strike.
func (e *Engine) prepareStrike(t *task, c *Command) {
	t.Who, t.Whom, t.Weapon, t.Amount, t.Split = c.Actor, c.Target, c.Weapon, c.ExtraDamage, c.Split
	t.Ranged, t.Plain = e.weapon(c.Actor, c.Weapon).IsRanged(), e.s.Pending.Question == AskFollowOn
	e.applyPosition(t, c)
}

func (e *Engine) attack(c *Command) {
	var t task
	e.prepareStrike(&t, c)
	if e.s.Pending.Question != NoQuestion {
		e.payDecision()
	} else {
		e.spendAttack(c.Actor, c.Weapon, c.Target)
	}
	e.attackWith(c.Actor, c.Weapon)
	e.strike(&t)
}

// spendAttack takes one attack from the attack action, beginning the action if need be.
func (e *Engine) spendAttack(id ID, index int, target ID) {
	if e.s.Phase != Fighting {
		return
	}
	f, b := e.Fighter(id), e.block(id)
	t, w := &f.Turn, &b.weapons[index]
	t.Halted = t.Halted || w.Braced
	if !t.Attack {
		t.Attack = true
		e.borrowAttack(id)
		for i := 0; w.routine != 0 && i < len(b.weapons); i++ {
			if e.checkUsable(id, i) == allowed {
				t.Routine |= b.weapons[i].routine
			}
		}
		if x := f.using(guild.MultipliesAttacks); x != nil && target != Nobody {
			t.ExtraAttacks, t.Spread, t.First = max(x.Value-1, 0), e.talent(x.Talent).Effect.Range, target
			e.useUp(id, x)
		}
	} else if t.Routine&w.routine == 0 && t.ExtraAttacks > 0 {
		t.ExtraAttacks, t.Last = t.ExtraAttacks-1, target
	}
	places := t.Routine & w.routine
	t.Routine &^= places & -places
}
