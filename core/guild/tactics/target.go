package tactics

import (
	"math"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

func (c *Chooser) enemies() []combat.ID { return c.sides[enemyOf(c.self.Side)] }

func inSight(f *combat.Fighter) bool { return f.Able() && (len(f.Effects) == 0 || !f.Invisible()) }

// weakest is the one standing with the fewest HP, and of equals the first. A minion group's HP is its head count.
func (c *Chooser) weakest(among []combat.ID) combat.ID {
	best, fewest := combat.Nobody, 0
	for _, id := range among {
		if f := c.e.Fighter(id); f.Able() && (best == combat.Nobody || f.HP < fewest) {
			best, fewest = id, f.HP
		}
	}
	return best
}

// target is which of some enemies to attack next, or Nobody.
func (c *Chooser) target(enemies []combat.ID) combat.ID {
	if only := c.onlyTarget(); only != combat.Nobody {
		return only
	}
	if !c.sensible || len(enemies) == 0 {
		return c.weakest(enemies)
	}
	if pick := c.preferred(); pick != combat.Nobody && slices.Contains(enemies, pick) {
		return pick
	}
	if c.spreadsAttacks() {
		// Most of the time the first pick is standing.
		c.seedRandom()
		if pick := enemies[c.random.Roll(len(enemies))-1]; inSight(c.e.Fighter(pick)) {
			return pick
		}
	}
	best, top := combat.Nobody, 0.0
	for _, id := range enemies {
		if f := c.e.Fighter(id); inSight(f) {
			if appeal := c.appeal(id, f); appeal > top {
				best, top = id, appeal
			}
		}
	}
	return best
}

// onlyTarget is the goader of one who is Goaded, or else the GM's pick, or Nobody.
func (c *Chooser) onlyTarget() combat.ID {
	for i := range c.self.Effects {
		if x := &c.self.Effects[i]; x.Condition == guild.Goaded && c.e.Fighter(x.Source).Able() {
			return x.Source
		}
	}
	if pick := c.opts.Target; pick != combat.Nobody && slices.Contains(c.enemies(), pick) && c.e.Fighter(pick).Able() {
		return pick
	}
	return combat.Nobody
}

// preferred is whom a foe's mind picks, or Nobody if it has no mind, is told to focus, or cannot see that one.
func (c *Chooser) preferred() combat.ID {
	if c.opts.Target != combat.Nobody {
		return c.onlyTarget()
	}
	if !c.spreadsAttacks() || c.e.Block(c.id).Mind.Target == "" {
		return combat.Nobody
	}
	if pick := c.e.PreferredTarget(c.id, guild.LineOfSight); pick != combat.Nobody && inSight(c.e.Fighter(pick)) {
		return pick
	}
	return combat.Nobody
}

// spreadsAttacks is true of foes, unless they are told to focus. Those with no mind of their own pick at random.
func (c *Chooser) spreadsAttacks() bool { return c.self.Side != combat.Party && !c.opts.Focus }

// seedRandom starts the random picks from the state, without using up the fight's dice or telling what they will be.
func (c *Chooser) seedRandom() {
	s := c.e.State()
	copied := s.Dice
	c.random = dice.NewStream(copied.Uint64(), uint64(s.Round)*combat.MaxFighters+uint64(c.id))
}

// appeal ranks targets. The party goes for whoever does most harm for the effort of dropping them.
func (c *Chooser) appeal(id combat.ID, f *combat.Fighter) float64 {
	switch p := c.profiles[id]; {
	case c.self.Side == combat.Party:
		menace := p.menace
		if f.Unaware {
			menace /= 100
		} else if f.Squad != 0 && c.e.IsLeader(id) {
			menace *= 10
		}
		// The built-in max is slow on floats.
		if stamina := p.stamina(f); stamina > p.enemy.blow {
			return menace / stamina
		}
		return menace / p.enemy.blow
	case c.opts.Focus && c.e.IsProtected(id):
		return 2
	case c.opts.Focus:
		return 1 / float64(f.HP)
	}
	return float64(c.random.Roll(1 << 20))
}

// spot searches for an invisible enemy when there is no other.
func (c *Chooser) spot() bool {
	anyInSight := slices.ContainsFunc(c.enemies(), func(id combat.ID) bool { return inSight(c.e.Fighter(id)) })
	return c.sensible && !anyInSight && c.try(combat.Spot, c.weakest(c.enemies()))
}

// aim leaves in c.targets those whom an action would be used on, and returns what it is then worth.
func (c *Chooser) aim(x *action) (worth float64) {
	if x.area && c.onMap() {
		return c.aimOnMap(x)
	}
	among, preferred := c.enemies(), combat.Nobody
	if x.friendly || x.onSelf {
		among = c.sides[c.self.Side]
	} else if preferred = c.preferred(); c.spreadsAttacks() {
		c.seedRandom()
	}
	c.targets = c.targets[:0]
	var ranks [MaxAreaTargets]float64
	most := c.reach(x)
	for _, id := range among {
		f := c.e.Fighter(id)
		if !f.Able() || !x.area && !x.friendly && !x.onSelf && !inSight(f) || x.onSelf && id != c.id ||
			!x.onSelf && c.onMap() && !c.e.CanReach(c.id, id, x.feet) {
			continue
		}
		rank := c.worthOn(x, id)
		switch {
		case x.friendly || c.self.Side != combat.Foes || rank == 0:
		case id == preferred:
			rank = math.MaxFloat64
		default:
			rank = c.appeal(id, f)
		}
		at := len(c.targets)
		for at > 0 && ranks[at-1] < rank {
			at--
		}
		if at < most {
			copy(ranks[at+1:most], ranks[at:most])
			ranks[at], c.targets = rank, slices.Insert(c.targets[:min(len(c.targets), most-1)], at, id)
		}
	}
	for _, id := range c.targets {
		worth += c.worthOn(x, id)
	}
	return worth + c.ownWorth(x)
}

func (c *Chooser) ownWorth(x *action) float64 {
	if x.ability != nil && x.ability.Phase != nil && c.self.Has(guild.InPhase) {
		return 0
	}
	return x.own
}

func (c *Chooser) worthOn(x *action, id combat.ID) float64 {
	if x.friendly {
		return x.worthFor(c.profiles[id], c.e.Fighter(id))
	}
	return x.worthAgainst(c.profile, c.profiles[id], c.e.Fighter(id))
}

// nearlyOver reports whether the enemies would fall to ordinary attacks within about half a round.
func (c *Chooser) nearlyOver() bool {
	stamina := 0.0
	for _, id := range c.enemies() {
		if f := c.e.Fighter(id); f.Able() {
			if stamina += c.profiles[id].stamina(f); stamina > c.profile.own.output/2 {
				return false
			}
		}
	}
	return true
}
