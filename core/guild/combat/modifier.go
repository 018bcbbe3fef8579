package combat

import (
	"guildhall/core/dice"
	"guildhall/core/guild"
)

// modifier is one part of a sum before it is rolled. The preview and the roll read the same list.
type modifier struct {
	source Source
	name   string
	// dice are rolled value times. Without dice, value is the number itself.
	dice  *dice.Expr
	value int
}

func (e *Engine) clearModifiers() { e.modifiers, e.fixed = e.modifiers[:0], 0 }

func (e *Engine) addFlat(source Source, name string, value int) {
	if e.totalsOnly && source > FromArmor {
		e.fixed += value
	} else if value != 0 {
		e.modifiers = append(e.modifiers, modifier{source: source, name: name, value: value})
	}
}

func (e *Engine) addRoll(source Source, name string, roll *dice.Expr, times int) {
	e.modifiers = append(e.modifiers, modifier{source: source, name: name, dice: roll, value: times})
}

// addDice adds the main figure of a Talent at work.
func (e *Engine) addDice(source Source, x *Effect, times int) {
	t := e.talent(x.Talent)
	e.addRoll(source, t.Name, &t.amounts[x.Force], times)
}

// rollModifiers rolls the modifiers that are not switched off.
func (e *Engine) rollModifiers(off Sources, highest bool) int {
	total := e.fixed
	for i := range e.modifiers {
		switch m := &e.modifiers[i]; {
		case off.Has(m.source):
		case m.dice != nil:
			total += e.roll(m.dice, m.value, m.source, m.name, highest)
		default:
			total += e.addTerm(m.source, m.name, m.value)
		}
	}
	return total
}

// addAmbushDice adds Ambush's share of dice to one of the two rolls.
func (e *Engine) addAmbushDice(t *task, x *Effect, toHit bool) {
	if !t.With.Has(FromAmbush) {
		return
	}
	talent := e.talent(x.Talent)
	unit, units := &talent.amounts[x.Force], 1
	if talent.Effect.PerForce && len(talent.Effect.Steps) == 0 {
		unit, units = &talent.Effect.Amount, x.Force
	}
	share := min(t.Split, units)
	if !toHit {
		share = units - share
	}
	if share > 0 {
		e.addRoll(FromAmbush, talent.Name, unit, share)
	}
}

// hitModifiers lists what is added to a strike's d20. T3: a Talent's die is rolled with each attack.
func (e *Engine) hitModifiers(t *task) {
	e.clearModifiers()
	f, b := e.Fighter(t.Who), e.block(t.Who)
	switch {
	case b.Minions:
		e.addFlat(FromHeads, "", f.HP) // R16
	case t.Talent != 0 && t.Ranged:
		e.addFlat(FromToHit, "", b.Ranged+f.Shape[guild.Dexterity])
	case t.Talent != 0:
		e.addFlat(FromToHit, "", b.Melee+f.Shape[guild.Strength])
	default:
		e.addFlat(FromToHit, "", b.weapons[t.Weapon].ToHit+f.Shape[guild.Strength])
	}
	e.addFlat(FromGM, "", f.HitShift+t.Bonus)
	if t.With.Has(FromFlank) {
		e.addFlat(FromFlank, "", e.rules.Flank)
	}
	if t.With.Has(FromPointBlank) && !f.Using(guild.FightsClose) {
		e.addFlat(FromPointBlank, "", e.rules.PointBlank)
	}
	// Prone is apart from the target's other conditions because the GM can tick it.
	if t.With.Has(FromProne) {
		e.addFlat(FromProne, "", guild.Prone.Modifiers(e.rules).Against(t.Ranged))
	}
	for i, on := 0, e.Fighter(t.Whom).Effects; i < len(on); i++ {
		if c := on[i].Condition; c != guild.NoCondition && c != guild.Prone {
			e.addFlat(FromCondition, c.Label(), c.Modifiers(e.rules).Against(t.Ranged))
		}
	}
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Kind == guild.AddsToHit:
			e.addDice(FromAim, x, 1)
		case x.Kind == guild.Ambushes:
			e.addAmbushDice(t, x, true)
		case x.Kind == guild.Presses && !x.Spent:
			e.addDice(FromStance, x, 1)
		case x.Kind == guild.Guards && !x.Spent:
			e.addDice(FromStance, x, -1)
		case x.Condition == guild.Suppressed:
			fire := e.talent(x.Talent)
			e.addRoll(FromSuppression, fire.Name, &fire.secondAmounts[x.Force], -1)
		default:
			e.addFlat(FromCondition, x.Name, x.ToHit)
		}
	}
}

