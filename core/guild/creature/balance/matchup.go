package balance

import (
	"math"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Offense is what one side's attacks do to the other, without Talents, abilities or position.
type Offense struct {
	Hit    float64 // the chance of the attack most likely to hit
	Damage float64 // the average in a round
	Rounds float64 // the average number of rounds to bring the target to 0 HP
}

// Matchup is a creature against one Hero, both ways.
type Matchup struct {
	Hero        string
	Dealt, Took Offense
}

// Matchups sets a creature against each Hero, and returns also the average rounds that they need together to drop it.
// A minion base attacks as a full group, and is dropped one at a time.
func Matchups(r *guild.Ruleset, foe guild.StatBlock, heroes []guild.StatBlock) (all []Matchup, together float64) {
	if foe.Kind == guild.KindMinion {
		foe = asGroup(r, foe)
	}
	party := spread{chance: []float64{1}}
	for _, h := range heroes {
		// Each picks its weapon against the other's plain Defense; a heavy one then lowers its own.
		foeAttacks, heroAttacks := bestAttacks(r, foe, h.Defense), bestAttacks(r, h, foe.Defense)
		dealt, _ := offense(r, foeAttacks, false, h.Defense+defensePenalty(heroAttacks), h.MaxHP)
		took, round := offense(r, heroAttacks, true, foe.Defense+defensePenalty(foeAttacks), foe.MaxHP)
		all, party = append(all, Matchup{h.Name, dealt, took}), party.plus(round, foe.MaxHP)
	}
	return all, party.rounds(foe.MaxHP)
}

func asGroup(r *guild.Ruleset, base guild.StatBlock) guild.StatBlock {
	return guild.StatBlock{Defense: base.Defense + r.Combat.MinionDefense, MaxHP: 1,
		Attacks: []guild.Attack{{ToHit: r.Combat.MinionGroup, Damage: r.Combat.MinionDamage}}}
}

// bestAttacks picks the routine or the single attack that does the most on average.
func bestAttacks(r *guild.Ruleset, b guild.StatBlock, defense int) (best []guild.Attack) {
	worth := func(attacks []guild.Attack) (sum float64) {
		for _, a := range attacks {
			sum += strike(r, a, b.Kind == guild.KindHero, defense, 1).mean
		}
		return sum
	}
	for _, i := range b.Routine {
		best = append(best, b.Attacks[i])
	}
	for i := range b.Attacks {
		if one := b.Attacks[i : i+1]; best == nil || worth(one) > worth(best) {
			best = one
		}
	}
	return best
}

func defensePenalty(attacks []guild.Attack) (penalty int) {
	for _, a := range attacks {
		penalty = min(penalty, a.Defense)
	}
	return penalty
}

func offense(r *guild.Ruleset, attacks []guild.Attack, hero bool, defense, hp int) (b Offense, round spread) {
	round = spread{chance: []float64{1}}
	for _, a := range attacks {
		b.Hit = max(b.Hit, guild.Chance(defense, a.ToHit))
		round = round.plus(strike(r, a, hero, defense, hp), hp)
	}
	b.Damage, b.Rounds = round.mean, round.rounds(hp)
	return b, round
}

// Past this many HP, or dice that span as much, figures come from averages: the difference no longer shows.
const exactTo = 600

// spread is the chance of each amount of damage that leaves a target standing, and the average of all amounts.
type spread struct {
	chance []float64
	mean   float64
}

func strike(r *guild.Ruleset, a guild.Attack, hero bool, defense, hp int) spread {
	const natural20 = 1.0 / 20
	hit := guild.Chance(defense, a.ToHit)
	s := spread{chance: make([]float64, min(max(hp, 1), exactTo))}
	s.chance[0] = 1 - hit
	add := func(damage int, p float64) {
		s.mean += p * float64(damage)
		if damage < len(s.chance) {
			s.chance[damage] += p
		}
	}
	if hero {
		hit -= natural20
	}
	damage := a.Damage
	if damage.Max()-damage.Min() > exactTo {
		damage = dice.Expr{Bonus: int(damage.Mean())}
	}
	least, rolled := max(r.Combat.MinDamage, 0), damage.Distribution()
	for i, p := range rolled.Chance {
		add(max(rolled.Min+i, least), hit*p)
	}
	if hero {
		// A natural 20 deals the maximum and starts the attack over (R11).
		top := max(a.Damage.Max(), least, 1)
		s.mean = (s.mean + natural20*float64(top)) / (1 - natural20)
		for i := top; i < len(s.chance); i++ {
			s.chance[i] += natural20 * s.chance[i-top]
		}
	}
	return s
}

func (s spread) plus(other spread, hp int) spread {
	sum := spread{chance: make([]float64, min(max(hp, 1), exactTo)), mean: s.mean + other.mean}
	for j, q := range other.chance {
		if q == 0 {
			continue
		}
		for i, p := range s.chance[:min(len(s.chance), len(sum.chance)-j)] {
			sum.chance[i+j] += p * q
		}
	}
	return sum
}

func (s spread) rounds(hp int) float64 {
	if s.mean == 0 {
		return math.Inf(1)
	}
	// from[h] is the average number of rounds with h HP left.
	exact := min(max(hp, 1), exactTo)
	from := make([]float64, exact+1)
	for h := 1; h <= exact; h++ {
		sum := 1.0
		for damage := 1; damage < min(h, len(s.chance)); damage++ {
			sum += s.chance[damage] * from[h-damage]
		}
		from[h] = sum / (1 - s.chance[0])
	}
	return from[exact] + float64(max(hp-exact, 0))/s.mean
}
