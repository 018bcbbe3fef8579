package mapart

import (
	"image"

	"guildhall/core/guild/grid"
)

const (
	// margin is the squares around a window that its outlines pass through, so that their cut ends lie outside it.
	margin = 4
	// farthest is how far a square looks along a roof, a bridge or a stair to learn which way that runs.
	farthest = 6
)

// sheet is a window on a map that is being drawn.
type sheet struct {
	canvas
	m     *grid.Map
	style Style
	// near is the window and the squares that may spill into it, and wide the window with its margin.
	near, wide image.Rectangle
	spots      []spot
}

// spot is what a square looks like.
type spot struct {
	terrain grid.Terrain
	surface grid.Surface
	// ground and low are the floor, and any water or pit. They go on under a wall or a bridge, and show at its edges.
	ground grid.Surface
	low    grid.Terrain
}

var (
	sides      = []grid.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	neighbours = append(sides[:4:4], grid.Cell{X: -1, Y: -1}, grid.Cell{X: 1, Y: -1}, grid.Cell{X: 1, Y: 1},
		grid.Cell{X: -1, Y: 1})
)

func newSheet(m *grid.Map, window image.Rectangle, style Style, out *Drawing) *sheet {
	s := &sheet{canvas: canvas{Palette: PaletteOf(m.Setting, style.SaveInk), out: out, across: Point{1, 0}},
		m: m, style: style, near: window.Inset(-1), wide: window.Inset(-margin)}
	s.spots = make([]spot, 0, s.wide.Dx()*s.wide.Dy())
	for c := range cellsOf(s.wide) {
		s.spots = append(s.spots, s.look(c))
	}
	return s
}

func cellsOf(r image.Rectangle) func(func(grid.Cell) bool) {
	return func(yield func(grid.Cell) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(grid.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func corner(c grid.Cell) Point { return Point{float64(c.X), float64(c.Y)} }

func (s *sheet) unknown(c grid.Cell) bool { return !s.style.GM && s.m.Fogged(c) }

// read is a square's terrain and surface. Those at the map's rim go on beyond it, and so do those beside the unknown.
func (s *sheet) read(c grid.Cell) (grid.Terrain, grid.Surface) {
	w, h := s.m.Size()
	c = grid.Cell{X: min(max(c.X, 0), w-1), Y: min(max(c.Y, 0), h-1)}
	if !s.unknown(c) {
		return s.m.At(c), s.m.SurfaceAt(c)
	}
	for _, d := range neighbours {
		if n := c.Add(d.X, d.Y); s.m.Contains(n) && !s.unknown(n) {
			if t := s.m.At(n); t == grid.Wall || isLow(t) {
				return t, s.m.SurfaceAt(n)
			}
			return grid.Open, s.m.SurfaceAt(n)
		}
	}
	return grid.Wall, grid.Usual
}

func isLow(t grid.Terrain) bool { return t == grid.Shallows || t.Gap() }

func (s *sheet) look(c grid.Cell) spot {
	t, surface := s.read(c)
	here := spot{t, surface, surface, grid.Open}
	switch {
	case t == grid.Wall:
		for _, d := range neighbours {
			if beside, _ := s.read(c.Add(d.X, d.Y)); beside != grid.Wall {
				floor := s.look(c.Add(d.X, d.Y))
				here.ground, here.low = floor.ground, floor.low
				break
			}
		}
	case t == grid.Bridge:
		_, here.low = s.spanned(c)
	case isLow(t):
		here.low = t
		for _, d := range neighbours {
			if beside, bank := s.read(c.Add(d.X, d.Y)); !isLow(beside) && beside != grid.Wall && beside != grid.Bridge {
				here.ground = bank
				break
			}
		}
	}
	return here
}

// spot is for the squares within the margin.
func (s *sheet) spot(c grid.Cell) spot {
	x, y := min(max(c.X-s.wide.Min.X, 0), s.wide.Dx()-1), min(max(c.Y-s.wide.Min.Y, 0), s.wide.Dy()-1)
	return s.spots[y*s.wide.Dx()+x]
}

// where lists the squares near the window whose look passes a test.
func (s *sheet) where(passes func(spot) bool) (cells []grid.Cell) {
	for c := range cellsOf(s.near) {
		if passes(s.spot(c)) {
			cells = append(cells, c)
		}
	}
	return cells
}

// run counts the squares in a row beyond c that pass a test, up to farthest.
func (s *sheet) run(c, step grid.Cell, passes func(grid.Terrain, grid.Surface) bool) (n int) {
	for n < farthest && passes(s.read(c.Add(step.X*(n+1), step.Y*(n+1)))) {
		n++
	}
	return n
}

// barrier is what the viewer may know to stand on an edge.
func (s *sheet) barrier(e grid.Edge) grid.Barrier {
	b := s.m.Barrier(e)
	if b == grid.NoBarrier || s.style.GM {
		return b
	}
	hidden := func(c grid.Cell) bool { return s.unknown(c) || !s.m.Contains(c) }
	switch before, after := e.Squares(); {
	case hidden(before) && hidden(after):
		return grid.NoBarrier
	case b == grid.SecretDoor:
		return grid.ThinWall
	case b == grid.LockedDoor:
		return grid.ShutDoor
	}
	return b
}

// edges lists the edges near the window that have a barrier.
func (s *sheet) edges(yield func(grid.Edge, grid.Barrier) bool) {
	for c := range cellsOf(s.near.Inset(-1)) {
		for _, side := range []grid.Side{grid.Top, grid.Left, grid.Whole} {
			e := grid.Edge{At: c, Side: side}
			if b := s.barrier(e); b != grid.NoBarrier && !yield(e, b) {
				return
			}
		}
	}
}
