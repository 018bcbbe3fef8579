package mapview

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

// RowData is all that a Row draws. Facts appear only in a roomy one.
type RowData struct {
	Label
	Facts          string
	Active, Target bool
}

// Row is a token as a line in a list, on the board and on the players' screen.
// The active one is filled and barred, and the target outlined.
type Row struct {
	widget.BaseWidget
	data     RowData
	roomy    bool
	tokens   *painter
	OnTapped func()
	OnMenu   func(fyne.Position)
}

// Set changes whom the row shows.
func (r *Row) Set(data RowData) {
	if data != r.data {
		r.data = data
		r.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (r *Row) Tapped(*fyne.PointEvent) {
	if r.OnTapped != nil {
		r.OnTapped()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (r *Row) TappedSecondary(e *fyne.PointEvent) {
	if r.OnMenu != nil {
		r.OnMenu(e.AbsolutePosition)
	}
}

// CreateRenderer implements fyne.Widget.
func (r *Row) CreateRenderer() fyne.WidgetRenderer {
	back, edge := &canvas.Rectangle{CornerRadius: 7}, &canvas.Rectangle{CornerRadius: 2}
	token, track, bar := &canvas.Image{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	name, state := kit.Line("").Bold(), kit.Line("").Sized(11).Bold()
	facts := kit.Line("").Sized(12).Toned(kit.Muted)
	aside := kit.Word("").Sized(12).Aligned(fyne.TextAlignTrailing)
	objects := []fyne.CanvasObject{back, edge, token, track, bar, name, aside, facts, state}
	minSize := func() fyne.Size {
		if r.roomy {
			return fyne.NewSize(120, kit.Scaled(72))
		}
		return fyne.NewSize(120, kit.Scaled(46))
	}
	return kit.NewDrawing(r, minSize, func(size fyne.Size) []fyne.CanvasObject {
		f, u := r.data, kit.Scaled(1)
		place := func(o fyne.CanvasObject, x, y, w, h float32) {
			o.Move(fyne.NewPos(x, y*u))
			o.Resize(fyne.NewSize(max(w, 0), h*u))
		}
		f.paint(back, edge, r.roomy)
		back.Resize(size)
		place(edge, 0, 6, 4, size.Height/u-12)
		if painted := r.token(); token.Image != painted {
			token.Image = painted
			token.Refresh() // refreshing the row would leave the old texture
		}
		place(token, 6*u, 5, rowToken*u, rowToken)

		left, right := 48*u, size.Width-8*u
		ink := kit.Ink
		if f.Look.Down {
			ink = kit.Muted
		}
		name.SetToned(f.Name, ink)
		facts.Set(f.Facts)
		state.SetToned(f.State, kit.Warn)
		track.FillColor, bar.FillColor = kit.Hairline.Color(), HealthTone(f.Look.Health).Color()
		barY, barWidth := float32(29), 44*u
		if r.roomy {
			aside.SetToned(f.HP, ink)
			barY, barWidth = 27, right-left
			place(facts, left, 35, right-left, 16)
			place(state, left, 52, right-left, 15)
		} else {
			aside.SetToned(f.Initiative, kit.Brass)
			if f.State == "" {
				state.SetToned(f.HP, kit.Muted)
			} else if now, _, _ := strings.Cut(f.HP, " "); !f.Look.Down {
				state.Set(now + " · " + f.State)
			}
			place(state, left+barWidth+6*u, 24, right-left-barWidth-6*u, 15)
		}
		// Every row is drawn again for each frame of a drag, so what cannot be seen is left out.
		track.Hidden, edge.Hidden, facts.Hidden = f.Look.Health >= 1, !f.Active, !r.roomy
		back.Hidden = !r.roomy && !f.Active && !f.Target
		place(track, left, barY, barWidth, 5)
		place(bar, left, barY, barWidth*min(f.Look.Health, 1), 5)
		w := aside.MinSize().Width
		place(aside, right-w, 5, w, 18)
		place(name, left, 5, right-left-w-4*u, 18)
		return objects
	})
}

func (f RowData) paint(back, edge *canvas.Rectangle, card bool) {
	back.FillColor, edge.FillColor = color.Transparent, color.Transparent
	back.StrokeColor, back.StrokeWidth = kit.Hairline.Color(), 0
	if card {
		back.FillColor, back.StrokeWidth = kit.Paper.Color(), 1
	}
	if f.Active {
		back.FillColor, edge.FillColor = kit.Picked.Color(), kit.Brass.Color()
	}
	if f.Target {
		back.StrokeColor, back.StrokeWidth = kit.Bad.Color(), 2
	}
}

// Label is what a Row shows of a combatant.
type Label struct {
	Name, Initiative string
	// HP is "7 / 12" or "3 minions".
	HP string
	// State is the status and conditions in a line.
	State string
	Look  Look
}

// Share is how full a bar of HP is.
func Share(hp, most int) float32 { return float32(max(hp, 0)) / float32(max(most, 1)) }

// HealthTone colours a bar by the share of HP that is left.
func HealthTone(share float32) kit.Tone {
	switch {
	case share <= 0.25:
		return kit.Bad
	case share <= 0.5:
		return kit.Warn
	}
	return kit.Accent
}

// NewRowList makes a list of narrow Rows, or of roomy ones that have the Facts too.
// update fills one in, and picked may be nil.
func NewRowList(load Loader, roomy bool, length func() int, update func(int, *Row), picked func(int)) *kit.List {
	var rows []*Row
	tokens := newPainter(load, func() {
		for _, row := range rows {
			row.Refresh()
		}
	})
	tokens.scale, tokens.inRows = 2, true
	list := kit.NewList(false, length, nil, picked)
	list.CreateItem = func() fyne.CanvasObject {
		row := &Row{roomy: roomy, tokens: tokens}
		row.ExtendBaseWidget(row)
		return row
	}
	list.UpdateItem = func(i int, o fyne.CanvasObject) {
		if row, ok := o.(*Row); ok && i < length() {
			if !slices.Contains(rows, row) {
				rows = append(rows, row)
			}
			update(i, row)
		}
	}
	return list
}

// rowToken is the side of a row's token. It is painted at twice that, to be sharp on any screen.
const rowToken = 36

func (r *Row) token() image.Image {
	look := r.data.Look
	look.Name, look.Health, look.Minions = "", 0, 0
	return r.tokens.sprite(look, 2*rowToken)
}
