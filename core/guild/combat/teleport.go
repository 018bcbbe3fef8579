package combat

import (
	"math"

	"guildhall/core/guild/grid"
)

// teleportsFoe reports whether a teleport sends a foe, who must be hit.
func (e *Engine) teleportsFoe(c *Command) bool {
	return c.Target != Nobody && e.enemies(c.Target, c.Actor)
}

func (e *Engine) checkTeleport(c *Command, t *talent) Refusal {
	traveller, feet := c.Actor, t.amounts[c.Force].Max()
	if c.Target != Nobody {
		if !t.Upgraded(c.Force) {
			return ErrNoSuchMode
		}
		traveller, feet = c.Target, t.Effect.Range
		e.object(e.checkReach(c.Actor, c.Target, feet))
	}
	for _, id := range c.Targets {
		e.objectIf(!e.beside(traveller, id), ErrNotAdjacent)
		e.objectIf(e.enemies(id, c.Actor), ErrUnwilling)
	}
	if e.s.Map == nil {
		return allowed
	}
	if r := e.checkSquare(traveller, c.At); r != allowed {
		return r
	}
	e.objectIf(e.Fighter(traveller).At.Distance(*c.At)*e.rules.Square > feet, ErrOutOfRange)
	return allowed
}

func (e *Engine) teleport(c *Command) {
	var to grid.Cell
	if c.At != nil {
		to = *c.At
	}
	if e.teleportsFoe(c) {
		e.useOnFoe(c, e.talent(c.Talent))
		return
	}
	if c.Target == Nobody {
		e.teleportTo(c.Actor, to)
	}
	for id := range c.targets {
		e.teleportTo(id, to)
	}
}

func (e *Engine) teleportTo(id ID, to grid.Cell) {
	if e.s.Map != nil {
		e.placeNear(id, to)
	}
	at := e.Fighter(id).At
	e.enterHazards(id)
	e.emit(Event{Kind: Teleported, Whom: id, At: e.eventSquare(at)})
	e.endGrapples(id, math.MaxInt)
	e.enterAreas(id, false)
}
