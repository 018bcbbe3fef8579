package grid

import (
	"cmp"
	"image"
	"math"
	"slices"

	"guildhall/core/picture"
)

// maxDrawnSide bounds what a map remembers beyond its own edges.
const maxDrawnSide = 3 * MaxSide

// slack keeps rounding from deciding which of two squares a line belongs to.
const slack = 1e-6

// drawing is all that is on the map as the GM drew it, before the grid changed. Each new grid is filled from it, so
// that trying one after another blurs and crops nothing. It is replaced, never changed in place.
type drawing struct {
	squares *Map
	// Its top left corner and the side of its squares, measured in the squares of the map that holds it.
	left, top, side float64
}

// pin is where the middle of a token truly is, in squares, while the token stays on the square that it was given.
type pin struct {
	At Cell    `json:"at"`
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
}

// Regridded returns a map of another size, or with its grid laid otherwise on the same picture. All that is on it stays
// on its part of the picture, as do the tokens, which it moves. What falls off the edge comes back when there is room.
func (m *Map) Regridded(b Backdrop, width, height int, tokens []Footprint) (*Map, error) {
	out, err := New(width, height)
	if err != nil {
		return nil, err
	}
	scale, dx, dy := 1.0, 0.0, 0.0
	if was := m.Backdrop; was.Square > slack && b.Square > slack {
		scale, dx, dy = was.Square/b.Square, (was.Left-b.Left)/b.Square, (was.Top-b.Top)/b.Square
	}
	d := m.drawing()
	d.left, d.top, d.side = d.left*scale+dx, d.top*scale+dy, d.side*scale
	out.Backdrop, out.Setting, out.LineOfSight = b, m.Setting, m.LineOfSight
	if d.fill(out); !d.squares.Equal(open(d.squares.Size())) {
		out.drawn = &d
	}
	pins := slices.Clone(m.pins)
	for i, t := range tokens {
		half := float64(max(t.Side, 1)) / 2
		p := pin{t.At, float64(t.At.X) + half, float64(t.At.Y) + half}
		if j := slices.IndexFunc(pins, func(p pin) bool { return p.At == t.At }); j >= 0 {
			p = pins[j]
			pins = slices.Delete(pins, j, j+1)
		}
		p.X, p.Y = p.X*scale+dx, p.Y*scale+dy
		p.At = out.nearest(t, p.X-half, p.Y-half, m.Conceals(t), tokens[:i])
		tokens[i].At, out.pins = p.At, append(out.pins, p)
	}
	return out, nil
}

// nearest is the free square closest to a place. A token that was under fog stays under it if it can.
func (m *Map) nearest(t Footprint, x, y float64, concealed bool, others []Footprint) Cell {
	best, least := t.At, math.Inf(1)
	for _, c := range m.Cells() {
		far := math.Hypot(float64(c.X)-x-slack, float64(c.Y)-y-slack)
		if concealed && !m.Conceals(t.Moved(c)) {
			far += 2 * MaxSide
		}
		if far < least && m.Fits(t.Moved(c)) && !t.Moved(c).overlaps(others) {
			best, least = c, far
		}
	}
	return best
}

// drawing is what the next grid is to be filled from.
func (m *Map) drawing() drawing {
	d := *cmp.Or(m.drawn, &drawing{open(m.width, m.height), 0, 0, 1})
	untouched := open(m.width, m.height)
	untouched.Backdrop, untouched.Setting, untouched.LineOfSight = m.Backdrop, m.Setting, m.LineOfSight
	if d.fill(untouched); untouched.Equal(m) {
		return d
	}
	// The map has been drawn on since, so it is the drawing, together with what lies beyond its edges.
	reach := func(from float64, squares, own int) (first, count int) {
		const most = (maxDrawnSide - MaxSide) / 2
		first = int(min(max(math.Floor(from+slack), -most), 0))
		return first, max(int(min(math.Ceil(from+float64(squares)*d.side-slack), MaxSide+most)), own) - first
	}
	left, width := reach(d.left, d.squares.width, m.width)
	top, height := reach(d.top, d.squares.height, m.height)
	whole := open(width, height)
	drawing{d.squares, d.left - float64(left), d.top - float64(top), d.side}.fill(whole)
	drawing{m, float64(-left), float64(-top), 1}.transfer().lay(m, whole)
	return drawing{whole, float64(left), float64(top), 1}
}

