package multi

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// effortForm chooses one side's dice and boosts.
type effortForm struct {
	composer *composer
	side     multi.Side
	view     fyne.CanvasObject

	dice     [3]*kit.Check
	left     [3]*kit.Text
	boosts   [3]*kit.Stepper
	perks    *fyne.Container
	listed   []multi.Perk
	modifier *kit.Stepper
	faces    *kit.Entry
	cost     *kit.Text
}

func newEffortForm(c *composer, side multi.Side) *effortForm {
	f := &effortForm{composer: c, side: side, perks: kit.Flow(), cost: kit.Body("").Sized(13).Bold()}
	column := kit.Spaced(2)
	for _, s := range multi.Stats() {
		f.dice[s] = kit.NewCheck(s.String(), false, func(on bool) { f.edit(func(p *plan, _ *multi.Effort) { p.setDie(side, s, on) }) })
		f.boosts[s] = kit.NewStepper(0, 0, multi.MaxFigure, func(n int) { f.edit(func(p *plan, _ *multi.Effort) { p.setBoost(side, s, n) }) })
		f.left[s] = kit.Line("").Sized(12).Toned(kit.Muted)
		column.Add(kit.Row(kit.AtLeast(88, 0, f.dice[s]), kit.Stretch(f.left[s]), kit.Label("Boost"), f.boosts[s]))
	}
	f.modifier = kit.NewStepper(0, -multi.MaxFigure, multi.MaxFigure, func(n int) { f.edit(func(_ *plan, e *multi.Effort) { e.Modifier = n }) })
	f.faces = kit.NewEntry("Real dice", func(text string) { c.edit(func(p *plan) { p.faces[side] = text }) })
	f.faces.Scratch = true
	column.Add(kit.Row(kit.Stretch(f.faces), kit.Label("Modifier"), f.modifier))
	f.view = kit.Spaced(kit.Tight, column, f.perks, f.cost)
	return f
}

// edit also turns the chart to this side, whose player is the one choosing.
func (f *effortForm) edit(change func(*plan, *multi.Effort)) {
	f.composer.edit(func(p *plan) {
		_, e := p.Of(f.side)
		change(p, e)
		p.charted = f.side
	})
}

func (f *effortForm) refresh() {
	p := f.composer.plan
	who, e := p.Of(f.side)
	c, cost := &p.state.Cast[who], p.state.Cost(p.Action, f.side)
	for _, s := range multi.Stats() {
		f.dice[s].Set(e.Dice.Has(s))
		f.boosts[s].Set(e.Boost[s])
		switch left := c.Pool[s] - cost[s]; {
		case left < 0:
			f.left[s].SetToned(fmt.Sprintf("%d short", -left), kit.Bad)
		case left == 0:
			f.left[s].SetToned("none left", kit.Warn)
		default:
			f.left[s].SetToned(fmt.Sprintf("%d left", left), kit.Muted)
		}
	}
	f.modifier.Set(e.Modifier)
	f.faces.Set(p.faces[f.side])
	f.cost.Set(fmt.Sprintf("Costs %v", cost))
	f.listPerks(c.Perks)
	for i, o := range f.perks.Objects {
		o.(*kit.Check).Set(!slices.Contains(e.Without, i))
		kit.ShowIf(o, e.Dice.Has(c.Perks[i].Stat))
	}
}

func (f *effortForm) listPerks(perks []multi.Perk) {
	if slices.Equal(perks, f.listed) {
		return
	}
	f.listed = perks
	var checks []fyne.CanvasObject
	for i, perk := range perks {
		checks = append(checks, kit.NewCheck(fmt.Sprintf("%.22s %+d", perk.Title(), perk.Bonus), true, func(on bool) {
			f.edit(func(_ *plan, e *multi.Effort) {
				if e.Without = slices.DeleteFunc(slices.Clone(e.Without), func(other int) bool { return other == i }); !on {
					e.Without = append(e.Without, i)
				}
			})
		}))
	}
	kit.Replace(f.perks, checks...)
}
