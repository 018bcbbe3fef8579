package pdf

import (
	"fmt"
	"image"
	"strconv"

	"guildhall/core/guild/grid"
	"guildhall/storage/pdf/layout"
)

// tileHead is the strip above a tile. Any taller and A4 would lose a row of squares.
const tileHead = 33.0

// tiling is how a map is shared out over sheets of paper.
type tiling struct {
	squares, sheets image.Point // across and down the map
	turned          bool        // the map lies on its side
}

// tile picks the way round that takes the fewest sheets.
func tile(whole, page image.Point) tiling {
	over := func(squares image.Point, turned bool) tiling {
		return tiling{squares, image.Pt((whole.X+squares.X-1)/squares.X, (whole.Y+squares.Y-1)/squares.Y), turned}
	}
	upright, turned := over(page, false), over(image.Pt(page.Y, page.X), true)
	if turned.count() < upright.count() {
		return turned
	}
	return upright
}

func (t tiling) count() int { return t.sheets.X * t.sheets.Y }

// lay draws something from the top left corner, given how far it reaches down the map.
func (t tiling) lay(c layout.Canvas, depth float64, paint func(layout.Canvas)) {
	if t.turned {
		c.At(depth, 0).Turned(paint)
	} else {
		paint(c)
	}
}

func (s *encounterPrint) battleMap() layout.Section {
	return tiled(s.forTable(), s.Title(), "Battle map", s.subMarks("Battle map"))
}

// playerMap keeps back what is under fog, and the encounter's name, which may give it away.
func (s *encounterPrint) playerMap(j printRun) []layout.Section {
	title := joined(" ", "Map", only(s.number > 0, strconv.Itoa(s.number)))
	bookmark := s.subMarks("Player map")
	if j.ForPlayers {
		bookmark = marks(title)
	}
	return []layout.Section{tiled(s.forPlayers(), title, "Dotted squares are unexplored", bookmark)}
}

// tiled is a map at one inch a square, in tiles that meet edge to edge.
func tiled(ground terrain, title, foot string, bookmark []*layout.Mark) layout.Section {
	body := layout.Sized(func(width, pageHeight float64) layout.Block {
		page := image.Pt(int(width/layout.Inch), int((pageHeight-tileHead)/layout.Inch))
		t := tile(ground.bounds().Size(), page)
		var pages layout.Stack
		for n := range t.count() {
			at := image.Pt(n%t.sheets.X, n/t.sheets.X)
			corner := image.Pt(at.X*t.squares.X, at.Y*t.squares.Y)
			view := image.Rectangle{Max: t.squares}.Add(corner).Intersect(ground.bounds())
			pages = append(pages, layout.PageBreak{},
				layout.Drawing{Height: pageHeight, Paint: func(c layout.Canvas, width, _ float64) {
					paintTileHead(c, title, width, t, at, view)
					t.lay(c.At((width-float64(page.X)*layout.Inch)/2, tileHead), float64(view.Dy())*layout.Inch,
						func(c layout.Canvas) { paintTile(c, ground, view) })
				}})
		}
		return pages
	})
	return layout.Section{Foot: dotted(foot, "trim along the outer line and match the marks"), Marks: bookmark,
		Body: body, TrueSize: true, OneSide: true}
}

func paintTileHead(c layout.Canvas, title string, width float64, t tiling, at image.Point, view image.Rectangle) {
	const checkWidth, locator, left = 150, 24.0, 32
	first, last := grid.Cell{X: view.Min.X, Y: view.Min.Y}, grid.Cell{X: view.Max.X - 1, Y: view.Max.Y - 1}
	cell := locator / float64(max(t.sheets.X, t.sheets.Y))
	t.lay(c.At(0, 1), float64(t.sheets.Y)*cell, func(c layout.Canvas) {
		for y := range t.sheets.Y {
			for x := range t.sheets.X {
				c.Box(float64(x)*cell, float64(y)*cell, cell, cell, 0, layout.Pen{Line: layout.Grey, Width: 0.3})
			}
		}
		c.Circle((float64(at.X)+0.5)*cell, (float64(at.Y)+0.5)*cell, cell/3, layout.Pen{Fill: layout.Green})
	})
	c.Caption(left, 1, width-left-checkWidth-8, 14, layout.Left, layout.Subhead.Of(title))
	c.Label(left, 16, width-left-checkWidth-8, 9, layout.Left,
		layout.Small.Of(fmt.Sprintf("Sheet %d of %d · row %d, column %d · squares %s to %s",
			at.Y*t.sheets.X+at.X+1, t.count(), at.Y+1, at.X+1, first, last)))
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

func paintTile(c layout.Canvas, t terrain, view image.Rectangle) {
	const side = layout.Inch
	width, height := float64(view.Dx())*side, float64(view.Dy())*side
	t.paint(c, view, side)
	c.Box(0, 0, width, height, 0, layout.Pen{Line: layout.Black})
	for y := range view.Dy() {
		for x := range view.Dx() {
			if cell := (grid.Cell{X: view.Min.X + x, Y: view.Min.Y + y}); x == 0 || y == 0 {
				left, top := float64(x)*side+4, float64(y)*side+4
				c.Box(left, top, 19, 9, 2, layout.Pen{Fill: layout.White})
				c.Label(left+1, top, 17, 9, layout.Centre, layout.Small.Size(6.5).Of(cell.String()))
			}
		}
	}
	// Each seam has the same marks on both its sheets, at its ends and at every second line between.
	whole := t.bounds()
	for y := range view.Dy() + 1 {
		for x := range view.Dx() + 1 {
			upright := x == 0 && view.Min.X > 0 || x == view.Dx() && view.Max.X < whole.Max.X
			level := y == 0 && view.Min.Y > 0 || y == view.Dy() && view.Max.Y < whole.Max.Y
			corner := (x == 0 || x == view.Dx()) && (y == 0 || y == view.Dy())
			if corner || upright && y%2 == 0 || level && x%2 == 0 {
				c.Circle(float64(x)*side, float64(y)*side, 3, layout.Pen{Line: layout.Black, Fill: layout.White})
				c.Cross(float64(x)*side, float64(y)*side, 5, layout.Pen{Line: layout.Black})
			}
		}
	}
}
