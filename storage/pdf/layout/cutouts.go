package layout

import "slices"

// Cutout is a shape of fixed size to cut out. It must be no larger than a page.
type Cutout struct {
	Width, Height float64
	Paint         func(Canvas)
}

// Cutouts packs shapes edge to edge, each as high on the page as there is room for it, with lines to cut along.
type Cutouts []Cutout

type area struct{ left, top, right, bottom float64 }

func (a area) overlaps(b area) bool {
	const rounding = 0.01
	return min(a.right, b.right)-max(a.left, b.left) > rounding && min(a.bottom, b.bottom)-max(a.top, b.top) > rounding
}

func (all Cutouts) fit(s space) (piece, Block) {
	var (
		placed placements
		taken  []area
		rest   Cutouts
	)
	for _, shape := range all {
		at, found := shape.room(s, taken)
		if !found && (len(taken) > 0 || !s.top) {
			rest = append(rest, shape)
			continue
		}
		taken = append(taken, at)
		placed.add(at.left, at.top, piece{shape.Height, func(c Canvas, _ float64) {
			shape.Paint(c)
			c.Box(0, 0, shape.Width, shape.Height, 0, Pen{Line: Faint, Dashed: true})
		}})
	}
	if len(rest) > 0 {
		return placed.join(false), rest
	}
	return placed.join(false), nil
}

// room finds the highest place, and of those the leftmost, against a corner of what is already placed.
func (shape Cutout) room(s space, taken []area) (best area, found bool) {
	corners := []Point{{}}
	for _, a := range taken {
		corners = append(corners, Point{a.right, a.top}, Point{a.left, a.bottom}, Point{0, a.bottom})
	}
	best = area{0, 0, shape.Width, shape.Height}
	for _, p := range corners {
		at := area{p.X, p.Y, p.X + shape.Width, p.Y + shape.Height}
		better := !found || at.top < best.top || at.top == best.top && at.left < best.left
		if better && at.right <= s.width+0.01 && s.holds(at.bottom) && !slices.ContainsFunc(taken, at.overlaps) {
			best, found = at, true
		}
	}
	return best, found
}
