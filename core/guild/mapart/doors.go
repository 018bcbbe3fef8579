package mapart

import (
	"math"

	"guildhall/core/guild/grid"
)

// opening is a door, a window or bars, with a canvas on which it runs from 0,0 to the right.
type opening struct {
	canvas
	barrier grid.Barrier
	length  float64
}

// openings lists those near the window. A wide one comes once.
func (s *sheet) openings(yield func(opening) bool) {
	done := map[grid.Edge]bool{}
	for e, b := range s.edges {
		if b == grid.ThinWall || done[e] {
			continue
		}
		edges := []grid.Edge{e}
		if b.IsDoor() {
			edges = s.m.Doorway(e)
		}
		for _, part := range edges {
			done[part] = true
		}
		from, _ := s.ends(edges[0])
		upright := e.Side == grid.Left
		if e.Side == grid.Whole {
			built := func(dx, dy int) bool {
				t := s.spot(e.At.Add(dx, dy)).terrain
				return t == grid.Wall || t == grid.Door || t == grid.OpenDoor
			}
			from = corner(e.At).add(0, 0.5)
			if upright = built(0, -1) && built(0, 1) || !built(-1, 0) && !built(1, 0); upright {
				from = corner(e.At).add(0.5, 0)
			}
		}
		on := s.at(from.X, from.Y)
		if upright {
			on = on.turned(math.Pi / 2)
		}
		if !yield(opening{on, b, float64(len(edges))}) {
			return
		}
	}
}

func (s *sheet) drawOpenings() {
	for o := range s.openings {
		switch o.barrier {
		case grid.Window:
			o.draw(Pen{lighter(o.Water, 0.6), o.Ink, propLine}, rect(0.14, -0.09, 0.72, 0.18))
			o.draw(stroked(o.Ink, fineLine), line(0.5, -0.09, 0.5, 0.09))
		case grid.Bars:
			var bars []Path
			for x := 0.125; x < 1; x += 0.25 {
				bars = append(bars, circle(x, 0, 0.055))
			}
			o.shadow(1, bars...)
			o.draw(stroked(o.Ink, propLine), line(0, 0, 1, 0))
			o.draw(filled(o.Ink), bars...)
		case grid.OpenedDoor, grid.ShutDoor, grid.LockedDoor:
			o.drawDoor()
		default:
		}
	}
}

// drawDoor draws one leaf between two posts, or two leaves if the doorway is wide.
func (o opening) drawDoor() {
	const post, thick = 0.13, 0.24
	colour := mix(o.Wood, o.Accent, 0.3)
	if o.built {
		colour = lighter(o.Accent, 0.2)
	}
	leaves := min(o.length, 2)
	width := (o.length - 2*post) / leaves
	for i := range int(leaves) {
		// The second leaf is hung from the far post, and so is the first one's mirror image.
		hinge, way := o.at(post, 0), 1.0
		if i == 1 {
			hinge, way = o.at(o.length-post, 0).turned(math.Pi), -1
		}
		leaf := rect(0, -thick/2, width, thick)
		if o.barrier == grid.OpenedDoor {
			reach := min(width, 0.9)
			hinge.draw(stroked(faded(o.Ink, 130), fineLine), arc(0, 0, reach, 0, way*1.3))
			hinge, leaf = hinge.turned(way*1.3), rect(0, -0.06, reach, 0.12)
		}
		hinge.shadow(1.4, leaf)
		hinge.draw(Pen{colour, o.Ink, doorLine}, leaf)
		if o.barrier != grid.OpenedDoor {
			hinge.draw(stroked(faded(o.Ink, 150), fineLine), line(width*0.25, -thick/2, width*0.25, thick/2),
				line(width*0.75, -thick/2, width*0.75, thick/2))
		}
	}
	o.draw(Pen{o.Ink, o.Ink, propLine}, rect(0, -0.14, post, 0.28), rect(o.length-post, -0.14, post, 0.28))
}
