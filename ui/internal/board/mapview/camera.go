package mapview

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/grid"
)

// The side of a square on screen runs between these. Fitting a small map stops at roomy.
const (
	smallest = 4
	roomy    = 72
	largest  = 160
	margin   = 18 // for the letters and numbers along the edges
)

// camera places the map in the view: the corner of A1, and the side of a square.
type camera struct {
	origin fyne.Position
	square float32
}

func fitted(m *grid.Map, view fyne.Size) camera {
	w, h := m.Size()
	side := min((view.Width-margin-4)/float32(w), (view.Height-margin-4)/float32(h), roomy)
	side = max(float32(int(side)), smallest)
	return camera{fyne.NewPos((view.Width+margin-4-side*float32(w))/2, (view.Height+margin-4-side*float32(h))/2), side}
}

func (c camera) cell(p fyne.Position) grid.Cell {
	floor := func(v float32) int { return int(math.Floor(float64(v / c.square))) }
	return grid.Cell{X: floor(p.X - c.origin.X), Y: floor(p.Y - c.origin.Y)}
}

func (c camera) corner(at grid.Cell) fyne.Position {
	return c.origin.AddXY(float32(at.X)*c.square, float32(at.Y)*c.square)
}

func (c camera) middle(f grid.Footprint) fyne.Position {
	half := c.square * float32(max(f.Side, 1)) / 2
	return c.corner(f.At).AddXY(half, half)
}

// zoomed keeps the point under about where it is.
func (c camera) zoomed(factor float32, about fyne.Position) camera {
	side := min(max(c.square*factor, smallest), largest)
	k := side / c.square
	return camera{fyne.NewPos(about.X-(about.X-c.origin.X)*k, about.Y-(about.Y-c.origin.Y)*k), side}
}

// keptInView keeps some of the map in the middle of the view, so that it cannot be lost.
func (c camera) keptInView(m *grid.Map, view fyne.Size) camera {
	w, h := m.Size()
	c.origin.X = min(max(c.origin.X, view.Width/2-c.square*float32(w)), view.Width/2)
	c.origin.Y = min(max(c.origin.Y, view.Height/2-c.square*float32(h)), view.Height/2)
	return c
}

// scaled is the camera in the pixels of a screen with that many to a unit.
func (c camera) scaled(k float32) camera {
	return camera{fyne.NewPos(c.origin.X*k, c.origin.Y*k), c.square * k}
}

// pixels is a block of squares, rounded so that neighbours meet exactly.
func (c camera) pixels(f grid.Footprint) image.Rectangle {
	round := func(p fyne.Position) image.Point {
		return image.Pt(int(math.Round(float64(p.X))), int(math.Round(float64(p.Y))))
	}
	return image.Rectangle{Min: round(c.corner(f.At)), Max: round(c.corner(f.Far().Add(1, 1)))}
}
