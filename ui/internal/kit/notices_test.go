package kit_test

import (
	"testing"
	"time"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit/kittest"
)

// timers is a runner whose put-off work runs when the test says.
type timers struct {
	kittest.Inline
	due []func()
}

func (t *timers) After(_ time.Duration, f func()) { t.due = append(t.due, f) }

func (t *timers) elapse() {
	for _, f := range t.due {
		f()
	}
	t.due = nil
}

func TestUndoOutlastsItsNoticeUntilTheLibraryChanges(t *testing.T) {
	e, _ := editAda(t)
	clock, undone := &timers{}, 0
	e.Host.Tasks = clock
	award := func() {
		e.Host.ToastUndo("Awarded 5 XP.", func() { undone++ })
		clock.elapse()
		e.Lacks("Awarded")
	}

	award()
	if !e.Host.UndoToast() || e.Host.UndoToast() || undone != 1 {
		t.Fatalf("undone %d times", undone)
	}
	e.Sees("Undone: Awarded 5 XP.")

	award()
	if err := e.Library.Save(&hero.Hero{Name: "Bo"}); err != nil {
		t.Fatal(err)
	}
	if e.Host.UndoToast() || undone != 1 {
		t.Error("an award was undone from behind a later change")
	}
}

func TestANoticeUndoesItsOwnDocument(t *testing.T) {
	e, _ := editAda(t)
	ada := e.Doc().ID
	e.Edit("", func(h *hero.Hero) { h.XP = 30 })
	undo := e.UndoThis()
	e.Open(hero.Hero{})
	e.Edit("", func(h *hero.Hero) { h.XP = 7 })
	undo()
	if stored, err := e.shelf.Get(ada); err != nil || stored.XP != 0 || e.Doc().XP != 7 {
		t.Errorf("Ada has %d XP and the open Hero %d: %v", stored.XP, e.Doc().XP, err)
	}
}
