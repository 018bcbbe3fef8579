package mapart

import "guildhall/core/guild/grid"

// drawHazard draws one square of a hazard, from 0,0 to 1,1. joins says whether it goes on in a neighbouring square.
func drawHazard(c canvas, _ grid.HazardKind, _ func(dx, dy int) bool, r *chance) {
	c.draw(c.outlined(c.Accent), blob(0.5, 0.5, 0.3, 7, 0.3, r))
}