// ownDefense lists the parts of a combatant's Defense that hold against any attack.
func (e *Engine) ownDefense(id ID) {
	e.clearModifiers()
	f, b := e.Fighter(id), e.block(id)
	weapon, fromWeapon := e.weaponDefense(id)
	e.addFlat(FromDefense, "", b.defense)
	e.addFlat(FromWeapon, weapon, fromWeapon)
	e.addFlat(FromGM, "", f.DefenseShift)
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Defense == 0 || x.Kind == guild.RunsEvasively && !e.ranFlatOut(id):
		case x.Talent != 0:
			e.addFlat(FromTalent, e.talent(x.Talent).Name, x.Defense)
		default:
			e.addFlat(FromCondition, x.Name, x.Defense)
		}
	}
}

// Defense is a combatant's Defense before cover and reactions.
func (e *Engine) Defense(id ID) int {
	f, b := e.Fighter(id), e.block(id)
	_, total := e.weaponDefense(id)
	total += b.defense + f.DefenseShift
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Kind != guild.RunsEvasively || e.ranFlatOut(id) {
			total += x.Defense
		}
	}
	return total
}

// defenseModifiers lists what a strike has to meet.
func (e *Engine) defenseModifiers(t *task) {
	e.ownDefense(t.Whom)
	if t.With.Has(FromCover) {
		e.addFlat(FromCover, "", e.rules.Cover)
		if x := e.Fighter(t.Whom).using(guild.Guards); x != nil {
			e.addFlat(FromCover, e.talent(x.Talent).Name, x.Value)
		}
	}
	if x := e.Fighter(t.Who).using(guild.Disarming); x != nil && t.Talent == 0 {
		e.addFlat(FromDisarm, e.talent(x.Talent).Name, x.Value)
	}
}

func (e *Engine) addConditionDamage(id ID) {
	f := e.Fighter(id)
	for i := range f.Effects {
		e.addFlat(FromCondition, f.Effects[i].Name, f.Effects[i].Damage)
	}
}

// damageModifiers lists a strike's damage before reductions.
func (e *Engine) damageModifiers(t *task) {
	e.clearModifiers()
	f := e.Fighter(t.Who)
	w := e.weapon(t.Who, t.Weapon)
	if x := f.using(guild.HardensFists); x != nil && w.Unarmed && !t.Ranged &&
		e.amountOf(x).Plus(w.Damage.Bonus).Mean() > w.Damage.Mean() {
		e.addDice(FromTalent, x, 1)
		e.addFlat(FromWeapon, w.Name, w.Damage.Bonus)
	} else {
		e.addRoll(FromWeapon, w.Name, &w.Damage, 1)
	}
	e.addFlat(FromScore, "Strength in this shape", f.Shape[guild.Strength])
	e.addFlat(FromGM, "", t.Amount)
	e.addConditionDamage(t.Who)
	if t.Plain {
		return
	}
	for i := range f.Effects {
		switch x := &f.Effects[i]; {
		case x.Kind == guild.AddsDamage, x.Kind == guild.AddsMeleeDamage && !t.Ranged:
			e.addDice(FromFerocity, x, 1)
		case x.Kind == guild.Ambushes:
			e.addAmbushDice(t, x, false)
		}
	}
}
