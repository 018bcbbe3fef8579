package library

import (
	"database/sql"
	"fmt"

	"guildhall/core/record"
)

type journal[C, E, S any] struct{ lib *Library }

// JournalOf returns the play history for a game with these commands, events and state.
func JournalOf[C, E, S any](l *Library) record.Journal[C, E, S] { return journal[C, E, S]{l} }

func (j journal[C, E, S]) Begin(doc record.Document, opening record.Step[C, E, S]) (cursor record.Cursor, err error) {
	err = j.lib.write(func(w *write) error {
		if err := w.save([]record.Document{doc}); err != nil {
			return err
		}
		cursor.Revision = w.revision
		if _, err := w.Exec(`INSERT INTO journals VALUES (?, 0, 0, ?)`, doc.Head().ID, w.revision); err != nil {
			return err
		}
		return j.insert(w, doc.Head().ID, 0, opening)
	})
	return cursor, err
}

func (j journal[C, E, S]) Append(
	id record.ID, from record.Cursor, step record.Step[C, E, S], also ...record.Document,
) (record.Cursor, error) {
	return j.move(id, from, record.Cursor{At: from.At + 1, Last: from.At + 1}, also, func(w *write) error {
		if _, err := w.Exec(`DELETE FROM steps WHERE id = ? AND n > ?`, id, from.At); err != nil {
			return err
		}
		return j.insert(w, id, from.At+1, step)
	})
}

func (j journal[C, E, S]) Seek(
	id record.ID, from record.Cursor, n int, also ...record.Document,
) (record.Cursor, error) {
	return j.move(id, from, record.Cursor{At: n, Last: from.Last}, also, func(*write) error { return nil })
}

// move does work in one transaction with moving the cursor and saving some documents.
func (j journal[C, E, S]) move(
	id record.ID, from, to record.Cursor, also []record.Document, work func(*write) error,
) (record.Cursor, error) {
	err := j.lib.write(func(w *write) error {
		to.Revision = w.revision
		result, err := w.Exec(`UPDATE journals SET at = ?, last = ?, revision = ? WHERE id = ? AND revision = ?`,
			to.At, to.Last, to.Revision, id, from.Revision)
		if err != nil {
			return err
		}
		if n, _ := result.RowsAffected(); n == 0 {
			return record.ErrConflict
		}
		for _, doc := range also {
			if r, ok := doc.(record.Replacement); ok {
				err = j.lib.inside(w).Replace(r.Document)
			} else {
				err = w.save([]record.Document{doc})
			}
			if err != nil {
				return err
			}
		}
		return work(w)
	})
	if err != nil {
		return from, err
	}
	return to, nil
}

func (j journal[C, E, S]) Step(id record.ID, n int) (step record.Step[C, E, S], err error) {
	var stored storedStep
	err = j.lib.reader().QueryRow(`SELECT command, events, state FROM steps WHERE id = ? AND n = ?`, id, n).
		Scan(&stored.command, &stored.events, &stored.state)
	if err != nil {
		return step, j.lib.explain(err)
	}
	return j.decode(stored)
}

func (j journal[C, E, S]) Current(id record.ID) (step record.Step[C, E, S], at record.Cursor, err error) {
	var stored storedStep
	err = j.lib.reader().QueryRow(`SELECT at, last, revision, command, events, state FROM journals JOIN steps USING (id)
		WHERE id = ? AND n = at`, id).
		Scan(&at.At, &at.Last, &at.Revision, &stored.command, &stored.events, &stored.state)
	if err != nil {
		return step, at, j.lib.explain(err)
	}
	step, err = j.decode(stored)
	return step, at, err
}

func (j journal[C, E, S]) Events(id record.ID) (all [][]E, err error) {
	err = j.lib.each(func(rows *sql.Rows) error {
		var text sql.RawBytes
		if err := rows.Scan(&text); err != nil {
			return err
		}
		// One unreadable line of the log must not keep the fight from opening.
		var events []E
		if decode(text, &events) != nil {
			events = nil
		}
		all = append(all, events)
		return nil
	}, `SELECT events FROM journals JOIN steps USING (id) WHERE id = ? AND n <= at ORDER BY n`, id)
	return all, err
}

// storedStep is a step as JSON. Its state is packed, since every step holds a whole one.
type storedStep struct{ command, events, state []byte }

func (j journal[C, E, S]) insert(w *write, id record.ID, n int, step record.Step[C, E, S]) (err error) {
	var stored storedStep
	if stored.command, err = encode(&step.Command); err != nil {
		return err
	}
	if stored.events, err = encode(step.Events); err != nil {
		return err
	}
	state, err := encode(&step.State)
	if err != nil {
		return err
	}
	stored.state = pack(state)
	return w.insertStep(id, n, stored)
}

func (w *write) insertStep(id record.ID, n int, s storedStep) error {
	_, err := w.Exec(`INSERT INTO steps VALUES (?, ?, ?, ?, ?)`, id, n, string(s.command), string(s.events), s.state)
	return err
}

func (journal[C, E, S]) decode(stored storedStep) (step record.Step[C, E, S], err error) {
	state, err := unpack(stored.state)
	if err == nil {
		err = decode(state, &step.State)
	}
	if err == nil {
		err = decode(stored.command, &step.Command)
	}
	if err == nil {
		err = decode(stored.events, &step.Events)
	}
	if err != nil {
		err = fmt.Errorf("that step cannot be read: %w", err)
	}
	return step, err
}
