package combat

import (
	"slices"

	"guildhall/core/guild"
)

// checkUsable says why a combatant cannot use a weapon at all.
func (e *Engine) checkUsable(id ID, index int) Refusal {
	f, b := e.Fighter(id), e.block(id)
	w := &b.weapons[index]
	if w.form == ordinaryForm && f.unhindered() {
		return allowed
	}
	switch {
	case f.conditionAbout(guild.Disarmed, w.of) != nil:
		return ErrDropped
	case (w.form == animalForm) != f.Using(guild.Shapeshifts),
		w.form == empoweredForm && f.conditionAbout(guild.Empowered, index) == nil:
		return ErrNotReady
	case w.form == bareFists && !f.Has(guild.Disarmed) && len(b.Attacks) > 0 && (!f.Has(guild.Goaded) || b.hasMelee()):
		return ErrNotReady
	}
	return allowed
}

func (b *preparedBlock) hasMelee() bool {
	return slices.ContainsFunc(b.Attacks, func(a guild.Attack) bool { return !a.IsRanged() })
}

// attackWith wields a weapon for an attack. What it takes from Defense then lasts until the next turn (R36).
func (e *Engine) attackWith(id ID, index int) {
	f := e.Fighter(id)
	if f.Wielding = index; e.s.Phase != Finished {
		f.Turn.HeavyPenalty = min(f.Turn.HeavyPenalty, e.weapon(id, index).Defense)
	}
}

// weaponDefense is what weapons do to a combatant's Defense, with the name to show for it.
func (e *Engine) weaponDefense(id ID) (string, int) {
	f := e.Fighter(id)
	w := e.weapon(id, f.Wielding)
	if f.Turn.HeavyPenalty < min(w.Defense, 0) {
		return "heavy weapon", f.Turn.HeavyPenalty
	}
	return w.Name, w.Defense
}

// unhindered reports whether a combatant is in its own shape and under no condition, as it mostly is.
func (f *Fighter) unhindered() bool {
	for i := range f.Effects {
		if x := &f.Effects[i]; !x.isTalent() || x.Kind == guild.Shapeshifts {
			return false
		}
	}
	return true
}

// weaponRange is how far a weapon reaches, in feet, or guild.LineOfSight.
func (e *Engine) weaponRange(id ID, index int) int {
	f, b := e.Fighter(id), e.block(id)
	w := &b.weapons[index]
	feet := w.Range
	if x := f.conditionAbout(guild.Empowered, index); x != nil {
		feet = x.Feet
	}
	switch {
	case b.Minions || feet < 0:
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

// checkWeaponOn says why a weapon cannot be used on a target, in an attack action or in one that a question offers.
func (e *Engine) checkWeaponOn(id ID, index int, target ID, q Question) Refusal {
	f := e.Fighter(id)
	w := &e.blocks[f.Block].weapons[index]
	if w.form != ordinaryForm || !f.unhindered() {
		if r := e.checkUsable(id, index); r != allowed {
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
	case q == AskFollowOn && !e.beside(id, target) && !e.bothMinions(f.LastTarget, target):
		return ErrNotAdjacent
	case e.s.Map == nil && len(e.Fighter(target).Effects) == 0:
		return allowed
	case q == AskFollowOn, e.s.Map == nil:
		return e.checkReach(id, target, guild.LineOfSight)
	}
	return e.checkReach(id, target, e.weaponRange(id, index))
}

func (e *Engine) checkWeapon(c *Command) Refusal {
	if c.Weapon >= len(e.block(c.Actor).weapons) {
		return ErrMalformed
	}
	return allowed
}

func (e *Engine) checkDraw(c *Command) Refusal {
	if r := e.checkWeapon(c); r != allowed {
		return r
	}
	e.requireAction(c.Actor, guild.NoAction)
	e.object(e.checkUsable(c.Actor, c.Weapon))
	return allowed
}

func (e *Engine) draw(c *Command) {
	e.Fighter(c.Actor).Wielding = c.Weapon
	e.emit(Event{Kind: Drew, Who: c.Actor, Name: e.weapon(c.Actor, c.Weapon).Name})
}

func (e *Engine) checkEmpower(c *Command) Refusal {
	if e.checkWeapon(c) != allowed || e.weapon(c.Actor, c.Weapon).form != empoweredForm || c.Reach == 0 {
		return ErrMalformed
	}
	e.requireAction(c.Actor, guild.NoAction)
	e.objectIf(e.Fighter(c.Actor).Energy < e.fight.Rules.Talents.Reach[c.Reach-1], ErrEnergy)
	return allowed
}

func (e *Engine) empower(c *Command) {
	f, price := e.Fighter(c.Actor), e.fight.Rules.Talents.Reach[c.Reach-1]
	f.Energy = max(f.Energy-price, 0)
	name, feet := e.weapon(c.Actor, c.Weapon).Name, e.rules.Ranges[c.Reach-1]
	e.emit(Event{Kind: TalentUsed, Who: c.Actor, Name: name, Amount: price, After: f.Energy})
	if x := f.conditionAbout(guild.Empowered, c.Weapon); x != nil {
		x.Feet = feet
		return
	}
	e.addEffect(c.Actor, Effect{Condition: guild.Empowered, Source: c.Actor, Value: c.Weapon, Feet: feet})
}

// disarm knocks the wielded weapon away. It reports false if there is nothing to drop.
func (e *Engine) disarm(id, by ID, until Expiry) bool {
	f := e.Fighter(id)
	w := e.weapon(id, f.Wielding)
	if w.Unarmed || f.conditionAbout(guild.Disarmed, w.of) != nil {
		return false
	}
	e.addEffect(id, Effect{Condition: guild.Disarmed, Source: by, Value: w.of, Until: until})
	e.wieldBest(id)
	return true
}

func (e *Engine) checkPickUp(c *Command) Refusal {
	if !e.Fighter(c.Actor).Has(guild.Disarmed) {
		return ErrNotDisarmed
	}
	e.requireFeet(c.Actor, e.rules.PickUp, false, false)
	return allowed
}

func (e *Engine) pickUp(c *Command) {
	f := e.Fighter(c.Actor)
	x := f.condition(guild.Disarmed)
	f.Wielding = x.Value
	e.spendFeet(c.Actor, e.rules.PickUp)
	e.endEffect(c.Actor, x)
}
