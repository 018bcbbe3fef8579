package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// actPlainlyOnMap attacks the weakest enemy in reach. With none, it takes a shortest walk toward the nearest, as far as
// the first square from which it can attack, sprinting if it must.
func (c *Chooser) actPlainlyOnMap() bool {
	if !c.mayAttack() {
		return false
	}
	reach := c.e.Reach(c.id)
	c.rankEnemies()
	if c.attackFromHere(reach.Longest) {
		return true
	}
	if c.self.Turn.Attack || c.anyInReach(c.ground.token, reach.Longest) { // it has moved, and cannot brace
		return false
	}
	if c.self.Has(guild.Prone) {
		return c.try(combat.Stand, combat.Nobody)
	}
	field, distance := c.wayToEnemy(reach.Longest)
	if field == nil {
		return false
	}
	r := c.moveRange(true)
	for _, within := range [...]int{distance, grid.NoWay - 1} { // a longer way only if the shortest are blocked
		var first, furthest *grid.Stop
		stops, least := c.stops(narrowed(r, field, within)), distance
		for i := range stops {
			s := &stops[i]
			if (first == nil || s.Cost < first.Cost) && c.anyInReach(c.ground.token.Moved(s.At), reach.Longest) {
				first = s
			}
			if left := field.From(s.At); left < least {
				furthest, least = s, left
			}
		}
		if first != nil {
			return c.walkTo(first, true)
		}
		if furthest != nil && (furthest.Cost == r.Squares || within > distance) {
			return c.walkTo(furthest, true)
		}
	}
	return false
}

// attackFromHere picks an attack on the first of the ranked enemies whom a weapon can be used on.
func (c *Chooser) attackFromHere(reach int) bool {
	for i := range c.ground.ranked {
		foe := &c.ground.ranked[i]
		if c.canSingleOut(foe, reach) && c.attack(foe.id) && (c.self.Turn.ExtraAttacks == 0 || c.allowed()) {
			return true
		}
	}
	return false
}

// targetFromHere is the first of the ranked enemies within reach, or Nobody.
func (c *Chooser) targetFromHere(reach int) combat.ID {
	for i := range c.ground.ranked {
		if foe := &c.ground.ranked[i]; c.canSingleOut(foe, reach) {
			return foe.id
		}
	}
	return combat.Nobody
}

func (c *Chooser) canSingleOut(foe *enemy, reach int) bool {
	return (foe.seen || !c.sensible) && c.ground.view(c.ground.token, foe.at, reach) != grid.Unseen
}

func (c *Chooser) anyInReach(from grid.Footprint, reach int) bool {
	for i := range c.ground.ranked {
		if c.ground.view(from, c.ground.ranked[i].at, reach) != grid.Unseen {
			return true
		}
	}
	return false
}
