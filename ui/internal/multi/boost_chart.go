package multi

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// boostChart plots the chance of success against the points spent. Marks are round without the Spirit die, and square
// with it. A click takes the nearest mark; the goals beside the chart do the same from the keyboard.
type boostChart struct {
	widget.BaseWidget
	options   multi.BoostOptions
	chosen    *multi.Option
	low, high int // the points at either end
	picked    func(multi.Option)
}

func newBoostChart(picked func(multi.Option)) *boostChart {
	c := &boostChart{picked: picked}
	c.ExtendBaseWidget(c)
	return c
}

// set spans the points where the odds change, and the present choice unless it is so far off as to squash them.
func (c *boostChart) set(w multi.BoostOptions, chosen *multi.Option) {
	c.options, c.chosen, c.low, c.high = w, chosen, math.MaxInt, 0
	include := func(o multi.Option) { c.low, c.high = min(c.low, o.Cost.Total()), max(c.high, o.Cost.Total()) }
	for _, options := range [][]multi.Option{w.Plain, w.WithSpirit} {
		if len(options) > 0 {
			rise := slices.IndexFunc(options, func(o multi.Option) bool { return o.Odds != options[0].Odds })
			include(options[max(rise-1, 0)])
			include(options[len(options)-1])
		}
	}
	const near = 6
	if chosen != nil && chosen.Cost.Total() >= c.low-near && chosen.Cost.Total() <= c.high+near {
		include(*chosen)
	} else {
		c.chosen = nil
	}
	c.low = min(c.low, c.high)
	c.high = max(c.high, c.low+4)
	c.Refresh()
}

// place is where a spending and a chance lie. The margins hold the legend and the axes' figures.
func (c *boostChart) place(points int, chance float64) fyne.Position {
	left, top := kit.Scaled(40), kit.Scaled(24)
	width, height := c.Size().Width-left-kit.Scaled(18), c.Size().Height-top-kit.Scaled(19)
	return fyne.NewPos(left+width*float32(points-c.low)/float32(max(c.high-c.low, 1)), top+height*float32(1-chance))
}

func (c *boostChart) at(o multi.Option) fyne.Position {
	return c.place(o.Cost.Total(), o.Odds.Chance())
}

// Tapped implements fyne.Tappable.
func (c *boostChart) Tapped(e *fyne.PointEvent) {
	options := slices.Concat(c.options.Plain, c.options.WithSpirit)
	distance := func(o multi.Option) float64 {
		d := c.at(o).Subtract(e.Position)
		return math.Hypot(float64(d.X), float64(d.Y))
	}
	if len(options) > 0 {
		c.picked(slices.MinFunc(options, func(a, b multi.Option) int { return cmp.Compare(distance(a), distance(b)) }))
	}
}

// CreateRenderer implements fyne.Widget.
func (c *boostChart) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(c, func() fyne.Size { return fyne.NewSize(kit.Scaled(260), kit.Scaled(165)) }, c.draw)
}

func (c *boostChart) draw(size fyne.Size) []fyne.CanvasObject {
	if size.Width <= 0 {
		return nil
	}
	var s shapes
	c.axes(&s)
	c.series(&s, c.options.WithSpirit, square)
	c.series(&s, c.options.Plain, round)
	if c.chosen != nil {
		s.mark(ring, c.at(*c.chosen))
	}
	return s
}

func (c *boostChart) axes(s *shapes) {
	for _, percent := range append([]int{0, 100}, multi.Goals()...) {
		from := c.place(c.low, float64(percent)/100)
		s.line(from, c.place(c.high, float64(percent)/100), kit.Hairline, 1)
		s.text(fmt.Sprintf("%d%%", percent), from.SubtractXY(kit.Gap, 0), fyne.TextAlignTrailing)
	}
	every := int(kit.Scaled(26)/max(c.place(c.low+1, 0).X-c.place(c.low, 0).X, 0.001)) + 1
	for points := c.low; points <= c.high; points += every {
		s.text(strconv.Itoa(points), c.place(points, 0).AddXY(0, kit.Scaled(12)), fyne.TextAlignCenter)
	}
	at := fyne.NewPos(0, kit.Scaled(7))
	at.X += s.text("Points spent", at, fyne.TextAlignLeading) + 12
	for m, label := range [...]string{round: "no Spirit", square: "Spirit die", ring: "chosen"} {
		s.mark(marker(m), at)
		at.X += s.text(label, at.AddXY(9, 0), fyne.TextAlignLeading) + 24
	}
}

func (c *boostChart) series(s *shapes, options []multi.Option, m marker) {
	var last *multi.Option
	crowded := c.high-c.low > 30
	for i, o := range options {
		// On a long level run the line is enough, and a mark for every point would be thousands of shapes.
		level := last != nil && i+1 < len(options) && last.Odds == o.Odds && options[i+1].Odds == o.Odds
		if o.Cost.Total() < c.low || level && crowded {
			continue
		}
		if last != nil {
			s.line(c.at(*last), c.at(o), m.tone(), 1.5)
		}
		s.mark(m, c.at(o))
		last = &options[i]
	}
}

type marker int

const (
	round marker = iota
	square
	ring
)

func (m marker) tone() kit.Tone { return [...]kit.Tone{kit.Accent, tones[multi.Spirit], kit.Ink}[m] }

// shapes collects a chart's shapes.
type shapes []fyne.CanvasObject

func (s *shapes) line(from, to fyne.Position, tone kit.Tone, width float32) {
	*s = append(*s, &canvas.Line{Position1: from, Position2: to, StrokeColor: tone.Color(), StrokeWidth: width})
}

func (s *shapes) mark(m marker, at fyne.Position) {
	ink := m.tone().Color()
	switch m {
	case round:
		*s = append(*s, kit.Centred(canvas.NewCircle(ink), at, 7))
	case square:
		box := &canvas.Rectangle{FillColor: kit.Paper.Color(), StrokeColor: ink, StrokeWidth: 1.5}
		*s = append(*s, kit.Centred(box, at, 8))
	case ring:
		*s = append(*s, kit.Centred(&canvas.Circle{StrokeColor: ink, StrokeWidth: 2}, at, 14))
	}
}

// text writes a label level with a point, and returns its width.
func (s *shapes) text(text string, at fyne.Position, align fyne.TextAlign) float32 {
	t := &canvas.Text{Text: text, Color: kit.Muted.Color(), TextSize: kit.Scaled(11)}
	size := t.MinSize()
	t.Move(at.SubtractXY(size.Width*float32(align)/2, size.Height/2))
	t.Resize(size)
	*s = append(*s, t)
	return size.Width
}
