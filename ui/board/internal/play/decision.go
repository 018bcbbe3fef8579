package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/kit"
)

// question puts a pending decision in the dock. It is no dialog, so the map stays in view and undo still works.
func (b *Board) question() fyne.CanvasObject {
	d := b.m.State().Pending
	words := b.decisionWords()
	yes := keyButton(words.yes, "Y", b.accept)
	yes.SetPicked(true)
	buttons := kit.Flow(yes)
	switch {
	case d.Question == combat.AskLastMinion:
		leave := func(status combat.Status) func() {
			return func() { b.do(combat.Command{Kind: combat.Leave, Status: status}) }
		}
		buttons.Objects = append(buttons.Objects, keyButton("Flees", "", leave(combat.Fled)), keyButton("Surrenders", "", leave(combat.Surrendered)))
	case d.Question.OffersAttack():
		if p := b.m.PreviewAttack(b.acceptance()); p.Refusal == nil {
			words.detail = fmt.Sprintf("%s %s.", words.detail, odds(p))
		}
		buttons.Objects = append(buttons.Objects, keyButton("Choose how", "A", b.attack))
		fallthrough
	default:
		buttons.Objects = append(buttons.Objects, keyButton(words.no, "N", b.advance))
	}
	return kit.Spaced(6, kit.Title(words.title).Sized(20).Toned(kit.Warn), kit.Body(words.detail).Sized(13), buttons)
}

// acceptance aims an attack that leaves the choice open at the selected target, if it can be.
func (b *Board) acceptance() combat.Command {
	c, d := combat.Command{Kind: combat.Accept, Target: b.target}, b.m.State().Pending
	if d.Against != combat.Nobody || !b.present(b.target) || !b.enemies(d.Who, b.target) || b.m.Check(c) != nil {
		c.Target = combat.Nobody
	}
	return c
}

func (b *Board) accept() { b.do(b.acceptance()) }
