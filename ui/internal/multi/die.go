package multi

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// tones gives each stat its colour, in bars and on dice.
var tones = [...]kit.Tone{multi.Body: kit.Bad, multi.Brains: kit.Info, multi.Spirit: kit.Brass}

// pips are the places of each face's spots on a 3 by 3 grid.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// die is a d6 with its spots. Face 0 is blank.
type die struct {
	widget.BaseWidget
	side float32
	face int
	tone kit.Tone
}

func newDie(side float32, face int, tone kit.Tone) *die {
	d := &die{side: side, face: face, tone: tone}
	d.ExtendBaseWidget(d)
	return d
}

func (d *die) set(face int) {
	if face != d.face {
		d.face = face
		d.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (d *die) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(d, func() fyne.Size { return fyne.NewSquareSize(kit.Scaled(d.side)) }, func(size fyne.Size) []fyne.CanvasObject {
		side := kit.Scaled(d.side)
		corner := fyne.NewPos((size.Width-side)/2, (size.Height-side)/2)
		body := &canvas.Rectangle{FillColor: kit.Paper.Color(), StrokeColor: d.tone.Color(), StrokeWidth: 1.5, CornerRadius: side / 5}
		shapes := []fyne.CanvasObject{centred(body, corner.AddXY(side/2, side/2), side)}
		if d.face < 0 || d.face >= len(pips) {
			return shapes
		}
		for _, at := range pips[d.face] {
			centre := corner.AddXY(side*(0.27+0.23*float32(at%3)), side*(0.27+0.23*float32(at/3)))
			shapes = append(shapes, centred(canvas.NewCircle(d.tone.Color()), centre, side*0.18))
		}
		return shapes
	})
}

func centred(o fyne.CanvasObject, centre fyne.Position, side float32) fyne.CanvasObject {
	o.Move(centre.SubtractXY(side/2, side/2))
	o.Resize(fyne.NewSquareSize(side))
	return o
}

// poolBars is a bar for each of the three pools.
type poolBars [3]*kit.Bar

func newPoolBars() (bars poolBars) {
	for _, s := range multi.Stats() {
		bars[s] = kit.NewBar(s.String(), tones[s])
	}
	return bars
}

func (bars poolBars) set(p multi.Pools) {
	for s, bar := range bars {
		bar.Set(p.Pool[s], p.Max[s])
	}
}

func (bars poolBars) column() *fyne.Container { return kit.Spaced(2, bars[0], bars[1], bars[2]) }

// perStat sets what build returns for each stat side by side.
func perStat(minWidth float32, build func(multi.Stat) fyne.CanvasObject) *fyne.Container {
	return kit.Grid(3, minWidth, build(multi.Body), build(multi.Brains), build(multi.Spirit))
}
