package layout

// Stack sets blocks one below another.
type Stack []Block

// Gap is space between the blocks of a Stack. It vanishes at either end, and of several in a row the largest counts.
type Gap float64

func (Gap) fit(space) (piece, Block) { return piece{}, nil }

// PageBreak continues a Stack on the next page, or in the next column of a Flow.
type PageBreak struct{}

func (PageBreak) fit(space) (piece, Block) { return piece{}, nil }

// Lead is a heading in a Stack: it stays with the start of the block that follows.
func Lead(b Block) Block { return lead{b} }

type lead struct{ Block }

// flat is a Stack with no Stack directly in it, so that gaps and headings work across nesting.
type flat []Block

func (st Stack) flatten(into flat) flat {
	for _, b := range st {
		if inner, ok := b.(Stack); ok {
			into = inner.flatten(into)
		} else if b != nil {
			into = append(into, b)
		}
	}
	return into
}

// opening is the gap that a Stack starts with, for a wrapper to pass on.
func (st Stack) opening() Gap {
	var gap Gap
	for _, b := range st.flatten(nil) {
		g, ok := b.(Gap)
		if !ok {
			break
		}
		gap = max(gap, g)
	}
	return gap
}

func (st Stack) fit(s space) (piece, Block) { return st.flatten(make(flat, 0, len(st))).fit(s) }

func (f flat) fit(s space) (piece, Block) {
	var (
		all    placements
		y, gap float64
		// Where to go back to if headings would be left with nothing under them.
		firmPieces, firmBlocks int
	)
	for i, b := range f {
		switch b := b.(type) {
		case Gap:
			if len(all) > 0 {
				gap = max(gap, float64(b))
			}
			continue
		case PageBreak:
			if len(all) > 0 && i+1 < len(f) {
				return all.join(false), f[i+1:]
			}
			continue
		}
		here := s.below(y + gap)
		// Under a very long heading there may be too little room to insist.
		here.top = s.top && firmPieces == 0 && y < s.height/2
		placed, rest := b.fit(here)
		switch {
		case rest != nil && placed.empty() && (firmPieces > 0 || !s.top):
			return all[:firmPieces].join(false), f[firmBlocks:]
		case rest != nil:
			all.add(0, y+gap, placed)
			if i+1 < len(f) {
				rest = append(flat{rest}, f[i+1:]...)
			}
			return all.join(false), rest
		case placed.empty():
			continue
		}
		all.add(0, y+gap, placed)
		y, gap = y+gap+placed.height, 0
		if _, heading := b.(lead); !heading {
			firmPieces, firmBlocks = len(all), i+1
		}
	}
	return all.join(false), nil
}

// Spaced stacks blocks with a gap between each two.
func Spaced(gap Gap, blocks ...Block) Stack {
	st := make(Stack, 0, 2*len(blocks))
	for i, b := range blocks {
		if i > 0 {
			st = append(st, gap)
		}
		st = append(st, b)
	}
	return st
}
