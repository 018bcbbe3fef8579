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
	random, m := rand.New(rand.NewPCG(seed, 0)), moulds[role]
	place := func(col column, where float64) int {
		return at(col.own(r, tier), min(max(where+random.Float64()*0.3-0.15, 0), 1))
	}
	c := creature.Creature{
		Name: pick(random, epithets) + " " + pick(random, m.nouns), Class: guild.KindMonster, Detail: creature.Standard,
		Stats: m.stats, Size: m.size, Tags: []string{strings.ToLower(string(role))}, Tactics: m.tactics,
	}
	for s, score := range c.Stats {
		if score > 1 {
			c.Stats[s] += tier - 1
		}
	}
	if m.hurry > 0 {
		c.Speed = new(r.Combat.Move + m.hurry)
	}
	// Heroes' HP grows faster than the die of R15, so each tier hits a little harder than that.
	damage := usualDamage(r, tier) * (1 + 0.2*float64(tier))
	c.Attacks = []creature.Attack{{Name: pick(random, m.weapons), Range: m.reach, Times: m.times,
		Damage: averaging(dice.D(1, m.die), damage*m.damage/float64(max(m.times, 1)))}}
	trick := pick(random, m.tricks)
	trick.SaveTN = r.Tiers[tier-1].TN + 1
	if !trick.Damage.IsZero() {
		trick.Damage = averaging(trick.Damage, trick.Damage.Mean()*damage/usualDamage(r, 1))
	}
	c.Abilities = []guild.Ability{trick}
	for _, id := range m.talents[:tier] {
		c.Talents = append(c.Talents, creature.Talent{ID: id})
	}
	setNumbers(r, &c, place(attackColumn, m.attack), place(defenseColumn, m.defense), place(hpColumn, m.hp))
	return c
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
