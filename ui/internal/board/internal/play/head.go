package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/orders"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/kit"
)

// head is the bar along the top: the fight, its round, and the way on.
type head struct {
	b                *Board
	content          fyne.CanvasObject
	title, progress  *kit.Text
	undo, redo, next *kit.Button
}

func newHead(b *Board) *head {
	h := &head{b: b, title: kit.Title("").Sized(21), progress: kit.Word("").Bold().Toned(kit.Brass).Sized(15),
		undo: kit.NewButton("", theme.ContentUndoIcon(), b.Undo).Quiet(), redo: kit.NewButton("", theme.ContentRedoIcon(), b.Redo).Quiet(),
		next: kit.NewButton("", nil, b.advance).Primary()}
	h.content = kit.InsetXY(kit.Gap, 6, kit.Row(
		kit.NewButton("", theme.NavigateBackIcon(), b.deps.Leave).Quiet(), kit.Stretch(h.title), h.progress, h.undo, h.redo, table.DicePicker(b.Host),
		kit.NewButton("Players' screen", theme.ComputerIcon(), b.togglePlayers),
		kit.MenuButton("Fight", theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return orders.Menu(b.fightDeeds()) }),
		kit.AtLeast(170, 0, h.next)))
	return h
}

func (h *head) refresh() {
	m := h.b.Session
	h.title.Set(m.Record.Title())
	h.progress.Set(m.Record.Progress())
	kit.Enable(h.undo, m.CanUndo())
	kit.Enable(h.redo, m.CanRedo())
	kit.Enable(h.next, !h.b.Pending())
	label := "Next turn (N)"
	switch phase := m.State().Phase; {
	case m.Record.Settled():
		label = "Back to the list (N)"
	case phase == combat.Preparing:
		label = "Roll initiative (N)"
	case phase == combat.Finished:
		label = "Save results (N)"
	}
	if h.next.Text != label {
		h.next.SetText(label)
	}
}

// advance does whatever comes next, from initiative to saving the results. To a question it says no.
func (b *Board) advance() {
	switch phase := b.State().Phase; {
	case b.Pending():
		b.Do(combat.Command{Kind: combat.Decline})
	case b.Record.Settled():
		b.deps.Leave()
	case phase == combat.Preparing:
		b.Do(combat.Command{Kind: combat.Start})
	case phase == combat.Fighting:
		b.Do(combat.Command{Kind: combat.EndTurn})
	default:
		err := b.SaveResults()
		b.Redisplay()
		b.Report(err)
	}
}

func (b *Board) fightDeeds() []orders.Deed {
	export := orders.Deed{Title: "Export the log…", Detail: "As a text file.", Run: b.exportLog}
	if b.Record.Settled() {
		return []orders.Deed{{Title: "Straight on to another fight…", Detail: "With Talents still at work.", Run: b.pressOn}, export}
	}
	deeds := append([]orders.Deed{
		{Title: "Tactics and notes", Detail: "As you prepared them.", Run: b.Orders.ShowBriefing},
		{Title: "Add creatures…", Detail: "Reinforcements.", Run: b.Orders.AddCreatures},
		{Title: "Add Heroes…", Detail: "Someone who arrives late.", Run: b.Orders.AddHeroes},
	}, b.Orders.FieldDeeds()...)
	if b.canForecast() {
		deeds = append(deeds, orders.Deed{Title: "Forecast from here", Detail: "How it is likely to end.", Run: b.forecast})
	}
	deeds = append(deeds, orders.Deed{Title: "Write a note in the log…", Detail: "For what the dice do not show.", Run: b.Orders.Note}, export)
	if b.unfinished() {
		deeds = append(deeds, orders.Deed{Title: "Finish the fight", Detail: "Shows the summary. It can be undone.", Run: b.Orders.Finish})
	}
	return deeds
}

func (b *Board) pickDeed() { b.Orders.PickDeed(b.fightDeeds()) }

func (b *Board) unfinished() bool { return b.State().Phase != combat.Finished }

func (b *Board) canForecast() bool { return b.deps.Forecast != nil && b.unfinished() }

func (b *Board) pressOn() { b.deps.PressOn(b.Summary().Fates) }

func (b *Board) forecast() { b.deps.Forecast(b.Fork()) }
