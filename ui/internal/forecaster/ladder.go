package forecaster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tune"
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

// intendedRow picks the difficulty that the panel's encounter is meant to have, and says when it has drifted.
type intendedRow struct {
	kit.Composite
	panel    *Panel
	pick     *kit.Select[string]
	retune   *kit.Button
	onTarget *kit.Text
}

func (p *Panel) newIntendedRow() *intendedRow {
	row := &intendedRow{panel: p, onTarget: kit.Word("On target").Sized(13).Toned(kit.Accent)}
	names := []string{""}
	for _, d := range forecast.AllDifficulties() {
		names = append(names, d.String())
	}
	row.pick = kit.NewSelect(names, func(name string) string {
		if name == "" {
			return "No difficulty chosen"
		}
		return "Meant to be " + name
	}, "", p.intend)
	row.retune = kit.NewButton("", nil, func() {
		intended, _ := tune.Intended(p.encounter.Intended)
		p.tune(intended)
	})
	row.retune.Importance = widget.WarningImportance
	row.Compose(row, kit.Row(kit.Stretch(row.pick), row.onTarget, row.retune))
	return row
}

// show follows the panel's encounter and its latest figures.
func (row *intendedRow) show() {
	p, name := row.panel, ""
	intended, has := tune.Intended(p.encounter.Intended)
	if has {
		name = intended.String()
	}
	row.pick.Set(name)
	p.headline.ladder.intended = name
	p.headline.ladder.Refresh()
	drift := tune.Drift(name, p.result.Odds)
	if drift > 0 {
		row.retune.SetText("Too hard: retune…")
	} else {
		row.retune.SetText("Too easy: retune…")
	}
	kit.ShowIf(row.retune, drift != 0)
	if row.onTarget.Set("On target"); intended != p.result.Difficulty() {
		row.onTarget.Set("Near enough")
	}
	kit.ShowIf(row.onTarget, has && drift == 0)
	row.Refresh()
}

func (p *Panel) intend(name string) { p.edit(func(e *encounter.Encounter) { e.Intended = name }) }
