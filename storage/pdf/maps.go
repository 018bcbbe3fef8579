package pdf

import (
	"image"
	"image/color"
	"math"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
	"guildhall/storage/pdf/layout"
)

// terrain draws some squares of a map, with the top left of the first at the origin.
type terrain struct {
	*grid.Map
	backdrop *layout.Picture
	// fog is the map whose fog is left blank, on a map for the players. With none, this is the GM's own.
	fog *grid.Map
}

func (s *encounterPrint) terrain() terrain {
	t := terrain{Map: s.Map}
	if s.Map.Backdrop.Square > 0 {
		if t.backdrop = s.picture(s.Map.Backdrop.Picture); !s.Map.Backdrop.Upright {
			t.backdrop = t.backdrop.AsStored()
		}
	}
	return t
}

// forTable is the whole map without its secrets.
func (s *encounterPrint) forTable() terrain {
	t := s.terrain()
	t.fog = t.Clone()
	t.fog.SetFog(false, t.Cells()...)
	t.Map = t.fog.ForHandout()
	return t
}

// forPlayers is the map without its secrets or what is under fog.
func (s *encounterPrint) forPlayers() terrain {
	t := s.terrain()
	t.Map, t.fog = t.ForHandout(), t.Map
	if t.backdrop == nil {
		return t
	}
	t.eraseBeyondGrid()
	for _, cell := range t.Cells() {
		if b := t.Backdrop; t.fog.Fogged(cell) {
			x, y := b.Left+float64(cell.X)*b.Square, b.Top+float64(cell.Y)*b.Square
			t.backdrop.Erase(image.Rect(int(x), int(y), int(math.Ceil(x+b.Square)), int(math.Ceil(y+b.Square))))
		}
	}
	return t
}

// eraseBeyondGrid keeps out of the file the parts of the picture that the page would only crop.
func (t terrain) eraseBeyondGrid() {
	b, squares := t.Backdrop, t.bounds().Size()
	width, height := t.backdrop.Pixels()
	w, h := int(width), int(height)
	right, bottom := math.Ceil(b.Left+float64(squares.X)*b.Square), math.Ceil(b.Top+float64(squares.Y)*b.Square)
	for _, strip := range []image.Rectangle{
		{Max: image.Pt(int(b.Left), h)}, {Max: image.Pt(w, int(b.Top))},
		{image.Pt(int(right), 0), image.Pt(w, h)}, {image.Pt(0, int(bottom)), image.Pt(w, h)},
	} {
		if !strip.Empty() {
			t.backdrop.Erase(strip)
		}
	}
}

func (t terrain) bounds() image.Rectangle {
	width, height := t.Size()
	return image.Rect(0, 0, width, height)
}

func (t terrain) paint(c layout.Canvas, view image.Rectangle, side float64) {
	width, height := float64(view.Dx())*side, float64(view.Dy())*side
	if t.backdrop != nil {
		scale := side / t.Backdrop.Square
		w, h := t.backdrop.Pixels()
		c.Cropped(0, 0, width, height, func() {
			c.Picture(t.backdrop, -t.Backdrop.Left*scale-float64(view.Min.X)*side,
				-t.Backdrop.Top*scale-float64(view.Min.Y)*side, w*scale, h*scale)
		})
	}
	// Below this size, in points, a texture prints as a smudge.
	const fineDetail = 7
	d := mapart.Describe(t.Map, view, mapart.Style{GM: t.fog == nil, SaveInk: c.SavesInk(), Paper: true,
		OverPicture: t.backdrop != nil, Plain: side < fineDetail})
	d.Shapes = append(d.Shapes, t.fogShapes(view)...)
	paintDrawing(c, d, view, side)
}

func paintDrawing(c layout.Canvas, d mapart.Drawing, view image.Rectangle, side float64) {
	c.Map(d, mapart.Point{X: float64(view.Min.X), Y: float64(view.Min.Y)}, float64(view.Dx()), float64(view.Dy()), side)
}

// fogShapes puts a dot on each square under fog. For the players it blanks them first, up to the walls around them.
func (t terrain) fogShapes(view image.Rectangle) []mapart.Shape {
	fog, radius := t.fog, 0.03
	blank := mapart.Shape{Pen: mapart.Pen{Fill: color.NRGBA{R: 255, G: 255, B: 255, A: 255}}}
	dots := mapart.Shape{Pen: mapart.Pen{Fill: color.NRGBA{R: 80, G: 80, B: 80, A: 255}}}
	if fog == nil {
		fog, radius, blank.Fill.A = t.Map, 0.08, 110
	}
	box := func(left, top, right, bottom float64) mapart.Path {
		return mapart.Path{Closed: true,
			Points: []mapart.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}}
	}
	for _, cell := range grid.Rectangle(grid.Cell(view.Min), grid.Cell(view.Max).Add(-1, -1), false) {
		if !fog.Fogged(cell) {
			continue
		}
		spare := func(dx, dy int) float64 {
			if beside := cell.Add(dx, dy); t.backdrop == nil && fog.Contains(beside) && !fog.Fogged(beside) {
				return 0.13
			}
			return 0
		}
		x, y := float64(cell.X), float64(cell.Y)
		blank.Paths = append(blank.Paths, box(x+spare(-1, 0), y+spare(0, -1), x+1-spare(1, 0), y+1-spare(0, 1)))
		dots.Paths = append(dots.Paths, box(x+0.5-radius, y+0.5-radius, x+0.5+radius, y+0.5+radius))
	}
	return []mapart.Shape{blank, dots}
}
