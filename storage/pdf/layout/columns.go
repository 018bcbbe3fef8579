package layout

// Gutter is the usual space between columns.
const Gutter = 14.0

// Row sets blocks side by side. Each continues in its own column on the next page.
type Row struct {
	Blocks []Block
	// Shares divide the width, equally if there are none. A negative share is a fixed width: -40 is 40 points.
	Shares []float64
	Gap    float64
	// StackBelow sets the blocks one below another when the row is narrower than this, as in large print.
	StackBelow float64
}

func (r Row) widths(total float64) []float64 {
	widths := make([]float64, len(r.Blocks))
	free, shares := total-r.Gap*float64(len(widths)-1), 0.0
	for i := range widths {
		widths[i] = 1
		if i < len(r.Shares) {
			widths[i] = r.Shares[i]
		}
		free += min(widths[i], 0)
		shares += max(widths[i], 0)
	}
	for i, share := range widths {
		widths[i] = -share
		if share > 0 {
			widths[i] = free * share / shares
		}
	}
	return widths
}

func (r Row) fit(s space) (piece, Block) {
	if s.width < r.StackBelow {
		return Spaced(10, r.Blocks...).fit(s)
	}
	var (
		all  placements
		x    float64
		more bool
	)
	next := r
	next.Blocks = make([]Block, len(r.Blocks))
	for i, width := range r.widths(s.width) {
		placed, rest := fit(r.Blocks[i], s.across(width))
		if placed.empty() && rest != nil && !s.top {
			return piece{}, r
		}
		all.add(x, 0, placed)
		next.Blocks[i], more = rest, more || rest != nil
		x += width + r.Gap
	}
	if more {
		return all.join(true), next
	}
	return all.join(true), nil
}

// Flow runs a block down as many columns as fit, like a newspaper, and evens them out on its last page.
type Flow struct {
	MinWidth float64 // of a column
	Body     Block
}

func (f Flow) fit(s space) (piece, Block) {
	columns := max(int((s.width+Gutter)/(f.MinWidth+Gutter)), 1)
	s.width = (s.width+Gutter)/float64(columns) - Gutter
	placed, rest := f.pour(s, columns)
	if rest != nil {
		return placed, Flow{f.MinWidth, rest}
	}
	s.top = false
	for low, high := placed.height/float64(columns), placed.height; high-low > 6; {
		s.height = (low + high) / 2
		if shorter, over := f.pour(s, columns); over == nil {
			placed, high = shorter, min(shorter.height, s.height)
		} else {
			low = s.height
		}
	}
	return placed, nil
}

func (f Flow) pour(s space, columns int) (piece, Block) {
	var all placements
	rest := f.Body
	for i := 0; i < columns && rest != nil; i++ {
		var placed piece
		placed, rest = rest.fit(s)
		all.add(float64(i)*(s.width+Gutter), 0, placed)
	}
	return all.join(false), rest
}

// Grid sets blocks in rows of as many as fit, each row kept on one page.
type Grid struct {
	MinWidth float64
	Gap      float64
	Blocks   []Block
	// Spread widens the blocks to fill the rows evenly: six that do not fit one row become three and three.
	Spread bool
}

func (g Grid) fit(s space) (piece, Block) {
	if len(g.Blocks) == 0 {
		return piece{}, nil
	}
	across := max(int((s.width+g.Gap)/(g.MinWidth+g.Gap)), 1)
	if g.Spread {
		rows := (len(g.Blocks) + across - 1) / across
		across = (len(g.Blocks) + rows - 1) / rows
	}
	var rows Stack
	for i := 0; i < len(g.Blocks); i += across {
		blocks := make([]Block, across)
		copy(blocks, g.Blocks[i:])
		rows = append(rows, keep{Row{Blocks: blocks, Gap: g.Gap}}, Gap(g.Gap))
	}
	return rows.fit(s)
}
