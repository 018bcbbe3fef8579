package encounter

import (
	"cmp"
	"image"
	"math"

	"guildhall/core/guild/grid"
	"guildhall/core/picture"
)

// Resize crops or extends the map at its right and bottom. What is cropped comes back when the map grows again.
func (e *Encounter) Resize(width, height int) error { return e.regrid(e.Map.Backdrop, width, height) }

// Align lays the grid otherwise on the map's picture, of some size. What is on the map keeps its place on it.
func (e *Encounter) Align(b grid.Backdrop, size image.Point) {
	squares := Covering(b, size)
	_ = e.regrid(b, squares.X, squares.Y) // Covering gives no size that is refused
}

// Covering is the size of a map that just covers its picture.
func Covering(b grid.Backdrop, size image.Point) image.Point {
	squares := func(pixels float64) int { return min(max(int(math.Round(pixels/b.Square)), 1), grid.MaxSide) }
	return image.Pt(squares(float64(size.X)-b.Left), squares(float64(size.Y)-b.Top))
}

// LayPicture puts a picture under the map. If it replaces one, whose header is otherwise zero, the grid lies on it as
// it did on that, so that a sharper copy or a night view needs no aligning.
func (e *Encounter) LayPicture(b grid.Backdrop, file, replaced picture.Header) {
	if e.Map = cmp.Or(e.Map, grid.Blank()).Clone(); !e.Map.Backdrop.Upright && replaced.Orientation != picture.Upright {
		e.TurnUpright(replaced)
	}
	size := file.Size()
	if was := e.Map.Backdrop; replaced.Size().X > 0 && was.Square > 0 {
		scale := float64(size.X) / float64(replaced.Size().X)
		b.Square, b.Left, b.Top = was.Square*scale, was.Left*scale, was.Top*scale
	}
	e.Map.Backdrop = b
	e.Align(b, size)
}

// TurnUpright turns a map that was drawn on a photo lying on its side, and the photo with it.
func (e *Encounter) TurnUpright(photo picture.Header) {
	tokens, place := e.placed()
	e.Map = e.Map.Upright(photo, tokens)
	place()
}

func (e *Encounter) regrid(b grid.Backdrop, width, height int) error {
	tokens, place := e.placed()
	m, err := e.Map.Regridded(b, width, height, tokens)
	if err == nil {
		e.Map = m
		place()
	}
	return err
}

// placed lists the tokens that have been given a square. Place saves what has been done to the list.
func (e *Encounter) placed() (tokens []grid.Footprint, place func()) {
	var squares []*grid.Cell
	for i := range e.Party {
		if m := &e.Party[i]; m.At != nil {
			m.At = new(*m.At) // clones share it
			tokens, squares = append(tokens, grid.Footprint{At: *m.At}), append(squares, m.At)
		}
	}
	for _, g := range e.Groups {
		for i, at := range g.At {
			tokens = append(tokens, grid.Footprint{At: at, Side: g.Creature.Size.Squares()})
			squares = append(squares, &g.At[i])
		}
	}
	if p := e.Objective.Place; p != nil {
		p = new(*p) // clones share it
		e.Objective.Place = p
		tokens = append(tokens, grid.Footprint{At: p.From}, grid.Footprint{At: p.To})
		squares = append(squares, &p.From, &p.To)
	}
	return tokens, func() {
		for i, at := range squares {
			*at = tokens[i].At
		}
	}
}
