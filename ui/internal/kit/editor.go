package kit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/record"
)

const undoDepth = 500

// Editor saves each change to a document as it is made, and undoes them. Each document keeps its undo
// while others are open. If a save fails, the change stays on screen and the GM is told at once.
type Editor[T any, P record.Of[T]] struct {
	host    *Host
	shelf   record.Shelf[T]
	changed func()
	open    *draft[T]
	drafts  map[record.ID]*draft[T]
}

// step is a state to go to. Unless they are nil, save saves that state in place of the shelf, and saveBack the one
// left.
type step[T any] struct {
	snapshot       []byte
	save, saveBack func(*T) error
}

type draft[T any] struct {
	doc        *T
	undo, redo []step[T]
	field      string // of the last edit
	failure    *notice
	unsaved    *retry // nil once it is saved
	replacing  bool   // the stored version goes to the trash with the next save
}

// NewEditor makes an editor with nothing open. changed is called after every edit, undo, redo and reload,
// so that the view can bring itself up to date.
func NewEditor[T any, P record.Of[T]](host *Host, shelf record.Shelf[T], changed func()) *Editor[T, P] {
	return &Editor[T, P]{host: host, shelf: shelf, changed: changed, drafts: map[record.ID]*draft[T]{}}
}

// Open starts on a document just read from the shelf, or on a new one, which its first edit saves.
// Opening the same one again takes up changes made elsewhere. It does not call back.
func (e *Editor[T, P]) Open(doc T) {
	head := P(&doc).Head()
	d := e.drafts[head.ID]
	if d == nil || d.unsaved == nil && P(d.doc).Head().Revision != head.Revision {
		// The copy keeps edits from reaching the caller's slices.
		d = &draft[T]{doc: e.restore(e.snapshot(&doc), *head)}
		delete(e.drafts, head.ID)
	}
	d.field = ""
	e.open = d
}

// Close leaves nothing open.
func (e *Editor[T, P]) Close() { e.open = nil }

// Doc is the open document, or nil. Change it only through Edit, and do not keep the pointer.
func (e *Editor[T, P]) Doc() *T {
	if e.open == nil {
		return nil
	}
	return e.open.doc
}

// Edit changes the document and saves it. A run of edits to the same field, such as typing a name,
// is undone as one; an edit with no field stands alone.
func (e *Editor[T, P]) Edit(field string, change func(*T)) {
	_ = e.Try(field, func(doc *T) error {
		change(doc)
		return nil
	})
}

// Replace is Edit for a change that takes the place of the GM's work. The version before it goes to the trash.
func (e *Editor[T, P]) Replace(change func(*T)) {
	if d := e.open; d != nil {
		d.replacing = true
		e.Edit("", change)
		d.replacing = d.unsaved != nil
	}
}

// Try is Edit for a change that the rules may refuse. Then the document stays as it was, and the refusal is returned.
func (e *Editor[T, P]) Try(field string, change func(*T) error) error {
	d := e.open
	if d == nil {
		return nil
	}
	before, head := e.snapshot(d.doc), *P(d.doc).Head()
	if err := change(d.doc); err != nil {
		d.doc = e.restore(before, head)
		return err
	}
	*P(d.doc).Head() = head
	if head.Revision != 0 && bytes.Equal(before, e.snapshot(d.doc)) {
		return nil
	}
	if field == "" || field != d.field {
		d.undo = append(d.undo[max(len(d.undo)-undoDepth, 0):], step[T]{snapshot: before})
	}
	d.field, d.redo = field, nil
	e.host.notices.outdate()
	e.save(d)
	return nil
}

// EditWith is Edit for a change that other documents share in. save saves the document together with them, and
// saveBack does so for an undo. If the save fails, nothing has changed.
func (e *Editor[T, P]) EditWith(change func(*T), save, saveBack func(*T) error) error {
	d := e.open
	before := e.snapshot(d.doc)
	doc := e.restore(before, *P(d.doc).Head())
	change(doc)
	if err := save(doc); err != nil {
		return err
	}
	d.doc, d.field, d.undo, d.redo = doc, "", append(d.undo, step[T]{before, saveBack, save}), nil
	e.drafts[P(doc).Head().ID] = d
	e.host.notices.outdate()
	e.changed()
	return nil
}

// CanUndo reports whether Undo would do anything.
func (e *Editor[T, P]) CanUndo() bool { return e.open != nil && len(e.open.undo) > 0 }

// CanRedo reports whether Redo would do anything.
func (e *Editor[T, P]) CanRedo() bool { return e.open != nil && len(e.open.redo) > 0 }

