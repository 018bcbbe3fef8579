package tactics

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// offense is how someone fights with their best weapon.
type offense struct {
	weapon  combat.AttackOption
	minions bool
	// attacks are those of one action, blow is the damage of a hit, and output the damage of a round.
	attacks, hit, blow, output float64
}

// sideFigures is the averages of one side, but for output, attacks and HP, which are its totals.
type sideFigures struct {
	count, defense, toHit, blow, melee float64
	output, attacks, hp, minionHP      float64
	saves                              map[guild.Save]float64
}

// hitChance is guild.Chance for averages.
func hitChance(tn, bonus float64) float64 { return min(max(21-(tn-bonus), 1), 19) / 20 }

var saveScores = map[guild.Save]combat.Score{
	guild.AthleticsSave:  combat.ScoreAthletics,
	guild.ResilienceSave: combat.ScoreResilience,
	guild.EgoSave:        combat.ScoreEgo,
}

// defensesOf begins a side's figures with those that do not depend on its enemy.
func defensesOf(e *combat.Engine, ids []combat.ID) sideFigures {
	s := sideFigures{count: float64(max(len(ids), 1)), saves: map[guild.Save]float64{}}
	for _, id := range ids {
		s.defense += float64(e.Defense(id)) / s.count
		for save, score := range saveScores {
			s.saves[save] += float64(e.Bonus(id, score)) / s.count
		}
	}
	return s
}

// add counts in one more attacker.
func (s *sideFigures) add(o *offense) {
	s.output, s.attacks = s.output+o.output, s.attacks+o.attacks
	s.toHit, s.blow = s.toHit+float64(o.weapon.ToHit)/s.count, s.blow+o.blow/s.count
	if !o.weapon.Ranged {
		s.melee += 1 / s.count
	}
}

// resists is the chance that one of the side passes a roll.
func (s *sideFigures) resists(save guild.Save, tn int) float64 {
	if save == guild.NoSave {
		return 0
	}
	return hitChance(float64(tn), s.saves[save])
}

func offenseOf(e *combat.Engine, id combat.ID, defense float64) offense {
	block, best := e.Block(id), offense{output: -1}
	for _, a := range e.Attacks(id) {
		o := offense{weapon: a, minions: block.Minions, attacks: 1}
		o.hit, o.blow = hitChance(defense, float64(a.ToHit)), max(a.Damage.Mean(), 1)
		if !block.Minions && slices.Contains(block.Routine, a.Weapon) {
			o.attacks, o.blow = float64(len(block.Routine)), 0
			for _, i := range block.Routine {
				o.blow += max(block.Attacks[i].Damage.Mean(), 1) / o.attacks
			}
		}
		if o.output = o.attacks * o.hit * o.blow; o.output > best.output && !a.Empowerable {
			best = o
		}
	}
	return best
}
