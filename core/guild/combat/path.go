package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// findPath leaves a move's squares in e.cells, and their cost in e.feet. Allies can be passed; enemies and conjured
// walls only from the air, or by a Wallrunner where there is a wall to run on. It goes round the hazards that show,
// if there is movement enough.
func (e *Engine) findPath(c *Command) bool {
	m, f := e.s.Map, e.Fighter(c.Actor)
	e.obstacles = e.obstacles[:0]
	if !c.Flying {
		onWalls := f.Using(guild.RunsWalls)
		for id := range e.IDs {
			if e.Fighter(id).Able() && e.enemies(id, c.Actor) && (!onWalls || !e.byWall(e.Footprint(id))) {
				e.obstacles = append(e.obstacles, e.Footprint(id))
			}
		}
		for i := range e.s.Zones {
			for _, cell := range e.s.Zones[i].Cells {
				if e.s.Zones[i].IsWall() && !onWalls {
					e.obstacles = append(e.obstacles, grid.Footprint{At: cell})
				}
			}
		}
	}
	from := e.Footprint(c.Actor)
	from.Flies, e.finder.Doors = c.Flying, grid.NoDoors
	if c.Opens {
		e.finder.Doors = grid.UnlockedDoors
	}
	if !e.followWaypoints(c, from, false) {
		return false
	}
	inHazard := func(at grid.Cell) bool { return m.InPlainHazard(from.Moved(at)) }
	if len(m.Hazards()) == 0 || !slices.ContainsFunc(e.cells, inHazard) {
		return true
	}
	most := max(e.feet, e.FeetLeft(c.Actor, c.Sprint, c.Flying))
	return e.followWaypoints(c, from, true) && e.feet <= most || e.followWaypoints(c, from, false)
}

func (e *Engine) followWaypoints(c *Command, from grid.Footprint, avoidHazards bool) bool {
	e.cells, e.finder.AvoidHazards = e.cells[:0], avoidHazards
	at := from
	for i := range len(c.Cells) + 1 {
		to := *c.At
		if i < len(c.Cells) {
			to = c.Cells[i]
		}
		path, ok := e.finder.Path(e.cells, e.s.Map, at, to, e.obstacles)
		if !ok {
			return false
		}
		e.cells, at.At = path, to
	}
	e.feet, at = 0, from
	for _, to := range e.cells {
		e.feet, at.At = e.feet+e.stepFeet(at, to), to
	}
	if c.Opens {
		e.feet += e.doorsOnPath(from, e.cells) * e.rules.Square
	}
	return true
}

// stepFeet is the movement that one step takes, doors aside (R37).
func (e *Engine) stepFeet(from grid.Footprint, to grid.Cell) int {
	if e.s.Map.Slows(from, to) {
		return 2 * e.rules.Square
	}
	return e.rules.Square
}

func (e *Engine) byWall(f grid.Footprint) bool {
	for _, c := range grid.Rectangle(f.At.Add(-1, -1), f.Far().Add(1, 1), true) {
		near := f.Nearest(c)
		sideBySide := near.X == c.X || near.Y == c.Y
		if e.s.Map.Contains(c) && e.s.Map.At(c).Solid() ||
			sideBySide && e.s.Map.Barrier(grid.Between(near, c)).StopsSight() {
			return true
		}
	}
	return false
}
