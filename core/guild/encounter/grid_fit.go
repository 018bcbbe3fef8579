package encounter

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"

	"guildhall/core/guild/grid"
)

// GridFit is a grid that begins at a picture's top left corner.
type GridFit struct {
	Across, Down int
	// Square is the side of one, in pixels.
	Square float64
}

func (f GridFit) String() string { return fmt.Sprintf("%d × %d", f.Across, f.Down) }

// usualSquares are the pixels to a square of maps that are made for virtual tables, the likeliest first. Powers of two
// come last, since they divide many pictures by chance.
var usualSquares = []float64{100, 140, 70, 200, 50, 150, 300, 72, 256, 128, 64}

var (
	squaresInName = regexp.MustCompile(`(?i)(\d+(?:\.\d+)?)[ _]*(?:x|×|by)[ _]*(\d+(?:\.\d+)?)`)
	pixelsInName  = regexp.MustCompile(`(?i)(\d+)[ _-]*(?:px|ppi|dpi|ppg|pps)`)
)

// GridFits lists the grids that a picture may have, the likeliest first: what its file's name says, as in
// "crypt_30x20" or "crypt 140px", then the usual scales that divide it. If none does, there is one mere guess.
func GridFits(name string, size image.Point) (fits []GridFit) {
	const most, fewestPixels, fewestSquares = 5, 8, 4
	width, height := float64(size.X), float64(size.Y)
	fit := func(square float64) GridFit {
		squares := Covering(grid.Backdrop{Square: square}, size)
		return GridFit{squares.X, squares.Y, square}
	}
	offer := func(square float64) {
		f := fit(square)
		if square >= fewestPixels && square <= min(width, height) && max(width, height)/square < grid.MaxSide+0.5 &&
			!slices.ContainsFunc(fits, func(o GridFit) bool { return o.Across == f.Across }) {
			fits = append(fits, f)
		}
	}
	number := func(digits string) float64 {
		n, _ := strconv.ParseFloat(digits, 64) // too many digits give infinity, which fits nothing
		return n
	}
	for _, found := range squaresInName.FindAllStringSubmatch(name, -1) {
		a, b := number(found[1]), number(found[2])
		for _, squares := range [][2]float64{{a, b}, {b, a}} {
			if square := width / squares[0]; math.Abs(height/squares[1]/square-1) <= 0.01 {
				offer(square)
			}
		}
	}
	for _, found := range pixelsInName.FindAllStringSubmatch(name, -1) {
		if square := number(found[1]); max(width, height)/square >= fewestSquares { // or it is the picture's size
			offer(square)
		}
	}
	for _, square := range usualSquares {
		if math.Abs(math.Remainder(width, square)) <= 1 && math.Abs(math.Remainder(height, square)) <= 1 &&
			min(width, height)/square >= fewestSquares {
			offer(square)
		}
	}
	if len(fits) == 0 {
		const guess = 70
		return []GridFit{fit(max(min(guess, width/10), max(width, height)/grid.MaxSide, 1))}
	}
	return fits[:min(len(fits), most)]
}

// GridSpan is a drag between two corners of a picture's own squares, in its pixels.
type GridSpan struct {
	FromX, FromY, ToX, ToY float64
	// Squares is how many it crosses the longer way.
	Squares int
}

// Grid lays a grid on a picture to match the drag. A hand is not exact, so a grid that divides the whole picture is
// preferred if its lines pass close to both ends. It is false if the squares would be too small for a map.
func (s GridSpan) Grid(b grid.Backdrop, size image.Point) (grid.Backdrop, bool) {
	const nearLine, nearWhole = 0.15, 0.05 // of a square
	square := max(math.Abs(s.ToX-s.FromX), math.Abs(s.ToY-s.FromY)) / float64(s.Squares)
	if square*(grid.MaxSide+0.5) < float64(max(size.X, size.Y)) {
		return b, false
	}
	b.Square, b.Left, b.Top = square, math.Remainder(s.FromX, square), math.Remainder(s.FromY, square)
	least := math.Inf(1)
	for across := 1; across <= grid.MaxSide; across++ {
		even := float64(size.X) / float64(across)
		off := func(pixels float64) float64 { return math.Abs(math.Remainder(pixels, even)) / even }
		worst := max(off(s.FromX), off(s.FromY), off(s.ToX), off(s.ToY))
		if math.Abs(square/even-1)*float64(s.Squares) <= 2*nearLine && off(float64(size.Y)) <= nearWhole &&
			worst <= nearLine && worst < least {
			b.Square, b.Left, b.Top, least = even, 0, 0, worst
		}
	}
	return b, true
}
