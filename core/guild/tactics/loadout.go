package tactics

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
)

// loadout is the actions that a combatant means to take with so much Energy.
type loadout struct {
	actions [moments][]*action
	// Energy is set aside for the first turn, and to heal so many HP.
	openingEnergy, healingEnergy int
	healingHP                    float64
}

// mostEnergy is more than any loadout can use.
const mostEnergy = 60

// leastWorth is what a point of Energy must buy. What is left goes on reactions, or is still there afterwards.
const leastWorth = 0.3

// spareWorth is that of a point of Energy in a Talent whose gain is hard to count, and which takes what is left over.
const spareWorth = 1.5 * leastWorth

// pick is so many uses of an action, on top of earlier picks.
type pick struct {
	action *action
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

func (p *pick) clashes(x *action) bool {
	for ; p != nil; p = p.before {
		if p.action.of.Clashes(x.of) || p.action.when == asFirstAttack && x.when == asFirstAttack {
			return true
		}
	}
	return false
}

// loadouts packs a knapsack for each amount of Energy, with at most one action from each Talent's choices.
func loadouts(choices [][]*action, free []*action, energy, slots int) []loadout {
	energy, slots = min(energy, mostEnergy), min(max(slots, 0), len(choices))
	best := make([]*pick, (energy+1)*(slots+1))
	at := func(energy, used int) int { return energy*(slots+1) + used }
	for _, actions := range choices {
		next := slices.Clone(best)
		for _, x := range actions {
			slot := 0
			if x.mode == guild.Sustained && x.of.Group == guild.CombatTalent {
				slot = 1
			}
			for times := 1; times <= x.times; times++ {
				// Each further use is less sure to come.
				uses := float64(times) * (1 - 0.04*float64(times-1))
				cost, worth := times*x.energy, (x.worth-leastWorth*float64(x.energy))*uses
				for e := cost; e <= energy && worth > 0; e++ {
					for s := slot; s <= slots; s++ {
						before := best[at(e-cost, s-slot)]
						if before.total()+worth > next[at(e, s)].total() && !before.clashes(x) {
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
		l.actions[asAttack] = slices.Clone(free)
		for p := best[at(e, slots)]; p != nil; p = p.before {
			switch x := p.action; x.when {
			case asHealing:
				l.healingEnergy += p.times * x.energy
				l.healingHP += float64(p.times) * x.amount
			case beforehand:
				l.actions[x.when] = append(l.actions[x.when], x)
			default:
				l.actions[x.when] = append(l.actions[x.when], x)
				l.openingEnergy += x.energy
			}
		}
		for _, actions := range l.actions {
			slices.SortStableFunc(actions, func(a, b *action) int { return cmp.Compare(b.worth, a.worth) })
		}
	}
	return all
}
