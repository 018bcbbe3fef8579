package combat

import (
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// findPath leaves a move's squares in e.cells. Allies can be passed; enemies and conjured walls only from the air,
// or by a Wallrunner where there is a wall to run on.
func (e *Engine) findPath(c *Command) bool {
	m, f := e.s.Map, e.Fighter(c.Actor)
	e.obstacles, e.cells = e.obstacles[:0], e.cells[:0]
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
	for i := range len(c.Cells) + 1 {
		to := *c.At
		if i < len(c.Cells) {
			to = c.Cells[i]
		}
		path, ok := e.finder.Path(e.cells, m, from, to, e.obstacles)
		if !ok {
			return false
		}
		e.cells, from.At = path, to
	}
	return true
}

func (e *Engine) byWall(f grid.Footprint) bool {
	for y := f.At.Y - 1; y <= f.Far().Y+1; y++ {
		for x := f.At.X - 1; x <= f.Far().X+1; x++ {
			if c := (grid.Cell{X: x, Y: y}); e.s.Map.Contains(c) && e.s.Map.At(c).Solid() {
				return true
			}
		}
	}
	return false
}
