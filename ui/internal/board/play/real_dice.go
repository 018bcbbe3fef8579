package play

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/tabledice"
	"guildhall/ui/internal/kit"
)

// whoThrows is who throws real dice for the step in hand.
func (b *Board) whoThrows() tabledice.Throwers {
	if b.self.order != nil {
		return b.self.order.Dice
	}
	return kit.Throwers()
}

// throw makes a step once the table has thrown its dice for it. It returns the dialog that asks for them, if any.
func (b *Board) throw(c combat.Command, who tabledice.Throwers) (*kit.Dialog, error) {
	ask := b.Asker(c, who)
	done := func(faces []int) error {
		c.Dice = faces
		return b.commit(c)
	}
	if title := map[combat.CommandKind]string{combat.Start: "Initiative", combat.Save: "Saves"}[c.Kind]; title != "" {
		return nil, b.host.AskRollsTogether(title, ask, done)
	}
	at, err := ask(c.Dice)
	if err != nil {
		return nil, err
	}
	if at.Next == nil {
		return nil, done(at.Faces)
	}
	return b.host.AskRolls(ask, at, done), nil
}

// throwOrElse makes a step, or calls cancelled if the GM will not give its dice.
func (b *Board) throwOrElse(c combat.Command, cancelled func()) {
	steps := len(b.Log())
	d, err := b.throw(c, b.whoThrows())
	if b.report(err); d != nil {
		d.OnClosed = func() {
			if len(b.Log()) == steps {
				cancelled()
			}
		}
	}
}

const noRollWaits = "No roll is waiting for that number. To deal damage, press D first."

// takeDigit begins on the target's damage only where the number cannot be a die that a player has called.
func (b *Board) takeDigit(digit rune) {
	active := b.State().Active
	switch {
	case b.Known(active) && b.Fighter(active).Status == combat.Dying && !b.Pending():
		d, err := b.throw(combat.Command{Kind: combat.EndTurn}, tabledice.Everyone)
		if b.report(err); d != nil {
			d.Focus.TypedRune(digit)
		}
	case kit.Throwers() != tabledice.Nobody || b.lastDiceWereReal():
		b.say(noRollWaits)
	case b.target != combat.Nobody && digit != '0':
		b.askAmount(combat.Damage).TypedRune(digit)
	}
}

// lastDiceWereReal is true after an attack whose d20 was typed, when a player may yet call damage that is not needed.
func (b *Board) lastDiceWereReal() bool {
	return len(b.Step().Command.Dice) > 0 && b.Step().Command.Kind != combat.Start
}
