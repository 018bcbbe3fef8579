package layout

import (
	"math"
	"strconv"
)

// Drawing is a block of fixed height that paints itself. It must be no taller than a page.
type Drawing struct {
	Height float64
	Paint  func(c Canvas, width, height float64)
}

func (d Drawing) fit(s space) (piece, Block) {
	if !s.holds(d.Height) && !s.top {
		return piece{}, d
	}
	return piece{d.Height, func(c Canvas, _ float64) { d.Paint(c, s.width, d.Height) }}, nil
}

// Rule is a line across the column.
func Rule(ink Ink, weight float64) Block {
	return Drawing{weight + 3, func(c Canvas, width, height float64) {
		c.Line(0, height/2, width, height/2, Pen{Line: ink, Width: weight})
	}}
}

// TitleBlock opens a sheet: what kind of sheet it is, its title, a line about it, and a picture or else the die.
func TitleBlock(kind, title, about string, picture *Picture) Block {
	emblem, side := Emblem(), 40.0
	if picture != nil {
		emblem, side = picture.Within(66), 66
	}
	return TitleWithEmblem(kind, title, about, emblem, side)
}

// TitleWithEmblem is a Masthead with an emblem of one's own, of the given width.
func TitleWithEmblem(kind, title, about string, emblem Block, width float64) Block {
	style := Display
	if len([]rune(title)) > 36 {
		style = Display.Size(17)
	}
	words := Stack{Label.In(Brass).Of(kind), style.Of(title), Italic.Size(10).Of(about)}
	return Stack{Row{Blocks: []Block{words, emblem}, Shares: []float64{1, -width}, Gap: 10},
		Gap(2), DoubleRule(), Gap(7)}
}

// DoubleRule is the thick and thin line under a title.
func DoubleRule() Block {
	return Drawing{5, func(c Canvas, width, _ float64) {
		c.Line(0, 1.5, width, 1.5, Pen{Line: Green, Width: 1.4})
		c.Line(0, 4, width, 4, Pen{Line: Brass})
	}}
}

// Heading starts a part of a sheet, and stays with what follows it.
func Heading(text string) Block {
	return Stack{Gap(8), Lead(Stack{Subhead.Of(text), Drawing{3.5, func(c Canvas, width, _ float64) {
		c.Line(0, 0.5, width, 0.5, Pen{Line: Brass})
	}}})}
}

// Boxes are tick boxes in fives, wrapping as text does.
type Boxes struct {
	Count int
	// Struck boxes, the last ones, are already crossed off.
	Struck int
	// Worth, if set, is what a box stands for: every fifth box then shows the running total.
	Worth int
	Round bool
	Side  float64 // 9 if not given

	done int // on earlier pages
}

func (b Boxes) fit(s space) (piece, Block) {
	if b.done >= b.Count {
		return piece{}, nil
	}
	if b.Side == 0 {
		b.Side = 9
	}
	const group, between, apart = 5, 1.2, 3.5
	pitch, lineHeight := b.Side+between, b.Side+2.5
	across := group * int((s.width+apart+between)/(group*pitch+apart))
	if across == 0 {
		across = max(int(s.width/pitch), 1)
	}
	lines := min(int((s.height+0.01)/lineHeight), (b.Count-b.done+across-1)/across)
	if lines < 1 && !s.top {
		return piece{}, b
	}
	lines = max(lines, 1)
	first, end := b.done, min(b.done+lines*across, b.Count)
	placed := piece{float64(lines) * lineHeight, func(c Canvas, _ float64) {
		for n := first; n < end; n++ {
			column := (n - first) % across
			x := float64(column)*pitch + float64(column/group)*apart
			b.paint(c.At(x, float64((n-first)/across)*lineHeight+1.25), n)
		}
	}}
	if end == b.Count {
		return placed, nil
	}
	rest := b
	rest.done = end
	return placed, rest
}

func (b Boxes) paint(c Canvas, n int) {
	if pen := (Pen{Line: Grey}); b.Round {
		c.Circle(b.Side/2, b.Side/2, b.Side/2, pen)
	} else {
		c.Box(0, 0, b.Side, b.Side, 0, pen)
	}
	if b.Worth > 0 && (n+1)%5 == 0 {
		c.Label(0.5, 0, b.Side-1, b.Side, Centre, Small.Size(b.Side*0.58).Of(strconv.Itoa((n+1)*b.Worth)))
	}
	if n >= b.Count-b.Struck {
		c.Line(0, b.Side, b.Side, 0, Pen{Line: Grey})
	}
}

// Lines are ruled lines to write on: at least Min, and up to Max if the page has room.
type Lines struct{ Min, Max int }

// ToFoot as Lines.Max rules the rest of the page.
const ToFoot = math.MaxInt32

func (l Lines) fit(s space) (piece, Block) {
	const pitch = 16
	lines := min(int(s.height/pitch), max(l.Min, l.Max))
	switch {
	case lines < l.Min && !s.top:
		return piece{}, l
	case lines <= 0:
		return piece{}, nil
	}
	return piece{float64(lines * pitch), func(c Canvas, _ float64) {
		for i := range lines {
			y := float64((i+1)*pitch) - 1
			c.Line(0, y, s.width, y, Pen{Line: Faint, Width: 0.4})
		}
	}}, nil
}

// IfRoom is printed only if all of it fits the page that is already begun.
func IfRoom(blocks ...Block) Block { return Stack{Stack(blocks).opening(), ifRoom{Stack(blocks)}} }

type ifRoom struct{ body Block }

func (o ifRoom) fit(s space) (piece, Block) {
	if placed, rest := o.body.fit(s); rest == nil && !s.top {
		return placed, nil
	}
	return piece{}, nil
}

// Emblem is the die, for a column 40 points wide.
func Emblem() Block {
	return Drawing{44, func(c Canvas, width, height float64) { c.D20(width/2, height/2+1, 20) }}
}
