package mapart

import (
	"math"

	"guildhall/core/guild/grid"
)

func (s *sheet) drawWater() {
	wet := func(here spot) bool { return here.low == grid.Shallows || here.low == grid.DeepWater }
	shore := s.outline(wet, s.bank, 0)
	if len(shore) == 0 {
		return
	}
	deeps := s.outline(func(here spot) bool { return here.low == grid.DeepWater },
		func(inside, outside grid.Cell) bool { return wet(s.spot(outside)) || s.bank(inside, outside) }, 0)
	shallow, deep, crest := lighter(s.Water, 0.38), mix(s.Water, s.tint(0x1F5F94), 0.36), faded(white, 150)
	if s.SaveInk {
		shallow, deep, crest = white, s.Water, faded(black, 150)
	}
	s.draw(filled(shallow), shore...)
	on := s.within(shore)
	on.draw(Pen{deep, mix(shallow, deep, 0.5), 0.24}, deeps...)
	// Two bands, one over the other, leave a ripple that follows the shore.
	on.draw(stroked(crest, 0.32), shore...)
	on.draw(stroked(lighter(shallow, 0.12), 0.27), shore...)
	var waves []Path
	for _, c := range s.where(wet) {
		r := chanceAt(c.X, c.Y, 9)
		p := corner(c).add(r.between(0.25, 0.75), r.between(0.25, 0.75))
		wave := func(p Point) Path {
			return polyline(p.add(-0.2, 0), p.add(-0.1, 0.07), p.add(0, -0.05), p.add(0.1, 0.07), p.add(0.2, 0)).
				smoothed(2)
		}
		if s.style.Plain || !s.SaveInk && r.oneIn(2) {
			continue
		}
		if waves = append(waves, wave(p)); s.spot(c).low == grid.DeepWater {
			waves = append(waves, wave(p.add(0.08, 0.12)))
		}
	}
	on.draw(stroked(crest, fineLine*1.3), waves...)
	s.draw(stroked(mix(s.Water, s.Ink, 0.72), propLine*1.2), shore...)
}

// drawPits draws sides that fall away into the dark.
func (s *sheet) drawPits() {
	isPit := func(here spot) bool { return here.low == grid.Pit }
	brink := s.outline(isPit, func(inside, outside grid.Cell) bool {
		return s.spot(outside).ground != grid.Usual && s.bank(inside, outside)
	}, 0.05)
	if len(brink) == 0 {
		return
	}
	on := s.within(brink)
	if s.SaveInk {
		var lines []Path
		for _, c := range s.where(isPit) {
			p := corner(c)
			for d := -0.5; d < 0.5; d += 0.25 {
				lines = append(lines, polyline(p.add(d, 0), p.add(d+1, 1)), polyline(p.add(d+1, 0), p.add(d, 1)))
			}
		}
		s.draw(filled(white), brink...)
		on.draw(stroked(s.Hatch, fineLine*0.7), lines...)
	} else {
		s.draw(filled(s.darker(s.Stone, 0.93)), brink...)
		for i, width := range []float64{0.74, 0.46, 0.2} {
			on.draw(stroked(s.darker(s.Stone, 0.8-0.17*float64(i)), width), brink...)
		}
	}
	s.draw(stroked(s.Ink, doorLine), brink...)
}

// spanned finds the nearest water or pit beside a square of a bridge, and which side that is on.
func (s *sheet) spanned(c grid.Cell) (side int, low grid.Terrain) {
	isBridge := func(t grid.Terrain, _ grid.Surface) bool { return t == grid.Bridge }
	var runs [4]int
	for i, d := range sides {
		runs[i] = s.run(c, d, isBridge)
	}
	narrowest := math.MaxInt
	if runs[0]+runs[2] > runs[1]+runs[3] {
		side = 1
	}
	for i, d := range sides {
		t, _ := s.read(c.Add(d.X*(runs[i]+1), d.Y*(runs[i]+1)))
		if width := farthest*(runs[i]+runs[(i+2)%4]) + runs[i]; isLow(t) && width < narrowest {
			side, low, narrowest = i, t, width
		}
	}
	return side, low
}

// drawBridges lays a deck of boards, or of the bridge's own paving, with a rail wherever one could fall off.
func (s *sheet) drawBridges() {
	isBridge := func(here spot) bool { return here.terrain == grid.Bridge }
	cells := s.where(isBridge)
	if len(cells) == 0 {
		return
	}
	deck := s.outline(isBridge, straight, 0)
	s.shadow(2.6, deck...)
	boards := lighter(s.Wood, 0.22)
	s.draw(filled(boards), deck...)
	for _, surface := range []grid.Surface{grid.Stone, grid.Tiles, grid.Metal, grid.Cobbles, grid.Asphalt, grid.Rock} {
		paved := func(here spot) bool { return isBridge(here) && here.surface == surface }
		s.drawSurface(surface, s.outline(paved, straight, 0), s.where(paved))
	}
	for _, c := range cells {
		if !s.boarded(c) {
			continue
		}
		side, _ := s.spanned(c)
		on := s.at(float64(c.X)+0.5, float64(c.Y)+0.5).turned(float64(side%2) * math.Pi / 2)
		for i := range 4 {
			x, r := float64(i)/4-0.5, chanceAt([]int{c.X, c.Y}[side%2], i, 10)
			on.draw(filled(faded(s.Shadow, uint8(r.between(0, 0.6)*float64(s.Shadow.A)))), rect(x, -0.5, 0.25, 1))
			on.draw(stroked(faded(s.Ink, 150), fineLine), line(x, -0.5, x, 0.5))
		}
	}
	s.draw(stroked(s.Ink, propLine), deck...)
	s.drawRails(cells)
}

func (s *sheet) boarded(c grid.Cell) bool {
	surface := s.spot(c).surface
	return surface == grid.Planks || surface == grid.Carpet || surface == grid.Usual ||
		surface > grid.Asphalt && surface != grid.Rock
}

func (s *sheet) drawRails(bridge []grid.Cell) {
	for _, posts := range []bool{false, true} {
		for _, c := range bridge {
			colour, width := s.Stone, 0.16
			if s.boarded(c) {
				colour, width = s.darker(s.Wood, 0.15), 0.09
			} else if s.spot(c).surface == grid.Metal {
				colour, width = s.Metal, 0.08
			}
			for i, d := range sides {
				on := s.at(float64(c.X)+0.5, float64(c.Y)+0.5).turned(float64(i) * math.Pi / 2)
				switch half := width/2 + 0.04; {
				case !isLow(s.spot(c.Add(d.X, d.Y)).terrain):
				case posts:
					on.draw(s.outlined(colour), rect(-0.5-half, -0.5-half, 2*half, 2*half),
						rect(0.5-half, -0.5-half, 2*half, 2*half))
				default:
					on.draw(s.outlined(colour), rect(-0.5, -0.5-width/2, 1, width))
				}
			}
		}
	}
}
