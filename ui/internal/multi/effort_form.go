package multi

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// effort is the fields of one side's dice and boosts. Changing them turns the chart to that side.
func (f *actionForm) effort(side multi.Side) form.Fields[multi.Effort] {
	return form.Part(f.Also(func(p *multi.Plan) { p.Choosing = side }), func(p *multi.Plan) *multi.Effort {
		_, e := p.Of(side)
		return e
	})
}

func (f *actionForm) participant(side multi.Side) *multi.Participant {
	who, _ := f.Value().Of(side)
	return &f.state().Cast[who]
}

func (f *actionForm) buildEffort(side multi.Side) fyne.CanvasObject {
	e, column := f.effort(side), kit.Spaced(2)
	cost := func() multi.Points { return f.state().Cost(f.Value().Action, side) }
	for _, s := range multi.Stats() {
		rolled := e.Check(s.String(), func() bool { return e.Value().Dice.Has(s) },
			func(on bool) { e.Edit(func(e *multi.Effort) { e.SetDie(s, on) }) })
		boost := e.NumberVia(0, multi.MaxFigure,
			func(e *multi.Effort) int { return e.Boost[s] }, func(e *multi.Effort, n int) { e.SetBoost(s, n) })
		left := kit.Line("").Sized(12)
		e.Watch(func() { left.SetToned(pointsLeft(f.participant(side).Pool[s] - cost()[s])) })
		column.Add(kit.Row(kit.AtLeast(88, 0, rolled), kit.Stretch(left), kit.Label("Boost"), boost))
	}
	modifier := e.Number(-multi.MaxFigure, multi.MaxFigure, func(e *multi.Effort) *int { return &e.Modifier })
	f.realDice[side] = f.Words("Real dice", 1, func(p *multi.Plan) *string { return &p.Typed[side] })
	f.realDice[side].Scratch = true
	column.Add(kit.Row(kit.Stretch(f.realDice[side]), kit.Label("Modifier"), modifier))
	costs := e.Text(kit.Body("").Sized(13).Bold(), func() string { return fmt.Sprint("Costs ", cost()) })
	return kit.Spaced(kit.Tight, column, f.buildPerks(side), costs)
}

func pointsLeft(n int) (string, kit.Tone) {
	switch {
	case n < 0:
		return fmt.Sprintf("%d short", -n), kit.Bad
	case n == 0:
		return "none left", kit.Warn
	}
	return fmt.Sprintf("%d left", n), kit.Muted
}

// buildPerks has a tick box for each piece of Gear and each Group that would add to the roll.
func (f *actionForm) buildPerks(side multi.Side) fyne.CanvasObject {
	key := func() string { return fmt.Sprint(f.participant(side).Perks) }
	return form.Section(f.View, kit.Flow(), key, func(v *form.View) (checks []fyne.CanvasObject) {
		e := f.effort(side).In(v)
		for i, perk := range f.participant(side).Perks {
			used := e.Check(fmt.Sprintf("%.22s %+d", perk.Title(), perk.Bonus),
				func() bool { return !slices.Contains(e.Value().Without, i) },
				func(on bool) { e.Edit(func(e *multi.Effort) { e.UsePerk(i, on) }) })
			checks = append(checks, e.ShownIf(func(e *multi.Effort) bool { return e.Dice.Has(perk.Stat) }, used))
		}
		return checks
	})
}
