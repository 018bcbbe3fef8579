package tactics

import (
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// attackOnMap attacks one of the enemies who are in reach. With none, it closes in, sprinting if it must.
func (c *Chooser) attackOnMap() bool {
	if !c.e.CanAttack(c.id) {
		return c.self.Turn.Sprint && c.approach()
	}
	inReach := slices.DeleteFunc(slices.Clone(c.enemies()), func(id combat.ID) bool {
		return c.e.Check(c.e.DefaultAttack(c.id, id)) != nil
	})
	if len(inReach) > 0 && c.attack(c.target(inReach)) && c.allowed() {
		return true
	}
	return c.spot() || !c.self.Turn.Attack && c.approach()
}

// approach moves to the first free square on the way to an enemy, so that the walk ends as soon as one is in reach.
func (c *Chooser) approach() bool {
	if c.self.Has(guild.Prone) {
		return c.try(combat.Stand, combat.Nobody)
	}
	for _, square := range c.pathToEnemy() {
		for _, sprint := range []bool{false, true} {
			choice := c.choose(combat.Move, combat.Nobody)
			if choice.At, choice.Sprint = &square, sprint; c.allowed() {
				return true
			}
		}
	}
	return false
}

// pathToEnemy is the shortest walk to a free square beside a standing enemy, or nil.
func (c *Chooser) pathToEnemy() (shortest []grid.Cell) {
	size := c.e.Footprint(c.id).Side
	for _, id := range c.enemies() {
		if !inSight(c.e.Fighter(id)) {
			continue
		}
		enemy := c.e.Footprint(id)
		for y := enemy.At.Y - size; y <= enemy.Far().Y+1; y++ {
			for x := enemy.At.X - size; x <= enemy.Far().X+1; x++ {
				move := c.e.PreviewMove(combat.Command{Actor: c.id, At: &grid.Cell{X: x, Y: y}})
				free := len(move.Path) > 0 && !errors.Is(move.Refusal, combat.ErrOccupied)
				if free && (shortest == nil || len(move.Path) < len(shortest)) {
					shortest = move.Path
				}
			}
		}
	}
	return shortest
}