// prominence ranks what may share a square. A door outranks the wall that it is in.
var prominence = []Terrain{Open, Cover, Wall, OpenDoor, Door}

// floor is the square that a place is in, or one beyond any map.
func floor(x float64) int { return int(min(max(math.Floor(x+slack), -1), maxDrawnSide)) }

func (d drawing) transfer() transfer {
	return transfer{
		forth: func(x, y float64) (float64, float64) { return d.left + x*d.side, d.top + y*d.side },
		back:  func(x, y float64) (float64, float64) { return (x - d.left) / d.side, (y - d.top) / d.side },
	}
}

// fill paints an empty map. A square is fogged if any of it was, and a part of the picture that comes onto the map is
// fogged like the edge beside it.
func (d drawing) fill(m *Map) {
	from := d.squares
	d.transfer().lay(from, m)
	for _, c := range m.Cells() {
		x, y, step := (float64(c.X)-d.left)/d.side, (float64(c.Y)-d.top)/d.side, 1/d.side
		first, last := Cell{floor(x), floor(y)}, Cell{floor(x + step - 2*slack), floor(y + step - 2*slack)}
		if m.Backdrop.Picture != "" {
			first, last = from.clamp(first), from.clamp(last)
		}
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if from.Fogged(Cell{x, y}) {
					m.SetFog(true, c)
				}
			}
		}
	}
	// On a coarser grid, a thin wall or a door could fall between the middles of two squares.
	for _, c := range from.Cells() {
		to := Cell{floor(d.left + (float64(c.X)+0.5)*d.side), floor(d.top + (float64(c.Y)+0.5)*d.side)}
		if d.side < 1-slack && slices.Index(prominence, from.At(c)) > slices.Index(prominence, m.At(to)) {
			m.Paint(from.At(c), to)
		}
	}
}

// Upright turns a map that was laid on a photo as it lies in its file, with all that is on it. It moves the tokens.
func (m *Map) Upright(photo picture.Header, tokens []Footprint) *Map {
	// corner is the top left of a box, once what it lies in has been turned.
	corner := func(x, y, width, height float64, within image.Point) (float64, float64) {
		x0, y0 := photo.Orientation.Turn(x, y, within)
		x1, y1 := photo.Orientation.Turn(x+width, y+height, within)
		return min(x0, x1), min(y0, y1)
	}
	square := func(f Footprint, on *Map) Cell {
		side := float64(max(f.Side, 1))
		x, y := corner(float64(f.At.X), float64(f.At.Y), side, side, image.Pt(on.Size()))
		return Cell{int(x), int(y)}
	}
	turned := func(from *Map) *Map {
		size := picture.Header{Stored: image.Pt(from.Size()), Orientation: photo.Orientation}.Size()
		to := open(size.X, size.Y)
		turn := func(x, y float64) (float64, float64) { return photo.Orientation.Turn(x, y, image.Pt(from.Size())) }
		transfer{turn, reversed(turn)}.lay(from, to)
		return to
	}
	out, b, d := turned(m), m.Backdrop, m.drawing()
	b.Left, b.Top = corner(b.Left, b.Top, float64(m.width)*b.Square, float64(m.height)*b.Square, photo.Stored)
	across, down := float64(d.squares.width)*d.side, float64(d.squares.height)*d.side
	d.left, d.top = corner(d.left, d.top, across, down, image.Pt(m.Size()))
	b.Upright, d.squares = true, turned(d.squares)
	out.Backdrop, out.Setting, out.LineOfSight, out.drawn = b, m.Setting, m.LineOfSight, &d
	for i, t := range tokens {
		tokens[i].At = square(t, m)
	}
	return out
}
