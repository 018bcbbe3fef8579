package combat

import (
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

const (
	tickable   = Sources(1<<FromFlank | 1<<FromPointBlank | 1<<FromCover | 1<<FromProne | 1<<FromAmbush)
	switchable = Sources(1<<(FromArmor+1) - 1<<FromFlank)
)

// applyPosition works out which modifiers of position hold for a strike, with those that the GM has ticked.
func (e *Engine) applyPosition(t *task, c *Command) {
	attacker, target := e.Fighter(t.Who), e.Fighter(t.Whom)
	t.With, t.Off, t.Bonus = c.On&tickable, c.Off&switchable, c.Bonus
	if e.s.Map == nil {
		t.Adjacent = !t.Ranged || t.With.Has(FromPointBlank)
	} else {
		t.Adjacent = e.beside(t.Who, t.Whom)
		if e.block(t.Who).Minions {
			t.Ranged = !t.Adjacent
		}
		if e.flanked(t.Who, t.Whom) {
			t.With = t.With.With(FromFlank)
		}
		if t.Ranged && t.Adjacent {
			t.With = t.With.With(FromPointBlank)
		}
		if t.Ranged && e.s.Map.Sight(e.Footprint(t.Who), e.Footprint(t.Whom)) == grid.Covered {
			t.With = t.With.With(FromCover)
		}
	}
	for i := range target.Effects {
		switch condition := target.Effects[i].Condition; {
		case condition == guild.Prone:
			t.With = t.With.With(FromProne)
		case condition == guild.InCover && t.Ranged:
			t.With = t.With.With(FromCover)
		}
	}
	if attacker.Using(guild.Ambushes) && (t.With.Has(FromFlank) || e.openToAmbush(t.Who, t.Whom)) {
		t.With = t.With.With(FromAmbush)
	}
}

// openToAmbush reports whether a target has yet to act, or was the last whom one of the attacker's allies attacked.
func (e *Engine) openToAmbush(attacker, target ID) bool {
	if f := e.Fighter(target); f.Began == 0 || f.Began == 1 && f.Went == 0 {
		return true
	}
	for id := range e.IDs {
		if f := e.Fighter(id); id != attacker && f.LastTarget == target && f.Able() &&
			f.Side == e.Fighter(attacker).Side {
			return true
		}
	}
	return false
}
