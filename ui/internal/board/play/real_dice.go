package play

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/kit"
)

const realDicePreference = "table-dice"

var realDiceLabels = map[fight.RealDice]string{
	fight.NoRealDice: "The app's dice", fight.HeroRealDice: "Players' real dice", fight.AllRealDice: "All real dice",
}

func realDice() fight.RealDice {
	return fight.RealDice(fyne.CurrentApp().Preferences().String(realDicePreference))
}

// whoThrows is who throws real dice for the step in hand.
func (b *Board) whoThrows() fight.RealDice {
	if b.self.order != nil {
		return b.self.order.Dice
	}
	return realDice()
}

// dicePicker chooses who throws real dice.
func (b *Board) dicePicker() fyne.CanvasObject {
	label := func(who fight.RealDice) string { return realDiceLabels[who] }
	choices := []fight.RealDice{fight.NoRealDice, fight.HeroRealDice, fight.AllRealDice}
	return kit.NewSelect(choices, label, realDice(), func(who fight.RealDice) {
		fyne.CurrentApp().Preferences().SetString(realDicePreference, string(who))
		b.host.Window.Canvas().Unfocus() // or the arrows would go on changing it
	})
}

// askDice takes one die after another in the same dialog, so that typing never has to wait for it.
func (b *Board) askDice(c combat.Command, die combat.Die) *kit.Dialog {
	prompt, thrown, problem := kit.Body(narrate.Die(b.Engine, die)).Sized(17).Bold(), kit.Caption(""), kit.Problem()
	entry := kit.NewEntry("The face that it shows", nil)
	d := &kit.Dialog{Title: "Real dice", Focus: entry, Dismiss: "Cancel"}
	d.Content = kit.Column(prompt, entry, problem, thrown,
		kit.Caption("Type the face and press Enter. Enter alone has the app roll it."))
	enter := func() error {
		faces, err := dice.ParseFaces(entry.Text)
		if err != nil {
			return err
		}
		if len(faces) == 0 {
			faces = []int{0}
		}
		next := c
		next.Dice = slices.Concat(c.Dice, faces)
		following, wanted, err := b.NextRealDie(&next, b.whoThrows())
		if errors.Is(err, combat.ErrBadDie) && len(faces) == 1 {
			return fmt.Errorf("a d%d cannot show %d", die.Sides, faces[0])
		} else if err != nil {
			return err
		}
		if !wanted {
			if err = b.commit(next); err == nil {
				d.Close()
			}
			return err
		}
		if faces[0] != 0 {
			thrown.Set(fmt.Sprintf("Last: d%d showed %d.", die.Sides, faces[0]))
		}
		c, die = next, following
		prompt.Set(narrate.Die(b.Engine, die))
		entry.Set("")
		return nil
	}
	entry.OnSubmitted = func(string) { problem.SetError(enter()); entry.SelectAll() }
	d.Extra = []fyne.CanvasObject{
		kit.NewButton("Enter this die", nil, func() {
			if entry.OnSubmitted(""); b.host.Modal() {
				b.host.Focus(entry)
			}
		}).Primary(),
		kit.NewButton("The app rolls the rest", nil, func() { b.report(b.commit(c)); d.Close() })}
	return b.host.Open(d)
}
