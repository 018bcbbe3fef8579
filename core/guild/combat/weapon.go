package combat

import (
	"math"
	"math/bits"

	"guildhall/core/guild"
)

// armed says why a combatant cannot use a weapon at all.
func (e *Engine) armed(id ID, index int) Refusal {
	f, k := e.Fighter(id), e.kit(id)
	w := &k.weapons[index]
	if w.form == usual && f.unhindered() {
		return allowed
	}
	switch {
	case f.about(Disarmed, w.of) != nil:
		return ErrDropped
	case (w.form == animal) != f.Using(guild.Shapeshifts), w.form == empowered && f.about(Empowered, index) == nil:
		return ErrNotReady
	case w.form == bare && !f.Has(Disarmed) && len(k.Attacks) > 0:
		return ErrNotReady
	}
	return allowed
}

// unhindered reports whether a combatant is in its own shape and under no condition, as it mostly is.
func (f *Fighter) unhindered() bool {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Condition != NoCondition || x.Kind == guild.Shapeshifts {
			return false
		}
	}
	return true
}

// weaponRange is how far a weapon reaches, in feet, or guild.LineOfSight.
func (e *Engine) weaponRange(id ID, index int) int {
	f, k := e.Fighter(id), e.kit(id)
	w := &k.weapons[index]
	feet := w.Range
	if x := f.about(Empowered, index); x != nil {
		feet = x.Feet
	}
	switch {
	case k.Minions || feet < 0:
		return guild.LineOfSight
	case feet == 0:
		// T7: Melee Reach adds to the usual reach.
		if x := f.using(guild.ExtendsReach); x != nil {
			return e.rules.Square + x.Value
		}
		return e.rules.Square
	}
	if x := f.using(guild.ExtendsRange); x != nil {
		return e.rules.Lengthen(feet, x.Value)
	}
	return feet
}

// fits says why a weapon cannot be used on a target, in an attack action or in the attack that a question offers.
func (e *Engine) fits(id ID, index int, target ID, q Question) Refusal {
	f := e.Fighter(id)
	w := &e.kits[f.Block].weapons[index]
	if w.form != usual || !f.unhindered() {
		if r := e.armed(id, index); r != allowed {
			return r
		}
		if x := f.under(Goaded); x != nil && (x.Source != target || w.IsRanged()) {
			return ErrGoaded
		}
	}
	switch {
	case w.Braced && f.Turn.Feet > 0:
		return ErrNotBraced
	case q == AskFollowOn && w.IsRanged():
		return ErrNotMelee
	case q == AskFollowOn && !e.beside(id, target) && (f.Quarry == Nobody || !e.kit(target).Minions || !e.kit(f.Quarry).Minions):
		return ErrNotAdjacent
	case e.s.Map == nil && len(e.Fighter(target).Effects) == 0:
		return allowed
	case q == AskFollowOn, e.s.Map == nil:
		return e.inReach(id, target, guild.LineOfSight)
	}
	return e.inReach(id, target, e.weaponRange(id, index))
}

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
	f, k := e.Fighter(id), e.kit(id)
	if len(k.weapons) == 1 {
		return 0, e.fits(id, 0, target, q) == allowed
	}
	// There is no time to draw when reacting.
	if q.TakesReaction() && e.fits(id, f.Wielding, target, q) == allowed {
		return f.Wielding, true
	}
	if q == NoQuestion && f.Turn.Routine != 0 {
		return e.nextInRoutine(id, target, f.Turn.Routine)
	}
	// Only a Talent or a point-blank shot can put another weapon ahead of a favourite.
	if i := k.favourite; i >= 0 && !f.Using(guild.HardensFists) &&
		(!k.weapons[i].IsRanged() || e.s.Map == nil && !f.Using(guild.AddsMeleeDamage)) && e.fits(id, i, target, q) == allowed {
		return i, true
	}
	defense := e.Defense(target)
	best, most, routine := f.Wielding, -1.0, 0.0
	for i := range k.weapons {
		if e.fits(id, i, target, q) != allowed {
			continue
		}
		worth := e.worth(id, i, target, defense)
		if routine += worth * float64(bits.OnesCount32(k.weapons[i].routine)); worth > most {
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
	k := e.kit(id)
	for place, i := range k.Routine {
		if places&(1<<place) != 0 && e.fits(id, i, target, NoQuestion) == allowed {
			return i, true
		}
	}
	return e.Fighter(id).Wielding, false
}

// worth is a quick figure for a weapon's expected damage, leaving out Talents that would help any weapon alike.
func (e *Engine) worth(id ID, index int, target ID, defense int) float64 {
	f, k := e.Fighter(id), e.kit(id)
	w := &k.weapons[index]
	toHit, mean := w.ToHit+f.HitShift, w.mean
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Kind == guild.AddsMeleeDamage && !w.IsRanged():
			mean += e.talent(x.Talent).amounts[x.Force].Mean()
		case x.Kind == guild.HardensFists && w.Unarmed && !w.IsRanged():
			mean += max(e.talent(x.Talent).amounts[x.Force].Plus(w.Damage.Bonus).Mean()-w.mean, 0)
		}
	}
	if e.s.Map != nil && target != Nobody && w.IsRanged() && e.beside(id, target) && !f.Using(guild.FightsClose) {
		toHit += e.rules.PointBlank
	}
	worth := guild.Chance(defense, toHit) * mean
	if k.hero {
		worth += (w.top - w.mean) / 20
	}
	return worth
}

