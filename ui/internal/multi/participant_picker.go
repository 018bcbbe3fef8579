package multi

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// participantPicker ticks who takes part. The order of ticking is the turn order.
type participantPicker struct {
	view       fyne.CanvasObject
	candidates []multi.Character
	ticked     []int
	changed    func()
}

type candidateRow struct {
	kit.Composite
	check       *kit.Check
	name, pools *kit.Text
}

// Tapped lets the whole row tick its box.
func (r *candidateRow) Tapped(*fyne.PointEvent) { r.check.SetChecked(!r.check.Checked) }

// candidateList passes on the keys that close its dialog, which Fyne's list would swallow.
type candidateList struct{ widget.List }

// TypedKey implements fyne.Focusable.
func (l *candidateList) TypedKey(key *fyne.KeyEvent) {
	if kit.IsEnter(key) || key.Name == fyne.KeyEscape {
		kit.PassKey(l, key)
	} else {
		l.List.TypedKey(key)
	}
}

// newParticipantPicker offers the characters that could join a scenario, and antagonists made on the spot.
func (s *Screen) newParticipantPicker(in *multi.State) *participantPicker {
	p := &participantPicker{candidates: in.Candidates(s.allCharacters()), changed: func() {}}
	list := &candidateList{}
	list.ExtendBaseWidget(list)
	list.Length = func() int { return len(p.candidates) }
	list.CreateItem = func() fyne.CanvasObject {
		r := &candidateRow{check: kit.NewCheck("", false, nil), name: kit.Line("").Bold()}
		r.pools = kit.Line("").Sized(12).Toned(kit.Muted)
		r.Compose(r, kit.Row(r.check, kit.Stretch(r.name), kit.Stretch(r.pools)))
		return r
	}
	list.UpdateItem = func(i int, o fyne.CanvasObject) {
		r, c := o.(*candidateRow), &p.candidates[i]
		r.name.Set(c.Title())
		r.pools.Set(c.Levels())
		r.check.Set(slices.Contains(p.ticked, i))
		r.check.OnChanged = func(on bool) { p.tick(i, on) }
	}
	list.OnSelected = func(i int) { // by the space bar, since a row takes its own clicks
		p.tick(i, !slices.Contains(p.ticked, i))
		list.Unselect(i)
		list.RefreshItem(i)
	}
	list.HideSeparators = true
	quick := kit.NewButton("Quick antagonists…", theme.ContentAddIcon(), func() {
		taken := names(p.candidates)
		for _, c := range in.Cast {
			taken = append(taken, c.Name)
		}
		s.askForAntagonists(in.Rules, taken, func(made []multi.Character) {
			for _, c := range made {
				p.candidates = append(p.candidates, c)
				p.tick(len(p.candidates)-1, true)
			}
			list.Refresh()
			list.ScrollToBottom()
		})
	})
	hint := "Those made here exist only in this scenario."
	if len(p.candidates) == 0 {
		hint = "The library has nobody to add. " + hint
	}
	foot := kit.Row(quick, kit.Stretch(kit.Caption(hint)))
	p.view = kit.Border(kit.Label("Who takes part"), foot, nil, nil, kit.Framed(kit.Hairline, kit.Inset(2, list)))
	return p
}

func (p *participantPicker) tick(i int, on bool) {
	if p.ticked = slices.DeleteFunc(p.ticked, func(other int) bool { return other == i }); on {
		p.ticked = append(p.ticked, i)
	}
	p.changed()
}

func (p *participantPicker) participants() (cast []multi.Participant) {
	for _, i := range p.ticked {
		cast = append(cast, p.candidates[i].Participant())
	}
	return cast
}
