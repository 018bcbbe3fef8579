package multi

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// roster is the turn order, and the Creator's overrides for whoever is selected in it.
type roster struct {
	stage    *stage
	view     fyne.CanvasObject
	list     *kit.List
	buttons  []*kit.Button
	selected int
	up       int
}

type rosterRow struct {
	kit.Composite
	name, status *kit.Text
	bars         poolBars
}

func newRoster(st *stage) *roster {
	r := &roster{stage: st}
	r.list = kit.NewList(true, func() int { return len(r.order()) }, nil, func(i int) { r.selected = r.order()[i] })
	r.list.CreateItem = func() fyne.CanvasObject {
		row := &rosterRow{name: kit.Line("").Bold(), status: kit.Word("").Sized(11).Bold(), bars: newPoolBars()}
		row.Compose(row, kit.InsetXY(kit.Gap, 4, kit.Spaced(2, kit.Row(kit.Stretch(row.name), row.status), row.bars.column())))
		return row
	}
	r.list.UpdateItem = func(i int, o fyne.CanvasObject) {
		if i < len(r.order()) {
			o.(*rosterRow).set(st.game.State(), r.order()[i])
		}
	}
	r.buttons = []*kit.Button{
		kit.NewButton("", theme.MoveUpIcon(), func() { r.move(-1) }).Quiet(),
		kit.NewButton("", theme.MoveDownIcon(), func() { r.move(1) }).Quiet(),
		kit.NewButton("Override…", nil, r.adjust),
	}
	foot := kit.Flow(r.buttons[0], r.buttons[1], r.buttons[2])
	r.view = kit.Border(kit.InsetXY(kit.Gap, 4, kit.Label("Turn order")), kit.Inset(kit.Gap, foot), nil, nil, r.list)
	return r
}

func (r *roster) order() []int {
	if r.stage.game == nil {
		return nil
	}
	return r.stage.game.State().Order
}

func (row *rosterRow) set(s *multi.State, who int) {
	c := &s.Cast[who]
	row.name.Set(c.Name)
	row.bars.set(c.Pools)
	switch up, _ := s.Up(); {
	case c.Finished():
		row.status.SetToned("Finished", kit.Bad)
	case !c.CanAct():
		row.status.SetToned("Cannot act", kit.Bad)
	case up == who && !s.Ended:
		row.status.SetToned("UP NOW", kit.Accent)
	case c.Forfeits && !s.Ended:
		row.status.SetToned("Loses a turn", kit.Warn)
	default:
		row.status.Set("")
	}
	row.Refresh()
}

// refresh moves the selection along with the turn.
func (r *roster) refresh() {
	s := r.stage.game.State()
	if up, _ := s.Up(); up != r.up || !s.Present(r.selected) {
		r.up, r.selected = up, up
	}
	r.list.Set(slices.Index(s.Order, r.selected))
	r.list.Refresh()
	for _, b := range r.buttons {
		kit.Enable(b, !s.Ended)
	}
}

func (r *roster) move(by int) {
	if to := slices.Index(r.order(), r.selected) + by; to >= 0 && to < len(r.order()) {
		r.stage.do(multi.Command{Verb: multi.Move, Who: r.selected, N: to})
	}
}

// adjust opens the overrides. Each is logged and can be undone.
func (r *roster) adjust() {
	st, who := r.stage, r.selected
	c := st.game.State().Cast[who]
	var (
		dialog *kit.Dialog
		pools  [3]*kit.Stepper
	)
	grid := perStat(0, func(s multi.Stat) fyne.CanvasObject {
		pools[s] = kit.NewStepper(c.Pool[s], 0, c.Max[s], nil)
		return kit.Callout(tones[s], kit.Row(kit.Stretch(kit.Heading(s.String()).Toned(tones[s])), kit.Word(fmt.Sprintf("of %d", c.Max[s])).Sized(12)), pools[s])
	})
	experience := kit.NewStepper(c.Experience, 0, multi.MaxFigure, nil)
	forfeits := kit.NewCheck("Loses the next turn", c.Forfeits, nil)
	apply := func() error {
		var commands []multi.Command
		for _, s := range multi.Stats() {
			if n := pools[s].Value(); n != c.Pool[s] {
				commands = append(commands, multi.Command{Verb: multi.SetPool, Who: who, Stat: s, N: n})
			}
		}
		if n := experience.Value(); n != c.Experience {
			commands = append(commands, multi.Command{Verb: multi.SetExperience, Who: who, N: n})
		}
		if forfeits.Checked != c.Forfeits {
			commands = append(commands, multi.Command{Verb: multi.ToggleForfeit, Who: who})
		}
		for _, command := range commands {
			if err := st.try(command); err != nil {
				return err
			}
			c = st.game.State().Cast[who]
		}
		return nil
	}
	and := func(verb multi.Verb) func() {
		return func() {
			dialog.OnConfirm = func() error {
				if err := apply(); err != nil {
					return err
				}
				return st.try(multi.Command{Verb: verb, Who: who})
			}
			dialog.Submit()
			dialog.OnConfirm = apply
		}
	}
	dialog = st.host.Open(&kit.Dialog{
		Title: "Override " + c.Name, Confirm: "Apply", Width: 560, Focus: pools[multi.Body].Entry, OnConfirm: apply,
		Content: kit.Column(grid, kit.Grid(3, 0, kit.Field("Experience earned here", experience), kit.Field("Turn", forfeits))),
		Extra:   []fyne.CanvasObject{kit.NewButton("Give the turn", nil, and(multi.GiveTurn)), kit.NewButton("Leave the scenario", nil, and(multi.Leave))},
	})
}
