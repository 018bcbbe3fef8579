package multi

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// castPicker ticks who takes part. The order of ticking is the turn order.
type castPicker struct {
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

// candidateList lets go of the keys that close its dialog, which Fyne's list would swallow.
type candidateList struct{ widget.List }

// TypedKey implements fyne.Focusable.
func (l *candidateList) TypedKey(key *fyne.KeyEvent) {
	if kit.IsEnter(key) || key.Name == fyne.KeyEscape {
		kit.PassKey(l, key)
	} else {
		l.List.TypedKey(key)
	}
}

// newCastPicker offers the made characters that are not in the scenario already, and antagonists made on the spot.
func (s *Screen) newCastPicker(rules multi.Rules, in *multi.State) *castPicker {
	p := &castPicker{changed: func() {}}
	p.candidates = slices.DeleteFunc(s.allCharacters(), func(c multi.Character) bool {
		return c.Draft || c.Finished() || slices.ContainsFunc(in.Order, func(who int) bool { return in.Cast[who].Character == c.ID })
	})
	list := &candidateList{}
	list.ExtendBaseWidget(list)
	list.Length = func() int { return len(p.candidates) }
	list.CreateItem = func() fyne.CanvasObject {
		r := &candidateRow{check: kit.NewCheck("", false, nil), name: kit.Line("").Bold(), pools: kit.Line("").Sized(12).Toned(kit.Muted)}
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
		var taken []string
		for _, c := range p.candidates {
			taken = append(taken, c.Name)
		}
		for _, c := range in.Cast {
			taken = append(taken, c.Name)
		}
		s.askForAntagonists(rules, taken, func(made []multi.Character) {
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

func (p *castPicker) tick(i int, on bool) {
	if p.ticked = slices.DeleteFunc(p.ticked, func(other int) bool { return other == i }); on {
		p.ticked = append(p.ticked, i)
	}
	p.changed()
}

func (p *castPicker) cast() (cast []multi.Participant) {
	for _, i := range p.ticked {
		cast = append(cast, p.candidates[i].Participant())
	}
	return cast
}

// create asks how a scenario opens. It suggests the opener alone, or with no opener every player's character.
func (p *scenariosPage) create(opener record.ID) {
	s, rules := p.screen, p.screen.rules()
	picker, first := s.newCastPicker(rules, &multi.State{}), multi.Creator
	for i, c := range picker.candidates {
		if c.ID == opener {
			first = i
		}
		if c.ID == opener || opener == "" && !c.Antagonist {
			picker.tick(i, true)
		}
	}
	name := kit.NewEntry("The brawl at the docks", nil)
	hints := [...]string{
		"Fights, chases and feats.",
		"Tests and battles of wits. A win restores Spirit; a loss costs Brains and Spirit.",
		"Rare, and only the Creator's to set. Spirit may be rolled alone.",
	}
	hint := kit.Caption(hints[multi.Body])
	domain := kit.NewSegments(multi.Stats(), multi.Stat.String, multi.Body, func(stat multi.Stat) { hint.Set(hints[stat]) }).InLine()
	openedBy := kit.NewSelect(nil, func(i int) string {
		if i == multi.Creator {
			return "The Creator"
		}
		return picker.candidates[i].Title()
	}, first, func(i int) { first = i })
	picker.changed = func() {
		if !slices.Contains(picker.ticked, first) {
			first = multi.Creator
		}
		openedBy.SetValues(append([]int{multi.Creator}, picker.ticked...), first)
	}
	picker.changed()
	head := kit.Column(kit.Field("Name", name), kit.Row(kit.Field("Kind", domain), kit.Stretch(kit.Field("Opened by", openedBy))), hint)
	s.host.Open(&kit.Dialog{
		Title: "Open a scenario", Confirm: "Begin", Width: 580, Height: 580, Focus: name,
		Content: kit.Border(kit.InsetXY(0, kit.Tight, head), nil, nil, nil, picker.view),
		OnConfirm: func() error {
			o := multi.Opening{Domain: domain.Value(), Cast: picker.cast(), Opener: multi.Creator, Seed: s.host.Seed()}
			if first != multi.Creator {
				o.Opener = slices.Index(picker.ticked, first)
			}
			id, err := s.deps.Begin(name.Text, rules, o)
			if err == nil {
				s.open(scenariosTab, id)
			}
			return err
		},
	})
}

func (st *stage) join() {
	picker := st.page.screen.newCastPicker(st.game.State().Rules, st.game.State())
	st.host.Open(&kit.Dialog{
		Title: "Add participants", Confirm: "Add", Width: 580, Height: 460, Content: picker.view,
		OnConfirm: func() error { return st.try(multi.Command{Verb: multi.Join, Joiners: picker.cast()}) },
	})
}
