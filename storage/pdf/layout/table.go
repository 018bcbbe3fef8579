package layout

// Column describes one column of a Table. Columns are as wide as their text needs.
type Column struct {
	Head  string
	Align Align
	// Grow is this column's share of spare width. If no column has any, all share equally.
	Grow float64
	// Min is the least width, for a column of boxes or one left for a pencil.
	Min float64
}

// Table repeats its header on each page, and splits a row only if it is taller than a page.
// With no Head in any column it has no header, and with no rows it is nothing.
type Table struct {
	Columns   []Column
	Rows      [][]Block
	RowHeight float64 // the least, to leave room for a pencil
	Ruled     bool    // lines between the columns, for a form
}

// Cells makes a row of plain text, the first cell in bold.
func Cells(texts ...string) []Block {
	cells := make([]Block, len(texts))
	for i, text := range texts {
		cells[i] = Body.Of(text)
		if i == 0 {
			cells[i] = Bold.Of(text)
		}
	}
	return cells
}

// Shaded marks a cell with a ground that shows in greyscale too.
func Shaded(cell Block) Block { return shaded{cell} }

type shaded struct{ Block }

const cellPadX, tightPadX, cellPadY = 3.5, 1.5, 1.8

func (t Table) fit(s space) (piece, Block) {
	if len(t.Rows) == 0 {
		return piece{}, nil
	}
	rest := tableRest{Table: t}
	for i, column := range t.Columns {
		if column.Head != "" {
			if rest.header == nil {
				rest.header = make([]Block, len(t.Columns))
			}
			rest.header[i] = Label.Of(column.Head)
		}
	}
	rest.widths, rest.pad = t.widths(s, rest.header)
	return rest.fit(s)
}

// extent gives the least width at which a cell breaks no word, and the width at which it wraps no line.
func extent(cell Block, s space) (least, most float64) {
	switch cell := cell.(type) {
	case Span:
		return Text{cell}.set(s.fonts).extent()
	case Text:
		return cell.set(s.fonts).extent()
	case shaded:
		return extent(cell.Block, s)
	case Stack:
		for _, b := range cell {
			l, m := extent(b, s)
			least, most = max(least, l), max(most, m)
		}
	}
	return least, most
}

// widths lets short columns have all that they want, and wraps the long ones at one common width.
func (t Table) widths(s space, header []Block) (widths []float64, pad float64) {
	n := len(t.Columns)
	least, most := make([]float64, n), make([]float64, n)
	for _, row := range append([][]Block{header}, t.Rows...) {
		for i, cell := range row {
			l, m := extent(cell, s)
			least[i], most[i] = max(least[i], l), max(most[i], m)
		}
	}
	grow, slack := 0.0, s.width
	for i, column := range t.Columns {
		least[i] = max(min(least[i], s.width/3), column.Min)
		grow, slack = grow+column.Grow, slack-least[i]
	}
	pad = min(max(slack/float64(2*n)-0.01, tightPadX), cellPadX)
	for i := range least {
		least[i], most[i] = least[i]+2*pad, max(most[i], least[i])+2*pad
	}
	widths = make([]float64, n)
	wrapAt := func(limit float64) (total float64) {
		for i := range widths {
			widths[i] = max(least[i], min(most[i], limit))
			total += widths[i]
		}
		return total
	}
	if wrapAt(0) > s.width {
		least, most = make([]float64, n), least // words must break: the longest first
	}
	low, high := 0.0, s.width
	for range 16 {
		if limit := (low + high) / 2; wrapAt(limit) > s.width {
			high = limit
		} else {
			low = limit
		}
	}
	spare := s.width - wrapAt(low)
	for i, column := range t.Columns {
		if grow == 0 {
			widths[i] += spare / float64(n)
		} else {
			widths[i] += spare * column.Grow / grow
		}
	}
	return widths, pad
}

// tableRest is the rows that are still to be placed.
type tableRest struct {
	Table
	header []Block
	widths []float64
	pad    float64
}

func (t tableRest) fit(s space) (piece, Block) {
	var (
		all placements
		y   float64
	)
	if t.header != nil {
		head, _ := t.row(t.header, s.wholePage(), 0)
		all.add(0, 0, ruled(head, s.width, Pen{Line: Green, Width: 0.8, Fill: Tint}))
		y = head.height
	}
	for i, cells := range t.Rows {
		here := s.below(y)
		here.top = s.top && i == 0
		placed, over := t.row(cells, here, t.RowHeight)
		if over != nil && !here.top {
			if _, tall := t.row(cells, s.wholePage(), t.RowHeight); tall == nil || !here.holds(4*Body.size*leading) {
				if i == 0 {
					return piece{}, t
				}
				t.Rows = t.Rows[i:]
				return all.join(false), t
			}
		}
		all.add(0, y, ruled(placed, s.width, Pen{Line: Faint, Width: 0.35}))
		if y += placed.height; over != nil {
			t.Rows = append([][]Block{over}, t.Rows[i+1:]...)
			return all.join(false), t
		}
	}
	return all.join(false), nil
}

// row returns what is left of the cells, or nil if all are placed.
func (t tableRest) row(cells []Block, s space, least float64) (piece, []Block) {
	var (
		all, grounds placements
		x            float64
		more         bool
	)
	left := make([]Block, len(cells))
	for i, cell := range cells {
		width := t.widths[i]
		here := s.across(width - 2*t.pad).below(2 * cellPadY)
		here.align = t.Columns[i].Align
		placed, rest := fit(cell, here)
		all.add(x+t.pad, cellPadY, placed)
		if _, ok := cell.(shaded); ok {
			grounds.add(x, 0,
				piece{0, func(c Canvas, height float64) { c.Box(0, 0, width, height, 0, Pen{Fill: Shade}) }})
		}
		left[i], more = rest, more || rest != nil
		x += width
	}
	text := all.bottom() + cellPadY
	height := max(text, least)
	if !more && (s.holds(height) || s.top) {
		left = nil
	}
	return piece{height, func(c Canvas, _ float64) {
		for _, g := range grounds {
			g.paint(c.At(g.x, 0), height)
		}
		for i, x := 0, 0.0; t.Ruled && i < len(t.widths)-1; i++ {
			x += t.widths[i]
			c.Line(x, 0, x, height, Pen{Line: Faint, Width: 0.35})
		}
		for _, p := range all {
			p.paint(c.At(p.x, p.y+(height-text)/2), p.height)
		}
	}}, left
}

// ruled gives a piece the pen's fill behind it and the pen's line under it.
func ruled(p piece, width float64, pen Pen) piece {
	return piece{p.height, func(c Canvas, _ float64) {
		c.Box(0, 0, width, p.height, 0, Pen{Fill: pen.Fill})
		p.paint(c, p.height)
		c.Line(0, p.height, width, p.height, pen)
	}}
}
