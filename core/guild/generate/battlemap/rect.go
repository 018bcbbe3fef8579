package battlemap

import "guildhall/core/guild/grid"

// side is a side of a rect. As a grid.Facing, it is how a prop faces with its back to that side.
type side grid.Facing

const (
	top side = iota
	right
	bottom
	left
)

var sides = []side{top, right, bottom, left}

func (d side) opposite() side { return (d + 2) % 4 }

// level reports whether the side runs across the map, rather than down it.
func (d side) level() bool { return d == top || d == bottom }

// rect is a rectangle of squares.
type rect struct{ x, y, w, h int }

func cell(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func square(c grid.Cell) rect { return rect{c.X, c.Y, 1, 1} }

// right and bottom are the first column and row past the rect.
func (r rect) right() int  { return r.x + r.w }
func (r rect) bottom() int { return r.y + r.h }

func (r rect) area() int { return r.w * r.h }

func (r rect) middle() grid.Cell { return cell(r.x+r.w/2, r.y+r.h/2) }

func (r rect) has(c grid.Cell) bool {
	return c.X >= r.x && c.X < r.right() && c.Y >= r.y && c.Y < r.bottom()
}

func (r rect) cells() []grid.Cell {
	if r.w < 1 || r.h < 1 {
		return nil
	}
	return grid.Rectangle(cell(r.x, r.y), cell(r.right()-1, r.bottom()-1), false)
}

func (r rect) corners() []grid.Cell {
	return []grid.Cell{
		cell(r.x, r.y), cell(r.right()-1, r.y), cell(r.right()-1, r.bottom()-1), cell(r.x, r.bottom()-1)}
}

func (r rect) inset(n int) rect { return rect{r.x + n, r.y + n, r.w - 2*n, r.h - 2*n} }

// centred is a rect of some size in the middle of r.
func (r rect) centred(w, h int) rect { return rect{r.x + (r.w-w)/2, r.y + (r.h-h)/2, w, h} }

// length is that of one side.
func (r rect) length(d side) int {
	if d.level() {
		return r.w
	}
	return r.h
}

// depth is the distance from one side to the opposite one.
func (r rect) depth(d side) int { return r.length((d + 1) % 4) }

// along is a rect that lies against the inside of a side, beginning some way from its left or top end.
func (r rect) along(d side, offset, length, depth int) rect {
	switch d {
	case top:
		return rect{r.x + offset, r.y, length, depth}
	case bottom:
		return rect{r.x + offset, r.bottom() - depth, length, depth}
	case left:
		return rect{r.x, r.y + offset, depth, length}
	default:
		return rect{r.right() - depth, r.y + offset, depth, length}
	}
}

// midway is a rect that lies against the middle of a side.
func (r rect) midway(d side, length, depth int) rect {
	return r.along(d, (r.length(d)-length)/2, length, depth)
}

// strip is all of the rect within some depth of a side.
func (r rect) strip(d side, depth int) rect { return r.along(d, 0, r.length(d), depth) }

// without is what is left when a strip is taken off. A negative depth adds one.
func (r rect) without(d side, depth int) rect { return r.strip(d.opposite(), r.depth(d)-depth) }

// cut takes a strip off the rect, and returns it.
func (r *rect) cut(d side, depth int) rect {
	strip := r.strip(d, depth)
	*r = r.without(d, depth)
	return strip
}

// beyond is a strip just outside a side.
func (r rect) beyond(d side, depth int) rect { return r.without(d, -depth).strip(d, depth) }

// edges lists those of one side, from its left or top end.
func (r rect) edges(d side) (edges []grid.Edge) {
	outside := r.beyond(d, 1).cells()
	for i, c := range r.strip(d, 1).cells() {
		edges = append(edges, grid.Between(c, outside[i]))
	}
	return edges
}

// longSide is top for a wide rect, and left for a tall one.
func (r rect) longSide() side {
	if r.w >= r.h {
		return top
	}
	return left
}
