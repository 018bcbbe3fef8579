package forecaster

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/prep"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

var restNames = map[campaign.Rest]string{campaign.Breather: "then rest", campaign.Sleep: "then sleep"}

// courseChart draws the party's HP and Energy through a mission, with a column for each scene.
type courseChart struct {
	widget.BaseWidget
	steps []prep.Step
}

func newCourseChart() *courseChart {
	c := &courseChart{}
	c.ExtendBaseWidget(c)
	return c
}

func (c *courseChart) set(steps []prep.Step) {
	c.steps = steps
	c.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (c *courseChart) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(c, func() fyne.Size { return fyne.NewSize(240, kit.Scaled(170)) }, c.draw)
}

func (c *courseChart) draw(size fyne.Size) (shapes []fyne.CanvasObject) {
	if len(c.steps) == 0 || size.Width <= 0 {
		return nil
	}
	points, line := kit.Scaled(11), kit.Scaled(15)
	left, top, base := kit.Scaled(36), line+4, size.Height-3*line-2
	pitch := (size.Width - left - kit.Scaled(70)) / float32(len(c.steps))
	height := func(share float64) float32 { return base - (base-top)*float32(min(share, 1)) }
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
		shapes = append(shapes, o)
	}
	// write leaves out a text for which there is no room.
	write := func(text string, tone kit.Tone, align fyne.TextAlign, x, y, width float32) {
		if kit.RegularFace.Measure(text, points).Width <= width {
			place(&canvas.Text{Text: text, Color: tone.Color(), TextSize: points, Alignment: align}, x, y, width, line)
		}
	}
	right := left + pitch*float32(len(c.steps))
	for i, step := range c.steps {
		x, name := left+pitch*float32(i), strconv.Itoa(step.Number)
		if step.Result != nil {
			d := step.Result.Difficulty()
			place(&canvas.Rectangle{FillColor: toneOf(d).Wash(30), CornerRadius: 3}, x+1, 0, pitch-2, base)
			write(d.String(), kit.Ink, fyne.TextAlignCenter, x, 1, pitch)
		}
		if pitch > kit.Scaled(52) {
			name = "Scene " + name
		}
		write(name, kit.Ink, fyne.TextAlignCenter, x, base+2, pitch)
		notes := base + 2 + line
		if used := step.Patches(); used >= 0.05 {
			write(fmt.Sprintf("%.1f patches", used), kit.Muted, fyne.TextAlignCenter, x, notes, pitch)
			notes += line
		}
		write(restNames[step.Rest], kit.Muted, fyne.TextAlignCenter, x, notes, pitch)
	}
	for _, share := range []float64{0, 0.5, 1} {
		place(canvas.NewRectangle(kit.Hairline.Color()), left, height(share), right-left, 1)
		write(wording.Percent(share), kit.Muted, fyne.TextAlignTrailing, 0, height(share)-line/2, left-4)
	}
	end := c.steps[len(c.steps)-1].Rested
	// trace draws one line, with its name at the end. A fight takes up most of a column, and any rest what is left.
	trace := func(name string, tone kit.Tone, width, nameAt float32, of func(forecast.Stock) float64) {
		from := fyne.NewPos(left, height(of(c.steps[0].From)))
		for i, step := range c.steps {
			for n, level := range []forecast.Stock{step.From, step.To, step.Rested} {
				to := fyne.NewPos(left+pitch*(float32(i)+[...]float32{0, 0.7, 1}[n]), height(of(level)))
				shapes = append(shapes,
					&canvas.Line{StrokeColor: tone.Color(), StrokeWidth: width, Position1: from, Position2: to})
				from = to
			}
		}
		write(name+" "+wording.Percent(of(end)), tone, fyne.TextAlignLeading, right+4, nameAt-line/2, size.Width)
	}
	hpAt, energyAt := height(end.HP), height(end.Energy)
	if middle, gap := (hpAt+energyAt)/2, line/2; max(hpAt, energyAt)-middle < gap {
		if hpAt, energyAt = middle-gap, middle+gap; end.Energy > end.HP {
			hpAt, energyAt = energyAt, hpAt
		}
	}
	if c.steps[0].From.Energy > 0 {
		trace("Energy", kit.Info, 1.5, energyAt, func(l forecast.Stock) float64 { return l.Energy })
	}
	trace("HP", kit.Accent, 3, hpAt, func(l forecast.Stock) float64 { return l.HP })
	return shapes
}
