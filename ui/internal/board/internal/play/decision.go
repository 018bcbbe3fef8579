package play

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
)

// question puts a pending decision in the dock. It is no dialog, so the map stays in view and undo still works.
func (b *Board) question() fyne.CanvasObject {
	prompt, _ := narrate.Question(b.m.Engine)
	yes := keyButton(prompt.Answers[0].Label, "Y", b.accept)
	yes.SetPicked(true)
	buttons, last := kit.Flow(yes), len(prompt.Answers)-1
	for _, answer := range prompt.Answers[1:last] {
		buttons.Objects = append(buttons.Objects, keyButton(answer.Label, "", func() { b.do(answer.Command) }))
	}
	buttons.Objects = append(buttons.Objects, keyButton(prompt.Answers[last].Label, "N", b.advance))
	if d := b.m.State().Pending; d.Question.OffersAttack() {
		c := b.acceptance()
		if p := b.m.PreviewAttack(c); p.Refusal == nil {
			prompt.Text += " " + odds(p) + "."
		}
		if d.Against == combat.Nobody && c.Target != combat.Nobody {
			prompt.Text += " The target is " + b.m.Name(c.Target) + "."
		}
		buttons.Objects = append(buttons.Objects, keyButton("Choose how", "A", b.attack))
	}
	return kit.Spaced(6, kit.Title(prompt.Title).Sized(20).Toned(kit.Warn), kit.Body(prompt.Text).Sized(13), buttons)
}

// acceptance is the usual answer. An attack that leaves the choice open goes to the selected target, if it can.
func (b *Board) acceptance() combat.Command {
	prompt, _ := narrate.Question(b.m.Engine)
	c, d := prompt.Answers[0].Command, b.m.State().Pending
	if d.Question.OffersAttack() && d.Against == combat.Nobody && b.present(b.target) && b.enemies(d.Who, b.target) &&
		b.m.Check(combat.Command{Kind: combat.Accept, Target: b.target}) == nil {
		c.Target = b.target
	}
	return c
}

func (b *Board) accept() { b.do(b.acceptance()) }