// rearm wields the best weapon that is left.
func (e *Engine) rearm(id ID) {
	f, most := e.Fighter(id), -1.0
	f.Wielding = 0
	for i := range e.kit(id).weapons {
		if worth := e.worth(id, i, Nobody, e.fight.Rules.Tiers[0].Defense.Low); worth > most && e.armed(id, i) == allowed {
			f.Wielding, most = i, worth
		}
	}
}

func (e *Engine) checkWeapon(c *Command) Refusal {
	if c.Weapon >= len(e.kit(c.Actor).weapons) {
		return ErrMalformed
	}
	return allowed
}

func (e *Engine) checkDraw(c *Command) Refusal {
	if r := e.checkWeapon(c); r != allowed {
		return r
	}
	e.needs(c.Actor, guild.NoAction)
	e.object(e.armed(c.Actor, c.Weapon))
	return allowed
}

func (e *Engine) draw(c *Command) {
	e.Fighter(c.Actor).Wielding = c.Weapon
	e.emit(Event{Kind: Drew, Who: c.Actor, Name: e.kit(c.Actor).weapons[c.Weapon].Name})
}

func (e *Engine) checkEmpower(c *Command) Refusal {
	if e.checkWeapon(c) != allowed || e.kit(c.Actor).weapons[c.Weapon].form != empowered || c.Reach == 0 {
		return ErrMalformed
	}
	e.needs(c.Actor, guild.NoAction)
	e.objectIf(e.Fighter(c.Actor).Energy < e.fight.Rules.Talents.Reach[c.Reach-1], ErrEnergy)
	return allowed
}

func (e *Engine) empower(c *Command) {
	f, price := e.Fighter(c.Actor), e.fight.Rules.Talents.Reach[c.Reach-1]
	f.Energy = max(f.Energy-price, 0)
	e.emit(Event{Kind: TalentUsed, Who: c.Actor, Name: e.kit(c.Actor).weapons[c.Weapon].Name, Amount: price, After: f.Energy})
	if x := f.about(Empowered, c.Weapon); x != nil {
		x.Feet = e.rules.Ranges[c.Reach-1]
		return
	}
	e.give(c.Actor, Effect{Condition: Empowered, Source: c.Actor, Value: c.Weapon, Feet: e.rules.Ranges[c.Reach-1]})
}

// disarm knocks the wielded weapon away. It reports false if there is nothing to drop.
func (e *Engine) disarm(id, by ID, until Expiry) bool {
	f := e.Fighter(id)
	w := &e.kit(id).weapons[f.Wielding]
	if w.Unarmed || f.about(Disarmed, w.of) != nil {
		return false
	}
	e.give(id, Effect{Condition: Disarmed, Source: by, Value: w.of, Until: until})
	e.rearm(id)
	return true
}

func (e *Engine) checkPickUp(c *Command) Refusal {
	if !e.Fighter(c.Actor).Has(Disarmed) {
		return ErrNotDisarmed
	}
	e.needsFeet(c.Actor, e.rules.PickUp, false, false)
	return allowed
}

func (e *Engine) pickUp(c *Command) {
	f := e.Fighter(c.Actor)
	x := f.under(Disarmed)
	f.Wielding = x.Value
	e.spendFeet(c.Actor, e.rules.PickUp)
	e.lift(c.Actor, x)
}
