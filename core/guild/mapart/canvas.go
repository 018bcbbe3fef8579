package mapart

import (
	"image/color"
	"math"
)

// Point is a place on a map, in squares from its top left corner.
type Point struct{ X, Y float64 }

func (p Point) add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// toward is a fraction of the way to another point.
func (p Point) toward(q Point, t float64) Point { return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t} }

// around is the point at a distance and an angle, which runs clockwise from the right.
func (p Point) around(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return p.add(distance*cos, distance*sin)
}

// Path is straight lines from point to point. Curves are many short ones.
type Path struct {
	Points []Point
	Closed bool
}

// Bounds are the top left and bottom right corners of the box round a path.
func (path Path) Bounds() (low, high Point) {
	for i, p := range path.Points {
		if i == 0 {
			low, high = p, p
		}
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Pen is how a shape is filled and outlined. A colour left out is not drawn. Lines have round ends and corners.
type Pen struct {
	Fill, Line color.NRGBA
	Width      float64
}

// Shape is paths that are painted as one, so that overlaps are no darker. A path that runs the other way round from
// the one that it lies in is a hole.
type Shape struct {
	Pen
	Paths []Path
	// Within, if it is given, is the only area that is painted on.
	Within []Path
}

// Widths of lines, in squares.
const (
	wallLine = 7.5 / 64
	doorLine = 3.0 / 64
	propLine = 2.0 / 64
	fineLine = 1.2 / 64
)

// canvas adds shapes to a drawing. Its origin can be moved and turned.
type canvas struct {
	*Palette
	out    *Drawing
	origin Point
	// across is where one square to the right leads.
	across Point
	clip   []Path
}

// within keeps what is drawn inside an area, which is given in the map's own squares.
func (c canvas) within(area []Path) canvas {
	c.clip = area
	return c
}

func (c canvas) place(p Point) Point {
	return c.origin.add(p.X*c.across.X-p.Y*c.across.Y, p.X*c.across.Y+p.Y*c.across.X)
}

// at moves the origin.
func (c canvas) at(x, y float64) canvas {
	c.origin = c.place(Point{x, y})
	return c
}

// turned turns clockwise about the origin, by an angle in radians.
func (c canvas) turned(angle float64) canvas {
	sin, cos := math.Sincos(angle)
	c.across = Point{c.across.X*cos - c.across.Y*sin, c.across.X*sin + c.across.Y*cos}
	return c
}

// draw adds paths as one shape.
func (c canvas) draw(pen Pen, paths ...Path) {
	if len(paths) == 0 || pen.Fill.A == 0 && pen.Line.A == 0 {
		return
	}
	placed := make([]Path, len(paths))
	for i, path := range paths {
		placed[i] = Path{make([]Point, len(path.Points)), path.Closed}
		for j, p := range path.Points {
			placed[i].Points[j] = c.place(p)
		}
	}
	c.out.Shapes = append(c.out.Shapes, Shape{pen, placed, c.clip})
}

// shadow draws what a thing of some height casts, down and to the right however the canvas is turned. A table's
// height is 1.
func (c canvas) shadow(height float64, paths ...Path) {
	c.origin = c.origin.add(0.045*height, 0.06*height)
	c.draw(filled(c.Shadow), paths...)
}

// outlined is the pen of a prop: a colour inside a line of ink.
func (c canvas) outlined(fill color.NRGBA) Pen { return Pen{fill, c.Ink, propLine} }

func filled(fill color.NRGBA) Pen { return Pen{Fill: fill} }

func stroked(line color.NRGBA, width float64) Pen { return Pen{Line: line, Width: width} }

func line(x1, y1, x2, y2 float64) Path { return polyline(Point{x1, y1}, Point{x2, y2}) }

func polyline(points ...Point) Path { return Path{Points: points} }

func polygon(points ...Point) Path { return Path{points, true} }

func rect(x, y, w, h float64) Path {
	return polygon(Point{x, y}, Point{x + w, y}, Point{x + w, y + h}, Point{x, y + h})
}

func roundRect(x, y, w, h, radius float64) Path {
	r, path := min(radius, w/2, h/2), Path{Closed: true}
	for i, centre := range []Point{{x + w - r, y + h - r}, {x + r, y + h - r}, {x + r, y + r}, {x + w - r, y + r}} {
		from := float64(i) * math.Pi / 2
		path.Points = append(path.Points, arc(centre.X, centre.Y, r, from, from+math.Pi/2).Points...)
	}
	return path
}

// arc runs between two angles in radians, clockwise from the right.
func arc(x, y, radius, from, to float64) Path {
	steps := max(int(math.Abs(to-from)*(1.2+6*math.Sqrt(math.Abs(radius)))), 2)
	path := Path{Points: make([]Point, steps+1)}
	for i := range path.Points {
		path.Points[i] = Point{x, y}.around(radius, from+(to-from)*float64(i)/float64(steps))
	}
	return path
}

func circle(x, y, radius float64) Path {
	return polygon(arc(x, y, radius, 0, 2*math.Pi).Points[1:]...)
}

func ellipse(x, y, rx, ry float64) Path {
	r := max(rx, ry)
	path := circle(0, 0, r)
	for i, p := range path.Points {
		path.Points[i] = Point{x + p.X*rx/r, y + p.Y*ry/r}
	}
	return path
}

// blob is a circle with so many corners, each moved in or out by up to a fraction of the radius.
func blob(x, y, radius float64, corners int, rough float64, r *chance) Path {
	path, start := Path{make([]Point, corners), true}, r.between(0, 2*math.Pi)
	for i := range path.Points {
		angle := start + (float64(i)+r.between(-0.25, 0.25))*2*math.Pi/float64(corners)
		path.Points[i] = Point{x, y}.around(radius*(1+r.between(-rough, rough)), angle)
	}
	return path
}

// scalloped is a ring of so many lobes, like the crown of a tree or a cloud.
func scalloped(x, y, radius float64, lobes int, r *chance) Path {
	corners, path := blob(x, y, radius*0.86, lobes, 0.08, r).Points, Path{Closed: true}
	for i, p := range corners {
		q := corners[(i+1)%lobes]
		for _, bulge := range []Point{{0, 0}, {0.12, 0.2}, {0.36, 0.33}, {0.64, 0.33}, {0.88, 0.2}} {
			path.Points = append(path.Points, p.toward(q, bulge.X).add((q.Y-p.Y)*bulge.Y, (p.X-q.X)*bulge.Y))
		}
	}
	return path
}

// smoothed rounds a path's corners by cutting them off, so many times over.
func (path Path) smoothed(times int) Path {
	for range times {
		old, n := path.Points, len(path.Points)
		path.Points = make([]Point, 0, 2*n)
		for i, p := range old {
			if !path.Closed && i == 0 {
				path.Points = append(path.Points, p)
			}
			if q := old[(i+1)%n]; path.Closed || i < n-1 {
				path.Points = append(path.Points, p.toward(q, 0.25), p.toward(q, 0.75))
			} else {
				path.Points = append(path.Points, p)
			}
		}
	}
	return path
}

// chance gives the same run of numbers for the same place, so that a part of a map looks the same however it is cut.
type chance uint64

// chanceAt starts the run for a square. Each use of it has a salt of its own.
func chanceAt(x, y, salt int) *chance {
	r := chance(uint64(x)*0x9E3779B97F4A7C15 ^ uint64(y)*0xC2B2AE3D27D4EB4F ^ uint64(salt)*0x165667B19E3779F9)
	return &r
}

// between is the next number, from low up to high.
func (r *chance) between(low, high float64) float64 {
	*r += 0x9E3779B97F4A7C15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return low + (high-low)*float64((z^z>>31)>>11)/(1<<53)
}

// oneIn is true once in so many times.
func (r *chance) oneIn(n float64) bool { return r.between(0, n) < 1 }
