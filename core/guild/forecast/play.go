package forecast

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// moment is when in a fight a play is made.
type moment uint8

const (
	beforehand moment = iota
	sustain
	oneShot
	asMove
	asFirstAttack
	asAttack
	asHealing // only sets Energy aside: the wounds decide which heal is used
	moments
)

// play is one way to use a Talent, an ability or a grenade.
type play struct {
	when moment
	// These go into the command.
	kind   combat.CommandKind
	talent combat.TalentRef
	force  int
	mode   guild.Mode
	index  int
	mass   bool
	shape  guild.Area

	effect                 guild.EffectKind
	of                     *guild.Talent
	energy                 int
	takesMove, takesAttack bool
	// worth is that of one use, and times how often the fight has room for one.
	worth float64
	times int

	// amount is the HP that it heals, or takes from each target. hinders is the turns that each target loses,
	// and kills the share of a minion group that falls, or with no area the chance that one does.
	amount, hinders, kills float64
	area                   bool
	// keenness favours a power that is there to be shown off, and holds back what costs Credits.
	keenness float64

	feature, source int
}

// against is a strike's worth against one target.
func (x *play) against(user, target *playbook, f *combat.Fighter) float64 {
	dealt := min(x.amount, target.stamina(f))
	if target.minions {
		if dealt = x.kills * target.against.blow; x.area && x.effect != guild.Suppresses {
			dealt *= float64(f.HP)
		}
	}
	if x.hinders == 0 || f.Has(combat.Stunned) || f.Has(combat.Compelled) || f.Has(combat.Grappled) || f.Has(combat.Suppressed) {
		return dealt * user.exchange
	}
	return dealt*user.exchange + x.hinders*target.output
}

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
