package combat

import (
	"guildhall/core/guild"
	"guildhall/core/record"
)

// ControlProxy is the Talent that runs a proxy or a vehicle from afar.
const ControlProxy guild.TalentID = "control-proxy"

// Lender is the Hero whose attack action a complex proxy has to use (R38). It is Nobody while that Hero keeps up
// Control Proxy, and for anyone else who has an attack of their own.
func (e *Engine) Lender(id ID) ID {
	if owner := e.block(id).Owner; owner != "" {
		return e.lendingHero(owner)
	}
	return Nobody
}

func (e *Engine) lendingHero(owner record.ID) ID {
	hero := Nobody
	for other := range e.IDs {
		if b := e.block(other); b.hero && b.Source == owner {
			hero = other
		}
	}
	if hero == Nobody {
		return Nobody
	}
	f := e.Fighter(hero)
	for i := range f.Effects {
		if ref := f.Effects[i].Talent; ref != 0 && e.talent(ref).ID == ControlProxy && f.Status == InPlay {
			return Nobody
		}
	}
	return hero
}

// canBorrow reports whether a proxy's Lender still has this round's attack action. It is true if there is no Lender.
func (e *Engine) canBorrow(id ID) bool {
	hero := e.Lender(id)
	if hero == Nobody || e.s.Phase != Fighting {
		return true
	}
	f := e.Fighter(hero)
	spent := f.Turn.Lent
	if f.Began == e.s.Round {
		spent = f.Turn.Attack || f.Turn.Lost
	}
	return !spent && f.Able() && !f.Has(guild.Stunned) && !f.Has(guild.Grappled)
}

// requireAttack objects unless a combatant can begin an attack now.
func (e *Engine) requireAttack(id ID) {
	e.requireAction(id, guild.AttackAction)
	e.objectIf(!e.canBorrow(id), ErrNotLent)
}

// borrowAttack spends this round's attack action of a proxy's Lender, whether that turn has been or is still to come.
func (e *Engine) borrowAttack(id ID) {
	hero := e.Lender(id)
	if hero == Nobody || e.s.Phase != Fighting {
		return
	}
	if f := e.Fighter(hero); f.Began == e.s.Round {
		f.Turn.Attack = true
	} else {
		f.Turn.Lent = true
	}
}
