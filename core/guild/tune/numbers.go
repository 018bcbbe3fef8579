package tune

import (
	"math"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

// notch is what one step multiplies HP or damage by.
const notch = 1.06

// The most that tuning adds or takes away.
const mostDefense, mostToHit = 6, 6

// stepsTo is how many steps multiply a number by so much.
func stepsTo(times float64) int { return int(math.Log(times) / math.Log(notch)) }

func factor(steps int) float64 { return math.Pow(notch, float64(steps)) }

// finishingLevers are those that make up what a way leaves, each for when the one before is too coarse or runs out.
func (s *search) finishingLevers(v *variant, subjects []int) (levers []lever) {
	// Newcomers who are too much for the party are the ones to be weakened.
	if newcomers := slices.DeleteFunc(v.foes(notMinions), func(i int) bool {
		return v.origins[i].source != added && v.origins[i].source != madeUp
	}); len(newcomers) > 0 {
		weaken := s.strengthLever(newcomers, 3)
		weaken.mostHarder = 0
		levers = append(levers, weaken)
	}
	if len(subjects) > 0 {
		levers = append(levers, s.damageLever(subjects, 1.5))
	}
	most := mostDefense
	if all := v.adjustable(s); len(all) > 0 {
		most /= 2
		levers = append(levers, s.damageLever(all, 8), s.hpLever(all, 2))
	}
	if all := v.foes(anyGroup); len(all) > 0 {
		levers = append(levers, s.defenseLever(all, most))
	}
	return levers
}

// adjustable lists the creatures whose numbers may make up what a way leaves. Those brought in stay as they are
// written, unless they are most of the fight.
func (v *variant) adjustable(s *search) []int {
	all, lead := v.foes(notMinions), 0.0
	var there []int
	for _, i := range all {
		might := s.party.mightOf(s.rules, &v.Groups[i])
		if v.origins[i].source == added {
			lead -= might / 2
		} else {
			there, lead = append(there, i), lead+might
		}
	}
	if lead > 0 {
		return there
	}
	return all
}

// lengthen multiplies how long the foes last. That is their HP, but to shorten a fight it thins out minions, and the
// old foes who make room for new ones. A way's subjects keep their HP if there are others to lose some.
func (s *search) lengthen(v *variant, w *way, times float64) {
	const frailest = 0.4 // past this, fewer is better than frailer
	groups := v.adjustable(s)
	if times < 1 {
		isNew := func(i int) bool { return slices.Contains(w.subjects, i) || v.origins[i].source == added }
		if groups = slices.DeleteFunc(v.foes(anyGroup), isNew); len(groups) == 0 {
			groups = v.foes(anyGroup)
		}
	}
	for _, i := range groups {
		g := &v.Groups[i]
		switch several := g.Count > 1 && !g.IsUnique(s.rules); {
		case g.Minions > 0, several && times < 1 && w.bringsOthers:
			v.thinOut(s.rules, i, times)
		case several && times < frailest:
			v.thinOut(s.rules, i, times/frailest)
			v.edit(s.rules, []int{i}, scaleHP(frailest))
		default:
			v.edit(s.rules, []int{i}, scaleHP(times))
		}
	}
}

// strengthLever changes HP and damage together.
func (s *search) strengthLever(groups []int, most float64) lever {
	return lever{stepsTo(most), stepsTo(most), func(v *variant, steps int) {
		v.edit(s.rules, groups, scaleHP(factor(steps)))
		v.edit(s.rules, groups, s.sharpen(factor(steps)))
	}}
}

// damageLever changes how hard some groups hit, by up to so many times.
func (s *search) damageLever(groups []int, most float64) lever {
	return lever{stepsTo(most), stepsTo(most), func(v *variant, steps int) {
		v.edit(s.rules, groups, s.sharpen(factor(steps)))
	}}
}

func (s *search) hpLever(groups []int, most float64) lever {
	return lever{stepsTo(most), stepsTo(most), func(v *variant, steps int) {
		v.edit(s.rules, groups, scaleHP(factor(steps)))
	}}
}

func (s *search) defenseLever(groups []int, mostHarder int) lever {
	return lever{mostHarder, mostDefense, func(v *variant, steps int) {
		v.edit(s.rules, groups, func(c *creature.Creature) { c.Defense = min(max(c.Defense+steps, 1), guild.MaxScore) })
	}}
}

func scaleHP(times float64) func(*creature.Creature) {
	return func(c *creature.Creature) {
		hp := float64(c.HP) * times
		if hp > 50 && math.Abs(hp-float64(c.HP)) >= 5 {
			hp = 5 * math.Round(hp/5) // as a GM would write it
		}
		if times != 1 {
			c.HP = min(max(int(math.Round(hp)), 1), creature.MaxHP)
		}
	}
}

// sharpen multiplies the damage of a creature's attacks and abilities. So that the fight does not turn on a few lucky
// rolls, its bonus to hit follows at a distance, and a blow that would take half a Hero's HP is split into several.
func (s *search) sharpen(times float64) func(*creature.Creature) {
	const mostAttacks = 4
	return func(c *creature.Creature) {
		// Below this bonus, it would hardly ever hit.
		least := min(s.party.defense-17-c.ToHit(s.rules), 0)
		shiftToHit(s.rules, c, min(max(int(2.5*math.Log2(times)), -mostToHit, least), mostToHit))
		b, each := c.StatBlock(s.rules), times
		had := max(len(b.Routine), 1)
		blows := int(math.Ceil(2 * times * c.Numbers(s.rules).Damage.Mean() / float64(s.party.hp)))
		if now := min(had*blows, int(float64(had)*times), mostAttacks); now > had {
			changeAttacks(s.rules, c, now-had)
			each *= float64(had) / float64(now)
		}
		for i, a := range b.Attacks {
			if damage := scaled(a.Damage, each); damage.String() != a.Damage.String() {
				listAttacks(c)
				c.Attacks[i].Damage = damage
			}
		}
		for i := range c.Abilities {
			a := &c.Abilities[i]
			wanted := times * a.Damage.Mean()
			a.Damage, a.Ongoing = scaled(a.Damage, times), scaled(a.Ongoing, times)
			if a.Damage.Mean() > 1.5*wanted { // its dice can get no smaller
				a.Every = recharged(*a, easier, 1)
			}
		}
	}
}

// scaled is dice of about so many times the average, as a GM would write them: no less than a d4, with no penalty, and
// with a larger die before a handful.
func scaled(e dice.Expr, times float64) dice.Expr {
	const smallest, largest, handful = 4, 12, 4
	mean := min(e.Mean()*times, dice.MaxBonus)
	switch {
	case math.Abs(mean-e.Mean()) < 0.5, e.Mean() <= 0:
		return e
	case len(e.Terms) == 0:
		return dice.Expr{Bonus: max(int(math.Round(mean)), 1)}
	case times < 1 && e.Mean() <= dice.D(1, smallest).Mean():
		return e
	}
	sides := e.Terms[0].Sides
	die := func() float64 { return dice.D(1, sides).Mean() }
	// The dice keep their share of it, and at least so much that the bonus does not dwarf them.
	rolled := min(max(float64(max(e.Terms[0].Count, 1))*die()*times, 0.7*mean), mean) + 0.5
	for sides > smallest && die() > mean+0.5 {
		sides = max(min(sides-2, largest), smallest)
	}
	for times > 1 && sides < largest && int(rolled/die()) > max(handful, e.Terms[0].Count+2) {
		sides += 2
	}
	out := dice.D(min(max(int(rolled/die()), 1), dice.MaxDice), sides)
	return out.Plus(max(int(math.Round(mean-out.Mean()-0.01)), 0))
}

// listAttacks writes down the plain attack of a creature that has none, so that it can be changed.
func listAttacks(c *creature.Creature) {
	if len(c.Attacks) == 0 {
		c.Attacks = []creature.Attack{{}}
	}
}

// shiftToHit moves each attack's bonus to hit and nothing else. Below Standard detail the bonus is every stat too, so
// the creature is first spelled out with the very same stat block. That cannot be done if its physical and mental
// numbers differ, and then it is left as it is.
func shiftToHit(r *guild.Ruleset, c *creature.Creature, by int) {
	b := c.StatBlock(r)
	pastLimit := func(a guild.Attack) bool { return max(a.ToHit+by, -a.ToHit-by) > guild.MaxScore }
	if by == 0 || c.Detail != creature.Standard && b.Resilience != b.Ego || slices.ContainsFunc(b.Attacks, pastLimit) {
		return
	}
	listAttacks(c)
	if c.Detail != creature.Standard {
		c.Detail, c.Stats, c.DefenseBonus = creature.Standard, b.Stats, b.Resilience-b.Stats.Physical()
		c.Number, c.Mental, c.Skills, c.Melee, c.Ranged = 0, nil, guild.Skills{}, 0, 0
		for i, a := range b.Attacks {
			c.Attacks[i].Damage, c.Attacks[i].Enhancement = a.Damage, 0
		}
	}
	for i, a := range b.Attacks {
		c.Attacks[i].ToHit = new(a.ToHit + by)
	}
}

// isOneOfAKind reports whether a GM would not want a second: it is unique, or has the HP of a whole encounter.
func isOneOfAKind(r *guild.Ruleset, g *encounter.Group) bool {
	c := &g.Creature
	return c.IsUnique(r) || g.Total() == 1 && c.HP > 2*r.Tiers[c.Tier(r)-1].HP.High
}
