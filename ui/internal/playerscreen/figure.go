package playerscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"guildhall/assets/icons"
	"guildhall/core/guild/face"
	"guildhall/core/players"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

var measureTones = map[players.Measure]kit.Tone{
	players.Energy: kit.Info, players.Body: kit.Bad, players.Brains: kit.Info, players.Spirit: kit.Brass}

func sideTone(f players.Figure) kit.Tone {
	switch {
	case f.Down:
		return kit.Muted
	case f.Foe:
		return kit.Bad
	case f.Neutral:
		return kit.Brass
	}
	return kit.Accent
}

// portrait fills a square box.
func (s *sheet) portrait(f players.Figure, at box) {
	if f.Vehicle {
		s.put(kit.NewIcon(fyne.NewStaticResource("vehicle.svg", icons.SVG("vehicle")), sideTone(f)), at)
		return
	}
	if f.Face == (face.Face{}) { // as in The Multi
		f.Face = face.Face{Icon: face.Suggest(f.Name, nil, "person").Icon, Colour: face.ColourFor(f.Name)}
	}
	s.put(kit.NewPortrait(s.host, s.points(at.w), f.Name, f.Picture).SetFace(f.Face), at)
	if f.Down {
		s.fill(at, kit.Paper.Wash(150), at.w/6)
	}
}

// backing is a figure's card. The active one is filled and has a heavy brass edge.
func (s *sheet) backing(f players.Figure, at box) {
	if f.Active {
		s.frame(at, kit.Picked.Color(), kit.Brass.Color(), 4)
	} else {
		s.frame(at, kit.Paper.Color(), sideTone(f).Wash(150), 1.2)
	}
}

func nameOf(f players.Figure) *kit.Text {
	if f.Down || f.Foe {
		return kit.Line(f.Name).Bold().Toned(sideTone(f))
	}
	return kit.Line(f.Name).Bold()
}

func stateOf(f players.Figure) *kit.Text { return kit.Line(f.State).Bold().Toned(kit.Warn) }

func (s *sheet) bar(p players.Pool, at box) {
	tone, own := measureTones[p.Of]
	if !own {
		tone = mapview.HealthTone(p.Share)
	}
	s.frame(at, kit.Page.Color(), tone.Wash(140), 1)
	s.put(&canvas.Rectangle{FillColor: tone.Wash(95), CornerRadius: min(8, at.h/5) * s.unit},
		box{at.x, at.y, at.w * p.Share, at.h})
	s.line(centre(kit.Line(p.Text).Bold()), at.inset(2, at.h*0.03))
}

// row is a figure in a low box: the portrait, and beside it the name over the bars.
func (s *sheet) row(f players.Figure, at box) {
	s.backing(f, at)
	margin := at.h * 0.1
	at = at.inset(margin, margin)
	s.portrait(f, at.cutLeft(min(at.h, at.w/4)).centred(min(at.h, at.w/3), min(at.h, at.w/3)))
	at.cutLeft(margin * 1.3)
	s.details(f, at, fyne.TextAlignLeading)
}

// details shares a box between the name, the bars and the state.
func (s *sheet) details(f players.Figure, at box, align fyne.TextAlign) {
	const name = 1.25 // lines
	lines := name + float32(len(f.Pools))
	// In a row, the state goes beside a lone bar, to leave the words as large.
	beside := align == fyne.TextAlignLeading && len(f.Pools) == 1
	if f.State != "" && !beside {
		lines++
	}
	line := at.h / lines
	if align == fyne.TextAlignCenter {
		line = at.h / (name + float32(len(f.Pools)) + 1)
	}
	s.line(nameOf(f).Aligned(align), at.cutTop(line*name))
	state := at
	if state.cutTop(line * float32(len(f.Pools))); beside && f.State != "" {
		state = at.cutRight(at.w * 0.5)
		state.cutLeft(line / 4)
	}
	for _, pool := range f.Pools {
		s.bar(pool, at.cutTop(line).inset(0, line*0.05))
	}
	if f.State != "" {
		s.line(stateOf(f).Aligned(align), state)
	}
}

// card is a figure in a tall box: the portrait over the name and the bars.
func (s *sheet) card(f players.Figure, at box) {
	s.backing(f, at)
	at = at.inset(at.w*0.06, at.w*0.06)
	s.details(f, at.cutBottom(at.h*(0.24+0.11*float32(len(f.Pools)))), fyne.TextAlignCenter)
	side := min(at.w, at.h*0.96)
	s.portrait(f, at.cutTop(side).centred(side, side))
}