// Undo takes back the last edit.
func (e *Editor[T, P]) Undo() {
	if e.CanUndo() {
		e.travel(e.open, &e.open.undo, &e.open.redo)
	}
}

// UndoThis is Undo for a notice, which may be pressed when another document is open.
func (e *Editor[T, P]) UndoThis() func() {
	d := e.open
	return func() {
		if d != nil && len(d.undo) > 0 {
			e.travel(d, &d.undo, &d.redo)
		}
	}
}

// Redo makes the last undone edit again.
func (e *Editor[T, P]) Redo() {
	if e.CanRedo() {
		e.travel(e.open, &e.open.redo, &e.open.undo)
	}
}

func (e *Editor[T, P]) travel(d *draft[T], from, to *[]step[T]) {
	last := len(*from) - 1
	next, left := (*from)[last], e.snapshot(d.doc)
	doc := e.restore(next.snapshot, *P(d.doc).Head())
	if next.save != nil && e.host.Fail(next.save(doc)) {
		return
	}
	*from, *to = (*from)[:last], append(*to, step[T]{left, next.saveBack, next.save})
	if d.doc, d.field = doc, ""; next.save == nil {
		e.save(d)
	} else if d == e.open {
		e.changed()
	}
}

func (e *Editor[T, P]) save(d *draft[T]) {
	put := e.shelf.Put
	if d.replacing {
		put = e.shelf.Replace
	}
	err := put(d.doc)
	d.replacing = d.replacing && err != nil
	e.host.unsaved = slices.DeleteFunc(e.host.unsaved, func(r *retry) bool { return r == d.unsaved })
	if d.unsaved = nil; err != nil {
		d.unsaved = &retry{func() { e.save(d) }}
		e.host.unsaved = append(e.host.unsaved, d.unsaved)
	}
	e.drafts[P(d.doc).Head().ID] = d
	e.host.notices.dismiss(d.failure)
	if errors.Is(err, record.ErrConflict) {
		d.failure = e.host.fail(fmt.Errorf("%w. The version that you do not choose goes to the trash", err),
			Remedy{"Keep mine", func() { e.keepMine(d) }}, Remedy{"Take theirs", func() { e.takeTheirs(d) }})
	} else {
		d.failure = e.host.fail(err, Remedy{"Try again", func() { e.save(d) }})
	}
	if d == e.open {
		e.changed()
	}
}

// theirs reads the stored version, out of the trash if that is where it went.
func (e *Editor[T, P]) theirs(d *draft[T]) (T, error) {
	id := P(d.doc).Head().ID
	if err := e.shelf.Restore(id); err != nil {
		return *d.doc, err
	}
	return e.shelf.Get(id)
}

// keepMine and takeTheirs both leave the losing version one undo away, and in the trash.
func (e *Editor[T, P]) keepMine(d *draft[T]) {
	if theirs, err := e.theirs(d); !e.host.Fail(err) {
		d.undo, d.field, d.replacing = append(d.undo, step[T]{snapshot: e.snapshot(&theirs)}), "", true
		*P(d.doc).Head() = *P(&theirs).Head()
		e.save(d)
	}
}

func (e *Editor[T, P]) takeTheirs(d *draft[T]) {
	theirs, err := e.theirs(d)
	if e.host.Fail(err) {
		return
	}
	// Mine is stored for a moment, since only what is stored can go to the trash.
	*P(d.doc).Head() = *P(&theirs).Head()
	d.replacing = !e.host.Fail(e.shelf.Replace(d.doc))
	*P(&theirs).Head() = *P(d.doc).Head()
	d.undo, d.field, d.doc = append(d.undo, step[T]{snapshot: e.snapshot(d.doc)}), "", &theirs
	e.save(d)
}

func (e *Editor[T, P]) snapshot(doc *T) []byte {
	text, err := json.Marshal(doc)
	if err != nil {
		panic(fmt.Errorf("a %s must turn into JSON: %w", P(doc).Kind(), err))
	}
	return text
}

func (e *Editor[T, P]) restore(snapshot []byte, head record.Header) *T {
	doc := new(T)
	if err := json.Unmarshal(snapshot, doc); err != nil {
		panic(fmt.Errorf("a %s must read its own JSON: %w", P(doc).Kind(), err))
	}
	*P(doc).Head() = head
	return doc
}

// Discard moves documents to the trash, and offers Undo. changed is called after either.
func Discard[T any](h *Host, shelf record.Shelf[T], what string, ids []record.ID, changed func()) {
	if h.Fail(shelf.Delete(ids...)) {
		return
	}
	changed()
	h.ToastUndo(fmt.Sprintf("Moved %s to the trash.", what), func() {
		if !h.Fail(shelf.Restore(ids...)) {
			changed()
		}
	})
}
