package pdf

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"guildhall/core/guild/grid"
	"guildhall/storage/pdf/layout"
)

// tileHead is the strip above a tile. Any taller and A4 would lose a row of squares.
const tileHead = 33.0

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
		return tiled(s.forTable(), s.squaresInPlay(), s.mapName(), "Battle map", s.mapMark)
	}).forGM()
}

// playerMap keeps back what is under fog. It is printed only on request, since it tells where the fight will be.
func (s *encounterPrint) playerMap() chapter {
	return page("Player maps", func() layout.Section {
		return tiled(s.forPlayers(), nil, s.mapName(), "Dotted squares are unexplored",
			&layout.Mark{Title: s.mapName() + ", for the players"})
	}).onRequest()
}

// tiled is a map at one inch a square, in tiles that meet edge to edge.
func tiled(ground terrain, inPlay []grid.Cell, title, foot string, mark *layout.Mark) layout.Section {
	body := layout.Sized(func(width, pageHeight float64) layout.Block {
		page := image.Pt(int(width/layout.Inch), int((pageHeight-tileHead)/layout.Inch))
		t := ground.tile(inPlay, page)
		var pages layout.Stack
		for n, at := range t.tiles {
			view := t.view(at)
			pages = append(pages, layout.PageBreak{},
				layout.Drawing{Height: pageHeight, Paint: func(c layout.Canvas, width, _ float64) {
					t.paintHead(c, title, width, n)
					t.lay(c.At((width-float64(page.X)*layout.Inch)/2, tileHead), float64(view.Dy())*layout.Inch,
						func(c layout.Canvas) { paintTile(c, ground, view, t.area) })
				}})
		}
		return pages
	})
	return layout.Section{Foot: dotted(foot, "trim along the outer line and match the marks"),
		Marks: []*layout.Mark{mark}, Body: body, TrueSize: true, OneSide: true}
}

// paintHead names a tile, beside a plan of where it lies among the others.
func (t tiling) paintHead(c layout.Canvas, title string, width float64, n int) {
	const checkWidth, locator, left = 150, 24.0, 32
	at, view, sheets := t.tiles[n], t.view(t.tiles[n]), t.sheets()
	cell := locator / float64(max(sheets.X, sheets.Y))
	t.lay(c.At(0, 1), float64(sheets.Y)*cell, func(c layout.Canvas) {
		for _, p := range t.tiles {
			c.Box(float64(p.X)*cell, float64(p.Y)*cell, cell, cell, 0, layout.Pen{Line: layout.Grey, Width: 0.3})
		}
		c.Circle((float64(at.X)+0.5)*cell, (float64(at.Y)+0.5)*cell, cell/3, layout.Pen{Fill: layout.Green})
	})
	c.Caption(left, 1, width-left-checkWidth-8, 14, layout.Left, layout.Subhead.Of(title))
	c.Label(left, 16, width-left-checkWidth-8, 9, layout.Left,
		layout.Small.Of(fmt.Sprintf("Sheet %d of %d · row %d, column %d · squares %s to %s",
			n+1, len(t.tiles), at.Y+1, at.X+1, grid.Cell(view.Min), grid.Cell(view.Max).Add(-1, -1))))
	scaleCheck(c.At(width-checkWidth, 0), checkWidth)
}

// scaleCheck lets a ruler catch a printer that has shrunk the page.
func scaleCheck(c layout.Canvas, width float64) {
	pen, left := layout.Pen{Line: layout.Black, Width: 0.7}, width-layout.Inch
	c.Line(left, 11, width, 11, pen)
	for i, rise := range []float64{8, 3, 5, 3, 8} {
		x := left + float64(i)*layout.Inch/4
		c.Line(x, 11, x, 11-rise, pen)
	}
	c.Label(0, 3, left-6, 9, layout.Right, layout.Label.Of("1 inch, 25.4 mm"))
	c.Label(0, 16, width, 9, layout.Right, layout.Small.Of("If it is not, print at 100% or “actual size”"))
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
