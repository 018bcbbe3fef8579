package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/grid"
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
	whoRolls := kit.NewSelect([]rollers{nobodyRolls, heroesRoll, allRoll}, rollers.label, tableDice(), func(r rollers) {
		fyne.CurrentApp().Preferences().SetString(rollersKey, string(r))
		b.host.Window.Canvas().Unfocus() // or the arrows would go on changing it
	})
	h.content = kit.InsetXY(kit.Gap, 6, kit.Row(
		kit.NewButton("", theme.NavigateBackIcon(), b.deps.Leave).Quiet(), kit.Stretch(h.title), h.progress, h.undo, h.redo, whoRolls,
		kit.NewButton("Players' screen", theme.ComputerIcon(), b.togglePlayers),
		kit.MenuButton("Fight", theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return menuOf(b.fightDeeds()) }),
		kit.AtLeast(170, 0, h.next)))
	return h
}

func (h *head) refresh() {
	m := h.b.m
	h.title.Set(m.Record.Title())
	h.progress.Set(m.Record.Progress())
	kit.Enable(h.undo, m.CanUndo())
	kit.Enable(h.redo, m.CanRedo())
	kit.Enable(h.next, !h.b.pending())
	label := "Next turn (N)"
	switch phase := m.State().Phase; {
	case m.Record.Settled():
		label = "Back to the list (N)"
	case phase == combat.Preparing:
		label = "Roll initiative (N)"
	case phase == combat.Finished:
		label = "Write back (N)"
	}
	if h.next.Text != label {
		h.next.SetText(label)
	}
}

// advance does whatever comes next, from initiative to writing the results back. To a question it says no.
func (b *Board) advance() {
	switch phase := b.m.State().Phase; {
	case b.pending():
		b.do(combat.Command{Kind: combat.Decline})
	case b.m.Record.Settled():
		b.deps.Leave()
	case phase == combat.Preparing:
		b.do(combat.Command{Kind: combat.Start})
	case phase == combat.Fighting:
		b.do(combat.Command{Kind: combat.EndTurn})
	default:
		err := b.m.Settle()
		b.refresh()
		b.report(err)
	}
}

func (b *Board) finish() { b.do(combat.Command{Kind: combat.Finish}) }

func (b *Board) fightDeeds() []deed {
	if b.m.Record.Settled() {
		return []deed{{title: "Straight on to another fight…", run: b.pressOn}, {title: "Export the log…", run: b.exportLog}}
	}
	deeds := []deed{
		{title: "Tactics and notes", run: b.showBriefing},
		{title: "Add creatures…", run: b.AddCreatures},
		{title: "Add Heroes…", run: b.AddHeroes},
	}
	for id := range b.m.IDs {
		if s := b.m.Fighter(id).Status; s == combat.Fled || s == combat.Removed {
			deeds = append(deeds, b.deed("Bring back "+b.m.Name(id), combat.Command{Kind: combat.Leave, Target: id, Status: combat.InPlay}))
		}
	}
	for i, z := range b.m.State().Zones {
		deeds = append(deeds, b.deed("Clear "+b.zoneName(i, &z), combat.Command{Kind: combat.ClearZone, Index: i}))
	}
	if b.m.State().Map != nil {
		deeds = append(deeds, b.deed("Go on without the map", combat.Command{Kind: combat.Redraw}))
	} else if blank, err := grid.New(grid.UsualWidth, grid.UsualHeight); err == nil {
		deeds = append(deeds, b.deed("Lay out a blank map", combat.Command{Kind: combat.Redraw, Map: blank}))
	}
	if b.deps.Forecast != nil {
		deeds = append(deeds, deed{title: "Forecast from here", run: b.forecast})
	}
	return append(deeds, deed{title: "Write a note in the log…", run: b.note}, deed{title: "Export the log…", run: b.exportLog},
		deed{title: "Finish the fight", run: b.finish})
}

func (b *Board) pressOn() { b.deps.PressOn(b.m.Summary().Fates) }

func (b *Board) forecast() { b.deps.Forecast(b.m.Fork()) }

func (b *Board) showBriefing() {
	text := kit.Body(b.m.Record.Briefing)
	if text.Text == "" {
		text = kit.Caption("The encounter had no tactics or notes when this fight began.")
	}
	b.host.Open(&kit.Dialog{Title: "Tactics and notes", Width: 560, Content: text})
}

func (b *Board) note() {
	b.host.Ask("A note in the log", "For what the dice do not show.", "", "Write", func(text string) error {
		if text == "" {
			return nil
		}
		return b.try(combat.Command{Kind: combat.Note, Text: text})
	})
}
