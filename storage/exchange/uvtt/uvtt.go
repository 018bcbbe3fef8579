// Package uvtt reads Universal VTT maps, which Dungeondraft, Dungeon Alchemist, DungeonFog and Arkenforge export.
package uvtt

import (
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"guildhall/core/guild/grid"
)

// Limits on a file, far above any real one.
const (
	maxPoints  = 500_000
	maxPortals = 20_000
	farthest   = 1e9
)

// point is a place in squares. Whole numbers are grid lines.
type point struct{ X, Y float64 }

func (p point) minus(q point) point { return point{p.X - q.X, p.Y - q.Y} }

func (p point) distance(q point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// File is the JSON of a map.
type File struct {
	Resolution struct {
		// Origin is the picture's top left corner, and Size is its size in squares.
		Origin point `json:"map_origin"`
		Size   point `json:"map_size"`
	} `json:"resolution"`
	Walls   [][]point `json:"line_of_sight"`
	Objects [][]point `json:"objects_line_of_sight"`
	Portals []portal  `json:"portals"`
	Image   string    `json:"image"`
}

// Picture is the picture's file, or nil if the map came without it.
func (f *File) Picture() ([]byte, error) {
	text := f.Image
	if _, data, isURL := strings.Cut(text, ";base64,"); isURL {
		text = data
	}
	if text = strings.TrimRight(strings.Join(strings.Fields(text), ""), "="); text == "" {
		return nil, nil
	}
	file, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		return nil, fmt.Errorf("its picture is damaged: %w", err)
	}
	return file, nil
}

// Backdrop says how the grid lies on a picture of the whole map, at whatever scale it was saved. It is false if the
// picture has another shape.
func (f *File) Backdrop(pixels image.Point) (b grid.Backdrop, sameShape bool) {
	size, shift := f.Resolution.Size, f.corner().minus(f.Resolution.Origin)
	square := float64(pixels.X) / size.X
	return grid.Backdrop{Square: square, Left: shift.X * square, Top: shift.Y * square, Upright: true},
		math.Abs(float64(pixels.Y)/square-size.Y) <= 0.5
}

// corner is where square A1 begins. That is the picture's corner, unless the picture was cropped in the middle of a
// square, which shows in walls that keep to the whole numbers.
func (f *File) corner() point {
	along := func(origin float64, of func(point) float64) float64 {
		whole := func(v float64) bool { return math.Abs(math.Remainder(v, 1)) < 0.01 }
		votes := 0
		for _, line := range f.Walls {
			for _, p := range line {
				if whole(of(p) - origin) {
					votes--
				} else if whole(of(p)) {
					votes++
				}
			}
		}
		if votes > 0 && !whole(origin) {
			return math.Floor(origin)
		}
		return origin
	}
	origin := f.Resolution.Origin
	return point{along(origin.X, func(p point) float64 { return p.X }),
		along(origin.Y, func(p point) float64 { return p.Y })}
}

// Map makes the map, without its picture. The remarks say what had to be guessed.
func (f *File) Map() (m *grid.Map, remarks []string, err error) {
	if err := f.check(); err != nil {
		return nil, nil, err
	}
	const sliver = 0.05 // of a square, which is not worth a row of its own
	corner, size := f.corner(), f.Resolution.Size
	extent := size.minus(corner.minus(f.Resolution.Origin))
	if m, err = grid.New(int(math.Ceil(extent.X-sliver)), int(math.Ceil(extent.Y-sliver))); err != nil {
		return nil, nil, err
	}
	m.LineOfSight = true
	for _, line := range f.Walls {
		for i := 1; i < len(line); i++ {
			m.SetBarrier(grid.ThinWall, crossed(m, line[i-1].minus(corner), line[i].minus(corner))...)
		}
	}
	for _, outline := range f.Objects {
		m.Paint(grid.Cover, covered(m, outline, corner)...)
	}
	if remarks = setPortals(m, f.Portals, corner); len(m.Edges()) == 0 {
		remarks = append(remarks, "The file has no walls.")
	}
	return m, remarks, nil
}

func (f *File) check() error {
	points := append(slices.Concat(slices.Concat(f.Walls, f.Objects)...), f.Resolution.Origin, f.Resolution.Size)
	for _, p := range f.Portals {
		points = append(append(points, p.Bounds...), p.Position)
	}
	switch size := f.Resolution.Size; {
	case size.X <= 0 || size.Y <= 0:
		return errors.New("it does not say how many squares it has (resolution.map_size)")
	case max(size.X, size.Y) > grid.MaxSide+1:
		return fmt.Errorf("a map is 1 to %d squares on a side, not %g by %g", grid.MaxSide, size.X, size.Y)
	case len(points) > maxPoints || len(f.Portals) > maxPortals:
		return fmt.Errorf("a map can have at most %d points of wall and %d doors", maxPoints, maxPortals)
	case slices.ContainsFunc(points, func(p point) bool { return p.distance(point{}) > farthest }):
		return errors.New("one of its positions is impossibly far away")
	}
	return nil
}
