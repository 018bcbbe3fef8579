package kit

import (
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/tabledice"
)

var gradeTones = [...]Tone{
	tabledice.Plain: Ink, tabledice.Failure: Muted, tabledice.Success: Accent, tabledice.Disaster: Warn,
	tabledice.Critical: Brass, tabledice.Harm: Bad, tabledice.Fall: Bad,
}

// GradeTone is the colour of a result, and whether it is one that fills its card with that.
func GradeTone(g tabledice.Grade) (tone Tone, loud bool) {
	return gradeTones[g], g == tabledice.Critical || g == tabledice.Disaster || g == tabledice.Fall
}

// RollCard shows how a roll came out, large. A critical, a disaster and a fall fill it with their colour.
func RollCard(r tabledice.Result) fyne.CanvasObject {
	tone, loud := GradeTone(r.Grade)
	ink, quiet := tone, Muted
	if loud {
		ink, quiet = Paper, Paper
	}
	words := Stretch(Title(r.Verdict).Sized(21).Toned(ink))
	if r.Title != "" {
		words.Add(Line(r.Title).Sized(12).Toned(quiet))
	}
	row := Row(words)
	if r.Natural != 0 {
		row = Row(NewD20(40, r.Natural, ink), words)
	}
	if r.Natural != 0 || r.Total != 0 || r.Grade == tabledice.Harm {
		total := Word(strings.TrimPrefix(guild.Signed(r.Total), "+")).Sized(30).Bold().Toned(ink)
		figures := Spaced(-4, total.Aligned(fyne.TextAlignTrailing))
		if r.Against != "" {
			figures.Add(Word("vs " + r.Against).Sized(11).Toned(quiet).Aligned(fyne.TextAlignTrailing))
		}
		row.Add(figures)
	}
	return newSurface(InsetXY(10, 4, row), func(back *canvas.Rectangle) {
		if back.FillColor, back.CornerRadius = tone.Wash(24), cornerRadius; loud {
			back.FillColor = tone.Color()
		}
	})
}

// RollCards shows the last few of some results.
func RollCards(results []tabledice.Result, most int) (cards []fyne.CanvasObject) {
	for _, r := range tabledice.Latest(results, most, func(r tabledice.Result) tabledice.Grade { return r.Grade }) {
		cards = append(cards, RollCard(r))
	}
	return cards
}

// d20 is the outline of the die, with the number that it shows.
type d20 struct {
	widget.BaseWidget
	side float32
	face int
	tone Tone
}

// NewD20 draws a d20 that shows a face.
func NewD20(side float32, face int, tone Tone) fyne.CanvasObject {
	d := &d20{side: side, face: face, tone: tone}
	d.ExtendBaseWidget(d)
	return d
}

// CreateRenderer implements fyne.Widget.
func (d *d20) CreateRenderer() fyne.WidgetRenderer {
	const corners = 6
	side := d.side
	return NewDrawing(d, func() fyne.Size { return fyne.NewSquareSize(Scaled(side)) },
		func(size fyne.Size) (shapes []fyne.CanvasObject) {
			corner := func(i int) fyne.Position {
				x, y := math.Sincos(2 * math.Pi * float64(i) / corners)
				return fyne.NewPos(size.Width/2+float32(x)*Scaled(side/2), size.Height/2+float32(y)*Scaled(side/2))
			}
			for i := range corners {
				shapes = append(shapes, &canvas.Line{Position1: corner(i), Position2: corner(i + 1),
					StrokeColor: d.tone.Color(), StrokeWidth: 2})
			}
			number := &canvas.Text{Text: strconv.Itoa(d.face), FontSource: BoldFace.Source(),
				TextSize: Scaled(side * 0.425), Color: d.tone.Color(), Alignment: fyne.TextAlignCenter}
			number.Resize(size)
			return append(shapes, number)
		})
}
