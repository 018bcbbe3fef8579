package seat

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// Face is all that a Row draws.
type Face struct {
	Label
	Facts          string
	Active, Target bool
}

// Row is one combatant. The active one is filled and barred, and the target outlined.
type Row struct {
	widget.BaseWidget
	face     Face
	roomy    bool
	OnTapped func()
	OnMenu   func(fyne.Position)
}

// NewRow makes a narrow row, or a roomy one that has the Facts too.
func NewRow(roomy bool) *Row {
	r := &Row{roomy: roomy}
	r.ExtendBaseWidget(r)
	return r
}

// Set changes whom the row shows.
func (r *Row) Set(face Face) {
	if face != r.face {
		r.face = face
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
	token, track, bar := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	mark := &canvas.Text{Alignment: fyne.TextAlignCenter, FontSource: kit.BoldFace.Source()}
	name, facts, state := kit.Line("").Bold(), kit.Line("").Sized(12).Toned(kit.Muted), kit.Line("").Sized(11).Bold()
	aside := kit.Word("").Sized(12).Aligned(fyne.TextAlignTrailing)
	objects := []fyne.CanvasObject{back, edge, token, mark, track, bar, name, aside, facts, state}
	height := func() float32 {
		if r.roomy {
			return kit.Scaled(72)
		}
		return kit.Scaled(46)
	}
	return kit.NewDrawing(r, func() fyne.Size { return fyne.NewSize(120, height()) }, func(size fyne.Size) []fyne.CanvasObject {
		f, u := r.face, kit.Scaled(1)
		place := func(o fyne.CanvasObject, x, y, w, h float32) {
			o.Move(fyne.NewPos(x, y*u))
			o.Resize(fyne.NewSize(max(w, 0), h*u))
		}
		f.paint(back, edge, r.roomy)
		back.Resize(size)
		place(edge, 0, 6, 4, size.Height/u-12)
		token.FillColor, token.CornerRadius = mapview.Ink(f.Look), 15*u
		if f.Look.Foe {
			token.CornerRadius = 5 * u
		}
		mark.Text, mark.TextSize, mark.Color = f.Look.Mark, 12*u, color.White
		place(token, 9*u, 8, 30*u, 30)
		place(mark, 9*u, 8, 30*u, 30)

		left, right := 46*u, size.Width-8*u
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

func (f Face) paint(back, edge *canvas.Rectangle, card bool) {
	back.FillColor, back.StrokeColor, back.StrokeWidth, edge.FillColor = color.Transparent, kit.Hairline.Color(), 0, color.Transparent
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
