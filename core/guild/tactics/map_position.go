package tactics

import (
	"math"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// What counts for and against a square to attack from. They matter only against each other.
const (
	riskCost     = 4.0 // of a Threat Response or a hazard
	coveredCost  = 0.7 // of the target's being in cover
	grappleCost  = 3.0 // to a shooter, of an enemy beside it
	chargeCost   = 0.9 // to a shooter, of an enemy who can reach it in one move
	exposureCost = 0.5 // of a shooter who sees it, and half of that if it has cover
	crowdCost    = 0.2 // in melee, of each further enemy beside it
	squareCost   = 0.02
)

// takePosition moves to the best square from which to attack the most wanted enemy who can be got at. It reports false
// if that is where the chooser stands, or if there is none. One who can hit somebody already takes no risk for it.
func (c *Chooser) takePosition(reach int, canHit bool) bool {
	g, r := &c.ground, c.moveRange(false)
	if c.profile.braces && canHit {
		r.Squares = 0
	} else if canHit && reach > 1 {
		r.Squares /= 2 // one who has a shot does not stray far from the others for a better
	}
	// The step adds little to a shooter's choice of squares, but gets it clear.
	r.FreeStep = r.FreeStep && (reach <= 1 || !canHit || c.nearestEnemy() == 1)
	var stops []grid.Stop
	for i := range g.ranked {
		foe := &g.ranked[i]
		if !foe.seen || !foe.alert && c.anyAlert() || foe.at.Distance(g.token) > reach+r.Squares+1 {
			continue
		}
		view := g.view(g.token, foe.at, reach)
		switch {
		case view != grid.Unseen && c.isContent(view, reach):
			return false
		case reach > 1 && stops == nil:
			stops = c.stops(r)
		case reach <= 1:
			field := c.toward(foe.at, 1)
			distance := field.From(g.token.At)
			if distance > r.Squares+1+c.hazardAllowance() {
				continue
			}
			stops = c.stops(narrowed(r, field, distance)) // the shortest walks nearly always do
		}
		best := c.bestSquare(stops, foe, reach, canHit)
		if reach <= 1 && (best == nil || riskOf(best) > riskCost) {
			stops = c.stops(narrowed(r, c.toward(foe.at, 1), r.Squares+c.hazardAllowance()))
			best = c.bestSquare(stops, foe, reach, canHit)
		}
		if best != nil {
			return c.walkTo(best, false)
		}
	}
	return false
}

// hazardAllowance is the squares by which a hazard on the way would lengthen a Field's distance.
func (c *Chooser) hazardAllowance() int {
	return grid.HazardDetour * min(len(c.ground.now.Hazards()), 1)
}

func (c *Chooser) anyAlert() bool {
	for i := range c.ground.ranked {
		if c.ground.ranked[i].alert {
			return true
		}
	}
	return false
}

// isContent reports whether a square that has a view of the target is too good to be worth a search for a better.
func (c *Chooser) isContent(view grid.View, reach int) bool {
	g := &c.ground
	switch {
	case g.now.InPlainHazard(g.token) || len(c.e.State().Zones) > 0:
		return false
	case !c.profile.keepsAway || reach <= 1:
		return true
	}
	return view == grid.Clear && c.danger(g.token, math.MaxFloat64) <= exposureCost/2
}

// bestSquare is the stop from which it is best to attack an enemy, or nil.
func (c *Chooser) bestSquare(stops []grid.Stop, foe *enemy, reach int, safely bool) (best *grid.Stop) {
	g, least := &c.ground, math.MaxFloat64
	for i := range stops {
		s := &stops[i]
		cost := riskOf(s)
		if cost >= least || safely && s.Provoked+s.Hazards > 0 {
			continue
		}
		at := g.token.Moved(s.At)
		view := g.view(at, foe.at, reach)
		if view == grid.Unseen {
			continue
		}
		if view == grid.Covered && c.profile.keepsAway {
			cost += coveredCost
		}
		if i > 0 {
			cost += 5 * squareCost // for the bother
		}
		if cost += c.danger(at, least-cost); cost < least {
			best, least = s, cost
		}
	}
	return best
}

func riskOf(s *grid.Stop) float64 {
	risks := s.Provoked + s.Hazards
	if s.Harmful {
		risks++
	}
	return riskCost*float64(risks) + squareCost*float64(s.Cost)
}

// danger is how bad a square is for the chooser to stand on. It stops counting once that is more than enough.
func (c *Chooser) danger(at grid.Footprint, enough float64) (cost float64) {
	g, shy := &c.ground, c.profile.keepsAway || c.self.HP <= 0 || c.e.IsProtected(c.id)
	for i := 0; i < len(g.ranked) && cost < enough; i++ {
		foe := &g.ranked[i]
		switch distance := at.Distance(foe.at); {
		case !foe.alert:
		case distance <= 1 && !shy:
			cost += crowdCost
		case distance <= 1:
			cost += grappleCost
		case foe.keepsAway:
			cost += exposureCost * float64(g.survey.Sight(g.now, foe.at, at)) / float64(grid.Clear)
		case shy && !foe.busy && distance <= foe.stride+1:
			cost += chargeCost * (1 - float64(distance)/float64(2*foe.stride+6))
		}
	}
	return cost
}

// withdraw moves to the safest square. One who is down goes far enough to leave the way clear.
func (c *Chooser) withdraw() bool {
	return c.self.Turn.Feet == 0 && c.goToSafety(c.moveRange(false))
}

// stepAway takes the free step out of an enemy's reach.
func (c *Chooser) stepAway() bool {
	r := c.moveRange(false)
	if r.Squares = 0; !r.FreeStep {
		return false
	}
	return c.goToSafety(r)
}

func (c *Chooser) goToSafety(r grid.Range) bool {
	g := &c.ground
	if c.danger(g.token, 1) == 0 && !g.now.InPlainHazard(g.token) {
		return false
	}
	var best *grid.Stop
	stops, least := c.stops(r), math.MaxFloat64
	for i := range stops {
		// A blow that is risked in leaving is about as bad as one that is waited for.
		cost := riskOf(&stops[i]) - (riskCost-grappleCost)*float64(stops[i].Provoked)
		if cost += c.danger(g.token.Moved(stops[i].At), least-cost); cost < least {
			best, least = &stops[i], cost
		}
	}
	return c.walkTo(best, false)
}

// approach goes toward the nearest enemy, since none can be attacked this turn from anywhere that it would like.
func (c *Chooser) approach(reach combat.Reach) bool {
	field, distance := c.wayToEnemy(reach.Longest)
	if c.crossByOtherMeans(distance, field == nil) {
		return true
	}
	if field == nil {
		return false
	}
	// Something of longer reach may come into play after the move, and if not the sprint can follow.
	wanted := c.wantedReach(reach)
	mayStillAct := !c.self.Turn.Attack && (reach.Moving > wanted || len(c.planned(asAttack)) > 0)
	if mayStillAct && c.self.Turn.Feet == 0 && c.advance(field, false, wanted) {
		return true
	}
	return c.advance(field, c.maySprint(), wanted) || c.clearTheWay(field)
}

// advance goes as far along a field as it can, but no further than gives a shot to a weapon of some reach.
func (c *Chooser) advance(field *grid.Field, sprint bool, reach int) bool {
	g, r := &c.ground, c.moveRange(sprint)
	distance := field.From(g.token.At)
	if distance == 0 || distance == grid.NoWay {
		return false
	}
	// The step is worth a command of its own only to get clear of an enemy.
	r.FreeStep = r.FreeStep && (c.nearestEnemy() == 1 || distance == r.Squares+1 && r.Squares > 0)
	for _, within := range [...]int{distance, grid.NoWay - 1} { // a longer way only if the shortest are blocked
		var best *grid.Stop
		stops, least := c.stops(narrowed(r, field, within)), float64(distance)
		for i := range stops {
			s := &stops[i]
			left := float64(field.From(s.At))
			if reach > 1 && left < float64(distance) && c.anyInReach(g.token.Moved(s.At), reach) {
				left = c.danger(g.token.Moved(s.At), math.MaxFloat64) - grid.MaxSide
			}
			// Progress is worth any risk, or the fight would never end.
			if left += min(riskOf(s), max(float64(distance)-left-0.5, 0)); left < least {
				best, least = s, left
			}
		}
		if best != nil {
			return c.walkTo(best, sprint)
		}
		if r.Squares == 0 {
			break
		}
	}
	return false
}

// clearTheWay works on the lock, secret door or conjured wall that the next step along a field meets.
func (c *Chooser) clearTheWay(field *grid.Field) bool {
	g := &c.ground
	next, ok := field.Next(g.token.At)
	if !ok {
		return false
	}
	g.doors = g.now.DoorsAcross(g.doors[:0], g.token, next)
	for _, g.door = range g.doors {
		if c.choose(combat.OpenDoor, combat.Nobody).Door = &g.door; c.allowed() {
			return true
		}
	}
	for i, z := range c.e.State().Zones {
		if z.IsWall() && g.token.Moved(next).Caught(z.Cells) && !c.self.Has(guild.Goaded) {
			choice := c.choose(combat.Breach, combat.Nobody)
			choice.Index, choice.Weapon = i, c.self.Wielding
			return c.allowed()
		}
	}
	return false
}
