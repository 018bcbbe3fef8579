package mapart

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/grid"
)

func (s *sheet) drawHazards() {
	for c := range cellsOf(s.near) {
		i := s.shownHazard(c)
		if i < 0 {
			continue
		}
		joins := func(dx, dy int) bool { return s.shownHazard(c.Add(dx, dy)) == i }
		drawHazard(s.at(float64(c.X)+0.5, float64(c.Y)+0.5), s.m.Hazards()[i].Kind, joins, chanceAt(c.X, c.Y, 1))
	}
}

// shownHazard is HazardAt for the hazards that the viewer may see.
func (s *sheet) shownHazard(c grid.Cell) int {
	i := s.m.HazardAt(c)
	if i < 0 || s.unknown(c) || s.m.Hazards()[i].Hidden && !s.style.GM {
		return -1
	}
	return i
}

func (s *sheet) drawProps() {
	if !s.style.OverPicture {
		for _, c := range s.where(func(here spot) bool { return here.terrain == grid.Cover }) {
			if s.m.Contains(c) {
				s.drawProp(grid.NewProp(grid.Crate, c, grid.FacesDown))
			}
		}
	}
	for _, p := range s.m.Props() {
		if squaresOf(p).Overlaps(s.near.Inset(-1)) &&
			slices.ContainsFunc(p.Cells(), func(c grid.Cell) bool { return !s.unknown(c) }) {
			s.drawProp(p)
		}
	}
}

func squaresOf(p grid.Prop) image.Rectangle {
	return image.Rect(p.At.X, p.At.Y, p.At.X+p.Width, p.At.Y+p.Height)
}

func (s *sheet) drawProp(p grid.Prop) {
	w, h := float64(p.Width), float64(p.Height)
	on := s.at(float64(p.At.X)+w/2+p.Nudge.X, float64(p.At.Y)+h/2+p.Nudge.Y).turned(float64(p.Facing) * math.Pi / 2)
	if p.Facing == grid.FacesLeft || p.Facing == grid.FacesRight {
		w, h = h, w
	}
	drawProp(on, p.Kind, w, h, chanceAt(p.At.X, p.At.Y, 2))
}

func (s *sheet) drawLabels() {
	const size = 0.5
	w, _ := s.m.Size()
	for _, label := range s.m.Labels {
		text := strings.Join(strings.Fields(label.Text), " ")
		// A letter is about half as wide as its size, and at most as wide.
		at, letters := corner(label.At).add(0.5, 0.5), float64(len([]rune(text)))
		half := min(letters*size*0.26+0.1, float64(w)/2)
		at.X = min(max(at.X, half), float64(w)-half)
		reach := int(letters*size/2) + 1
		if !s.unknown(label.At) &&
			image.Rect(int(at.X)-reach, label.At.Y, int(at.X)+reach, label.At.Y+1).Overlaps(s.near) {
			s.out.Words = append(s.out.Words, Words{text, at, size, s.Ink, lighter(s.Floor, 0.5)})
		}
	}
}

// drawSecrets marks what only the GM knows, all in one colour.
func (s *sheet) drawSecrets() {
	ink := gmInk
	if s.SaveInk {
		ink = black
	}
	s.drawHiddenHazards(ink)
	for o := range s.openings {
		middle := o.place(Point{o.length / 2, 0})
		on := s.at(middle.X, middle.Y)
		switch o.barrier {
		case grid.SecretDoor:
			on.draw(Pen{white, ink, doorLine}, circle(0, 0, 0.27))
			s.out.Words = append(s.out.Words, Words{Text: "S", At: middle, Size: 0.48, Ink: ink})
		case grid.LockedDoor:
			on.draw(Pen{white, ink, propLine}, circle(0, 0, 0.23))
			on.draw(stroked(ink, 0.04), arc(0, -0.05, 0.075, math.Pi-0.5, 2*math.Pi+0.5))
			on.draw(filled(ink), rect(-0.12, -0.03, 0.24, 0.17))
		}
	}
	for i, note := range s.m.Notes {
		if !image.Pt(note.At.X, note.At.Y).In(s.near) {
			continue
		}
		at, number := corner(note.At).add(0.5, 0.5), strconv.Itoa(i+1)
		s.draw(Pen{ink, white, doorLine}, circle(at.X, at.Y, 0.33))
		s.out.Words = append(s.out.Words, Words{Text: number, At: at, Size: min(0.54, 0.95/float64(len(number))),
			Ink: white})
	}
}

// drawHiddenHazards makes them pale, inside a dashed line.
func (s *sheet) drawHiddenHazards(ink color.NRGBA) {
	for c := range cellsOf(s.near) {
		i := s.m.HazardAt(c)
		if i < 0 || !s.m.Hazards()[i].Hidden {
			continue
		}
		on := s.at(float64(c.X)+0.5, float64(c.Y)+0.5)
		on.draw(filled(faded(white, 100)), rect(-0.5, -0.5, 1, 1))
		for side, d := range sides {
			if s.m.HazardAt(c.Add(d.X, d.Y)) != i {
				on.turned(float64(side)*math.Pi/2).draw(stroked(ink, doorLine), line(-0.45, -0.45, -0.3, -0.45),
					line(-0.11, -0.45, 0.11, -0.45), line(0.3, -0.45, 0.45, -0.45))
			}
		}
	}
}

// drawTracing shows the GM, over a picture, what the rules take it to hold.
func (s *sheet) drawTracing() {
	trace := rgb(0x35D6F0)
	for terrain, colour := range []color.NRGBA{grid.Wall: trace, grid.Cover: s.Wood, grid.Difficult: s.Glow,
		grid.Shallows: lighter(s.Water, 0.4), grid.DeepWater: rgb(0x2458C8), grid.Pit: black, grid.Bridge: white,
		grid.Stairs: white} {
		if colour.A > 0 {
			s.draw(Pen{faded(colour, 48), faded(colour, 190), doorLine},
				s.outline(func(here spot) bool { return int(here.terrain) == terrain }, straight, 0)...)
		}
	}
	var walls []Path
	for e, b := range s.edges {
		if b == grid.ThinWall || b == grid.SecretDoor {
			walls = append(walls, polyline(s.ends(e)))
		}
	}
	s.draw(stroked(faded(black, 70), wallLine), walls...)
	s.draw(stroked(faded(trace, 200), doorLine), walls...)
	s.drawOpenings()
}

// Flag marks a square as the place to reach.
func Flag(at grid.Cell, saveInk bool) (d Drawing) {
	c := canvas{Palette: PaletteOf("", saveInk), out: &d, origin: corner(at), across: Point{1, 0}}
	c.draw(stroked(white, wallLine*1.4), line(0.3, 0.14, 0.3, 0.88))
	c.draw(Pen{c.Glow, c.Ink, doorLine}, polygon(Point{0.3, 0.14}, Point{0.86, 0.33}, Point{0.3, 0.54}))
	c.draw(stroked(c.Ink, wallLine*0.7), line(0.3, 0.14, 0.3, 0.88))
	return d
}
