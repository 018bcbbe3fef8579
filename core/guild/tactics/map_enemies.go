package tactics

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// rankEnemies lists those who are standing, in the order that the chooser wants them. One who is Goaded, or has been
// given a target, wants no other.
func (c *Chooser) rankEnemies() {
	g, only := &c.ground, c.onlyTarget()
	g.ranked = g.ranked[:0]
	for _, id := range c.enemies() {
		f := c.e.Fighter(id)
		if !f.Able() || only != combat.Nobody && id != only {
			continue
		}
		foe := enemy{profile: c.profiles[id], id: id, at: c.e.Footprint(id), seen: inSight(f) && !f.Hidden}
		foe.alert, foe.rank = !f.Unaware, c.rank(&foe, f)
		if last := f.LastTarget; last != combat.Nobody && last != c.id {
			foe.busy = c.e.Fighter(last).Able() && c.e.Footprint(last).Adjacent(foe.at)
		}
		at := len(g.ranked)
		for g.ranked = append(g.ranked, foe); at > 0 && g.ranked[at-1].rank > foe.rank; at-- {
			g.ranked[at] = g.ranked[at-1]
		}
		g.ranked[at] = foe
	}
}

// rank is lower for an enemy whom the chooser prefers.
func (c *Chooser) rank(foe *enemy, f *combat.Fighter) float64 {
	const flankAppeal, flankSquares = 1.25, 0.5
	switch {
	case !c.sensible:
		return float64(f.HP)
	case c.spreadsAttacks() && c.wouldFlank(foe):
		return c.e.TargetRank(c.id, foe.id) - flankSquares
	case c.spreadsAttacks():
		return c.e.TargetRank(c.id, foe.id)
	case c.self.Side == combat.Party && c.wouldFlank(foe):
		return -flankAppeal * c.appeal(foe.id, f)
	}
	return -c.appeal(foe.id, f)
}

// wouldFlank reports whether the chooser fights in melee, and has an ally beside an enemy.
func (c *Chooser) wouldFlank(foe *enemy) bool {
	if c.profile.keepsAway || c.profile.minions {
		return false
	}
	for _, id := range c.sides[c.self.Side] {
		if f := c.e.Fighter(id); id != c.id && f.Able() && c.e.Footprint(id).Adjacent(foe.at) &&
			!c.profiles[id].minions {
			return true
		}
	}
	return false
}

// wayToEnemy leads to the enemy who is the shortest walk away, and says how far that is. If none can be walked to, it
// leads through the air, or to where a weapon of some reach has a shot. With no way at all it is nil.
func (c *Chooser) wayToEnemy(reach int) (*grid.Field, int) {
	field, distance := c.wayToNearest(1)
	if token := &c.ground.token; field == nil && !token.Flies && c.e.FlySpeed(c.id) > 0 {
		token.Flies = true
		field, distance = c.wayToNearest(1)
	}
	if field == nil && reach > 1 {
		return c.wayToNearest(reach)
	}
	return field, distance
}

func (c *Chooser) wayToNearest(reach int) (best *grid.Field, distance int) {
	// Sensible Heroes let the unaware be while anyone else is fighting, and go a little further for a leader.
	const unawareSquares, leaderSquares = 4 * grid.MaxSide, 12
	least := grid.NoWay
	for i := range c.ground.ranked {
		foe, further := &c.ground.ranked[i], 0
		if c.sensible && !foe.alert {
			further = unawareSquares
		} else if c.sensible && c.e.IsLeader(foe.id) {
			further = -leaderSquares
		}
		if foe.at.Distance(c.ground.token)-reach+further >= least {
			continue
		}
		field := c.toward(foe.at, reach)
		if d := field.From(c.ground.token.At); d != grid.NoWay && d+further < least {
			best, distance, least = field, d, d+further
		}
	}
	return best, distance
}
