package library

import (
	"database/sql"
	"errors"
	"time"

	"guildhall/core/record"
)

// Trashed is a deleted document. Those deleted together have the same time.
type Trashed struct {
	record.Entry
	At time.Time
}

// Replaced reports whether this is an earlier version of a document, whose place it takes when it is restored.
func (t Trashed) Replaced() bool { return t.RestoredID() != t.ID }

// RestoredID is the ID that the document has once it is restored.
func (t Trashed) RestoredID() record.ID { return versionOf(t.ID) }

// Delete moves documents of any kinds to the trash. Links to them stay, and work again after Undelete.
func (l *Library) Delete(ids ...record.ID) error {
	return l.write(func(w *write) error { return w.trash(ids) })
}

func (w *write) trash(ids []record.ID) error {
	w.trashed = append(w.trashed, ids...)
	return w.eachDocument(ids,
		`UPDATE documents SET trashed_at = ?2 WHERE id = ?1 AND trashed_at IS NULL RETURNING kind`, w.now.UnixMicro())
}

// Undelete takes documents out of the trash. An earlier version changes places with the current one.
func (l *Library) Undelete(ids ...record.ID) error {
	return l.write(func(w *write) error {
		for _, id := range ids {
			if versionOf(id) == id {
				continue
			}
			if err := w.restoreVersion(id); err != nil {
				return err
			}
		}
		return w.eachDocument(ids, `UPDATE documents SET trashed_at = NULL WHERE id = ? RETURNING kind`)
	})
}

// eachDocument runs a statement that returns the kind of what it changed. IDs that it does not match are skipped.
func (w *write) eachDocument(ids []record.ID, statement string, args ...any) error {
	for _, id := range ids {
		var kind record.Kind
		err := w.QueryRow(statement, append([]any{id}, args...)...).Scan(&kind)
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err != nil {
			return err
		}
		w.touched[kind] = true
	}
	return nil
}

// Trash lists what was deleted, newest first.
func (l *Library) Trash() (found []Trashed, err error) {
	err = l.each(func(rows *sql.Rows) error {
		var t Trashed
		var at int64
		err := rows.Scan(&t.ID, &t.Kind, &t.Title, &at)
		t.At = time.UnixMicro(at)
		found = append(found, t)
		return err
	}, `SELECT id, kind, title, trashed_at FROM documents WHERE trashed_at IS NOT NULL
		ORDER BY trashed_at DESC, folded`)
	return found, err
}

// EmptyTrash removes what is in the trash for good, after a backup that still holds it.
func (l *Library) EmptyTrash() error {
	if err := l.BackUp(BeforePurge); err != nil {
		return err
	}
	return l.write(func(w *write) error {
		_, err := w.Exec(`DELETE FROM documents WHERE trashed_at IS NOT NULL`)
		return err
	})
}

// JustTrashed lists what the work of Together has put in the trash so far, earlier versions included.
func (l *Library) JustTrashed() ([]record.ID, error) {
	return l.ids(`trashed_at = ?`, l.within.now.UnixMicro())
}
