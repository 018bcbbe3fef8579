package forecast

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// build is how someone fights with their best weapon.
type build struct {
	weapon  combat.AttackOption
	minions bool
	// attacks are those of one action, blow is the damage of a hit, and output the damage of a round.
	attacks, hit, blow, output float64
}

// army is the averages of one side, but for output, attacks and hp, which are its totals.
type army struct {
	count, defense, toHit, blow, melee float64
	output, attacks, hp                float64
	saves                              map[guild.Save]float64
}

// hitChance is guild.Chance for averages.
func hitChance(tn, bonus float64) float64 { return min(max(21-(tn-bonus), 1), 19) / 20 }

func armyOf(e *combat.Engine, ids []combat.ID) army {
	a := army{count: float64(max(len(ids), 1)), saves: map[guild.Save]float64{}}
	for _, id := range ids {
		a.defense += float64(e.Defense(id)) / a.count
		for save, score := range map[guild.Save]combat.Score{
			guild.AthleticsSave: combat.ScoreAthletics, guild.ResilienceSave: combat.ScoreResilience, guild.EgoSave: combat.ScoreEgo} {
			a.saves[save] += float64(e.Bonus(id, score)) / a.count
		}
	}
	return a
}

func (a *army) enlist(b *build) {
	a.output, a.attacks = a.output+b.output, a.attacks+b.attacks
	a.toHit, a.blow = a.toHit+float64(b.weapon.ToHit)/a.count, a.blow+b.blow/a.count
	if !b.weapon.Ranged {
		a.melee += 1 / a.count
	}
}

// resists is the chance that one of the army passes a roll.
func (a *army) resists(save guild.Save, tn int) float64 {
	if save == guild.NoSave {
		return 0
	}
	return hitChance(float64(tn), a.saves[save])
}

func buildOf(e *combat.Engine, id combat.ID, defense float64) build {
	block, best := e.Block(id), build{output: -1}
	for _, a := range e.Attacks(id) {
		b := build{weapon: a, minions: block.Minions, attacks: 1, hit: hitChance(defense, float64(a.ToHit)), blow: max(a.Damage.Mean(), 1)}
		if !block.Minions && slices.Contains(block.Routine, a.Weapon) {
			b.attacks, b.blow = float64(len(block.Routine)), 0
			for _, i := range block.Routine {
				b.blow += max(block.Attacks[i].Damage.Mean(), 1) / b.attacks
			}
		}
		if b.output = b.attacks * b.hit * b.blow; b.output > best.output && !a.Empowerable {
			best = b
		}
	}
	return best
}
