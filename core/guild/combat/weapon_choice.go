package combat

import (
	"math"
	"math/bits"

	"guildhall/core/guild"
)

// BestWeapon is the weapon of highest expected damage that can be used on a target now: in the attack that is offered,
// if one is, and otherwise in what is left of the attack action. Without one it gives the wielded weapon and false.
func (e *Engine) BestWeapon(id, target ID) (int, bool) {
	if target == Nobody {
		return e.Fighter(id).Wielding, false
	}
	q := NoQuestion
	if e.s.Pending.Who == id {
		q = e.s.Pending.Question
	}
	return e.bestWeapon(id, target, q)
}

func (e *Engine) bestWeapon(id, target ID, q Question) (int, bool) {
	f, b := e.Fighter(id), e.block(id)
	if len(b.weapons) == 1 {
		return 0, e.checkWeaponOn(id, 0, target, q) == allowed
	}
	// There is no time to draw when reacting.
	if q.TakesReaction() && e.checkWeaponOn(id, f.Wielding, target, q) == allowed {
		return f.Wielding, true
	}
	if q == NoQuestion && f.Turn.Routine != 0 {
		return e.nextInRoutine(id, target, f.Turn.Routine)
	}
	// Only a Talent or a point-blank shot can put another weapon ahead of one that is always best.
	if i := b.alwaysBest; i >= 0 && !f.Using(guild.HardensFists) {
		stillBest := !b.weapons[i].IsRanged() || e.s.Map == nil && !f.Using(guild.AddsMeleeDamage)
		if stillBest && e.checkWeaponOn(id, i, target, q) == allowed {
			return i, true
		}
	}
	defense := e.Defense(target)
	best, most, routine := f.Wielding, -1.0, 0.0
	for i := range b.weapons {
		if e.checkWeaponOn(id, i, target, q) != allowed {
			continue
		}
		worth := e.weaponWorth(id, i, target, defense)
		if routine += worth * float64(bits.OnesCount32(b.weapons[i].routine)); worth > most {
			best, most = i, worth
		}
	}
	if q == NoQuestion && routine > 0 && routine >= most && !f.Turn.Attack {
		return e.nextInRoutine(id, target, math.MaxUint32)
	}
	return best, most >= 0
}

// nextInRoutine is the first of the given places in a routine whose attack can be made on a target.
func (e *Engine) nextInRoutine(id, target ID, places uint32) (int, bool) {
	b := e.block(id)
	for place, i := range b.Routine {
		if places&(1<<place) != 0 && e.checkWeaponOn(id, i, target, NoQuestion) == allowed {
			return i, true
		}
	}
	return e.Fighter(id).Wielding, false
}

// weaponWorth is a quick figure for a weapon's expected damage, leaving out Talents that would help any weapon alike.
func (e *Engine) weaponWorth(id ID, index int, target ID, defense int) float64 {
	f, b := e.Fighter(id), e.block(id)
	w := &b.weapons[index]
	toHit, mean := w.ToHit+f.HitShift, w.mean
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Kind == guild.AddsMeleeDamage && !w.IsRanged():
			mean += e.amountOf(x).Mean()
		case x.Kind == guild.HardensFists && w.Unarmed && !w.IsRanged():
			mean += max(e.amountOf(x).Plus(w.Damage.Bonus).Mean()-w.mean, 0)
		}
	}
	if e.s.Map != nil && target != Nobody && w.IsRanged() && e.beside(id, target) && !f.Using(guild.FightsClose) {
		toHit += e.rules.PointBlank
	}
	worth := guild.Chance(defense, toHit) * mean
	if b.hero {
		worth += (w.top - w.mean) / 20
	}
	return worth
}

// wieldBest wields the best weapon that is left.
func (e *Engine) wieldBest(id ID) {
	f, most := e.Fighter(id), -1.0
	f.Wielding = 0
	for i := range e.block(id).weapons {
		worth := e.weaponWorth(id, i, Nobody, e.fight.Rules.Tiers[0].Defense.Low)
		if worth > most && e.checkUsable(id, i) == allowed {
			f.Wielding, most = i, worth
		}
	}
}

func (b *preparedBlock) findAlwaysBest() int {
	for i := range b.weapons {
		w, unbeaten := &b.weapons[i], len(b.Routine) == 0
		for j := range b.weapons {
			other := &b.weapons[j]
			unbeaten = unbeaten && (i == j || w.ToHit >= other.ToHit && w.mean > other.mean && w.top >= other.top)
		}
		if unbeaten {
			return i
		}
	}
	return -1
}
