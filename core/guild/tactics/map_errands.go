package tactics

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// rescue gives first aid to a dying Hero, or gets to one so as to give it. The free step or a sprint leaves the move
// action for that. One who is further off is run to by whoever is nearest.
func (c *Chooser) rescue() bool {
	patient := c.nearestDying()
	turn, g := &c.self.Turn, &c.ground
	switch {
	case patient == combat.Nobody || c.profile.minions:
		return false
	case c.e.HasMoveAction(c.id) && c.firstAid():
		return true
	case c.inReach(patient, 1):
		return c.self.Patches > 0 && c.usePatches(patient, 1)
	case turn.Feet > 0 || turn.Move || turn.Attack && c.self.HP > 0 && turn.Step:
		return false
	}
	c.rankEnemies()
	field, r := c.toward(c.e.Footprint(patient), 1), c.moveRange(false)
	// One who has only just fallen can wait a turn for somebody to whom it costs no attack.
	urgent := c.e.Fighter(patient).DyingCount > 0 || !c.anyInReach(g.token, c.e.Reach(c.id).Longest)
	if r.Squares = 0; urgent && c.maySprint() {
		r.Squares = c.moveRange(true).Squares - c.moveRange(false).Squares
	}
	var best *grid.Stop
	stops := c.stops(narrowed(r, field, r.Squares+c.hazardAllowance()))
	for i := range stops {
		if s := &stops[i]; field.From(s.At) == 0 && (best == nil || riskOf(s) < riskOf(best)) {
			best = s
		}
	}
	if best != nil && c.walkTo(best, true) {
		c.choice.Sprint = c.choice.Kind == combat.Move
		return c.likely()
	}
	return urgent && c.isNearestTo(patient) && c.advance(field, c.maySprint(), 1)
}

func (c *Chooser) nearestDying() (patient combat.ID) {
	for _, id := range c.heroes {
		if c.hasFallen(id) && (patient == combat.Nobody || c.e.Distance(c.id, id) < c.e.Distance(c.id, patient)) {
			patient = id
		}
	}
	return patient
}

func (c *Chooser) isNearestTo(patient combat.ID) bool {
	for _, id := range c.heroes {
		if c.e.Fighter(id).Able() && c.e.Distance(id, patient) < c.e.Distance(c.id, patient) {
			return false
		}
	}
	return true
}

// mustReachPlace is true of a Hero whom the objective sends somewhere else.
func (c *Chooser) mustReachPlace() bool {
	return c.e.Objective().Goal == combat.ReachPlace && c.self.Side == combat.Party && !c.e.InPlace(c.id) &&
		(c.e.IsHero(c.id) || c.e.IsProtected(c.id))
}

// headForPlace runs for it. One who finds the way barred fights.
func (c *Chooser) headForPlace() bool {
	field := c.ground.survey.Field(grid.Goal{Walker: c.ground.token, Place: &c.e.Objective().Place, Wary: true})
	return c.self.Turn.Feet == 0 && c.advance(field, c.maySprint(), 1) || c.clearTheWay(field)
}
