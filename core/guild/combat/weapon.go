package combat

import (
	"slices"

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
	case f.conditionAbout(guild.Disarmed, w.of) != nil:
		return ErrDropped
	case (w.form == animal) != f.Using(guild.Shapeshifts), w.form == empowered && f.conditionAbout(guild.Empowered, index) == nil:
		return ErrNotReady
	case w.form == bare && !f.Has(guild.Disarmed) && len(k.Attacks) > 0 && (!f.Has(guild.Goaded) || k.hasMelee()):
		return ErrNotReady
	}
	return allowed
}

func (k *kit) hasMelee() bool {
	return slices.ContainsFunc(k.Attacks, func(a guild.Attack) bool { return !a.IsRanged() })
}

// attackWith wields a weapon for an attack. What it takes from Defense then lasts until the next turn (R36).
func (e *Engine) attackWith(id ID, index int) {
	f := e.Fighter(id)
	if f.Wielding = index; e.s.Phase != Finished {
		f.Turn.Heavy = min(f.Turn.Heavy, e.kit(id).weapons[index].Defense)
	}
}

// weaponDefense is what weapons do to a combatant's Defense, with the name to show for it.
func (e *Engine) weaponDefense(id ID) (string, int) {
	f := e.Fighter(id)
	w := &e.kit(id).weapons[f.Wielding]
	if f.Turn.Heavy < min(w.Defense, 0) {
		return "heavy weapon", f.Turn.Heavy
	}
	return w.Name, w.Defense
}

// unhindered reports whether a combatant is in its own shape and under no condition, as it mostly is.
func (f *Fighter) unhindered() bool {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Condition != guild.NoCondition || x.Kind == guild.Shapeshifts {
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
	if x := f.conditionAbout(guild.Empowered, index); x != nil {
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

// weaponFits says why a weapon cannot be used on a target, in an attack action or in the attack that a question offers.
func (e *Engine) weaponFits(id ID, index int, target ID, q Question) Refusal {
	f := e.Fighter(id)
	w := &e.kits[f.Block].weapons[index]
	if w.form != usual || !f.unhindered() {
		if r := e.armed(id, index); r != allowed {
			return r
		}
		if x := f.condition(guild.Goaded); x != nil && (x.Source != target || w.IsRanged()) {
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
	if x := f.conditionAbout(guild.Empowered, c.Weapon); x != nil {
		x.Feet = e.rules.Ranges[c.Reach-1]
		return
	}
	e.give(c.Actor, Effect{Condition: guild.Empowered, Source: c.Actor, Value: c.Weapon, Feet: e.rules.Ranges[c.Reach-1]})
}

// disarm knocks the wielded weapon away. It reports false if there is nothing to drop.
func (e *Engine) disarm(id, by ID, until Expiry) bool {
	f := e.Fighter(id)
	w := &e.kit(id).weapons[f.Wielding]
	if w.Unarmed || f.conditionAbout(guild.Disarmed, w.of) != nil {
		return false
	}
	e.give(id, Effect{Condition: guild.Disarmed, Source: by, Value: w.of, Until: until})
	e.rearm(id)
	return true
}

func (e *Engine) checkPickUp(c *Command) Refusal {
	if !e.Fighter(c.Actor).Has(guild.Disarmed) {
		return ErrNotDisarmed
	}
	e.needsFeet(c.Actor, e.rules.PickUp, false, false)
	return allowed
}

func (e *Engine) pickUp(c *Command) {
	f := e.Fighter(c.Actor)
	x := f.condition(guild.Disarmed)
	f.Wielding = x.Value
	e.spendFeet(c.Actor, e.rules.PickUp)
	e.lift(c.Actor, x)
}
