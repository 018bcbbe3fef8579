package combat

import "guildhall/core/guild"

// PreferredTarget is the enemy within so many feet whom a creature's mind picks, or Nobody if none is in reach.
func (e *Engine) PreferredTarget(id ID, feet int) ID {
	best, least := Nobody, 0.0
	for other := range e.IDs {
		f := e.Fighter(other)
		if !f.Able() || f.Hidden || !e.enemies(id, other) || e.checkReach(id, other, feet) != allowed {
			continue
		}
		if rank := e.TargetRank(id, other); best == Nobody || rank < least {
			best, least = other, rank
		}
	}
	return best
}

// TargetRank is lower for a target that a creature prefers.
func (e *Engine) TargetRank(id, other ID) float64 {
	f, target := e.Fighter(id), e.Fighter(other)
	switch e.block(id).Mind.Target {
	case guild.Weakest:
		return float64(target.HP)
	case guild.MostDangerous:
		return -float64(target.Tally.Dealt) - e.weapon(other, target.Wielding).mean
	case guild.WhoeverHurtIt:
		if other == f.HurtBy {
			return -1
		}
	default:
	}
	// Of those equally near, which is everyone without a map, it stays with its last target, then turns on one who is
	// in melee with it. Otherwise like creatures spread out.
	rank := float64(e.Distance(id, other))
	switch {
	case other == f.LastTarget:
		return rank
	case target.LastTarget == id && !e.weapon(other, target.Wielding).IsRanged():
		return rank + 0.1
	}
	const ways = 7
	return rank + 0.2 + 0.1*float64((3*int(id)+int(other))%ways)
}

// breaks reports whether a creature has come to its breaking point, and not yet chosen to fight on.
func (e *Engine) breaks(id ID) bool {
	f, mind := e.Fighter(id), &e.block(id).Mind
	if !mind.CanBreak() || f.FightsOn || f.Hidden || !f.Able() || e.Plain {
		return false
	}
	switch mind.Breaks {
	case guild.WhenLeaderFalls:
		return e.leaderHasFallen(id)
	case guild.WhenHalfSideIsDown:
		all, down := 0, 0
		for other := range e.IDs {
			if e.countsOnSide(other, f.Side) {
				if all++; !e.Fighter(other).Able() {
					down++
				}
			}
		}
		return 2*down >= all
	default:
		return 2*f.HP <= f.MaxHP
	}
}

// countsOnSide leaves out those whom the players may not know of, so that nobody's courage gives them away.
func (e *Engine) countsOnSide(id ID, side Side) bool {
	f := e.Fighter(id)
	return f.Side == side && f.Status < Removed && !f.Hidden
}

// leaderHasFallen reports whether a creature's side had leaders and has none left. They are its bosses, or if it has
// none, its unique creatures.
func (e *Engine) leaderHasFallen(id ID) bool {
	var boss, unique struct{ had, has bool }
	for other := range e.IDs {
		if other == id || !e.countsOnSide(other, e.Fighter(id).Side) {
			continue
		}
		b, able := e.block(other), e.Fighter(other).Able()
		if b.Mind.Role == guild.Boss {
			boss.had, boss.has = true, boss.has || able
		} else if b.Unique {
			unique.had, unique.has = true, unique.has || able
		}
	}
	if boss.had {
		return !boss.has
	}
	return unique.had && !unique.has
}

// GivesUpAs is how a creature leaves the fight when its morale breaks. One who is Grappled cannot flee.
func (e *Engine) GivesUpAs(id ID) Status {
	if e.block(id).Mind.Morale == guild.Surrenders || e.Fighter(id).Has(guild.Grappled) {
		return Surrendered
	}
	return Fled
}

// intimidatingPresence is the Talent whose purpose cowing is.
const intimidatingPresence guild.TalentID = "intimidating-presence"

func (e *Engine) checkCow(c *Command) Refusal {
	if !e.block(c.Target).Minions {
		return ErrNotMinions
	}
	e.requireAction(c.Actor, guild.SkillAction)
	e.objectIf(!e.sees(c.Actor, c.Target), ErrNoSight)
	e.objectIf(e.Fighter(c.Target).FightsOn, ErrFightsOn)
	return allowed
}

// CowTN is what Influence has to meet to cow a group of minions: the TN of their Ego (R7), and 1 for each of them.
func (e *Engine) CowTN(group ID) int { return e.resistTN(group, ScoreEgo) + e.Fighter(group).HP }

// cow makes a group give up. After a failure it fights on, and cannot be cowed.
func (e *Engine) cow(c *Command) {
	e.spend(c.Actor, guild.SkillAction)
	e.test(&task{Kind: taskTest, Consequence: thenCow, Who: c.Actor, Whom: c.Target, Score: ScoreInfluence,
		TN: e.CowTN(c.Target), Bonus: c.Bonus, Name: "to cow minions"})
}
