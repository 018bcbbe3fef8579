package multi

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// buildBoostCard shows the chance that each number of points would buy, for the side that is choosing.
func (f *actionForm) buildBoostCard() fyne.CanvasObject {
	side := form.Segments(f.View, []multi.Side{multi.Acting, multi.Resisting},
		func(s multi.Side) string { return [...]string{"To succeed", "To resist"}[s] },
		func() multi.Side { return f.Value().Choosing },
		func(s multi.Side) { f.Edit(func(p *multi.Plan) { p.Choosing = s }) }).InLine()
	chart := newBoostChart(func(o multi.Option) {
		f.editEffort(func(e *multi.Effort) { e.Dice, e.Boost = o.Effort.Dice, o.Effort.Boost })
	})
	f.Watch(func() {
		s, p := f.state(), f.Value()
		kit.ShowIf(side, p.Against == multi.Resistance)
		var chosen *multi.Option
		if odds, ok := s.Odds(p.Action, p.Choosing); ok {
			chosen = &multi.Option{Cost: s.Cost(p.Action, p.Choosing), Odds: odds}
		}
		chart.set(s.BoostOptions(p.Action, p.Choosing), chosen)
	})
	goals := kit.Spaced(kit.Tight)
	for _, percent := range multi.Goals() {
		goals.Add(f.buildGoal(chart, percent))
	}
	cheapest := kit.Field("The cheapest way to", goals, kit.Caption("Click one, or a mark on the chart, to choose it."))
	head := kit.Row(kit.Stretch(kit.Heading("What is a point worth?")), side)
	body := kit.Shares([]float32{0.6, 0.4}, chart, cheapest)
	return kit.Framed(kit.Hairline, kit.InsetXY(10, 6, kit.Border(head, nil, nil, nil, body)))
}

func (f *actionForm) buildGoal(chart *boostChart, percent int) fyne.CanvasObject {
	price, how := kit.Line("").Bold().Sized(13), kit.Caption("")
	f.Watch(func() {
		if best, ok := chart.options.Cheapest(percent); ok {
			price.Set(fmt.Sprintf("%s for %v", wording.Count(best.Cost.Total(), "point", "points"), best.Odds))
			how.Set(fmt.Sprintf("%dd6, paying %v", best.Effort.Dice.Count(), best.Cost))
		} else if _, known := f.state().Odds(f.Value().Action, multi.Acting); known {
			price.Set("Out of reach")
			how.Set("The pools hold too little")
		} else {
			price.Set("Not yet known")
			how.Set("Choose the action first")
		}
	})
	goal := kit.Word(fmt.Sprintf("%d%%", percent)).Sized(18).Bold().Toned(kit.Accent)
	row := kit.InsetXY(kit.Gap, 4, kit.Row(goal, kit.Stretch(kit.Spaced(0, price, how))))
	return kit.NewChoice(kit.CardLook, row, func() {
		if best, ok := chart.options.Cheapest(percent); ok {
			chart.picked(best)
		}
	})
}
