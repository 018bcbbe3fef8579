package play

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// lineup lists combatants. A click targets one, and a right click offers what can be done to them.
type lineup struct {
	*kit.List
	ids []combat.ID
}

// newLineup makes the narrow list of the turn order, or a roomy one with each one's numbers.
func newLineup(b *Board, roomy bool) *lineup {
	l := &lineup{}
	l.List = kit.NewList(false, func() int { return len(l.ids) }, nil, func(i int) {
		b.host.Window.Canvas().Unfocus()
		l.Set(-1)
		b.selectTarget(l.ids[i])
	})
	l.CreateItem = func() fyne.CanvasObject { return newSeatRow(roomy) }
	l.UpdateItem = func(i int, o fyne.CanvasObject) {
		row, ok := o.(*seatRow)
		// A list that is off the screen may still hold those whom an undo has taken out of the fight.
		if !ok || i >= len(l.ids) || int(l.ids[i]) > len(b.seats) {
			return
		}
		id := l.ids[i]
		row.tapped = func() { b.selectTarget(id) }
		row.menu = func(at fyne.Position) { b.showMenu(id, at) }
		face := rowFace{label: b.seat(id).label, active: id == b.m.State().Active, target: id == b.target}
		if roomy {
			face.facts = b.facts(id)
		}
		row.show(face)
	}
	return l
}

func (l *lineup) show(ids []combat.ID) {
	l.ids = ids
	l.Refresh()
}

func (l *lineup) reveal(id combat.ID) {
	if i := slices.Index(l.ids, id); i >= 0 && !l.Size().IsZero() {
		l.ScrollTo(i)
	}
}

// facts is Defense and the weapon in hand.
func (b *Board) facts(id combat.ID) string {
	facts := []string{fmt.Sprint("Defense ", b.m.Defense(id))}
	for _, a := range b.m.Attacks(id) {
		if a.Weapon == b.m.Fighter(id).Wielding {
			facts = append(facts, fmt.Sprintf("%s %+d, %s", a.Name, a.ToHit, a.Damage))
		}
	}
	return strings.Join(facts, " · ")
}

type rowFace struct {
	label
	facts          string
	active, target bool
}

// seatRow is one combatant. The active one is filled and barred, and the target outlined.
type seatRow struct {
	widget.BaseWidget
	face   rowFace
	roomy  bool
	tapped func()
	menu   func(fyne.Position)
}

func newSeatRow(roomy bool) *seatRow {
	r := &seatRow{roomy: roomy}
	r.ExtendBaseWidget(r)
	return r
}

func (r *seatRow) show(face rowFace) {
	if face != r.face {
		r.face = face
		r.Refresh()
	}
}

func (r *seatRow) Tapped(*fyne.PointEvent) {
	if r.tapped != nil {
		r.tapped()
	}
}

func (r *seatRow) TappedSecondary(e *fyne.PointEvent) {
	if r.menu != nil {
		r.menu(e.AbsolutePosition)
	}
}

func (r *seatRow) CreateRenderer() fyne.WidgetRenderer {
	back, edge := &canvas.Rectangle{CornerRadius: 7}, &canvas.Rectangle{CornerRadius: 2}
	token, track, bar := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	mark := &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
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
		token.FillColor, token.CornerRadius = mapview.Ink(f.look), 15*u
		if f.look.Foe {
			token.CornerRadius = 5 * u
		}
		mark.Text, mark.TextSize, mark.Color = f.look.Mark, 12*u, color.White
		place(token, 9*u, 8, 30*u, 30)
		place(mark, 9*u, 8, 30*u, 30)

		left, right := 46*u, size.Width-8*u
		ink := kit.Ink
		if f.look.Down {
			ink = kit.Muted
		}
		name.SetToned(f.name, ink)
		facts.Set(f.facts)
		state.SetToned(f.state, kit.Warn)
		track.FillColor, bar.FillColor = kit.Hairline.Color(), healthTone(f.look.Health).Color()
		barY, barWidth := float32(29), 44*u
		if r.roomy {
			aside.SetToned(f.hp, ink)
			barY, barWidth = 27, right-left
			place(facts, left, 35, right-left, 16)
			place(state, left, 52, right-left, 15)
		} else {
			aside.SetToned(f.initiative, kit.Brass)
			if f.state == "" {
				state.SetToned(f.hp, kit.Muted)
			} else if now, _, _ := strings.Cut(f.hp, " "); !f.look.Down {
				state.Set(now + " · " + f.state)
			}
			place(state, left+barWidth+6*u, 24, right-left-barWidth-6*u, 15)
		}
		// Every row is drawn again for each frame of a drag, so what cannot be seen is left out.
		track.Hidden, edge.Hidden, facts.Hidden = f.look.Health >= 1, !f.active, !r.roomy
		back.Hidden = !r.roomy && !f.active && !f.target
		place(track, left, barY, barWidth, 5)
		place(bar, left, barY, barWidth*min(f.look.Health, 1), 5)
		w := aside.MinSize().Width
		place(aside, right-w, 5, w, 18)
		place(name, left, 5, right-left-w-4*u, 18)
		return objects
	})
}

func (f rowFace) paint(back, edge *canvas.Rectangle, card bool) {
	back.FillColor, back.StrokeColor, back.StrokeWidth, edge.FillColor = color.Transparent, kit.Hairline.Color(), 0, color.Transparent
	if card {
		back.FillColor, back.StrokeWidth = kit.Paper.Color(), 1
	}
	if f.active {
		back.FillColor, edge.FillColor = kit.Picked.Color(), kit.Brass.Color()
	}
	if f.target {
		back.StrokeColor, back.StrokeWidth = kit.Bad.Color(), 2
	}
}

// sides stands in for the map in a fight without one.
type sides struct {
	b           *Board
	content     fyne.CanvasObject
	party, foes *lineup
}

func newSides(b *Board) *sides {
	s := &sides{b: b, party: newLineup(b, true), foes: newLineup(b, true)}
	column := func(title string, l *lineup) fyne.CanvasObject {
		return kit.Border(kit.InsetXY(4, 2, kit.Heading(title)), nil, nil, nil, l.List)
	}
	s.content = kit.InsetXY(kit.Gap, 4, container.NewGridWithColumns(2, column("The party", s.party), column("Against them", s.foes)))
	return s
}

func (s *sides) refresh() {
	var party, foes []combat.ID
	for id := range s.b.m.IDs {
		switch f := s.b.m.Fighter(id); {
		case !f.Status.OnBoard():
		case f.Side == combat.Foes:
			foes = append(foes, id)
		default:
			party = append(party, id)
		}
	}
	s.party.show(party)
	s.foes.show(foes)
}
