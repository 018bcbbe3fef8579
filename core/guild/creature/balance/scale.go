package balance

import (
	"cmp"
	"math"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// Strengthen adds one to attack, Defense, damage and ability TNs, and a fifth to HP.
func Strengthen(r *guild.Ruleset, c *creature.Creature) { step(r, c, 1, max(c.HP/5, 1)) }

// Weaken takes back what Strengthen adds.
func Weaken(r *guild.Ruleset, c *creature.Creature) { step(r, c, -1, -max(c.HP/6, 1)) }

func step(r *guild.Ruleset, c *creature.Creature, by, hp int) {
	setNumbers(r, c, c.ToHit(r)+by, c.Defense+by, c.HP+hp)
	changeDamage(r, c, func(e dice.Expr) dice.Expr {
		if e.Plus(by).Mean() < 1 {
			return e
		}
		return e.Plus(by)
	})
	shiftTNs(c, by)
}

func setNumbers(r *guild.Ruleset, c *creature.Creature, attack, defense, hp int) {
	c.SetToHit(r, clamp(attack, -creature.MaxScore, creature.MaxScore))
	c.Defense, c.HP = clamp(defense, 0, creature.MaxScore), clamp(hp, 1, creature.MaxHP)
}

// changeDamage leaves alone the damage that follows the creature's number by R15.
func changeDamage(r *guild.Ruleset, c *creature.Creature, change func(dice.Expr) dice.Expr) {
	if c.Detail == creature.Standard && len(c.Attacks) == 0 {
		c.Attacks = []creature.Attack{{}}
	}
	worked := c.StatBlock(r).Attacks
	for i, a := range c.Attacks {
		if !a.Damage.IsZero() {
			c.Attacks[i].Damage = change(a.Damage)
		} else if was := worked[i].Damage; c.Detail == creature.Standard {
			c.Attacks[i].Enhancement += int(math.Round(change(was).Mean() - was.Mean()))
		}
	}
	changeAbilityDice(c, change)
}

func changeAbilityDice(c *creature.Creature, change func(dice.Expr) dice.Expr) {
	for i := range c.Abilities {
		a := &c.Abilities[i]
		for _, roll := range []*dice.Expr{&a.Damage, &a.Ongoing, &a.Healing} {
			if !roll.IsZero() {
				*roll = change(*roll)
			}
		}
	}
}

// scalePhases makes the HP and damage that a phase adds go as the tier does.
func scalePhases(c *creature.Creature, fromTier, toTier int) {
	for i, a := range c.Abilities {
		if a.Phase != nil {
			scaled := *a.Phase
			scaled.HP = clamp(scaled.HP*toTier/fromTier, 0, creature.MaxScore)
			scaled.Damage = clamp(scaled.Damage*(1+toTier)/(1+fromTier), -creature.MaxScore, creature.MaxScore)
			c.Abilities[i].Phase = &scaled
		}
	}
}

func shiftTNs(c *creature.Creature, by int) {
	for i, a := range c.Abilities {
		if a.Save != guild.NoSave {
			c.Abilities[i].SaveTN = clamp(a.SaveTN+by, 1, creature.MaxScore)
		}
	}
}

// Rescale moves a creature to a tier, 1 to 3. Each number keeps its place within the tier, so what was frail stays
// frail; damage, TNs and Force follow, and stats, attacks and abilities stay what they were.
func Rescale(r *guild.Ruleset, c *creature.Creature, tier int) {
	n := c.Numbers(r)
	if n.Tier == tier {
		return
	}
	type measure struct {
		value  int
		place  float64
		target guild.Band
	}
	move := func(col column, value int) *measure {
		from, to := col.own(r, n.Tier), col.own(r, tier)
		m := &measure{place: float64(value-from.Low) / float64(max(from.High-from.Low, 1)), target: to}
		edge := clamp(value, from.Low, from.High)
		m.value = at(to, min(max(m.place, 0), 1))
		if col.label == hpColumn.label {
			m.value = m.value * value / max(edge, 1)
		} else {
			m.value += value - edge
		}
		return m
	}
	attack, defense, hp := move(attackColumn, n.Attack), move(defenseColumn, n.Defense), move(hpColumn, n.HP)
	// The tier is the median (R27), so the middle number must land in it and the others on their own sides.
	ranked := []*measure{attack, defense, hp}
	slices.SortStableFunc(ranked, func(a, b *measure) int { return cmp.Compare(a.place, b.place) })
	for _, m := range ranked[:2] {
		m.value = min(m.value, m.target.High)
	}
	for _, m := range ranked[1:] {
		m.value = max(m.value, m.target.Low)
	}
	setNumbers(r, c, attack.value, defense.value, hp.value)
	ratio := usualDamage(r, tier) / usualDamage(r, n.Tier)
	changeDamage(r, c, func(e dice.Expr) dice.Expr { return averaging(e, e.Mean()*ratio) })
	shiftTNs(c, r.Tiers[tier-1].TN-r.Tiers[n.Tier-1].TN)
	scalePhases(c, n.Tier, tier)
	rescaleTalents(r, c, n.Tier, tier)
}

func rescaleTalents(r *guild.Ruleset, c *creature.Creature, fromTier, toTier int) {
	from, to := r.Tiers[fromTier-1], r.Tiers[toTier-1]
	force := to.Force.High - from.Force.High
	for i, t := range c.Talents {
		if entry := t.Lookup(r); t.Force > 0 {
			c.Talents[i].Force = clamp(t.Force+force, max(entry.MinForce, 1), entry.MaxForce)
		}
	}
	shift := func(given *int, by, top int) {
		if *given > 0 {
			*given = clamp(*given+by, 1, top)
		}
	}
	shift(&c.Force, force, guild.TopForce)
	shift(&c.Slots, to.Slots-from.Slots, creature.MaxSlots)
	shift(&c.Level, to.Levels.High-from.Levels.High, creature.MaxLevel)
	shift(&c.Energy, r.Creatures.Energy[toTier-1]-r.Creatures.Energy[fromTier-1], creature.MaxScore)
}

// own is the part of a tier's band that counts as that tier: the bottom belongs to the tier below (R27).
func (col column) own(r *guild.Ruleset, tier int) guild.Band {
	band := col.band(r.Tiers[tier-1])
	if tier > 1 {
		band.Low = max(band.Low, col.band(r.Tiers[tier-2]).High+1)
	}
	return band
}

func at(band guild.Band, place float64) int {
	return band.Low + int(math.Round(place*float64(band.High-band.Low)))
}

// usualDamage is the average of the die for the middle of a tier's attack bonus (R15).
func usualDamage(r *guild.Ruleset, tier int) float64 {
	band := r.Tiers[tier-1].Attack
	return max(r.CreatureDamage((band.Low+band.High)/2).Mean(), 1)
}

// averaging keeps the kind of die, and finds the count and bonus for another average.
func averaging(e dice.Expr, mean float64) dice.Expr {
	mean = min(max(mean, 1), dice.MaxBonus)
	if len(e.Terms) == 1 && e.Terms[0].Count > 0 {
		t := e.Terms[0]
		e = dice.D(clamp(int(float64(t.Count)*mean/max(e.Mean(), 1)+0.25), 1, dice.MaxDice), t.Sides)
	}
	return e.Plus(int(math.Round(mean - e.Mean())))
}

func clamp(n, low, high int) int { return max(min(n, high), low) }
