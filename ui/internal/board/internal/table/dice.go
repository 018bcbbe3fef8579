package table

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
)

// rollers is who throws real dice at the table. It is stored as a preference.
type rollers string

const (
	nobodyRolls rollers = ""
	heroesRoll  rollers = "heroes"
	allRoll     rollers = "everyone"

	rollersKey = "table-dice"
)

func (r rollers) label() string {
	switch r {
	case heroesRoll:
		return "Players' real dice"
	case allRoll:
		return "All real dice"
	default:
		return "The app's dice"
	}
}

func tableDice() rollers { return rollers(fyne.CurrentApp().Preferences().String(rollersKey)) }

// RealDice reports whether anyone at the table throws their own.
func RealDice() bool { return tableDice() != nobodyRolls }

// DicePicker chooses who throws real dice.
func DicePicker(h *kit.Host) fyne.CanvasObject {
	return kit.NewSelect([]rollers{nobodyRolls, heroesRoll, allRoll}, rollers.label, tableDice(), func(r rollers) {
		fyne.CurrentApp().Preferences().SetString(rollersKey, string(r))
		h.Window.Canvas().Unfocus() // or the arrows would go on changing it
	})
}

// nextTableDie leaves the app's dice to the app, up to the first that someone at the table throws.
func (t *Table) nextTableDie(c *combat.Command) (combat.Die, bool, error) {
	for who := tableDice(); who != nobodyRolls; c.Dice = append(c.Dice, 0) {
		die, more, err := t.NextDie(*c)
		if !more || who == allRoll || t.Known(die.Who) && t.IsHero(die.Who) {
			return die, more, err
		}
	}
	return combat.Die{}, false, nil
}

// askDice takes one die after another in the same dialog, so that typing never has to wait for it.
func (t *Table) askDice(c combat.Command, die combat.Die) {
	prompt, thrown, problem := kit.Body(narrate.Die(t.Engine, die)).Sized(17).Bold(), kit.Caption(""), kit.Problem()
	entry := kit.NewEntry("The face that it shows", nil)
	d := &kit.Dialog{Title: "Real dice", Focus: entry, Content: kit.Column(prompt, entry, problem, thrown,
		kit.Caption("Type the face and press Enter. Enter alone has the app roll it."))}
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
		following, wanted, err := t.nextTableDie(&next)
		if errors.Is(err, combat.ErrBadDie) && len(faces) == 1 {
			return fmt.Errorf("a d%d cannot show %d", die.Sides, faces[0])
		} else if err != nil {
			return err
		}
		if !wanted {
			if err = t.commit(next); err == nil {
				d.Close()
			}
			return err
		}
		if faces[0] != 0 {
			thrown.Set(fmt.Sprintf("Last: d%d showed %d.", die.Sides, faces[0]))
		}
		c, die = next, following
		prompt.Set(narrate.Die(t.Engine, die))
		entry.Set("")
		return nil
	}
	entry.OnSubmitted = func(string) { problem.SetError(enter()); entry.SelectAll() }
	d.Dismiss = "Cancel"
	d.Extra = []fyne.CanvasObject{
		kit.NewButton("Enter this die", nil, func() { entry.OnSubmitted(""); t.refocus(entry) }).Primary(),
		kit.NewButton("The app rolls the rest", nil, func() { d.Close(); t.Report(t.commit(c)) })}
	t.Host.Open(d)
}

func (t *Table) refocus(on fyne.Focusable) {
	if t.Host.Modal() {
		t.Host.Focus(on)
	}
}
