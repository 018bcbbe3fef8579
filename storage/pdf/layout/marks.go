package layout

import "strconv"

// Mark is a bookmark, and a place that Contents can point to.
type Mark struct {
	Title string
	Level int // 0 is outermost
}

// At puts the mark where a block starts.
func (m *Mark) At(b Block) Block { return marked{m, b} }

type marked struct {
	mark *Mark
	body Block
}

func (m marked) fit(s space) (piece, Block) {
	placed, rest := fit(m.body, s)
	if placed.empty() {
		if rest == nil {
			return placed, nil
		}
		return placed, m
	}
	// A trial on an earlier page is overwritten by the fitting that counts.
	s.marks[m.mark] = s.page
	return piece{placed.height, func(c Canvas, height float64) {
		c.bookmark(m.mark)
		placed.paint(c, height)
	}}, rest
}

// Contents lists marks with their page numbers, each a link.
func Contents(marks ...*Mark) Block {
	lines := make(Stack, len(marks))
	for i, m := range marks {
		lines[i] = contentsLine{m}
		if m.Level == 0 {
			lines[i] = Stack{Gap(3), contentsLine{m}}
		}
	}
	return lines
}

type contentsLine struct{ mark *Mark }

func (l contentsLine) fit(s space) (piece, Block) {
	const numberWidth = 26
	style, indent := Body, 10*float64(l.mark.Level)
	if l.mark.Level == 0 {
		style = Bold
	}
	title, rest := keep{style.Of(l.mark.Title)}.fit(s.across(s.width - indent - numberWidth).below(2))
	if title.empty() {
		if rest != nil {
			rest = l
		}
		return title, rest
	}
	return piece{title.height + 2, func(c Canvas, height float64) {
		title.paint(c.At(indent, 0), title.height)
		page, line := c.marks[l.mark], Body.size*leading
		c.Label(s.width-numberWidth, title.height-line, numberWidth, line, Right, style.Of(strconv.Itoa(page)))
		c.Line(indent, height-1, s.width, height-1, Pen{Line: Faint, Width: 0.3, Dashed: true})
		c.link(s.width, height, page)
	}}, rest
}

// PageReference is "page 7" at the right of its column, as a link. It is blank if the mark is not printed.
func PageReference(m *Mark, style Style) Block {
	return Drawing{style.size * leading, func(c Canvas, width, height float64) {
		if page := c.marks[m]; page > 0 {
			c.Label(0, 0, width, height, Right, style.Of("page "+strconv.Itoa(page)))
			c.link(width, height, page)
		}
	}}
}
