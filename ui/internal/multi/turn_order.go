package multi

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// turnOrder lists the participants, with the Creator's overrides for whoever is selected.
type turnOrder struct {
	scenario     *scenarioView
	view         fyne.CanvasObject
	selected, up int
}

type turnOrderRow struct {
	kit.Composite
	name, status *kit.Text
	bars         poolBars
}

func newTurnOrder(v *scenarioView) *turnOrder {
	t := &turnOrder{scenario: v}
	list := kit.NewList(true, func() int { return len(t.order()) }, nil, func(i int) { t.selected = t.order()[i] })
	list.CreateItem = func() fyne.CanvasObject {
		row := &turnOrderRow{name: kit.Line("").Bold(), status: kit.Word("").Sized(11).Bold(), bars: newPoolBars()}
		head := kit.Row(kit.Stretch(row.name), row.status)
		row.Compose(row, kit.InsetXY(kit.Gap, 4, kit.Spaced(2, head, row.bars.column())))
		return row
	}
	list.UpdateItem = func(i int, o fyne.CanvasObject) {
		if i < len(t.order()) {
			o.(*turnOrderRow).set(v.game.State(), t.order()[i])
		}
	}
	v.Watch(func() {
		// The selection moves along with the turn.
		if up, _ := v.game.State().Up(); up != t.up || !v.game.State().Present(t.selected) {
			t.up, t.selected = up, up
		}
		list.Set(slices.Index(t.order(), t.selected))
		list.Refresh()
	})
	foot := kit.Flow(
		v.Enabled(kit.NewButton("", theme.MoveUpIcon(), func() { t.move(-1) }).Quiet(), v.playing),
		v.Enabled(kit.NewButton("", theme.MoveDownIcon(), func() { t.move(1) }).Quiet(), v.playing),
		v.Enabled(kit.NewButton("Override…", nil, t.override), v.playing))
	t.view = kit.Border(kit.InsetXY(kit.Gap, 4, kit.Label("Turn order")), kit.Inset(kit.Gap, foot), nil, nil, list)
	return t
}

func (t *turnOrder) order() []int { return t.scenario.game.State().Order }

func (row *turnOrderRow) set(s *multi.State, who int) {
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

func (t *turnOrder) move(by int) {
	if to := slices.Index(t.order(), t.selected) + by; to >= 0 && to < len(t.order()) {
		t.scenario.do(multi.Command{Verb: multi.Move, Who: t.selected, N: to})
	}
}

// override asks what to change about the selected participant. Each change is logged and can be undone.
func (t *turnOrder) override() {
	v, who := t.scenario, t.selected
	c := v.game.State().Cast[who]
	var pools poolSteppers
	grid := perStat(0, func(s multi.Stat) fyne.CanvasObject {
		pools[s] = kit.NewStepper(c.Pool[s], 0, c.Max[s], nil)
		return statCallout(s, kit.Word(fmt.Sprintf("of %d", c.Max[s])).Sized(12), pools[s])
	})
	experience := kit.NewStepper(c.Experience, 0, multi.MaxFigure, nil)
	forfeits := kit.NewCheck("Loses the next turn", c.Forfeits, nil)
	var then multi.Verb // what follows the changes, if another button than Apply was pressed
	dialog := &kit.Dialog{
		Title: "Override " + c.Name, Confirm: "Apply", Width: 560, Focus: pools[multi.Body].Entry,
		Content: kit.Column(grid,
			kit.Grid(3, 0, kit.Field("Experience earned here", experience), kit.Field("Turn", forfeits))),
		OnConfirm: func() error {
			defer v.Update()
			err := v.game.Override(who, pools.points(), experience.Value(), forfeits.Checked)
			if err != nil || then == "" {
				return err
			}
			return v.game.Play(multi.Command{Verb: then, Who: who})
		},
	}
	addButton := func(label string, verb multi.Verb) {
		dialog.Extra = append(dialog.Extra, kit.NewButton(label, nil, func() {
			then = verb
			dialog.Submit()
			then = ""
		}))
	}
	addButton("Give the turn", multi.GiveTurn)
	addButton("Leave the scenario", multi.Leave)
	v.host.Open(dialog)
}
