package tactics

import (
	"slices"

	"guildhall/core/guild/combat"
)

// budget is how one combatant means to spend its Energy in this fight.
type budget struct {
	// loadout is within its share of Energy, and allOut is for all that it has.
	loadout, allOut *loadout
	// saved is the Energy kept for later fights.
	saved int
	// firstRound is the round of its first turn, and healed the HP that it had given back, since the budget was made.
	firstRound, healed int
}

// Budget plans everyone's Energy from the present state. The Heroes and their proxies share theirs evenly among so
// many fights, counting this one, unless it goes badly.
// Call it again after loading another state into the engine.
func (c *Chooser) Budget(fights int) {
	c.copyFrom(&c.Appraisal.roster)
	c.budgets = slices.Grow(c.budgets[:0], len(c.profiles))[:len(c.profiles)]
	for id, p := range c.profiles {
		if p != nil && c.sensible {
			c.budget(combat.ID(id), fights)
		}
	}
}

func (c *Chooser) budget(id combat.ID, fights int) {
	s, f, p, b := c.e.State(), c.e.Fighter(id), c.profiles[id], &c.budgets[id]
	energy := f.Energy
	if p.goesOn && !p.outmatched() {
		energy = (energy + fights - 1) / fights
	}
	b.loadout = &p.loadouts[min(max(energy, 0), len(p.loadouts)-1)]
	b.allOut = &p.loadouts[min(max(f.Energy, 0), len(p.loadouts)-1)]
	b.saved, b.healed, b.firstRound = f.Energy-energy, f.Tally.Healed, max(s.Round, 1)
	if f.Began >= b.firstRound && id != s.Active {
		b.firstRound++
	}
}

// outmatched reports whether the fight is likely to cost the side half its HP.
func (p *profile) outmatched() bool { return p.enemy.hp*p.enemy.output > p.own.hp*p.own.output/2 }

// spending is the chooser's loadout, and the Energy that it keeps for later. One who may soon fall keeps none.
func (c *Chooser) spending() (*loadout, int) {
	b, f := &c.budgets[c.id], c.self
	if b.saved > 0 && (3*f.HP <= 2*f.MaxHP && float64(f.HP) <= 2*c.profile.enemy.blow || 2*f.HP <= f.MaxHP ||
		slices.ContainsFunc(c.heroes, c.hasFallen)) {
		return b.allOut, 0
	}
	return b.loadout, b.saved
}

func (c *Chooser) hasFallen(id combat.ID) bool { return c.e.Fighter(id).Status == combat.Dying }

// planned lists the actions of the chooser's loadout for one moment, the best first.
func (c *Chooser) planned(when moment) []*action {
	l, _ := c.spending()
	return l.actions[when]
}

// spendable is the Energy that is not set aside: for later fights, for the first turn, or for healing still to come.
func (c *Chooser) spendable() int {
	b := &c.budgets[c.id]
	l, saved := c.spending()
	energy := c.self.Energy - saved
	if c.self.Began < b.firstRound {
		energy -= l.openingEnergy
	}
	if l.healingEnergy > 0 {
		toCome := 1 - float64(c.self.Tally.Healed-b.healed)/l.healingHP
		energy -= max(int(toCome*float64(l.healingEnergy)+0.5), 0)
	}
	return max(energy, 0)
}

// canStart reports whether a Talent is affordable, and not at work already.
func (c *Chooser) canStart(x *action) bool {
	return !c.self.Using(x.effect) && x.energy <= c.spendable()
}
