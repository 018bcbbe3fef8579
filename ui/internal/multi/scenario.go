package multi

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// scenarioView is where a scenario is played: the turn order, the next action, and the log.
type scenarioView struct {
	form.View
	page    *scenariosPage
	host    *kit.Host
	game    *multi.Session
	content fyne.CanvasObject

	order  *turnOrder
	action *actionForm
}

func newScenarioView(p *scenariosPage, game *multi.Session) *scenarioView {
	v := &scenarioView{page: p, host: p.screen.host, game: game}
	v.order, v.action = newTurnOrder(v), newActionForm(v)
	v.Watch(v.host.Players.Follow)
	title := v.Text(kit.Title("").Sized(22), func() string { return v.game.Scenario.Title() })
	status := v.Text(kit.Word("").Bold().Toned(kit.Brass), func() string {
		return fmt.Sprintf("%v scenario · round %d", v.game.State().Domain, v.game.State().Round)
	})
	undo := kit.NewButton("Undo", theme.ContentUndoIcon(), v.undo).Quiet()
	redo := kit.NewButton("Redo", theme.ContentRedoIcon(), v.redo).Quiet()
	back := kit.NewButton("All scenarios", theme.NavigateBackIcon(), p.showList).Quiet()
	head := kit.Row(back, kit.Stretch(title), status,
		v.Enabled(undo, func() bool { return v.game.CanUndo() }),
		v.Enabled(redo, func() bool { return v.game.CanRedo() }),
		v.Enabled(kit.NewButton("Add…", theme.ContentAddIcon(), v.join), v.playing),
		v.Enabled(kit.NewButton("End scenario…", nil, v.askToEnd), v.playing),
		kit.MenuButton("", theme.MoreVerticalIcon(), v.menu))
	columns := kit.Shares([]float32{0.17, 0.6, 0.23},
		kit.Border(nil, nil, nil, widget.NewSeparator(), v.order.view),
		v.buildMiddle(),
		kit.Border(nil, nil, widget.NewSeparator(), nil, v.buildLog()))
	v.content = kit.Border(kit.Spaced(0, kit.InsetXY(kit.Gap, 2, head), widget.NewSeparator()), nil, nil, nil, columns)
	return v
}

func (v *scenarioView) playing() bool { return !v.game.State().Ended }

// buildMiddle shows the next action, or the results once the scenario has ended.
func (v *scenarioView) buildMiddle() fyne.CanvasObject {
	middle := container.NewStack()
	v.Watch(func() {
		if v.playing() {
			v.action.Update()
			showOnly(middle, v.action.view)
			return
		}
		v.host.Window.Canvas().Unfocus()
		head := kit.Row(kit.Stretch(kit.Title("The scenario is over").Fitted(kit.Wrapped)),
			kit.NewButton("Reopen it", theme.ContentUndoIcon(), v.undo), v.page.newButton())
		kit.Replace(middle, kit.Scrolling(head, kit.Results(v.game), v.page.outcomes(v.game.State())))
	})
	return middle
}

// showOnly fills a stack with one object, and reports whether it had to.
func showOnly(stack *fyne.Container, o fyne.CanvasObject) bool {
	changed := len(stack.Objects) == 0 || stack.Objects[0] != o
	if changed {
		kit.Replace(stack, o)
	}
	return changed
}

func (v *scenarioView) menu() []*fyne.MenuItem {
	note := fyne.NewMenuItem("Write a note in the log…", func() {
		v.host.Ask("A note for the log", "", "", "Write it", func(text string) error {
			return v.try(multi.Command{Verb: multi.Note, Text: text})
		})
	})
	note.Disabled = !v.playing()
	rename := fyne.NewMenuItem("Rename…", func() {
		v.host.Ask("Rename the scenario", "", v.game.Scenario.Name, "Rename", func(name string) error {
			defer v.Update()
			return v.game.Rename(name)
		})
	})
	return []*fyne.MenuItem{note, rename, fyne.NewMenuItem("Export the log…", v.exportLog)}
}

func (v *scenarioView) exportLog() {
	v.page.screen.deps.ExportLog(v.game.Scenario.Title(), v.game.Transcript())
}

// try plays a command, and leaves its error for the caller to show.
func (v *scenarioView) try(c multi.Command) error {
	defer v.Update()
	return v.game.Play(c)
}

func (v *scenarioView) do(c multi.Command) { v.report(v.try(c)) }
func (v *scenarioView) pass()              { v.do(multi.Command{Verb: multi.Pass}) }
func (v *scenarioView) undo()              { v.stepped(v.game.Undo()) }
func (v *scenarioView) redo()              { v.stepped(v.game.Redo()) }

func (v *scenarioView) stepped(leftAlone []string, err error) {
	v.Update()
	if leftAlone != nil {
		v.host.Toast(kit.LeftAlone(leftAlone))
	}
	v.report(err)
}

// report shows an error. If another window has played on, it catches up with that.
func (v *scenarioView) report(err error) {
	if v.host.Fail(err) && errors.Is(err, record.ErrConflict) {
		v.page.show("")
	}
}

func (v *scenarioView) join() {
	picker := v.page.screen.newParticipantPicker(v.game.State())
	v.host.Open(&kit.Dialog{
		Title: "Add participants", Confirm: "Add", Width: 580, Height: 460, Content: picker.view,
		OnConfirm: func() error { return v.try(multi.Command{Verb: multi.Join, Joiners: picker.participants()}) },
	})
}

func (v *scenarioView) askToEnd() {
	v.host.Open(&kit.Dialog{
		Title: "End the scenario", Confirm: "End and save the results", Width: 720,
		Content: kit.Results(v.game),
		OnConfirm: func() error {
			defer v.Update()
			return v.game.SaveResults()
		},
	})
}
