package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/wording"
)

// Outcome is one column of a Chart.
type Outcome struct {
	Label  string
	Chance float64
	Tone   Tone
}

// Chart shows chances as columns, each with its figure where there is room.
type Chart struct {
	widget.BaseWidget
	height   float32
	outcomes []Outcome
}

// NewChart makes an empty chart of a height.
func NewChart(height float32) *Chart {
	c := &Chart{height: height}
	c.ExtendBaseWidget(c)
	return c
}

// Set replaces the columns.
func (c *Chart) Set(outcomes []Outcome) {
	c.outcomes = outcomes
	c.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(c, func() fyne.Size { return fyne.NewSize(80, Scaled(c.height)) }, c.draw)
}

func (c *Chart) draw(size fyne.Size) (shapes []fyne.CanvasObject) {
	if len(c.outcomes) == 0 || size.Width <= 0 {
		return nil
	}
	points, line := Scaled(11), Scaled(15)
	tallest, widest := 1e-12, float32(0)
	for _, o := range c.outcomes {
		tallest, widest = max(tallest, o.Chance), max(widest, RegularFace.Measure(o.Label, points).Width)
	}
	pitch := min(size.Width/float32(len(c.outcomes)), Scaled(72))
	left, base := (size.Width-pitch*float32(len(c.outcomes)))/2, size.Height-line
	labelEvery := int((widest+4)/pitch) + 1
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
		shapes = append(shapes, o)
	}
	write := func(text string, tone Tone, x, y float32) {
		place(&canvas.Text{Text: text, Color: tone.Color(), TextSize: points, Alignment: fyne.TextAlignCenter},
			x-pitch, y, 3*pitch, line)
	}
	for i, o := range c.outcomes {
		x, height := left+pitch*float32(i), (base-line)*float32(o.Chance/tallest)
		place(canvas.NewRectangle(o.Tone.Wash(200)), x+pitch*0.1, base-height, pitch*0.8, height)
		if pitch >= Scaled(25) {
			write(wording.Percent(o.Chance), Ink, x, base-height-line)
		}
		if i%labelEvery == 0 {
			write(o.Label, Muted, x, base)
		}
	}
	place(canvas.NewRectangle(Hairline.Color()), 0, base, size.Width, 1)
	return shapes
}
