package pdf

import (
	"image"
	"slices"

	"guildhall/core/guild/grid"
)

// tiling is how a map is shared out over sheets of paper.
type tiling struct {
	area    image.Rectangle // the squares that the sheets reach over
	squares image.Point     // of one sheet, across and down the map
	tiles   []image.Point   // the column and row of each that is printed
	turned  bool            // the map lies on its side
}

func (t tiling) sheets() image.Point {
	return image.Pt((t.area.Dx()+t.squares.X-1)/t.squares.X, (t.area.Dy()+t.squares.Y-1)/t.squares.Y)
}

// view is the squares of one tile.
func (t tiling) view(at image.Point) image.Rectangle {
	corner := t.area.Min.Add(image.Pt(at.X*t.squares.X, at.Y*t.squares.Y))
	return image.Rectangle{Max: t.squares}.Add(corner).Intersect(t.area)
}

// around is the least rectangle that holds some squares.
func around(cells []grid.Cell) (area image.Rectangle) {
	for _, c := range cells {
		area = area.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	return area
}

// solid is true of a square that nobody can stand on or see.
func (t terrain) solid(c grid.Cell) bool { return t.At(c) == grid.Wall || t.fog != nil && t.Fogged(c) }

// pictured reports whether the middle of a square is on the map's picture.
func (t terrain) pictured(c grid.Cell) bool {
	if t.backdrop == nil {
		return false
	}
	width, height := t.backdrop.Pixels()
	b := t.Backdrop
	x, y := b.Left+(float64(c.X)+0.5)*b.Square, b.Top+(float64(c.Y)+0.5)*b.Square
	return x >= 0 && y >= 0 && x < width && y < height
}

// features are the squares that have more to show than bare ground or solid rock.
func (t terrain) features() []grid.Cell {
	cells := slices.DeleteFunc(t.Cells(), func(c grid.Cell) bool {
		byWall := slices.ContainsFunc([]grid.Cell{c.Add(1, 0), c.Add(-1, 0), c.Add(0, 1), c.Add(0, -1)},
			func(next grid.Cell) bool {
				return t.Contains(next) && (t.At(next) == grid.Wall || t.Barrier(grid.Between(c, next)) != 0)
			})
		return !t.pictured(c) && t.At(c) == grid.Open && t.SurfaceAt(c) == grid.Usual && !byWall
	})
	for _, p := range t.Props() {
		cells = append(cells, p.Cells()...)
	}
	for _, h := range t.Hazards() {
		cells = append(cells, h.Cells...)
	}
	for _, label := range t.Labels {
		cells = append(cells, label.At)
	}
	return slices.DeleteFunc(cells, t.solid)
}

// tile covers the map's features and the squares in play with the fewest pages, each of so many squares.
func (t terrain) tile(inPlay []grid.Cell, page image.Point) (best tiling) {
	wanted := slices.DeleteFunc(append(t.features(), inPlay...), func(c grid.Cell) bool { return !t.Contains(c) })
	if len(wanted) == 0 {
		wanted = slices.DeleteFunc(t.Cells(), t.solid)
	}
	if len(wanted) == 0 {
		return best
	}
	needed := around(wanted)
	for _, turned := range []bool{false, true} {
		try := tiling{area: needed, squares: page, turned: turned}
		if turned {
			try.squares = image.Pt(page.Y, page.X)
		}
		reach := image.Pt(try.sheets().X*try.squares.X, try.sheets().Y*try.squares.Y)
		for _, y := range starts(needed.Min.Y, needed.Max.Y, reach.Y, t.bounds().Dy()) {
			for _, x := range starts(needed.Min.X, needed.Max.X, reach.X, t.bounds().Dx()) {
				try.area = image.Rectangle{Max: reach}.Add(image.Pt(x, y)).Intersect(t.bounds())
				if try.tiles = t.tilesWith(wanted, try); best.tiles == nil || len(try.tiles) < len(best.tiles) {
					best = try
				}
			}
		}
	}
	return best
}

// starts lists where a row of sheets of some reach can begin and still cover from low to high, on a map of some
// length. The one that leaves even margins comes first.
func starts(low, high, reach, length int) []int {
	first, last := max(high-reach, 0), max(min(low, length-reach), 0)
	all := []int{min(max((low+high-reach)/2, first), last)}
	for at := first; at <= last; at++ {
		all = append(all, at)
	}
	return all
}

// tilesWith lists the tiles that have a wanted square, and those whose open ground lies between two that have.
func (t terrain) tilesWith(wanted []grid.Cell, cut tiling) (tiles []image.Point) {
	has, sheets := map[image.Point]bool{}, cut.sheets()
	for _, c := range wanted {
		has[image.Pt((c.X-cut.area.Min.X)/cut.squares.X, (c.Y-cut.area.Min.Y)/cut.squares.Y)] = true
	}
	toward := func(at, step image.Point) bool {
		for ; at.In(image.Rectangle{Max: sheets}); at = at.Add(step) {
			if has[at] {
				return true
			}
		}
		return false
	}
	for n := range sheets.X * sheets.Y {
		at := image.Pt(n%sheets.X, n/sheets.X)
		left, right := toward(at, image.Pt(-1, 0)), toward(at, image.Pt(1, 0))
		up, down := toward(at, image.Pt(0, -1)), toward(at, image.Pt(0, 1))
		view := cut.view(at)
		if has[at] || (left && right || up && down) && slices.ContainsFunc(
			grid.Rectangle(grid.Cell(view.Min), grid.Cell(view.Max).Add(-1, -1), false),
			func(c grid.Cell) bool { return !t.solid(c) }) {
			tiles = append(tiles, at)
		}
	}
	return tiles
}
