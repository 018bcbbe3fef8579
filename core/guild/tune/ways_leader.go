package tune

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

// leaderWays sharpen or blunt the foe who leads, or if that one is locked, the strongest who is not.
func (s *search) leaderWays(v *variant, now *look) (ways []way) {
	d, creatures := now.needs, v.foes(notMinions)
	if len(creatures) == 0 {
		return s.giveLeader(v, d)
	}
	leader := v.Leader()
	if !slices.Contains(creatures, leader) {
		leader = slices.MaxFunc(creatures,
			func(a, b int) int { return v.Groups[a].Creature.HP - v.Groups[b].Creature.HP })
	}
	g, alone := &v.Groups[leader], []int{leader}
	name := v.name(alone)
	add := func(title string, most int, change func(c *creature.Creature, steps int)) {
		pull := func(v *variant, steps int) { v.edit(s.rules, alone, func(c *creature.Creature) { change(c, steps) }) }
		ways = append(ways, way{title: title, family: "leader", subjects: alone, doubtful: true,
			levers: []lever{toward(d, most, pull)}})
	}
	switch {
	case d == harder && g.Count > 1 && g.Key == 0 && !g.IsUnique(s.rules):
		ways = append(ways, s.promote("Promote one "+g.Title()+" to lead them",
			func(v *variant) int { return v.split(leader, 1) }, len(v.Groups), 4))
	case len(creatures) > 1, d == easier, s.rounds(now) < shortestLiked: // or else recast does the same
		ways = append(ways, way{title: "Make " + name + byDirection(d, " hit harder", " hit less hard"),
			family: "leader", levers: []lever{s.damageLever(alone, 2.5)}, doubtful: true})
	}
	attacks := max(len(g.Creature.StatBlock(s.rules).Routine), 1)
	more := "more attacks"
	if attacks == 1 {
		more = "a second attack"
	}
	add(byDirection(d, "Give "+name+" "+more, "Give "+name+" fewer attacks"),
		byDirection(d, min(2, attacks, creature.MaxTimes-attacks), attacks-1),
		func(c *creature.Creature, steps int) { changeAttacks(s.rules, c, steps*int(d)) })

	has := func(match func(guild.Ability) bool) int { return slices.IndexFunc(g.Creature.Abilities, match) }
	atHalf := has(func(a guild.Ability) bool { return a.When == guild.AtHalfHP })
	switch phase := has(func(a guild.Ability) bool { return a.Phase != nil }); {
	case d == harder && phase < 0 && g.Count == 1 && len(g.Creature.Abilities) < creature.MaxEntries:
		add("Give "+name+" a second phase at half HP", 16, func(c *creature.Creature, steps int) {
			c.Abilities = append(c.Abilities, fury(s.rules, c, steps, s.rounds(now) < idealRounds-1))
		})
	case d == easier && atHalf >= 0:
		add("Take away what "+name+" does at half HP", 1, func(c *creature.Creature, _ int) {
			c.Abilities = slices.Delete(c.Abilities, atHalf, atHalf+1)
		})
	}
	if has(func(a guild.Ability) bool { return recharged(a, d, 1) != a.Every }) >= 0 {
		add("Let "+name+byDirection(d, " recharge sooner", " recharge more slowly"), 2,
			func(c *creature.Creature, steps int) {
				for i, a := range c.Abilities {
					c.Abilities[i].Every = recharged(a, d, steps)
				}
			})
	}
	return ways
}

// giveLeader puts one of their own kind at the head of some minions.
func (s *search) giveLeader(v *variant, d direction) []way {
	minions := v.foes(func(g *encounter.Group) bool { return !g.Creature.IsUnique(s.rules) })
	if tokens, _, _ := v.crowd(); d == easier || len(minions) == 0 || tokens >= mostTokens {
		return nil
	}
	return []way{s.promote("Give the minions a leader", func(v *variant) int {
		g := v.Groups[minions[0]].Another()
		if g.Count, g.Minions = 1, 0; g.Creature.Class == guild.KindMinion {
			g.Creature.Class, g.Creature.Name = guild.KindMonster, strings.TrimSuffix(g.Creature.Name, " minion")
		}
		return v.add(g, madeUp)
	}, len(v.Groups), 12)}
}

// promote makes a leader of the one whom pick sets apart, at a place among the groups, with up to so many times
// the HP.
func (s *search) promote(title string, pick func(*variant) int, place int, most float64) way {
	leader := []int{place}
	return way{title: title, family: "leader", subjects: leader,
		levers: []lever{toward(harder, stepsTo(most), func(v *variant, steps int) {
			pick(v)
			v.edit(s.rules, leader, func(c *creature.Creature) {
				c.Name = c.Title() + " leader"
				scaleHP(factor(steps + 2))(c)
				s.sharpen(factor(steps * 2 / 3))(c)
			})
		})}}
}

// changeAttacks adds attacks to a creature's turn, or takes them away: the lightest of its routine, or else its best.
func changeAttacks(r *guild.Ruleset, c *creature.Creature, by int) {
	listAttacks(c)
	worked := c.StatBlock(r).Attacks
	byDamage := func(a, b int) int { return cmp.Compare(worked[a].Damage.Mean(), worked[b].Damage.Mean()) }
	for range max(by, -by) {
		var all, routine []int
		for i, a := range c.Attacks {
			if all = append(all, i); a.Times > 0 {
				routine = append(routine, i)
			}
		}
		if len(routine) == 0 {
			c.Attacks[slices.MaxFunc(all, byDamage)].Times = 2
		} else {
			c.Attacks[slices.MinFunc(routine, byDamage)].Times += cmp.Compare(by, 0)
		}
	}
}

// recharged is how often a damaging ability can be used after so many steps. What is at will gets slower only if it
// comes after every Hero's turn. Nothing that summons gets quicker, and no condition comes every turn.
func recharged(a guild.Ability, d direction, steps int) int {
	switch {
	case a.Damage.IsZero() && a.Ongoing.IsZero(), a.Summons != nil, a.MostUses() == 1:
	case d == easier && (a.Every > 1 || a.When == guild.AfterHeroTurn):
		return min(max(a.Every, 1)+steps, creature.MaxEvery)
	case d == harder && a.Every > 1 && (a.Inflicts != guild.NoCondition || a.When == guild.AfterHeroTurn):
		return max(a.Every-steps, 2)
	case d == harder && a.Every > 1:
		return max(a.Every-steps, 1)
	}
	return a.Every
}

// fury is a phase at half HP. In a short fight it brings HP too, or it would be over before it was felt.
func fury(r *guild.Ruleset, c *creature.Creature, steps int, withHP bool) guild.Ability {
	share := func(of, each float64) int { return min(int(math.Ceil(of*each*float64(steps))), guild.MaxScore) }
	phase := guild.Phase{Name: "Enraged",
		Bonus: guild.Bonus{ToHit: 1 + steps/5, Damage: share(max(c.Numbers(r).Damage.Mean(), 1), 0.1)}}
	if withHP {
		phase.HP = share(float64(c.HP), 0.05)
	}
	return guild.Ability{Name: "Fury", Text: "Its wounds only make it fiercer.", When: guild.AtHalfHP, Phase: &phase}
}
