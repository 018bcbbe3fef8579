package balance

import (
	"math/rand/v2"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// Generate makes a Standard monster of a tier, 1 to 3. The same seed makes the same one.
func Generate(r *guild.Ruleset, tier int, role guild.Role, seed uint64) creature.Creature {
	random, t := rand.New(rand.NewPCG(seed, 0)), templates[role]
	place := func(col column, where float64) int {
		return at(col.own(r, tier), min(max(where+random.Float64()*0.3-0.15, 0), 1))
	}
	c := creature.Creature{
		Name:  pick(random, adjectives) + " " + pick(random, t.nouns),
		Class: guild.KindMonster, Detail: creature.Standard,
		Stats: t.stats, Size: t.size, Tags: []string{string(role)}, Tactics: t.tactics,
	}
	for s, score := range c.Stats {
		if score > 1 {
			c.Stats[s] += tier - 1
		}
	}
	if t.extraSpeed > 0 {
		c.Speed = new(r.Combat.Move + t.extraSpeed)
	}
	// Heroes' HP grows faster than the die of R15, so each tier hits a little harder than that.
	damage := usualDamage(r, tier) * (1 + 0.2*float64(tier))
	c.Attacks = []creature.Attack{{Name: pick(random, t.weapons), Range: t.reach, Times: t.times,
		Damage: averaging(dice.D(1, t.die), damage*t.damage/float64(max(t.times, 1)))}}
	c.Abilities = drawAbilities(random, ReadyAbilities(r, tier), role, tier)
	for _, id := range t.talents[:tier] {
		c.Talents = append(c.Talents, creature.Talent{ID: id})
	}
	setNumbers(r, &c, place(attackColumn, t.attack), place(defenseColumn, t.defense), place(hpColumn, t.hp))
	if role == guild.Boss {
		c.HP = c.HP * bossHP[tier-1] / 100
	}
	return c
}

// bossHP is the percentage of its tier's HP that lets a generated boss face four Heroes alone.
var bossHP = [...]int{400, 410, 260}

// PartyTier is the tier of the highest level among the Heroes.
func PartyTier(r *guild.Ruleset, heroes []guild.StatBlock) int {
	level := 0
	for _, h := range heroes {
		level = max(level, h.Level)
	}
	return r.Row(level, func(t guild.Tier) guild.Band { return t.Levels })
}

// drawAbilities gives a creature one ability of its role, or two from tier II. A boss has one for its action, one for
// after a Hero's turn and one for half HP.
func drawAbilities(random *rand.Rand, ready []ReadyAbility, role guild.Role, tier int) (drawn []guild.Ability) {
	random.Shuffle(len(ready), func(i, j int) { ready[i], ready[j] = ready[j], ready[i] })
	wanted := min(tier, 2)
	if role == guild.Boss {
		wanted = 3
	}
	for _, next := range ready {
		sameMoment := func(a guild.Ability) bool { return a.When == next.Ability.When }
		if next.Role == role && len(drawn) < wanted && !slices.ContainsFunc(drawn, sameMoment) {
			drawn = append(drawn, next.Ability)
		}
	}
	return drawn
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
