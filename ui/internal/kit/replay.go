package kit

import (
	"guildhall/core/record"
)

// Replay is a fight, chase or scenario in play: its current state and log, saved at every step, with undo and redo.
// When a save fails nothing here changes, so the screen never shows what the library lacks.
type Replay[C, E, S any] struct {
	journal record.Journal[C, E, S]
	id      record.ID
	cursor  record.Cursor
	step    record.Step[C, E, S]
	log     [][]E
}

// BeginReplay saves a new document with its opening step.
func BeginReplay[C, E, S any](journal record.Journal[C, E, S], doc record.Document, opening record.Step[C, E, S]) (*Replay[C, E, S], error) {
	cursor, err := journal.Begin(doc, opening)
	if err != nil {
		return nil, err
	}
	return &Replay[C, E, S]{journal, doc.Head().ID, cursor, opening, [][]E{opening.Events}}, nil
}

// ResumeReplay opens a document's play where it was left. Use it again after record.ErrConflict.
func ResumeReplay[C, E, S any](journal record.Journal[C, E, S], id record.ID) (*Replay[C, E, S], error) {
	step, cursor, err := journal.Current(id)
	if err != nil {
		return nil, err
	}
	log, err := journal.Events(id)
	if err != nil {
		return nil, err
	}
	return &Replay[C, E, S]{journal, id, cursor, step, log}, nil
}

// Step is the current step. Apply the next command to a copy of its State.
func (r *Replay[C, E, S]) Step() *record.Step[C, E, S] { return &r.step }

// Log is the events of each step up to the current one.
func (r *Replay[C, E, S]) Log() [][]E { return r.log }

// Record saves the next step, with any documents that change along with it. It keeps the step's slices.
func (r *Replay[C, E, S]) Record(step record.Step[C, E, S], also ...record.Document) error {
	cursor, err := r.journal.Append(r.id, r.cursor, step, also...)
	if err == nil {
		r.cursor, r.step, r.log = cursor, step, append(r.log, step.Events)
	}
	return err
}

// CanUndo reports whether there is a step to take back.
func (r *Replay[C, E, S]) CanUndo() bool { return r.cursor.At > 0 }

// CanRedo reports whether an undone step is waiting.
func (r *Replay[C, E, S]) CanRedo() bool { return r.cursor.At < r.cursor.Last }

// Undo goes back a step if there is one, saving also along with it.
func (r *Replay[C, E, S]) Undo(also ...record.Document) error {
	return r.seek(r.cursor.At-1, also)
}

// Redo goes forward a step if there is one, saving also along with it.
func (r *Replay[C, E, S]) Redo(also ...record.Document) error {
	return r.seek(r.cursor.At+1, also)
}

func (r *Replay[C, E, S]) seek(n int, also []record.Document) error {
	if n < 0 || n > r.cursor.Last {
		return nil
	}
	step, cursor, err := r.journal.Seek(r.id, r.cursor, n, also...)
	if err == nil {
		r.cursor, r.step, r.log = cursor, step, append(r.log[:n], step.Events)
	}
	return err
}

// Cursor is where the journal stood when this Replay last wrote or read it.
func (r *Replay[C, E, S]) Cursor() record.Cursor { return r.cursor }
