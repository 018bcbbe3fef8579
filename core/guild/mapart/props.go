package mapart

import (
	"image/color"
	"math"

	"guildhall/core/guild/grid"
)

// propArt is how a kind of prop is drawn from above, facing down, around the origin. It has one of the two.
type propArt struct {
	// stretched fills w by h squares.
	stretched func(c canvas, w, h float64, r *chance)
	// single fills one square. A large one is magnified, and a long one is a row of them.
	single func(c canvas, r *chance)
}

var propArts = map[grid.PropKind]propArt{
	grid.Crate: {single: crate}, grid.Barrel: {single: barrel}, grid.Sacks: {single: sacks},
	grid.Chest: {single: chest}, grid.RoundTable: {single: roundTable}, grid.Chair: {single: chair},
	grid.Table: {stretched: table}, grid.Bench: {stretched: bench}, grid.Counter: {stretched: counter},
	grid.Shelves: {stretched: shelves}, grid.Desk: {stretched: desk}, grid.Bed: {stretched: bed},
	grid.Rug: {stretched: rug}, grid.Hearth: {stretched: hearth}, grid.Piano: {stretched: piano},

	grid.Pillar: {single: column}, grid.Statue: {single: statue}, grid.Throne: {single: throne},
	grid.Gravestone: {single: gravestone}, grid.Brazier: {single: brazier}, grid.Fountain: {single: fountain},
	grid.Well: {single: well}, grid.Bones: {single: bones}, grid.Circle: {single: magicCircle},
	grid.Altar: {stretched: altar}, grid.Coffin: {stretched: coffin},

	grid.Tree: {single: tree}, grid.Bush: {single: bush}, grid.Cactus: {single: cactus},
	grid.Boulder: {single: boulder}, grid.Stalagmite: {single: stalagmites}, grid.Crystals: {single: crystals},
	grid.Mushrooms: {single: mushrooms}, grid.Campfire: {single: campfire}, grid.Lamp: {single: lampPost},
	grid.Log: {stretched: fallenLog}, grid.Tent: {stretched: tent}, grid.Cart: {stretched: cart},
	grid.Boat: {stretched: boat}, grid.Stall: {stretched: stall}, grid.Trough: {stretched: trough},
	grid.Barricade: {stretched: barricade},

	grid.Car: {stretched: car}, grid.Container: {stretched: cargoContainer}, grid.Console: {stretched: console},
	grid.Machine: {stretched: machine}, grid.Workbench: {stretched: workbench}, grid.Lockers: {stretched: lockers},
	grid.Tank: {single: glassTank}, grid.Reactor: {single: reactor},
}

// drawProp draws a prop that faces down, within w by h squares around the origin.
func drawProp(c canvas, kind grid.PropKind, w, h float64, r *chance) {
	art := propArts[kind.Info().Kind]
	if art.stretched != nil {
		art.stretched(c, w, h, r)
		return
	}
	side := min(w, h)
	across, down := math.Floor(w/side), math.Floor(h/side)
	for y := 0.5; y < down; y++ {
		for x := 0.5; x < across; x++ {
			art.single(c.at(x*w/across-w/2, y*h/down-h/2).magnified(side), r)
		}
	}
}

// magnified makes shapes larger, but not their lines.
func (c canvas) magnified(by float64) canvas {
	c.across = Point{c.across.X * by, c.across.Y * by}
	return c
}

// askew turns a little either way, as things are left by hand.
func (c canvas) askew(most float64, r *chance) canvas { return c.turned(r.between(-most, most)) }

// raised draws something that stands on the floor, with its shadow.
func (c canvas) raised(height float64, fill color.NRGBA, paths ...Path) {
	c.shadow(height, paths...)
	c.draw(c.outlined(fill), paths...)
}

// part draws a small piece of something, in a finer line.
func (c canvas) part(fill color.NRGBA, paths ...Path) { c.draw(Pen{fill, c.Ink, fineLine}, paths...) }

// scored draws the faint lines of grain, seams and cracks.
func (c canvas) scored(paths ...Path) { c.draw(stroked(faded(c.Ink, 140), fineLine), paths...) }

// rod draws thick lines inside an outline.
func (c canvas) rod(fill color.NRGBA, width float64, paths ...Path) {
	c.draw(stroked(c.Ink, width+2*fineLine), paths...)
	c.draw(stroked(fill, width), paths...)
}

// glowing draws the light round a flame or a lamp.
func (c canvas) glowing(light color.NRGBA, radius float64) {
	if !c.SaveInk {
		c.draw(filled(faded(light, 45)), circle(0, 0, radius))
		c.draw(filled(faded(light, 55)), circle(0, 0, radius*0.7))
	}
}

// flame draws a fire from above.
func (c canvas) flame(radius float64, r *chance) {
	c.part(c.bright(0xE2592A), star(radius, radius*0.6, 7, r))
	c.draw(filled(c.bright(0xF7A531)), star(radius*0.66, radius*0.4, 6, r))
	c.draw(filled(c.bright(0xFFEFA8)), circle(0, 0, radius*0.24))
}

// bright is a colour that gives its own light, and so is the same in every setting.
func (p *Palette) bright(hex uint32) color.NRGBA {
	if p.SaveInk {
		return p.tint(hex)
	}
	return rgb(hex)
}

func (p *Palette) linen() color.NRGBA { return p.tint(0xF6F0E0) }

// goods is one of the colours of books, bottles and wares.
func (p *Palette) goods(r *chance) color.NRGBA {
	return []color.NRGBA{p.Accent, p.Leaf, p.Water, p.Glow, p.linen()}[int(r.between(0, 5))]
}

// slab is a rectangle around the origin.
func slab(w, h, radius float64) Path {
	if radius == 0 {
		return rect(-w/2, -h/2, w, h)
	}
	return roundRect(-w/2, -h/2, w, h, radius)
}

// star has so many points of uneven length around the origin.
func star(outer, inner float64, points int, r *chance) Path {
	path, start := Path{Closed: true}, r.between(0, math.Pi)
	for i := range points {
		angle := start + float64(i)*2*math.Pi/float64(points)
		path.Points = append(path.Points, Point{}.around(outer*r.between(0.8, 1.05), angle),
			Point{}.around(inner, angle+math.Pi/float64(points)))
	}
	return path
}

// spaced gives the middles of equal parts of a length around 0, each about so long.
func spaced(length, each float64) (middles []float64) {
	n := max(math.Round(length/each), 1)
	for i := 0.5; i < n; i++ {
		middles = append(middles, length*(i/n-0.5))
	}
	return middles
}

// boards are the joints between boards of about a width, which run from left to right across a slab.
func boards(w, h, each float64) (joints []Path) {
	middles := spaced(h, each)
	for _, y := range middles[1:] {
		y -= h / float64(len(middles)) / 2
		joints = append(joints, line(-w/2, y, w/2, y))
	}
	return joints
}

// spokes are so many lines that run outward from the origin.
func spokes(from, to float64, n int) (lines []Path) {
	for i := range n {
		angle := (float64(i) + 0.5) * 2 * math.Pi / float64(n)
		lines = append(lines, polyline(Point{}.around(from, angle), Point{}.around(to, angle)))
	}
	return lines
}
