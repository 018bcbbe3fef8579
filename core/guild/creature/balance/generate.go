package balance

import (
	"math/rand/v2"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// Role is the part that a creature plays in a fight.
type Role string

// The five roles.
const (
	Brute      Role = "Brute"
	Skirmisher Role = "Skirmisher"
	Sniper     Role = "Sniper"
	Controller Role = "Controller"
	Boss       Role = "Boss"
)

// Roles lists them all.
func Roles() []Role { return []Role{Brute, Skirmisher, Sniper, Controller, Boss} }

// Generate makes a Standard monster of a tier, 1 to 3. The same seed makes the same one.
func Generate(r *guild.Ruleset, tier int, role Role, seed uint64) creature.Creature {
	random, t := rand.New(rand.NewPCG(seed, 0)), templates[role]
	place := func(col column, where float64) int {
		return at(col.own(r, tier), min(max(where+random.Float64()*0.3-0.15, 0), 1))
	}
	c := creature.Creature{
		Name:  pick(random, adjectives) + " " + pick(random, t.nouns),
		Class: guild.KindMonster, Detail: creature.Standard,
		Stats: t.stats, Size: t.size, Tags: []string{strings.ToLower(string(role))}, Tactics: t.tactics,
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
	ability := pick(random, t.abilities)
	ability.SaveTN = r.Tiers[tier-1].TN + 1
	if !ability.Damage.IsZero() {
		ability.Damage = averaging(ability.Damage, ability.Damage.Mean()*damage/usualDamage(r, 1))
	}
	c.Abilities = []guild.Ability{ability}
	for _, id := range t.talents[:tier] {
		c.Talents = append(c.Talents, creature.Talent{ID: id})
	}
	setNumbers(r, &c, place(attackColumn, t.attack), place(defenseColumn, t.defense), place(hpColumn, t.hp))
	return c
}

// PartyTier is the tier of the highest level among the Heroes.
func PartyTier(r *guild.Ruleset, heroes []guild.StatBlock) int {
	level := 0
	for _, h := range heroes {
		level = max(level, h.Level)
	}
	return r.Row(level, func(t guild.Tier) guild.Band { return t.Levels })
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
