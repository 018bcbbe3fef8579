package layout

import "guildhall/core/guild/face"

// Portrait is someone's picture, or else their icon: pale on their colour, or dark on white to save ink.
type Portrait struct {
	Face    face.Face
	Picture *Picture
	// Round marks the party and its friends. Foes are square.
	Round bool
}

// At is the portrait as a block of a side, in the middle of its column.
func (p Portrait) At(side float64) Block {
	return Drawing{side, func(c Canvas, width, _ float64) { c.Portrait(p, (width-side)/2, 0, side) }}
}

// Beside sets the portrait to the left of a block.
func (p Portrait) Beside(side float64, b Block) Block {
	return Row{Blocks: []Block{p.At(side), b}, Shares: []float64{-side, 1}, Gap: 3 + side/10}
}

// Portrait fills a square with one.
func (c Canvas) Portrait(p Portrait, x, y, side float64) {
	rim, radius, inset := Pen{Line: Black, Width: max(side/48, 0.5)}, side/12, side*0.1
	if p.Round {
		rim.Line, radius, inset = Brass, side/2, side*0.16
	}
	switch {
	case p.Picture != nil:
		c.FillWith(p.Picture, x, y, side, p.Round)
		if !p.Round {
			radius = 0
		}
	case c.saveInk:
		c.frame(x, y, side, radius, c.usePen(Pen{Fill: White}, c.scale))
		c.Icon(p.Face, x+inset, y+inset, side-2*inset)
	default:
		c.setColour(p.Face.Colour)
		c.frame(x, y, side, radius, "F")
		c.setFill(OnBand)
		c.silhouette(p.Face.Outline(), x+inset, y+inset, side-2*inset)
	}
	c.frame(x, y, side, radius, c.usePen(rim, c.scale))
}

// frame draws a true circle where the corners would meet, since a box's are only nearly round.
func (c Canvas) frame(x, y, side, radius float64, how string) {
	if radius < side/2 {
		c.box(x, y, side, side, radius, how)
		return
	}
	x, y = c.onPage(x+radius, y+radius)
	c.pdf.Circle(x, y, radius*c.scale, how)
}
