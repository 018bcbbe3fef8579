package mapview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/direction"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

// pool hands out the same objects for each hint, so that following the pointer allocates no textures.
type pool[T fyne.CanvasObject] struct {
	all  []T
	used int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.all) {
		p.all = append(p.all, create())
	}
	p.used++
	return p.all[p.used-1]
}

// overlay draws a Hint.
type overlay struct {
	layer *fyne.Container
	boxes pool[*canvas.Rectangle]
	lines pool[*canvas.Line]
	texts pool[*canvas.Text]
	ghost *canvas.Image
}

func newOverlay() *overlay {
	ghost := &canvas.Image{Translucency: 0.2, ScaleMode: canvas.ImageScaleFastest}
	return &overlay{layer: container.NewWithoutLayout(), ghost: ghost}
}

func (o *overlay) box(at fyne.Position, size fyne.Size, inside, edge color.NRGBA, radius float32) {
	b := o.boxes.next(func() *canvas.Rectangle { return &canvas.Rectangle{StrokeWidth: 2} })
	b.FillColor, b.StrokeColor, b.CornerRadius = inside, edge, radius
	b.Move(at)
	b.Resize(size)
	o.layer.Objects = append(o.layer.Objects, b)
}

func (o *overlay) show(v *View) {
	h, cam := v.Hint(), v.cam
	o.layer.Objects, o.boxes.used, o.lines.used, o.texts.used = o.layer.Objects[:0], 0, 0, 0
	square := fyne.NewSquareSize(cam.square)
	for _, c := range h.Area {
		o.box(cam.corner(c), square, faded(alarm, 85), color.NRGBA{}, 0)
	}
	if h.Box != nil {
		first, last := h.Box[0], h.Box[1]
		size := fyne.NewSize(float32(last.X-first.X+1)*cam.square, float32(last.Y-first.Y+1)*cam.square)
		o.box(cam.corner(first), size, faded(brass, 60), brass, 0)
	}
	for _, f := range h.Rings {
		side := cam.square*float32(max(f.Side, 1)) + 8
		o.box(cam.corner(f.At).SubtractXY(4, 4), fyne.NewSquareSize(side), faded(alarm, 50), alarm, side/4)
	}
	for _, f := range h.Followers {
		o.box(cam.corner(f.At), fyne.NewSquareSize(cam.square*float32(max(f.Side, 1))), faded(selectedInk, 90),
			selectedInk, 0)
	}
	for _, e := range h.Edges {
		far := e.At.Add(1, 1)
		if e.Side != grid.Whole {
			far = e.Next(1).At
		}
		size := cam.corner(far).Subtract(cam.corner(e.At))
		o.box(cam.corner(e.At).SubtractXY(5, 5), fyne.NewSize(size.X+10, size.Y+10), faded(brass, 70), brass, 3)
	}
	for _, ends := range h.Arrows {
		l := o.lines.next(func() *canvas.Line { return &canvas.Line{} })
		l.StrokeColor, l.StrokeWidth, l.Position1, l.Position2 = alarm, 2, cam.middle(ends[0]), cam.middle(ends[1])
		o.layer.Objects = append(o.layer.Objects, l)
	}
	anchor := grid.Footprint{At: v.cursor}
	if h.Ghost != nil {
		anchor = h.Ghost.Stands
		o.walk(h, cam)
		side := cam.square * float32(max(anchor.Side, 1))
		if sprite := v.painter.sprite(h.Ghost.Look, int(side*v.scale)); o.ghost.Image != sprite {
			o.ghost.Image = sprite
			o.ghost.Refresh()
		}
		o.ghost.Move(cam.corner(anchor.At))
		o.ghost.Resize(fyne.NewSquareSize(side))
		o.layer.Objects = append(o.layer.Objects, o.ghost)
	} else if v.steering {
		o.box(cam.corner(v.cursor), square, color.NRGBA{}, brass, 2)
	}
	o.caption(h, cam, anchor, v.Size())
	// Refreshing one plain object asks for a frame without dropping the textures of the rest.
	canvas.Refresh(v.tick)
}

// walk draws the path with one line for each straight run.
func (o *overlay) walk(h Hint, cam camera) {
	start, at := h.From, h.From
	for i, c := range h.Path {
		onward := i+1 < len(h.Path) && i+1 != h.Within && h.Path[i+1] == c.Add(c.X-at.X, c.Y-at.Y)
		if at = c; onward {
			continue
		}
		l := o.lines.next(func() *canvas.Line { return &canvas.Line{} })
		l.StrokeColor, l.StrokeWidth = allowed, 4
		if i >= h.Within {
			l.StrokeColor, l.StrokeWidth = alarm, 2
		}
		l.Position1, l.Position2 = cam.middle(h.Ghost.Stands.Moved(start)), cam.middle(h.Ghost.Stands.Moved(c))
		o.layer.Objects = append(o.layer.Objects, l)
		start = c
	}
}

// caption puts the hint's words under the pointer's square and any area. They go above when they would hide the
// path or leave the view.
func (o *overlay) caption(h Hint, cam camera, anchor grid.Footprint, view fyne.Size) {
	if len(h.Lines) == 0 {
		return
	}
	const pad = 6
	var size fyne.Size
	for i, line := range h.Lines {
		t := o.texts.next(func() *canvas.Text { return &canvas.Text{Color: paper} })
		face := kit.BoldIf(i == 0)
		t.Text, t.TextSize, t.FontSource = direction.Visual(line), theme.TextSize()-1, face.Source()
		t.Resize(face.Measure(t.Text, t.TextSize))
		size = fyne.NewSize(max(size.Width, t.Size().Width), size.Height+t.Size().Height)
	}
	size = size.AddWidthHeight(2*pad, pad)
	first, last := anchor.At.Y, anchor.Far().Y
	for _, c := range h.Area {
		first, last = min(first, c.Y), max(last, c.Y)
	}
	above := cam.corner(grid.Cell{Y: first}).Y - pad - size.Height
	at := fyne.NewPos(cam.middle(anchor).X-size.Width/2, cam.corner(grid.Cell{Y: last + 1}).Y+pad)
	hidesPath := len(h.Path) > 0 && h.From.Y > anchor.At.Y && above >= 0
	if hidesPath || at.Y+size.Height > view.Height {
		at.Y = max(above, 0)
	}
	at.X = max(min(at.X, view.Width-size.Width), 0)
	edge := brass
	if h.Warn {
		edge = alarm
	}
	o.box(at, size, faded(charcoal, 230), edge, 0) // square corners draw much faster without a graphics card
	at = at.AddXY(pad, pad/2)
	for _, t := range o.texts.all[:o.texts.used] {
		t.Move(at)
		at.Y += t.Size().Height
		o.layer.Objects = append(o.layer.Objects, t)
	}
}
