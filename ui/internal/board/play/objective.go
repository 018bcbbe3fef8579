package play

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
)

// objectiveStrip keeps the objective and its progress in view. It takes no room in a fight without one.
func (b *Board) objectiveStrip() fyne.CanvasObject {
	tones := map[combat.Outcome]kit.Tone{combat.Undecided: kit.Brass, combat.Won: kit.Accent, combat.Lost: kit.Bad}
	aims := func() []narrate.Aim { return narrate.Aims(b.Engine) }
	strip := kit.InsetXY(kit.Gap, 4, follow(&b.view, kit.Flow(), aims, func(a narrate.Aim, _ int) fyne.CanvasObject {
		return kit.Row(kit.Word(a.Text).Sized(13).Bold(), kit.Chip(a.Progress, tones[a.Verdict]))
	}))
	b.view.Watch(func() { kit.ShowIf(strip, len(aims()) > 0) })
	return strip
}

// waitingList goes under the turn order, with the first few groups that have yet to wake or arrive.
// The Fight menu has them all.
func (b *Board) waitingList() fyne.CanvasObject {
	const most = 3
	first := func() []narrate.Wait {
		waits := b.waits()
		return waits[:min(len(waits), most)]
	}
	rows := follow(&b.view, kit.Spaced(6), first, func(w narrate.Wait, _ int) fyne.CanvasObject {
		button := kit.NewButton(w.Label, nil, func() { b.do(w.Command) }).Quiet()
		return kit.Spaced(0, kit.Row(kit.Stretch(kit.Line(w.Who).Sized(13).Bold()), button),
			kit.Caption(w.Until).Sized(11))
	})
	list := kit.Panel(kit.Paper, kit.InsetXY(10, 6, kit.Spaced(2, kit.Label("Waiting"), rows)))
	b.view.Watch(func() { kit.ShowIf(list, len(first()) > 0) })
	return list
}

func (b *Board) waits() []narrate.Wait {
	if !b.unfinished() {
		return nil
	}
	return narrate.Waits(b.Engine)
}

// waitingActions wake or bring in each group that is waiting.
func (b *Board) waitingActions() (actions []action) {
	for _, w := range b.waits() {
		actions = append(actions, newAction(w.Label+" "+w.Who, w.Until+".", func() { b.do(w.Command) }))
	}
	return actions
}
