package guild

import "guildhall/core/dice"

// CreatureRules are the figures that fill in what a GM leaves out of a creature.
type CreatureRules struct {
	// Damage is the die for a number of DamageFrom or less, then for each next number. Past the end, the last die
	// gains +1 for each point (R15).
	Damage     []dice.Expr `json:"damage"`
	DamageFrom int         `json:"damage_from"`
	// Energy is what a creature of each tier has for its Talents, unless it is given.
	Energy [3]int `json:"energy"`
}

// CreatureDamage is the die that averages about a creature's number (R15).
func (r *Ruleset) CreatureDamage(number int) dice.Expr {
	ladder := r.Creatures.Damage
	if len(ladder) == 0 {
		return r.Weapons[Unarmed].Die
	}
	step, last := max(number-r.Creatures.DamageFrom, 0), len(ladder)-1
	return ladder[min(step, last)].Plus(max(step-last, 0))
}

// TierOf is the tier, 1 to 3, of whoever has these numbers: the median of their three rows (R27).
func (r *Ruleset) TierOf(attack, defense, hp int) int {
	a := r.Row(attack, func(t Tier) Band { return t.Attack })
	d := r.Row(defense, func(t Tier) Band { return t.Defense })
	h := r.Row(hp, func(t Tier) Band { return t.HP })
	return max(min(a, d), min(max(a, d), h))
}

// Row is the lowest tier, 1 to 3, whose top in the given column the value does not pass (R27).
func (r *Ruleset) Row(value int, column func(Tier) Band) int {
	for i, t := range r.Tiers {
		if value <= column(t).High {
			return i + 1
		}
	}
	return len(r.Tiers)
}

// Numeral writes a tier as the book does: I, II or III.
func Numeral(tier int) string { return "III"[:min(max(tier, 1), 3)] }
