package mapart

import (
	"image"
	"math"

	"guildhall/core/guild/grid"
)

// border says how an area's outline runs between a square in it and one outside: true to wander, false to keep to the
// grid.
type border func(inside, outside grid.Cell) bool

func straight(_, _ grid.Cell) bool  { return false }
func wandering(_, _ grid.Cell) bool { return true }

// leg is one side of a square on the way round an area. It starts at a corner of the grid.
type leg struct {
	from    grid.Cell
	heading int // as in sides: up, right, down or left
	wanders bool
}

// legCorners is the corner of a square that a leg along each of its sides starts from, going clockwise.
var legCorners = [4]grid.Cell{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}

// outline goes round the squares whose look passes a test. Where it wanders, rough is how jagged it is, in squares.
func (s *sheet) outline(passes func(spot) bool, wanders border, rough float64) (paths []Path) {
	in := make([]bool, len(s.spots))
	for i, here := range s.spots {
		in[i] = passes(here)
	}
	index := func(c grid.Cell) int { return (c.Y-s.wide.Min.Y)*s.wide.Dx() + c.X - s.wide.Min.X }
	has := func(c grid.Cell) bool { return image.Pt(c.X, c.Y).In(s.wide) && in[index(c)] }
	beyond := func(c grid.Cell, side int) grid.Cell { return c.Add(sides[side%4].X, sides[side%4].Y) }
	walked := make([][4]bool, len(in))
	for start := range cellsOf(s.wide) {
		if !in[index(start)] {
			continue
		}
		for side := range sides {
			var legs []leg
			for c := start; !walked[index(c)][side] && !has(beyond(c, side)); {
				walked[index(c)][side] = true
				outside, from := beyond(c, side), c.Add(legCorners[side].X, legCorners[side].Y)
				legs = append(legs, leg{from, (side + 1) % 4, image.Pt(outside.X, outside.Y).In(s.wide) &&
					wanders(c, outside)})
				// Squares that touch at a corner are joined.
				switch ahead := beyond(c, side+1); {
				case has(beyond(ahead, side)):
					c, side = beyond(ahead, side), (side+3)%4
				case has(ahead):
					c = ahead
				default:
					side = (side + 1) % 4
				}
			}
			if len(legs) > 0 {
				paths = append(paths, follow(legs, rough))
			}
		}
	}
	return paths
}

// follow makes a path of legs, with a curve at each corner that two wandering ones share.
func follow(legs []leg, rough float64) Path {
	n := len(legs)
	at := func(i int) leg { return legs[(i+2*n)%n] }
	curved := func(i int) bool { return at(i).wanders && at(i-1).wanders }
	turn := func(i int) int { return [4]int{0, 1, 0, -1}[(at(i).heading-at(i-1).heading+4)%4] }
	guide := func(i int) Point {
		p := corner(at(i).from)
		if !curved(i) {
			return p
		}
		// A flight of steps becomes a slope, but a narrow place keeps its width.
		if before, after := turn(i)*turn(i-1), turn(i)*turn(i+1); min(before, after) < 0 && max(before, after) < 1 {
			p = p.toward(corner(at(i-1).from).toward(corner(at(i+1).from), 0.5), 0.36)
		}
		r := chanceAt(at(i).from.X, at(i).from.Y, 3)
		return p.add(r.between(-0.13, 0.13), r.between(-0.13, 0.13))
	}
	path := Path{Closed: true}
	for i, l := range legs {
		if !curved(i) {
			if turn(i) != 0 || l.wanders || at(i-1).wanders {
				path.Points = append(path.Points, corner(l.from))
			}
			continue
		}
		p, r := guide(i), chanceAt(l.from.X, l.from.Y, 4)
		from, to := p.toward(guide(i-1), 0.5), p.toward(guide(i+1), 0.5)
		steps := 6.0
		if rough > 0 {
			steps = 4
		}
		for t := 0.5 / steps; t < 1; t += 1 / steps {
			on := from.toward(p, t).toward(p.toward(to, t), t)
			path.Points = append(path.Points, on.around(r.between(0, rough), r.between(0, 2*math.Pi)))
		}
	}
	return path
}

// blends reports whether a surface fades into its neighbours, where a laid floor ends in a straight line.
func blends(s grid.Surface) bool {
	return s == grid.Usual || s == grid.Cobbles || s >= grid.Dirt && s <= grid.Foliage
}

// bank is the border of water, a pit or a patch of ground, which wanders only through natural ground.
func (s *sheet) bank(inside, outside grid.Cell) bool {
	return blends(s.spot(outside).ground) && s.barrier(grid.Between(inside, outside)) == grid.NoBarrier
}
