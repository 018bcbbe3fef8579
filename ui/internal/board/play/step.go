package play

import (
	"errors"

	"guildhall/core/guild/combat"
	"guildhall/core/record"
	"guildhall/core/session"
	"guildhall/ui/internal/kit"
)

// forceable reports whether only the rules object, so that the GM may overrule them.
func forceable(err error) bool {
	var refusal combat.Refusal
	return errors.As(err, &refusal) && refusal.Forceable()
}

// do makes a step for a button or key, and shows any refusal as a remark. A dialog calls try, and shows it itself.
func (b *Board) do(c combat.Command) { b.report(b.try(c)) }

// report explains why a step was not made, if it was not.
func (b *Board) report(err error) {
	var refusal combat.Refusal
	switch {
	case errors.As(err, &refusal), errors.Is(err, session.ErrSaved):
		b.say(kit.Sentence(err))
	case errors.Is(err, record.ErrConflict):
		if m, err := b.Reopen(); !b.host.Fail(err) {
			b.Open(m)
			b.host.Fail(errors.New("that step was not made: the fight was played on elsewhere, as the board now shows"))
		}
	default:
		b.host.Fail(err)
	}
}

// try makes a step. What only the rules forbid is put to the GM, and real dice are asked for.
func (b *Board) try(c combat.Command) error {
	if b.Record.Settled() {
		return session.ErrSaved
	}
	err := b.Check(c)
	if forceable(err) {
		note := kit.Caption("You are the GM. If you force it, the log says so, and it can be undone.")
		b.host.Open(&kit.Dialog{Title: "The rules say no", Confirm: "Force it", Dismiss: "Never mind",
			Content:   kit.Column(kit.Body(kit.Sentence(err)), note),
			OnConfirm: func() error { c.Forced = true; return b.try(c) }})
		return nil
	}
	if err != nil {
		return err
	}
	_, err = b.throw(c, b.whoThrows())
	return err
}

func (b *Board) commit(c combat.Command) error {
	err := b.Answer(b.self.order, c)
	if errors.Is(err, record.ErrConflict) {
		b.report(err)
		return nil
	}
	if err == nil && b.self.order != nil {
		b.resumeAutoplay()
	} else {
		b.Redisplay()
	}
	if err == nil {
		b.attackAfterMove()
	} else {
		b.afterMove = nil
	}
	return err
}

// Undo takes back a step.
func (b *Board) Undo() { b.moved(b.Session.Undo()) }

// Redo makes an undone step again.
func (b *Board) Redo() { b.moved(b.Session.Redo()) }

func (b *Board) moved(leftAlone []string, err error) {
	b.stopAutoplay()
	b.afterMove = nil
	b.Redisplay()
	b.say(kit.LeftAlone(leftAlone))
	b.report(err)
}
