package layout

// Panel is a frame around a block.
type Panel struct {
	Body      Block
	Pen       Pen
	Pad       float64
	Radius    float64
	MinHeight float64
	// Bars is the ink of heavy lines down both sides, if it has them.
	Bars Ink
	// Continued heads the part that runs onto another page.
	Continued Block
}

func (p Panel) fit(s space) (piece, Block) {
	least := min(p.MinHeight, s.pageHeight)
	if !s.holds(least) && !s.top {
		return piece{}, p
	}
	body, rest := fit(p.Body, s.across(s.width-2*p.Pad).below(2*p.Pad))
	if body.empty() && rest != nil {
		return piece{}, p
	}
	placed := piece{max(body.height+2*p.Pad, min(least, s.height)), func(c Canvas, height float64) {
		c.Box(0, 0, s.width, height, p.Radius, p.Pen)
		for _, x := range []float64{0, s.width - 1.4} {
			c.Box(x, 0, 1.4, height, 0, Pen{Fill: p.Bars})
		}
		if !body.empty() {
			body.paint(c.At(p.Pad, p.Pad), height-2*p.Pad)
		}
	}}
	if rest == nil {
		return placed, nil
	}
	p.Body, p.MinHeight = continued{p.Continued, rest}, 0
	return placed, p
}

// continued is the rest of a block under a reminder of what it is.
type continued struct{ head, body Block }

func (c continued) fit(s space) (piece, Block) {
	head, over := fit(c.head, s.wholePage().below(s.pageHeight*0.8))
	if over != nil {
		head = piece{} // too long to repeat, and it has been printed once
	}
	body, rest := c.body.fit(s.below(head.height))
	if body.empty() && rest != nil {
		return piece{}, c
	}
	var all placements
	all.add(0, 0, head)
	all.add(0, head.height, body)
	return all.join(false), rest
}

// Note is a tinted aside, kept on one page.
func Note(blocks ...Block) Block {
	return keep{Panel{Body: Spaced(3, blocks...), Pen: Pen{Line: Faint, Fill: Tint}, Pad: 7, Radius: 3}}
}

// Tile is a number that matters, with its name above and how it adds up below.
type Tile struct {
	Label, Value, Note string
}

// Tiles sets tiles in even rows. One with no Value has room for a pencil.
func Tiles(minWidth float64, tiles ...Tile) Block {
	blocks := make([]Block, len(tiles))
	for i, t := range tiles {
		value := Block(Drawing{Height: Figure.size * leading, Paint: func(c Canvas, width, height float64) {
			c.Label(0, 0, width, height, Centre, Figure.Of(t.Value))
		}})
		blocks[i] = Panel{Pen: Pen{Line: Brass, Fill: Tint}, Pad: 3.5, Radius: 4,
			Body: Aligned(Centre, Stack{Label.Of(t.Label), value, Small.Size(6.5).Of(t.Note)})}
	}
	return Grid{MinWidth: minWidth, Gap: 5, Blocks: blocks, Spread: true}
}
