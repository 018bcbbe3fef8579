package table

import (
	"errors"

	"guildhall/core/guild/combat"
	"guildhall/core/record"
	"guildhall/core/session"
	"guildhall/ui/internal/kit"
)

// Forceable reports whether only the rules object, so that the GM may overrule them.
func Forceable(err error) bool {
	var refusal combat.Refusal
	return errors.As(err, &refusal) && refusal.Forceable()
}

// Do is try for a button or key, which has nowhere of its own to explain a refusal.
func (t *Table) Do(c combat.Command) { t.Report(t.Try(c)) }

// Report explains why a step was not made, if it was not.
func (t *Table) Report(err error) {
	var refusal combat.Refusal
	switch {
	case errors.As(err, &refusal), errors.Is(err, session.ErrSaved):
		t.Say(kit.Sentence(err))
	case errors.Is(err, record.ErrConflict):
		if m, err := t.Reopen(); !t.Host.Fail(err) {
			t.Open(m)
			t.Host.Fail(errors.New("that step was not made: the fight was played on elsewhere, as the board now shows"))
		}
	default:
		t.Host.Fail(err)
	}
}

// Try makes a step. What only the rules forbid is put to the GM, and dice that the table rolls are asked for.
func (t *Table) Try(c combat.Command) error {
	if t.Record.Settled() {
		return session.ErrSaved
	}
	err := t.Check(c)
	if Forceable(err) {
		t.Host.Open(&kit.Dialog{Title: "The rules say no", Confirm: "Force it", Dismiss: "Never mind",
			Content:   kit.Column(kit.Body(kit.Sentence(err)), kit.Caption("You are the GM. If you force it, the log says so, and it can be undone.")),
			OnConfirm: func() error { c.Forced = true; return t.Try(c) }})
		return nil
	}
	if err != nil {
		return err
	}
	die, wanted, err := t.nextTableDie(&c)
	if err != nil {
		return err
	}
	if wanted {
		t.askDice(c, die)
		return nil
	}
	return t.commit(c)
}

func (t *Table) commit(c combat.Command) error {
	err := t.Play(c)
	if errors.Is(err, record.ErrConflict) {
		t.Report(err)
		return nil
	}
	t.Redisplay()
	return err
}

// Undo takes back a step.
func (t *Table) Undo() { t.moved(t.Session.Undo()) }

// Redo makes an undone step again.
func (t *Table) Redo() { t.moved(t.Session.Redo()) }

func (t *Table) moved(leftAlone []string, err error) {
	t.Redisplay()
	t.Say(kit.LeftAlone(leftAlone))
	t.Report(err)
}
