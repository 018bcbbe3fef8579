package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// DoorTest is the check that stands between a combatant and a door, unless the GM names another: the better of
// Technology and Athletics for a lock (R37), and Observation for a secret door, which only the party has to find.
// It reports false if the door just opens.
func (e *Engine) DoorTest(id ID, door grid.Edge) (Test, bool) {
	test := Test{Score: ScoreTechnology, TN: guild.Target{TN: doorTN}}
	switch b := e.s.Map.Barrier(door); {
	case b == grid.SecretDoor && e.Fighter(id).Side == Party:
		test.Score = ScoreObservation
	case b != grid.LockedDoor:
		return Test{}, false
	case e.Bonus(id, ScoreAthletics) > e.Bonus(id, ScoreTechnology):
		test.Score = ScoreAthletics
	}
	return test, true
}

// doorTN is Tricky on the book's ladder.
const doorTN = 13

func (e *Engine) checkDoor(c *Command) Refusal {
	switch {
	case e.s.Map == nil:
		return ErrNoMap
	case c.Door == nil || c.Door.Side > grid.Whole || !e.s.Map.Barrier(*c.Door).IsDoor():
		return ErrNoDoor
	case c.Kind == OpenDoor && e.s.Map.Barrier(*c.Door) == grid.OpenedDoor:
		return ErrDoorOpen
	case c.Kind == ShutDoor && e.s.Map.Barrier(*c.Door) != grid.OpenedDoor:
		return ErrDoorShut
	case c.Kind == ShutDoor && e.doorwayTaken(*c.Door):
		return ErrDoorwayTaken
	case c.Actor == Nobody:
		return allowed
	case !e.Fighter(c.Actor).Present():
		return ErrGone
	}
	e.objectIf(!e.s.Map.Beside(e.Footprint(c.Actor), *c.Door), ErrNotAtDoor)
	if _, tested := e.DoorTest(c.Actor, *c.Door); !tested {
		e.requireFeet(c.Actor, e.rules.Square, false, e.speed(c.Actor) <= 0)
	} else if c.Test != nil && !e.isTest(c.Test) {
		return ErrMalformed
	} else {
		e.requireAction(c.Actor, guild.SkillAction)
	}
	return allowed
}

func (e *Engine) doorwayTaken(door grid.Edge) bool {
	for _, edge := range e.s.Map.Doorway(door) {
		before, after := edge.Squares()
		for id := range e.IDs {
			if at := e.Footprint(id); e.Fighter(id).Present() && at.Contains(before) && at.Contains(after) {
				return true
			}
		}
	}
	return false
}

func (e *Engine) useDoor(c *Command) {
	if c.Actor != Nobody {
		if t, tested := e.doorAsTest(c); tested {
			e.spend(c.Actor, guild.SkillAction)
			e.test(&t)
			return
		}
		e.spendFeet(c.Actor, e.rules.Square)
	}
	if c.Kind == ShutDoor {
		e.setDoor(c.Actor, *c.Door, grid.ShutDoor)
	} else {
		e.setDoor(c.Actor, *c.Door, grid.OpenedDoor)
	}
}

func (e *Engine) doorAsTest(c *Command) (task, bool) {
	test, tested := e.DoorTest(c.Actor, *c.Door)
	if !tested {
		return task{}, false
	}
	if c.Test != nil {
		test = *c.Test
	}
	t := e.rollAsTest(&Command{Actor: c.Actor, Test: &test, Talent: c.Talent, Bonus: c.Bonus})
	t.Consequence, t.At, t.DoorSide, t.Name = thenOpen, c.Door.At, c.Door.Side, "the lock"
	if e.s.Map.Barrier(*c.Door) == grid.SecretDoor {
		t.Name = "the secret door"
	}
	return t, true
}

// setDoor opens or shuts every leaf of a door.
func (e *Engine) setDoor(by ID, door grid.Edge, to grid.Barrier) {
	if e.s.Map == nil {
		return
	}
	was, edges := e.s.Map.Barrier(door), e.s.Map.Doorway(door)
	e.rememberDoor(edges, was)
	e.s.Map = e.s.Map.Clone()
	e.s.Map.SetBarrier(to, edges...)
	kind := DoorOpened
	if to != grid.OpenedDoor {
		kind = DoorShut
	}
	near, far := door.Squares()
	if !e.s.Map.Contains(near) || by != Nobody && e.Footprint(by).Contains(far) {
		near = far
	}
	e.emit(Event{Kind: kind, Who: by, At: e.eventSquare(near)})
}

// openDoorsAcross opens the doors in the way of a step, for 5 ft each.
func (e *Engine) openDoorsAcross(id ID, from grid.Footprint, to grid.Cell) {
	for _, door := range e.s.Map.DoorsAcross(nil, from, to) {
		if e.s.Map.Barrier(door) == grid.ShutDoor {
			e.spendFeet(id, e.rules.Square)
			e.setDoor(id, door, grid.OpenedDoor)
		}
	}
}

// doorsOnPath counts the doors that a walk opens.
func (e *Engine) doorsOnPath(from grid.Footprint, path []grid.Cell) (count int) {
	var opened []grid.Edge
	for _, to := range path {
		for _, door := range e.s.Map.DoorsAcross(nil, from, to) {
			if !slices.Contains(opened, door) {
				opened, count = append(opened, e.s.Map.Doorway(door)...), count+1
			}
		}
		from.At = to
	}
	return count
}
