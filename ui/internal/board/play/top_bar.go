package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
)

// topBar has the fight's name and round, its menu, and the button for whatever comes next.
func (b *Board) topBar() fyne.CanvasObject {
	v, next := &b.view, kit.NewButton("", nil, b.advance).Primary()
	throwers := b.host.ThrowersPicker()
	v.Watch(func() {
		throwers.Set(kit.Throwers()) // which a chase can change too
		if label := b.nextStep() + " (N)"; next.Text != label {
			next.SetText(label)
		}
	})
	return kit.InsetXY(kit.Gap, 6, kit.Row(
		kit.NewButton("", theme.NavigateBackIcon(), b.deps.Leave).Quiet(),
		kit.Stretch(v.Text(kit.Title("").Sized(21), func() string { return b.Record.Title() })),
		v.Text(kit.Word("").Bold().Toned(kit.Brass).Sized(15), func() string { return b.Record.Progress() }),
		v.Enabled(kit.NewButton("", theme.ContentUndoIcon(), b.Undo).Quiet(), func() bool { return b.CanUndo() }),
		v.Enabled(kit.NewButton("", theme.ContentRedoIcon(), b.Redo).Quiet(), func() bool { return b.CanRedo() }),
		throwers,
		kit.MenuButton("Fight", theme.MenuDropDownIcon(), func() []*fyne.MenuItem {
			return menuItems(b.fightActions())
		}),
		kit.AtLeast(170, 0, v.Enabled(next, func() bool { return !b.Pending() }))))
}

// nextStep says what advance will do.
func (b *Board) nextStep() string {
	switch phase := b.State().Phase; {
	case b.Record.Settled():
		return "Leave the board"
	case phase == combat.Preparing:
		return "Roll initiative"
	case phase == combat.Finished:
		return "Save results"
	}
	return "Next turn"
}

// advance does whatever comes next, from initiative to saving the results. To a question it says no.
func (b *Board) advance() {
	switch phase := b.State().Phase; {
	case b.Pending():
		b.do(combat.Command{Kind: combat.Decline})
	case b.Record.Settled():
		b.deps.Leave()
	case phase == combat.Preparing:
		b.do(combat.Command{Kind: combat.Start})
	case phase == combat.Fighting:
		b.do(combat.Command{Kind: combat.EndTurn})
	default:
		err := b.SaveResults()
		b.Redisplay()
		b.report(err)
	}
}
