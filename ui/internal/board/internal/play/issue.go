package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/record"
	"guildhall/ui/internal/board/internal/match"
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

func forceable(err error) bool {
	var refusal combat.Refusal
	return errors.As(err, &refusal) && refusal.Forceable()
}

// do is try for a button or key, which has nowhere of its own to explain a refusal.
func (b *Board) do(c combat.Command) { b.report(b.try(c)) }

func (b *Board) report(err error) {
	var refusal combat.Refusal
	switch {
	case errors.As(err, &refusal), errors.Is(err, match.ErrSettled):
		b.say(kit.Sentence(err))
	case errors.Is(err, record.ErrConflict):
		if m, err := b.m.Reopen(); !b.host.Fail(err) {
			b.Open(m)
			b.host.Fail(errors.New("that step was not made: another window had played on, and the board now shows where it got to"))
		}
	default:
		b.host.Fail(err)
	}
}

// try makes a step. What only the rules forbid is put to the GM, and dice that the table rolls are asked for.
func (b *Board) try(c combat.Command) error {
	if b.m.Record.Settled() {
		return match.ErrSettled
	}
	err := b.m.Check(c)
	if forceable(err) {
		b.host.Open(&kit.Dialog{Title: "The rules say no", Confirm: "Force it", Dismiss: "Never mind",
			Content:   kit.Column(kit.Body(kit.Sentence(err)), kit.Caption("You are the GM. If you force it, the log says so, and it can be undone.")),
			OnConfirm: func() error { c.Forced = true; return b.try(c) }})
		return nil
	}
	if err != nil {
		return err
	}
	die, wanted, err := b.nextTableDie(&c)
	if err != nil {
		return err
	}
	if wanted {
		b.askDice(c, die)
		return nil
	}
	return b.play(c)
}

func (b *Board) play(c combat.Command) error {
	err := b.m.Play(c)
	if errors.Is(err, record.ErrConflict) {
		b.report(err)
		return nil
	}
	b.refresh()
	return err
}

// nextTableDie leaves the app's dice to the app, up to the first that someone at the table throws.
func (b *Board) nextTableDie(c *combat.Command) (combat.Die, bool, error) {
	for who := tableDice(); who != nobodyRolls; c.Dice = append(c.Dice, 0) {
		die, more, err := b.m.NextDie(*c)
		if !more || who == allRoll || b.known(die.Who) && b.m.IsHero(die.Who) {
			return die, more, err
		}
	}
	return combat.Die{}, false, nil
}

// askDice takes one die after another in the same dialog, so that typing never has to wait for it.
func (b *Board) askDice(c combat.Command, die combat.Die) {
	prompt, thrown, problem := kit.Body(narrate.Die(b.m.Engine, die)).Sized(17).Bold(), kit.Caption(""), kit.Problem()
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
		following, wanted, err := b.nextTableDie(&next)
		if errors.Is(err, combat.ErrBadDie) && len(faces) == 1 {
			return fmt.Errorf("a d%d cannot show %d", die.Sides, faces[0])
		} else if err != nil {
			return err
		}
		if !wanted {
			if err = b.play(next); err == nil {
				d.Close()
			}
			return err
		}
		if faces[0] != 0 {
			thrown.Set(fmt.Sprintf("Last: d%d showed %d.", die.Sides, faces[0]))
		}
		c, die = next, following
		prompt.Set(narrate.Die(b.m.Engine, die))
		entry.Set("")
		return nil
	}
	entry.OnSubmitted = func(string) { problem.SetError(enter()); entry.SelectAll() }
	d.Dismiss = "Cancel"
	d.Extra = []fyne.CanvasObject{
		kit.NewButton("Enter this die", nil, func() { entry.OnSubmitted(""); b.refocus(entry) }).Primary(),
		kit.NewButton("The app rolls the rest", nil, func() { d.Close(); b.report(b.play(c)) })}
	b.host.Open(d)
}

func (b *Board) refocus(on fyne.Focusable) {
	if b.host.Modal() {
		b.host.Focus(on)
	}
}

// Undo takes back a step.
func (b *Board) Undo() {
	spared, err := b.m.Undo()
	b.refresh()
	if b.report(err); len(spared) > 0 {
		b.say("Left as they are, having changed since the fight: " + strings.Join(spared, ", ") + ".")
	}
}

// Redo makes an undone step again.
func (b *Board) Redo() {
	err := b.m.Redo()
	b.refresh()
	b.report(err)
}
