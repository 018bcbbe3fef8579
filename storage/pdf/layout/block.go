// Package layout holds the parts that every page is built from. A document is a list of sections, each a
// tree of blocks. Blocks are plain values: they wrap, grow and continue on the next page, and never clip.
// Lengths are in points, before large print scales the whole page.
package layout

import "guildhall/storage/pdf/typeface"

// Inch is 72 points.
const Inch = 72.0

// Block is anything that can be put on a page. A nil Block is nothing.
type Block interface {
	// fit lays out as much as the space holds and returns the rest, which is nil when all is placed.
	// It places nothing only if the space is not at the top of a page.
	fit(s space) (placed piece, rest Block)
}

// space is what is left of a column.
type space struct {
	*pager
	width, height float64
	top           bool // the next page would have no more room
	align         Align
}

// pager is what all spaces of a document share.
type pager struct {
	fonts      *typeface.Set
	pageHeight float64
	page       int           // of the section, from 0
	marks      map[*Mark]int // the page of each
}

func (s space) below(used float64) space {
	s.height -= used
	return s
}

func (s space) across(width float64) space {
	s.width = width
	return s
}

// wholePage is a trial space as tall as a page, in which blocks may decline to start.
func (s space) wholePage() space {
	s.height, s.top = s.pageHeight, false
	return s
}

// holds allows for rounding in sums of heights.
func (s space) holds(height float64) bool { return height <= s.height+0.01 }

// piece is the part of a block that is on one page. The zero piece is nothing.
type piece struct {
	height float64
	// paint draws it. Beside a taller neighbour it is given more height, which a frame fills.
	paint func(c Canvas, height float64)
}

func (p piece) empty() bool { return p.paint == nil }

func fit(b Block, s space) (piece, Block) {
	if b == nil {
		return piece{}, nil
	}
	return b.fit(s)
}

// placements gathers pieces at offsets into one.
type placements []placement

type placement struct {
	x, y float64
	piece
}

func (g *placements) add(x, y float64, p piece) {
	if !p.empty() {
		*g = append(*g, placement{x, y, p})
	}
}

func (g placements) bottom() float64 {
	bottom := 0.0
	for _, p := range g {
		bottom = max(bottom, p.y+p.height)
	}
	return bottom
}

// join makes one piece. With level set, all are painted down to the same line.
func (g placements) join(level bool) piece {
	if len(g) == 0 {
		return piece{}
	}
	return piece{g.bottom(), func(c Canvas, height float64) {
		for _, p := range g {
			if level {
				p.height = height - p.y
			}
			p.paint(c.At(p.x, p.y), p.height)
		}
	}}
}

// Sized makes a block once the width of its column and the height of a page are known.
type Sized func(width, pageHeight float64) Block

func (f Sized) fit(s space) (piece, Block) { return fit(f(s.width, s.pageHeight), s) }

// Keep moves a block to the next page or column rather than split it, unless it is taller than a page.
func Keep(blocks ...Block) Block { return Stack{Stack(blocks).opening(), keep{Stack(blocks)}} }

type keep struct{ body Block }

func (k keep) fit(s space) (piece, Block) {
	placed, rest := fit(k.body, s)
	if rest == nil || s.top {
		return placed, rest
	}
	if _, over := fit(k.body, s.wholePage()); over == nil || placed.empty() {
		return piece{}, k
	}
	return placed, rest
}

// When is the blocks if the condition holds, and otherwise nothing.
func When(condition bool, blocks ...Block) Block {
	if !condition {
		return nil
	}
	return Stack(blocks)
}

// Scaled sets a block smaller or larger, in the same column.
func Scaled(by float64, b Block) Block { return scaled{by, b} }

type scaled struct {
	by   float64
	body Block
}

func (sc scaled) fit(s space) (piece, Block) {
	inner := *s.pager
	inner.pageHeight /= sc.by
	s.pager, s.width, s.height = &inner, s.width/sc.by, s.height/sc.by
	placed, rest := fit(sc.body, s)
	if rest != nil {
		rest = scaled{sc.by, rest}
	}
	if placed.empty() {
		return placed, rest
	}
	return piece{placed.height * sc.by, func(c Canvas, height float64) {
		c.scale *= sc.by
		placed.paint(c, height/sc.by)
	}}, rest
}
