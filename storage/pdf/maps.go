package pdf

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"guildhall/core/guild/grid"
	"guildhall/storage/pdf/layout"
)

// terrain draws some squares of a map, with the top left of the first at the origin.
type terrain struct {
	*grid.Map
	backdrop *layout.Picture
	// veiled draws fog in place of what is under it.
	veiled bool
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

// veil is the map as the players know it.
func (s *encounterPrint) veil() terrain {
	t := s.terrain()
	t.Map, t.veiled = t.Clone(), true
	if t.backdrop != nil {
		t.eraseBeyondGrid()
	}
	for _, cell := range t.Cells() {
		if !t.Fogged(cell) {
			continue
		}
		t.Paint(grid.Open, cell)
		if b := t.Backdrop; t.backdrop != nil {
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
	lines := layout.Pen{Line: layout.Faint, Width: min(side/50, 0.7)}
	for x := range view.Dx() + 1 {
		c.Line(float64(x)*side, 0, float64(x)*side, height, lines)
	}
	for y := range view.Dy() + 1 {
		c.Line(0, float64(y)*side, width, float64(y)*side, lines)
	}
	for y := range view.Dy() {
		for x := range view.Dx() {
			cell := grid.Cell{X: view.Min.X + x, Y: view.Min.Y + y}
			if kind := t.At(cell); t.veiled && t.Fogged(cell) {
				fogDot(c.At(float64(x)*side, float64(y)*side), side)
			} else if kind != grid.Open {
				paintSquare(c.At(float64(x)*side, float64(y)*side), kind, side,
					func(dx, dy int) bool { return t.At(cell.Add(dx, dy)) == grid.Wall })
			}
		}
	}
}

// paintSquare tells terrain apart by pattern, which needs no colour and little ink.
func paintSquare(c layout.Canvas, kind grid.Terrain, side float64, wall func(dx, dy int) bool) {
	edge := layout.Pen{Line: layout.Black, Width: min(side/14, 2.2)}
	switch kind {
	case grid.Wall:
		c.Box(0, 0, side, side, 0, layout.Pen{Fill: layout.Shade})
		strokes := max(int(side/12), 2)
		hatch := layout.Pen{Line: layout.Grey, Width: min(side/40, 0.5)}
		for i := range strokes {
			d := side * (float64(i) + 0.5) / float64(strokes)
			c.Line(0, d, d, 0, hatch)
			c.Line(d, side, side, d, hatch)
		}
		edges := [4][6]float64{{0, -1, 0, 0, 1, 0}, {0, 1, 0, 1, 1, 1}, {-1, 0, 0, 0, 0, 1}, {1, 0, 1, 0, 1, 1}}
		for _, e := range edges {
			if !wall(int(e[0]), int(e[1])) {
				c.Line(e[2]*side, e[3]*side, e[4]*side, e[5]*side, edge)
			}
		}
	case grid.Cover:
		pen := layout.Pen{Line: layout.Brass, Fill: layout.Tint, Width: edge.Width / 2}
		near, far := side*0.2, side*0.8
		c.Box(near, near, far-near, far-near, 0, pen)
		c.Line(near, near, far, far, pen)
		c.Line(near, far, far, near, pen)
	case grid.Door, grid.OpenDoor:
		pen := layout.Pen{Line: layout.Black, Fill: layout.Brass, Width: edge.Width / 2}
		if kind == grid.OpenDoor {
			pen.Fill = layout.White
		}
		if wall(0, -1) && wall(0, 1) {
			c.Box(side*0.39, 0, side*0.22, side, 0, pen)
		} else {
			c.Box(0, side*0.39, side, side*0.22, 0, pen)
		}
	}
}

// A keyed map's squares are no smaller than this if it can be helped, so that the keys can be read.
const legibleSquare, largestKeyedSquare, rulerWidth = 11.0, 24.0, 11.0

func keyedSquare(view image.Rectangle, width, pageHeight float64) float64 {
	tallest := pageHeight / float64(view.Dy())
	// It takes more than about a quarter of the page only to stay legible.
	return min((width-rulerWidth)/float64(view.Dx()), max(tallest*0.23, min(tallest*0.7, legibleSquare+3)),
		largestKeyedSquare)
}

func (s *encounterPrint) fitsBeside(width, pageHeight float64) bool {
	return keyedSquare(terrain{Map: s.Map}.bounds(), width-layout.Gutter/2, pageHeight) >= legibleSquare
}

// keyedMap shows who starts where. Of a map too large to read, it shows the part with the figures.
func (s *encounterPrint) keyedMap() layout.Block {
	t := s.terrain()
	return layout.Keep(layout.Heading("Map"), layout.Sized(func(width, pageHeight float64) layout.Block {
		view := t.bounds()
		if keyedSquare(view, width, pageHeight) < legibleSquare && len(s.combatants) > 0 {
			var busy image.Rectangle
			for _, a := range s.combatants {
				far := a.Stands().Far()
				busy = busy.Union(image.Rect(a.At.X, a.At.Y, far.X+1, far.Y+1))
			}
			if near := busy.Inset(-4).Intersect(view); !near.Empty() {
				view = near
			}
		}
		side := keyedSquare(view, width, pageHeight)
		drawing := layout.Drawing{Height: rulerWidth + float64(view.Dy())*side + 3,
			Paint: func(c layout.Canvas, _, _ float64) {
				c = c.At(rulerWidth, rulerWidth)
				t.paint(c, view, side)
				paintFog(c, t.Map, view, side)
				c.Box(0, 0, float64(view.Dx())*side, float64(view.Dy())*side, 0,
					layout.Pen{Line: layout.Black, Width: 0.8})
				paintRulers(c, view, side)
				s.paintCombatants(c, view, side)
			}}
		columns, rows := t.Size()
		return layout.Stack{drawing, legend(), layout.Small.Of(
			dotted(fmt.Sprintf("%d × %d squares of %d ft", columns, rows, s.Rules.Combat.Square),
				only(view != t.bounds(), "only the part around the figures is shown")))}
	}))
}

func paintFog(c layout.Canvas, m *grid.Map, view image.Rectangle, side float64) {
	for y := range view.Dy() {
		for x := range view.Dx() {
			if m.Fogged(grid.Cell{X: view.Min.X + x, Y: view.Min.Y + y}) {
				fogDot(c.At(float64(x)*side, float64(y)*side), side)
			}
		}
	}
}

func fogDot(c layout.Canvas, side float64) {
	dot := min(side*0.14, 4)
	c.Box((side-dot)/2, (side-dot)/2, dot, dot, 0, layout.Pen{Fill: layout.Grey})
}

func paintRulers(c layout.Canvas, view image.Rectangle, side float64) {
	style, every := layout.Small.Size(5.5), int(8/side)+1
	room := side * float64(every)
	for x := 0; x <= view.Dx()-every; x += every {
		c.Label((float64(x)+0.5)*side-room/2, -rulerWidth, room, rulerWidth, layout.Centre,
			style.Of(grid.Column(view.Min.X+x)))
	}
	for y := 0; y <= view.Dy()-every; y += every {
		c.Label(-rulerWidth, float64(y)*side, rulerWidth-2, side, layout.Right, style.Of(strconv.Itoa(view.Min.Y+y+1)))
	}
}

func (s *encounterPrint) paintCombatants(c layout.Canvas, view image.Rectangle, side float64) {
	var drawn []grid.Footprint
	for i := range s.combatants {
		a := &s.combatants[i]
		stands := a.Stands()
		// A map with no room left stacks figures, which only the roster can then tell apart.
		if !image.Pt(stands.Far().X, stands.Far().Y).In(view) ||
			slices.ContainsFunc(drawn, func(f grid.Footprint) bool { return f.Distance(stands) == 0 }) {
			continue
		}
		drawn = append(drawn, stands)
		size := float64(stands.Side)*side - side*0.08
		a.badge(c, (float64(a.At.X-view.Min.X)+0.04)*side, (float64(a.At.Y-view.Min.Y)+0.04)*side, size, size)
	}
}

func legend() layout.Block {
	const side, step = 8, 46
	return layout.Drawing{Height: 11, Paint: func(c layout.Canvas, _, _ float64) {
		for i, name := range []string{"Wall", "Cover", "Door", "Open door", "Fog"} {
			x := float64(i*step) + []float64{0, -6, -8, -12, 0}[i]
			if kinds := []grid.Terrain{grid.Wall, grid.Cover, grid.Door, grid.OpenDoor}; i < len(kinds) {
				paintSquare(c.At(x, 1), kinds[i], side, func(int, int) bool { return false })
			} else {
				fogDot(c.At(x, 1), side)
			}
			c.Label(x+side+3, 1, step, side, layout.Left, layout.Small.Size(7).Of(name))
		}
	}}
}
