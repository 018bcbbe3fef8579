package uvtt

import (
	"iter"
	"math"
	"slices"

	"guildhall/core/guild/grid"
)

// The centre of a square is taken to be a little off, so that a wall through the true centre falls on one side of it.
const centreX, centreY = 0.5013, 0.5007

// rowsCrossed gives each of the rows whose line of centres a segment crosses, with the first column beyond the place.
func rowsCrossed(a, b, centre point, rows int) iter.Seq2[int, int] {
	return func(yield func(row, column int) bool) {
		first := max(int(math.Ceil(min(a.Y, b.Y)-centre.Y)), 0)
		for row := first; row < rows && float64(row)+centre.Y < max(a.Y, b.Y); row++ {
			x := a.X + (b.X-a.X)*(float64(row)+centre.Y-a.Y)/(b.Y-a.Y)
			if !yield(row, int(math.Ceil(x-centre.X))) {
				return
			}
		}
	}
}

// crossed lists the edges of the map that a segment stands for: those between two squares whose centres it separates.
// The one rule serves straight, slanted and curved walls, and leaves no gap where two segments meet.
func crossed(m *grid.Map, a, b point) (edges []grid.Edge) {
	width, height := m.Size()
	for y, x := range rowsCrossed(a, b, point{centreX, centreY}, height) {
		edges = append(edges, grid.Edge{At: grid.Cell{X: x, Y: y}, Side: grid.Left})
	}
	for x, y := range rowsCrossed(point{a.Y, a.X}, point{b.Y, b.X}, point{centreY, centreX}, width) {
		edges = append(edges, grid.Edge{At: grid.Cell{X: x, Y: y}, Side: grid.Top})
	}
	return slices.DeleteFunc(edges, func(e grid.Edge) bool { return !m.HasEdge(e) })
}

// covered lists the squares whose centres are inside an object's outline. An object that falls between centres gets
// the square that its middle is in, unless it is too small to hide behind.
func covered(m *grid.Map, outline []point, corner point) (cells []grid.Cell) {
	const smallest = 0.3
	width, height := m.Size()
	crossings := map[int][]int{}
	low, high := point{farthest, farthest}, point{-farthest, -farthest}
	for i, p := range outline {
		p, next := p.minus(corner), outline[(i+1)%len(outline)].minus(corner)
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
		for y, x := range rowsCrossed(p, next, point{centreX, centreY}, height) {
			crossings[y] = append(crossings[y], min(max(x, 0), width))
		}
	}
	for y, columns := range crossings {
		slices.Sort(columns)
		for i := 1; i < len(columns); i += 2 {
			for x := columns[i-1]; x < columns[i]; x++ {
				cells = append(cells, grid.Cell{X: x, Y: y})
			}
		}
	}
	if len(cells) == 0 && max(high.X-low.X, high.Y-low.Y) >= smallest {
		return []grid.Cell{squareOf(midway(low, high))}
	}
	return cells
}

func midway(a, b point) point { return point{(a.X + b.X) / 2, (a.Y + b.Y) / 2} }

func squareOf(p point) grid.Cell { return grid.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))} }
