package multi

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// worthCard answers "what is a point worth?" for the side that is choosing.
type worthCard struct {
	composer *composer
	view     fyne.CanvasObject
	side     *kit.Segments[multi.Side]
	curve    *curve
	goals    []goal
	worth    multi.Worth
}

type goal struct {
	percent    int
	price, how *kit.Text
}

func newWorthCard(c *composer) *worthCard {
	w := &worthCard{composer: c}
	w.side = kit.NewSegments([]multi.Side{multi.Acting, multi.Resisting},
		func(s multi.Side) string { return [...]string{"To succeed", "To resist"}[s] }, multi.Acting,
		func(s multi.Side) { c.edit(func(p *plan) { p.charted = s }) }).InLine()
	w.curve = newCurve(w.adopt)
	goals := kit.Spaced(kit.Tight)
	for _, percent := range multi.Goals() {
		g := goal{percent, kit.Line("").Bold().Sized(13), kit.Caption("")}
		w.goals = append(w.goals, g)
		row := kit.Row(kit.Word(fmt.Sprintf("%d%%", percent)).Sized(18).Bold().Toned(kit.Accent), kit.Stretch(kit.Spaced(0, g.price, g.how)))
		goals.Add(kit.NewChoice(kit.CardLook, kit.InsetXY(kit.Gap, 4, row), func() {
			if best, ok := w.worth.Cheapest(percent); ok {
				w.adopt(best)
			}
		}))
	}
	w.view = kit.Framed(kit.Hairline, kit.InsetXY(10, 6, kit.Border(
		kit.Row(kit.Stretch(kit.Heading("What is a point worth?")), w.side), nil, nil, nil,
		kit.Shares([]float32{0.6, 0.4}, w.curve,
			kit.Field("The cheapest way to", goals, kit.Caption("Click one, or a mark on the chart, to choose it."))))))
	return w
}

func (w *worthCard) adopt(o multi.Option) { w.composer.edit(func(p *plan) { p.adopt(o) }) }

func (w *worthCard) refresh() {
	p := w.composer.plan
	w.side.Set(p.charted)
	kit.ShowIf(w.side, p.Against == multi.Resistance)
	w.worth = p.state.Worth(p.Action, p.charted)
	var chosen *multi.Option
	if odds, ok := p.state.Odds(p.Action, p.charted); ok {
		chosen = &multi.Option{Cost: p.state.Cost(p.Action, p.charted), Odds: odds}
	}
	w.curve.set(w.worth, chosen)
	for _, g := range w.goals {
		best, ok := w.worth.Cheapest(g.percent)
		switch {
		case ok:
			g.price.Set(fmt.Sprintf("%s for %v", wording.Count(best.Cost.Total(), "point", "points"), best.Odds))
			g.how.Set(fmt.Sprintf("%dd6, paying %v", best.Effort.Dice.Count(), best.Cost))
		case chosen == nil:
			g.price.Set("Not yet known")
			g.how.Set("Choose the action first")
		default:
			g.price.Set("Out of reach")
			g.how.Set("The pools hold too little")
		}
	}
}
