package mapart

import "guildhall/core/guild/grid"

// drawProp draws a prop that faces down, within w by h squares around the origin.
func drawProp(c canvas, _ grid.PropKind, w, h float64, _ *chance) {
	body := rect(-w/2+0.14, -h/2+0.14, w-0.28, h-0.28)
	c.shadow(1, body)
	c.draw(c.outlined(c.Wood), body)
}
