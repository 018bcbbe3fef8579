package library

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"

	"guildhall/core/record"
)

// write is one transaction. What it changes is stamped with its revision.
type write struct {
	*sql.Tx
	revision int64
	now      time.Time
	touched  map[record.Kind]bool
	trashed  []record.ID
	// committed updates callers' headers, which must not move if the transaction fails.
	committed []func()
}

// Together gives work a view of the library whose writes land all at once when it returns nil, or else not at all.
// The view sees its own writes, but headers are updated only at the end. Other writers wait meanwhile.
func (l *Library) Together(work func(*Library) error) error {
	return l.write(func(w *write) error { return work(l.inside(w)) })
}

func (l *Library) inside(w *write) *Library { return &Library{file: l.file, within: w} }

// write does work in a transaction of its own, or in the one that this view is inside.
func (l *Library) write(work func(*write) error) error {
	if l.within != nil {
		return cannotSave(l.explain(work(l.within)))
	}
	if err := l.makeWritable(); err != nil {
		return cannotSave(err)
	}
	err := l.explain(l.transact(work))
	if errors.Is(err, errReadOnly) {
		// SQLite opened the file only to read, and would never notice its becoming writable.
		l.disconnect()
	}
	return cannotSave(err)
}

func (l *Library) transact(work func(*write) error) error {
	tx, err := l.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	w := &write{Tx: tx, now: l.now(), touched: map[record.Kind]bool{}}
	err = tx.QueryRow(`UPDATE clock SET revision = revision + ? RETURNING revision`, randomStep()).Scan(&w.revision)
	if err != nil {
		return err
	}
	if err := work(w); err != nil {
		return err
	}
	for kind := range w.touched {
		if _, err := tx.Exec(`INSERT OR REPLACE INTO stamps VALUES (?, ?)`, kind, w.revision); err != nil {
			return err
		}
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	for _, done := range w.committed {
		done()
	}
	for _, id := range w.trashed {
		l.unreadable.Delete(id)
	}
	return nil
}

// randomStep is how far a write moves the revision. With steps of one, two copies of a library that were edited apart
// would give the same revision to different content, and a stale save would pass when one replaced the other.
func randomStep() int64 { return 1 + rand.Int64N(1<<24) }

// snapshot reads the library as it is at one moment.
func (l *Library) snapshot(read func(*Library) error) error {
	if l.within != nil {
		return read(l)
	}
	tx, err := l.db.Begin()
	if err != nil {
		return l.explain(err)
	}
	defer func() { _ = tx.Rollback() }()
	return l.explain(read(l.inside(&write{Tx: tx})))
}

// reader is the database, or a transaction on it.
type reader interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

func (l *Library) reader() reader {
	if l.within != nil {
		return l.within
	}
	return l.db
}

// each runs a query and calls scan on every row.
func (l *Library) each(scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := l.reader().Query(query, args...)
	if err != nil {
		return l.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return l.explain(err)
		}
	}
	return l.explain(rows.Err())
}

// collect makes a T of every row of a query. fields says where in it each column goes.
func collect[T any](l *Library, fields func(*T) []any, query string, args ...any) (found []T, err error) {
	err = l.each(func(rows *sql.Rows) error {
		found = append(found, *new(T))
		return rows.Scan(fields(&found[len(found)-1])...)
	}, query, args...)
	return found, err
}
