package pdf

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"guildhall/core/guild/grid"
	"guildhall/storage/pdf/layout"
)

// tileEdge is the strip beside a tile that names it. One above it would cost Letter a row of squares.
const tileEdge = 19.0

// lay draws something from the top left corner, given how far it reaches down the map.
func (t tiling) lay(c layout.Canvas, depth float64, paint func(layout.Canvas)) {
	if t.turned {
		c.At(depth, 0).Turned(paint)
	} else {
		paint(c)
	}
}

// mapName is all that a tile says of its fight, whose own name may give it away.
func (s *encounterPrint) mapName() string {
	return joined(" ", "Map", only(s.number > 0, strconv.Itoa(s.number)))
}

func (s *encounterPrint) battleMap() chapter {
	return page("Battle maps", func() layout.Section {
		return tiled(s.forTable(), s.squaresInPlay(), s.mapName(), "", s.mapMark)
	}).forGM()
}

// playerMap keeps back what is under fog. It is printed only on request, since it tells where the fight will be.
func (s *encounterPrint) playerMap() chapter {
	return page("Player maps", func() layout.Section {
		return tiled(s.forPlayers(), nil, s.mapName(), "dotted squares are unexplored",
			&layout.Mark{Title: s.mapName() + ", for the players"})
	}).onRequest()
}

// tiled is a map at one inch a square, in tiles that meet edge to edge.
func tiled(ground terrain, inPlay []grid.Cell, title, hint string, mark *layout.Mark) layout.Section {
	body := layout.Sized(func(width, pageHeight float64) layout.Block {
		page := image.Pt(int((width-tileEdge)/layout.Inch), int(pageHeight/layout.Inch))
		t := ground.tile(inPlay, page)
		var pages layout.Stack
		for n, at := range t.tiles {
			view := t.view(at)
			pages = append(pages, layout.PageBreak{},
				layout.Drawing{Height: pageHeight, Paint: func(c layout.Canvas, width, _ float64) {
					t.paintEdge(c.At(width, 0), n, title, hint, pageHeight)
					t.lay(c.At((width-tileEdge-float64(page.X)*layout.Inch)/2, 0), float64(view.Dy())*layout.Inch,
						func(c layout.Canvas) { paintTile(c, ground, view, t.area) })
				}})
		}
		return pages
	})
	return layout.Section{Marks: []*layout.Mark{mark}, Body: body, TrueSize: true, OneSide: true, NoFoot: true}
}

// paintEdge names a tile down the right of its page, after a plan of where it lies among the others.
func (t tiling) paintEdge(c layout.Canvas, n int, title, hint string, length float64) {
	const depth, checkLength, numberLength = 14.0, 150.0, 70.0
	at, view, sheets := t.tiles[n], t.view(t.tiles[n]), t.sheets()
	cell := depth / float64(max(sheets.X, sheets.Y))
	t.lay(c.At(-depth, 0), float64(sheets.Y)*cell, func(c layout.Canvas) {
		for _, p := range t.tiles {
			c.Box(float64(p.X)*cell, float64(p.Y)*cell, cell, cell, 0, layout.Pen{Line: layout.Grey, Width: 0.3})
		}
		c.Box(float64(at.X)*cell, float64(at.Y)*cell, cell, cell, 0, layout.Pen{Fill: layout.Green})
	})
	where := fmt.Sprintf("Sheet %d of %d · row %d, column %d · squares %s to %s",
		n+1, len(t.tiles), at.Y+1, at.X+1, grid.Cell(view.Min), grid.Cell(view.Max).Add(-1, -1))
	c.Turned(func(c layout.Canvas) {
		check := length - numberLength - checkLength
		c.Label(20, 1, 38, depth, layout.Left, layout.Subhead.Size(10).Of(title))
		c.Label(62, 0, check-68, depth, layout.Left,
			layout.Small.Of(dotted(where, hint, "trim along the outer line and match the marks")))
		scaleCheck(c.At(check, 0), checkLength, depth)
	})
}

// scaleCheck lets a ruler catch a printer that has shrunk the page.
func scaleCheck(c layout.Canvas, width, height float64) {
	pen, left := layout.Pen{Line: layout.Black, Width: 0.7}, width-layout.Inch
	c.Line(left, 11, width, 11, pen)
	for i, rise := range []float64{8, 3, 5, 3, 8} {
		x := left + float64(i)*layout.Inch/4
		c.Line(x, 11, x, 11-rise, pen)
	}
	c.Label(0, 0, left-5, height, layout.Right, layout.Label.Of("At 100%, 1 inch is"))
}

func paintTile(c layout.Canvas, t terrain, view, whole image.Rectangle) {
	const side = layout.Inch
	width, height := float64(view.Dx())*side, float64(view.Dy())*side
	t.paint(c, view, side)
	c.Box(0, 0, width, height, 0, layout.Pen{Line: layout.Black})
	for y := range view.Dy() {
		for x := range view.Dx() {
			if cell := (grid.Cell{X: view.Min.X + x, Y: view.Min.Y + y}); (x == 0 || y == 0) && !t.labelled(cell) {
				left, top := float64(x)*side+4, float64(y)*side+4
				c.Box(left, top, 19, 9, 2, layout.Pen{Fill: layout.White})
				c.Label(left+1, top, 17, 9, layout.Centre, layout.Small.Size(6.5).Of(cell.String()))
			}
		}
	}
	// Each seam has the same marks on both its sheets, at its ends and at every second line between.
	for y := range view.Dy() + 1 {
		for x := range view.Dx() + 1 {
			upright := x == 0 && view.Min.X > whole.Min.X || x == view.Dx() && view.Max.X < whole.Max.X
			level := y == 0 && view.Min.Y > whole.Min.Y || y == view.Dy() && view.Max.Y < whole.Max.Y
			corner := (x == 0 || x == view.Dx()) && (y == 0 || y == view.Dy())
			if corner || upright && y%2 == 0 || level && x%2 == 0 {
				c.Circle(float64(x)*side, float64(y)*side, 3, layout.Pen{Line: layout.Black, Fill: layout.White})
				c.Cross(float64(x)*side, float64(y)*side, 5, layout.Pen{Line: layout.Black})
			}
		}
	}
}

// labelled reports whether one of the map's labels may lie over a square.
func (t terrain) labelled(c grid.Cell) bool {
	return slices.ContainsFunc(t.Labels, func(label grid.Text) bool {
		reach := len([]rune(label.Text))/6 + 1
		return (c.Y == label.At.Y || c.Y == label.At.Y+1) && c.X >= label.At.X-reach && c.X <= label.At.X+reach
	})
}
