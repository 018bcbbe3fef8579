package combat

import (
	"math"

	"guildhall/core/guild/grid"
)

// banishes reports whether a teleport sends a foe, who must be hit.
func (e *Engine) banishes(c *Command) bool {
	return c.Target != Nobody && e.Fighter(c.Target).Side.Opposes(e.Fighter(c.Actor).Side)
}

func (e *Engine) checkTeleport(c *Command, t *talent) Refusal {
	traveller, feet := c.Actor, t.amounts[c.Force].Max()
	if c.Target != Nobody {
		if !t.Upgraded(c.Force) {
			return ErrNoSuchMode
		}
		traveller, feet = c.Target, t.Effect.Range
		e.object(e.inReach(c.Actor, c.Target, feet))
	}
	for _, id := range c.Targets {
		e.objectIf(!e.beside(traveller, id), ErrNotAdjacent)
		e.objectIf(e.Fighter(id).Side.Opposes(e.Fighter(c.Actor).Side), ErrUnwilling)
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
	if e.banishes(c) {
		e.useOnFoe(c, e.talent(c.Talent))
		return
	}
	if c.Target == Nobody {
		e.send(c.Actor, to)
	}
	for id := range c.targets {
		e.send(id, to)
	}
}

func (e *Engine) send(id ID, to grid.Cell) {
	if e.s.Map != nil {
		e.settleNear(id, to)
	}
	at := e.Fighter(id).At
	e.emit(Event{Kind: Teleported, Whom: id, At: e.eventSquare(at)})
	e.endGrapples(id, math.MaxInt)
}
