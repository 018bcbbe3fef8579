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
)

// stage is where a scenario is played: the turn order, the next action, and the log.
type stage struct {
	page *scenariosPage
	host *kit.Host
	game *multi.Session
	view fyne.CanvasObject

	title, status           *kit.Text
	undoButton, redoButton  *kit.Button
	joinButton, endButton   *kit.Button
	roster                  *roster
	composer                *composer
	middle, lastRoll, story *fyne.Container
	log                     *kit.Log
}

func newStage(p *scenariosPage) *stage {
	st := &stage{page: p, host: p.screen.host, title: kit.Title("").Sized(22), status: kit.Word("").Bold().Toned(kit.Brass),
		middle: container.NewStack(), lastRoll: kit.Column(), log: kit.NewLog()}
	st.roster, st.composer = newRoster(st), newComposer(st)
	st.undoButton = kit.NewButton("Undo", theme.ContentUndoIcon(), st.undo).Quiet()
	st.redoButton = kit.NewButton("Redo", theme.ContentRedoIcon(), st.redo).Quiet()
	st.joinButton = kit.NewButton("Add…", theme.ContentAddIcon(), st.join)
	st.endButton = kit.NewButton("End scenario…", nil, st.askToEnd)
	head := kit.Row(kit.NewButton("All scenarios", theme.NavigateBackIcon(), p.leaveStage).Quiet(), kit.Stretch(st.title), st.status,
		st.undoButton, st.redoButton, st.joinButton, st.endButton, kit.MenuButton("", theme.MoreVerticalIcon(), st.menu))
	st.story = kit.Border(kit.InsetXY(kit.Gap, 4, kit.Column(kit.Label("Log"), st.lastRoll)), nil, nil, nil, st.log)
	st.view = kit.Border(kit.Spaced(0, kit.InsetXY(kit.Gap, 2, head), widget.NewSeparator()), nil, nil, nil,
		kit.Shares([]float32{0.17, 0.6, 0.23},
			kit.Border(nil, nil, nil, widget.NewSeparator(), st.roster.view),
			st.middle,
			kit.Border(nil, nil, widget.NewSeparator(), nil, st.story)))
	return st
}

func (st *stage) menu() []*fyne.MenuItem {
	note := fyne.NewMenuItem("Write a note in the log…", func() {
		st.host.Ask("A note for the log", "", "", "Write it", func(text string) error { return st.try(multi.Command{Verb: multi.Note, Text: text}) })
	})
	note.Disabled = st.game.State().Ended
	return []*fyne.MenuItem{note,
		fyne.NewMenuItem("Rename…", func() {
			st.host.Ask("Rename the scenario", "", st.game.Scenario.Name, "Rename", func(name string) error {
				defer st.refresh()
				return st.game.Rename(name)
			})
		}),
		fyne.NewMenuItem("Export the log…", st.exportLog)}
}

func (st *stage) exportLog() {
	st.page.screen.deps.ExportLog(st.game.Scenario.Title(), st.game.Transcript())
}

// play shows a game. One that is only read again keeps the action being planned.
func (st *stage) play(g *multi.Session) {
	if st.game == nil || st.game.Scenario.ID != g.Scenario.ID {
		st.composer.plan, st.roster.selected = newPlan(g.State()), g.State().Turn
	}
	st.game = g
	st.refresh()
}

// try plays a command, and leaves its error for the caller to show.
func (st *stage) try(c multi.Command) error {
	if err := st.game.Play(c); err != nil {
		return err
	}
	if c.Verb == multi.Act {
		st.composer.plan.played(st.game.State(), c.Action)
	}
	st.refresh()
	return nil
}

func (st *stage) do(c multi.Command) { st.report(st.try(c)) }
func (st *stage) pass()              { st.do(multi.Command{Verb: multi.Pass}) }

// report shows an error. If another window has played on, it catches up with that.
func (st *stage) report(err error) {
	if st.host.Fail(err) && errors.Is(err, record.ErrConflict) {
		st.page.show("")
	}
}

// undo puts an action that is taken back on the table again, ready to be corrected.
func (st *stage) undo() {
	undone := st.game.Step().Command
	left, err := st.game.Undo()
	if err == nil && undone.Verb == multi.Act {
		st.composer.plan.restore(st.game.State(), undone.Action)
	}
	st.refresh()
	if left != nil {
		st.host.Toast(kit.LeftAlone(left))
	}
	st.report(err)
}

func (st *stage) redo() {
	left, err := st.game.Redo()
	st.refresh()
	if left != nil {
		st.host.Toast(kit.LeftAlone(left))
	}
	st.report(err)
}

func (st *stage) askToEnd() {
	st.host.Open(&kit.Dialog{
		Title: "End the scenario", Confirm: "End and save the results", Width: 720,
		Content: kit.Results(st.game),
		OnConfirm: func() error {
			defer st.refresh()
			return st.game.SaveResults()
		},
	})
}

func (st *stage) refresh() {
	s := st.game.State()
	st.title.Set(st.game.Scenario.Title())
	st.status.Set(fmt.Sprintf("%v scenario · round %d", s.Domain, s.Round))
	kit.Enable(st.undoButton, st.game.CanUndo())
	kit.Enable(st.redoButton, st.game.CanRedo())
	kit.Enable(st.joinButton, !s.Ended)
	kit.Enable(st.endButton, !s.Ended)
	st.roster.refresh()
	if s.Ended {
		st.host.Window.Canvas().Unfocus()
		kit.Replace(st.middle, kit.Scrolling(
			kit.Row(kit.Stretch(kit.Title("The scenario is over").Fitted(kit.Wrapped)), kit.NewButton("Reopen it", theme.ContentUndoIcon(), st.undo),
				kit.NewButton("New scenario…", theme.ContentAddIcon(), func() { st.page.create("") }).Primary()),
			kit.Results(st.game), st.page.outcomes(s)))
	} else {
		st.composer.plan.follow(s)
		st.composer.refresh()
		if len(st.middle.Objects) == 0 || st.middle.Objects[0] != st.composer.view {
			kit.Replace(st.middle, st.composer.view)
		}
	}
	kit.Replace(st.lastRoll, rollsOf(s, st.game.Step().Events)...)
	// Fyne forgets to make room for the dice when the log grows in the same frame.
	st.story.Layout.Layout(st.story.Objects, st.story.Size())
	log := st.game.Log()
	st.log.Set(len(log), func(i int) []kit.LogEntry { return logEntries(s, log[i]) })
}
