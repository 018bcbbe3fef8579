package forecaster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

func toneOf(d forecast.Difficulty) kit.Tone {
	return [...]kit.Tone{kit.Accent, kit.Accent, kit.Brass, kit.Warn, kit.Bad, kit.Bad}[d]
}

// ladder draws the six rungs, with a mark where a fight falls and a whisker for its margin.
type ladder struct {
	widget.BaseWidget
	odds forecast.Odds
	// intended is the name of a rung to outline, if any.
	intended string
}

func newLadder() *ladder {
	l := &ladder{}
	l.ExtendBaseWidget(l)
	return l
}

func (l *ladder) set(odds forecast.Odds) {
	l.odds = odds
	l.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (l *ladder) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(l, func() fyne.Size { return fyne.NewSize(120, 16+kit.Scaled(14)) }, l.draw)
}

func (l *ladder) draw(size fyne.Size) (shapes []fyne.CanvasObject) {
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
		shapes = append(shapes, o)
	}
	rungs := forecast.AllDifficulties()
	pitch := size.Width / float32(len(rungs))
	points := min(kit.Scaled(10.5), pitch/4.7)
	for i, d := range rungs {
		x, here := pitch*float32(i), d == l.odds.Difficulty()
		rung := &canvas.Rectangle{FillColor: toneOf(d).Wash(60), CornerRadius: 3}
		name := &canvas.Text{Text: d.String(), Color: kit.Muted.Color(), TextSize: points}
		name.Alignment = fyne.TextAlignCenter
		if here {
			rung.FillColor, name.Color, name.FontSource = toneOf(d).Wash(190), kit.Ink.Color(), kit.BoldFace.Source()
		}
		if d.String() == l.intended {
			place(&canvas.Rectangle{StrokeColor: kit.Ink.Color(), StrokeWidth: 1, CornerRadius: 4}, x-1, 1, pitch+2, 13)
		}
		place(rung, x+1, 3, pitch-2, 9)
		place(name, x, 15, pitch, size.Height-15)
	}
	at, _ := l.odds.Position(0)
	easiest, hardest := l.odds.Position(2)
	from, to := pitch*float32(easiest), pitch*float32(hardest)
	place(canvas.NewRectangle(kit.Ink.Color()), from, 6.5, to-from, 2)
	place(&canvas.Circle{FillColor: kit.Ink.Color(), StrokeColor: kit.Paper.Color(), StrokeWidth: 2},
		min(max(pitch*float32(at)-6.5, 0), size.Width-13), 1, 13, 13)
	return shapes
}
