package creature

import (
	"cmp"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Numbers are what the shorthand and the benchmark table speak of.
type Numbers struct {
	Attack, Defense, HP int
	Damage              dice.Expr // of the attack with the best bonus to hit
	Tier                int       // 1 to 3
}

// Numbers works out the headline figures without the cost of a whole stat block.
func (c *Creature) Numbers(r *guild.Ruleset) Numbers {
	a := c.attack(r, c.listed()[c.mainAttack(r)])
	return Numbers{a.ToHit, c.Defense, c.HP, a.Damage, r.TierOf(a.ToHit, c.Defense, c.HP)}
}

// ToHit is the best bonus to hit among the creature's attacks.
func (c *Creature) ToHit(r *guild.Ruleset) int { return c.Numbers(r).Attack }

// Tier is the benchmark tier, 1 to 3 (R27).
func (c *Creature) Tier(r *guild.Ruleset) int { return c.Numbers(r).Tier }

// SetToHit moves every attack's bonus by as much as brings the best to this one.
func (c *Creature) SetToHit(r *guild.Ruleset, toHit int) {
	by := toHit - c.ToHit(r)
	if c.Detail != Standard {
		c.Number += by
		return
	}
	if slices.ContainsFunc(c.listed(), func(a Attack) bool { return a.ToHit == nil }) {
		c.Skills[guild.AttackSkill] += by
	}
	c.shiftTyped(by)
}

// SetDamage types in the damage of the attack with the best bonus to hit. The zero value goes back to working it out.
func (c *Creature) SetDamage(r *guild.Ruleset, damage dice.Expr) {
	if len(c.Attacks) > 0 {
		c.Attacks[c.mainAttack(r)].Damage = damage
	} else if !damage.IsZero() {
		c.Attacks = []Attack{{Damage: damage}}
	}
}

// TypedDamage is what SetDamage last set.
func (c *Creature) TypedDamage(r *guild.Ruleset) dice.Expr { return c.listed()[c.mainAttack(r)].Damage }

// Scores are the six stats at the level of detail in use.
func (c *Creature) Scores() guild.Stats {
	if c.Detail == Standard {
		return c.Stats
	}
	n, m := c.Number, c.Number
	if c.Detail == Simple {
		m = c.mental()
	}
	return guild.Stats{n, n, n, m, m, m}
}

// StatBlock works out every number. A minion base gives the base creature's, before any group is formed.
func (c *Creature) StatBlock(r *guild.Ruleset) guild.StatBlock {
	b := guild.StatBlock{
		Name: c.Title(), Kind: cmp.Or(c.Class, guild.KindMonster), Level: c.Level, Picture: c.Picture,
		Stats: c.Scores(), Defense: c.Defense, MaxHP: c.HP,
		Melee: c.toHitFromScores(false), Ranged: c.toHitFromScores(true),
		Size: c.Size, Speed: r.Combat.Move, Fly: c.Fly, Hover: c.Hover, FourLegged: c.FourLegged,
		Attacks: c.attacks(r), Routine: c.routine(), Abilities: slices.Clone(c.Abilities),
		Face: c.FaceInUse(), Mind: c.MindInUse(r), Unique: c.IsUnique(r),
	}
	for i, a := range b.Abilities {
		b.Abilities[i].Name = cmp.Or(a.Name, "Ability")
	}
	if c.Speed != nil {
		b.Speed = *c.Speed
	}
	// R34: below Standard detail, each is the one physical or mental number, and not three times it.
	b.Resilience, b.Ego, b.Initiative = b.Stats[guild.Endurance], b.Stats[guild.Intuition], b.Stats[guild.Intuition]
	if c.Detail == Standard {
		b.Skills = c.Skills
		b.Resilience, b.Ego = b.Stats.Physical()+c.DefenseBonus, b.Stats.Mental()+c.DefenseBonus
	}
	for _, s := range guild.AllSkills() {
		b.Skills[s] += b.Stats[s.Stat()]
	}
	b.Melee, b.Ranged = best(b.Attacks, false, b.Melee), best(b.Attacks, true, b.Ranged)
	b.Skills[guild.AttackSkill] = max(b.Melee, b.Ranged)
	c.addTalents(r, &b)
	return b
}

// best prefers the attacks' own bonuses, since a typed one overrules the scores.
func best(attacks []guild.Attack, ranged bool, otherwise int) int {
	found := false
	for _, a := range attacks {
		if a.IsRanged() == ranged && (!found || a.ToHit > otherwise) {
			otherwise, found = a.ToHit, true
		}
	}
	return otherwise
}

func (c *Creature) addTalents(r *guild.Ruleset, b *guild.StatBlock) {
	tier := c.Tier(r) - 1
	for _, t := range c.Talents {
		known := t.known(r)
		b.Talents = append(b.Talents, known)
		b.MaxForce = max(b.MaxForce, known.Force, known.Talent.MinForce)
		if !t.Permanent {
			b.MaxEnergy = r.Creatures.Energy[tier]
			b.MaxForce = max(b.MaxForce, r.Tiers[tier].Force.Low)
		}
	}
	b.MaxEnergy, b.MaxForce = cmp.Or(c.Energy, b.MaxEnergy), cmp.Or(c.Force, b.MaxForce)
	b.Slots = cmp.Or(c.Slots, r.Tiers[tier].Slots)
}

var plainAttack = []Attack{{}}

// listed is the attacks, or the plain one of a creature that has none.
func (c *Creature) listed() []Attack {
	if len(c.Attacks) == 0 {
		return plainAttack
	}
	return c.Attacks
}

// mainAttack is the index of the first attack with the best bonus to hit.
func (c *Creature) mainAttack(r *guild.Ruleset) int {
	first, top := 0, 0
	for i, a := range c.Attacks {
		if toHit := c.attack(r, a).ToHit; i == 0 || toHit > top {
			first, top = i, toHit
		}
	}
	return first
}

func (c *Creature) attacks(r *guild.Ruleset) []guild.Attack {
	var all []guild.Attack
	for _, a := range c.listed() {
		all = append(all, c.attack(r, a))
	}
	return all
}

func (c *Creature) routine() []int {
	var routine []int
	for i, a := range c.Attacks {
		for range min(a.Times, MaxTimes) {
			routine = append(routine, i)
		}
	}
	if len(routine) < 2 {
		return nil
	}
	return routine
}

func (c *Creature) attackStat(ranged bool) int {
	if ranged {
		return c.Scores()[guild.Dexterity]
	}
	return c.Scores()[guild.Strength]
}

func (c *Creature) toHitFromScores(ranged bool) int {
	switch {
	case c.Detail != Standard:
		return c.Number
	case ranged:
		return c.attackStat(true) + c.Skills[guild.AttackSkill] + c.Ranged
	}
	return c.attackStat(false) + c.Skills[guild.AttackSkill] + c.Melee
}

func (c *Creature) attack(r *guild.Ruleset, a Attack) guild.Attack {
	out := guild.Attack{Name: cmp.Or(a.Name, "Attack"), Range: a.Range, Unarmed: a.Natural, Magical: a.Magical}
	var weapon guild.WeaponRules
	if a.Weapon != nil {
		weapon = r.Weapons[*a.Weapon]
		out.Name, out.Range = cmp.Or(a.Name, a.Weapon.String()), cmp.Or(a.Range, weapon.Range)
		out.Defense, out.Braced, out.Unarmed = weapon.Defense, weapon.Braced, a.Natural || *a.Weapon == guild.Unarmed
	}
	stat := c.attackStat(out.IsRanged())
	out.ToHit, out.Damage = c.toHitFromScores(out.IsRanged()), r.CreatureDamage(stat)
	if c.Detail == Standard {
		if a.Weapon != nil {
			out.Damage = weapon.Die.Plus(stat)
		}
		out.Damage = out.Damage.Plus(a.Enhancement)
		if r.Heroes.EnhancementHits {
			out.ToHit += a.Enhancement
		}
		if a.ToHit != nil {
			out.ToHit = *a.ToHit
		}
	}
	if !a.Damage.IsZero() {
		out.Damage = a.Damage
	}
	return out
}
