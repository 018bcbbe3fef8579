package layout

import "slices"

// Cards sets blocks edge to edge with lines to cut along, each in the column that is shortest so far. A card grows
// with its text, and one too long for a column takes the page's whole width.
type Cards struct {
	MinWidth, MinHeight float64
	Faces               []Block
}

func (cs Cards) card(face Block) Block {
	return cutMarks{Panel{Body: face, Pen: Pen{Line: Faint, Dashed: true}, Pad: 9, MinHeight: cs.MinHeight}}
}

func (cs Cards) fit(s space) (piece, Block) {
	var all placements
	filled := make([]float64, max(int(s.width/cs.MinWidth), 1))
	column := s.across(s.width / float64(len(filled)))
	for ; len(cs.Faces) > 0; cs.Faces = cs.Faces[1:] {
		card := cs.card(cs.Faces[0])
		placed, over := card.fit(column.wholePage())
		shortest := slices.Index(filled, slices.Min(filled))
		if over == nil && s.holds(filled[shortest]+placed.height) {
			all.add(float64(shortest)*column.width, filled[shortest], placed)
			filled[shortest] += placed.height
			continue
		}
		if len(all) > 0 || over == nil && !s.top {
			return all.join(false), cs
		}
		cs.Faces = cs.Faces[1:]
		return flat{keep{card}, cs}.fit(s)
	}
	return all.join(false), nil
}

// cutMarks crosses the corners of a card.
type cutMarks struct{ card Block }

func (m cutMarks) fit(s space) (piece, Block) {
	placed, rest := m.card.fit(s)
	if rest != nil {
		rest = cutMarks{rest}
	}
	if placed.empty() {
		return placed, rest
	}
	return piece{placed.height, func(c Canvas, height float64) {
		placed.paint(c, height)
		for _, corner := range [...]Point{{0, 0}, {s.width, 0}, {0, height}, {s.width, height}} {
			c.Cross(corner.X, corner.Y, 4, Pen{Line: Black})
		}
	}}, rest
}
