package kit_test

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// fullShelf is a real shelf on a disk that can fill up.
type fullShelf struct {
	record.Shelf[hero.Hero]
	full bool
}

func (s *fullShelf) Put(docs ...*hero.Hero) error {
	if s.full {
		return errors.New("the disk is full")
	}
	return s.Shelf.Put(docs...)
}

type editing struct {
	*kittest.Rig
	*kit.Editor[hero.Hero, *hero.Hero]
	shelf *fullShelf
}

func editAda(t *testing.T) (editing, func() hero.Hero) {
	rig := kittest.New(t)
	e := editing{Rig: rig, shelf: &fullShelf{Shelf: library.ShelfOf[hero.Hero](rig.Library)}}
	name := kit.NewEntry("Name", func(text string) { e.Edit("name", func(h *hero.Hero) { h.Name = text }) })
	e.Editor = kit.NewEditor(rig.Host, e.shelf, func() { name.Set(e.Doc().Name) })
	rig.ShowContent(kit.Column(name))
	e.Open(hero.Hero{})
	rig.Fill("Name", "Ada")
	e.Open(*e.Doc())
	return e, func() hero.Hero {
		h, err := e.shelf.Get(e.Doc().ID)
		if err != nil {
			t.Fatal(err)
		}
		return h
	}
}

func TestTypingIsSavedAndUndoneAsOne(t *testing.T) {
	e, stored := editAda(t)
	e.Fill("Name", "Ada the Bold")
	if e.Undo(); stored().Name != "Ada" || e.Entry("Name").Text != "Ada" {
		t.Errorf("undone to %q", stored().Name)
	}
	if e.Redo(); stored().Name != "Ada the Bold" {
		t.Errorf("redone to %q", stored().Name)
	}
	refusal := errors.New("no")
	if err := e.Try("", func(h *hero.Hero) error { h.Name = "Half"; return refusal }); !errors.Is(err, refusal) ||
		e.Doc().Name != "Ada the Bold" {
		t.Errorf("a refused change left %q", e.Doc().Name)
	}
}

func TestFailedSaveIsReportedAndStaysOnScreen(t *testing.T) {
	e, stored := editAda(t)
	e.shelf.full = true
	e.Fill("Name", "Bo")
	e.Sees("The disk is full.")
	if e.Open(stored()); e.Doc().Name != "Bo" || !e.Host.HasUnsaved() {
		t.Fatalf("reopening dropped the edit, leaving %q", e.Doc().Name)
	}
	e.shelf.full = false
	e.Tap("Try again")
	if e.Lacks("disk is full"); stored().Name != "Bo" || e.Host.HasUnsaved() {
		t.Errorf("stored %q", stored().Name)
	}
}

func TestADismissedFailureComesBackUntilTheEditIsSaved(t *testing.T) {
	e, stored := editAda(t)
	e.shelf.full = true
	e.Fill("Name", "Bo")
	e.Press(fyne.KeyEscape)
	e.Press(fyne.KeyEscape)
	e.Lacks("Try again")
	e.Host.SaveAgain()
	e.Sees("Try again")
	e.shelf.full = false
	if e.Host.SaveAgain(); stored().Name != "Bo" || e.Host.HasUnsaved() {
		t.Errorf("stored %q", stored().Name)
	}
}

func TestConflictKeepsBothVersionsWithinReach(t *testing.T) {
	for choice, want := range map[string][2]string{"Keep mine": {"Mine", "Theirs"}, "Take theirs": {"Theirs", "Mine"}} {
		e, stored := editAda(t)
		theirs := stored()
		theirs.Name = "Theirs"
		if err := e.shelf.Put(&theirs); err != nil {
			t.Fatal(err)
		}
		e.Fill("Name", "Mine")
		e.Sees("changed elsewhere")
		e.Tap(choice)
		chosen := stored().Name
		if e.Undo(); [2]string{chosen, stored().Name} != want {
			t.Errorf("%s stored %q, and undo %q", choice, chosen, stored().Name)
		}
	}
}
