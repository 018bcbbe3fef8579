package forecast

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
)

// loadout is the plays that a combatant means to make with so much Energy.
type loadout struct {
	plays [moments][]*play
	// healing is the Energy set aside for wounds, and opening that for the first turn.
	healing, opening int
}

// mostEnergy is more than any loadout can use.
const mostEnergy = 60

// leastWorth is what a point of Energy must buy. What is left goes on reactions, or is still there afterwards.
const leastWorth = 0.3

// pick is so many uses of a play, on top of earlier picks.
type pick struct {
	play   *play
	times  int
	worth  float64 // of them all
	before *pick
}

func (p *pick) total() float64 {
	if p == nil {
		return 0
	}
	return p.worth
}

func (p *pick) clashes(x *play) bool {
	for ; p != nil; p = p.before {
		if p.play.of.Clashes(x.of) || p.play.when == asFirstAttack && x.when == asFirstAttack {
			return true
		}
	}
	return false
}

// loadouts packs a knapsack for each amount of Energy, with at most one play from each Talent's choices.
func loadouts(choices [][]*play, free []*play, energy, slots int) []loadout {
	energy, slots = min(energy, mostEnergy), min(max(slots, 0), len(choices))
	best := make([]*pick, (energy+1)*(slots+1))
	at := func(energy, used int) int { return energy*(slots+1) + used }
	for _, plays := range choices {
		next := slices.Clone(best)
		for _, x := range plays {
			slot := count(x.mode == guild.Sustained && x.of.Group == guild.CombatTalent)
			for times := 1; times <= x.times; times++ {
				// Each further use is less sure to come.
				cost, worth := times*x.energy, (x.worth-leastWorth*float64(x.energy))*float64(times)*(1-0.04*float64(times-1))
				for e := cost; e <= energy && worth > 0; e++ {
					for s := slot; s <= slots; s++ {
						if before := best[at(e-cost, s-slot)]; before.total()+worth > next[at(e, s)].total() && !before.clashes(x) {
							next[at(e, s)] = &pick{x, times, before.total() + worth, before}
						}
					}
				}
			}
		}
		best = next
	}
	all := make([]loadout, energy+1)
	for e := range all {
		l := &all[e]
		l.plays[asAttack] = slices.Clone(free)
		for p := best[at(e, slots)]; p != nil; p = p.before {
			switch x := p.play; x.when {
			case asHealing:
				l.healing += p.times * x.energy
			case beforehand:
				l.plays[x.when] = append(l.plays[x.when], x)
			default:
				l.plays[x.when], l.opening = append(l.plays[x.when], x), l.opening+x.energy
			}
		}
		for _, plays := range l.plays {
			slices.SortStableFunc(plays, func(a, b *play) int { return cmp.Compare(b.worth, a.worth) })
		}
	}
	return all
}
