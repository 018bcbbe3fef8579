package library

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// NewID returns an ID for a document that others must link to before it is first saved.
func NewID() record.ID { return record.ID(strings.ToLower(rand.Text())) }

// Save saves documents of any kinds, all or none, and updates their headers.
func (l *Library) Save(docs ...record.Document) error {
	return l.write(func(w *write) error { return w.save(docs) })
}

func (w *write) save(docs []record.Document) error {
	if len(docs) > 1000 {
		// The indexes of a large import outgrow SQLite's usual 2 MB, and would be written out again and again.
		if _, err := w.Exec(`PRAGMA cache_size = -131072`); err != nil {
			return err
		}
		defer func() { _, _ = w.Exec(`PRAGMA cache_size = -2000`) }()
	}
	upsert, err := w.Prepare(`INSERT INTO documents VALUES (?1, ?2, ?3, ?4, ?5, NULL, ?6)
		ON CONFLICT DO UPDATE SET title = ?3, folded = ?4, revision = ?5, body = ?6
		WHERE revision = ?7 AND kind = ?2 AND trashed_at IS NULL`)
	if err != nil {
		return err
	}
	defer upsert.Close()
	for _, doc := range docs {
		head := doc.Head()
		if head.ID == "" {
			head.ID = NewID()
		} else if head.Revision == 0 {
			if err := w.freeID(head.ID); err != nil {
				return err
			}
		}
		title := doc.Title()
		body, err := encode(doc)
		if err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(title, string(doc.Kind())), err)
		}
		folded := record.Fold(title)
		result, err := upsert.Exec(head.ID, doc.Kind(), title, folded, w.revision, string(body), head.Revision)
		if err != nil {
			return err
		}
		if n, _ := result.RowsAffected(); n == 0 {
			return fmt.Errorf("%s: %w", cmp.Or(title, string(doc.Kind())), record.ErrConflict)
		}
		w.touched[doc.Kind()] = true
		w.committed = append(w.committed, func() { head.Revision = w.revision })
	}
	return nil
}

// freeID lets a new document take an ID that is held in the trash, by making the trashed one an earlier version.
func (w *write) freeID(id record.ID) error {
	_, err := w.Exec(`UPDATE documents SET id = ? WHERE id = ? AND trashed_at IS NOT NULL`, versionID(id), id)
	return err
}

// Entries lists the documents of a kind in the order of their titles, without reading their bodies.
func (l *Library) Entries(kind record.Kind) ([]record.Entry, error) {
	found, err := l.entries(`kind = ? AND trashed_at IS NULL ORDER BY folded, rowid`, kind)
	slices.SortStableFunc(found, func(a, b record.Entry) int { return record.CompareTitles(a.Title, b.Title) })
	return found, err
}

// refolded stands for the folded title in a query, since Guildhall 1.0.0 stored it with its invisible marks.
const refolded = `iif(length(folded) = octet_length(folded), folded, fold(folded))`

// entries lists the documents that the rest of a query picks, from just after its WHERE.
func (l *Library) entries(where string, args ...any) ([]record.Entry, error) {
	return collect(l, func(e *record.Entry) []any { return []any{&e.ID, &e.Kind, &e.Title} },
		`SELECT id, kind, title FROM documents WHERE `+where, args...)
}

func (l *Library) ids(where string, args ...any) ([]record.ID, error) {
	return collect(l, func(id *record.ID) []any { return []any{id} }, `SELECT id FROM documents WHERE `+where, args...)
}

// Revision changes with every write to the library, by any process.
func (l *Library) Revision() (revision int64, err error) {
	err = l.reader().QueryRow(`SELECT revision FROM clock`).Scan(&revision)
	return revision, l.explain(err)
}

func (l *Library) stamp(kind record.Kind) (stamp int64, err error) {
	err = l.reader().QueryRow(`SELECT coalesce(max(revision), 0) FROM stamps WHERE kind = ?`, kind).Scan(&stamp)
	return stamp, l.explain(err)
}

// Unreadable lists the documents that have been passed over because their bodies could not be read.
func (l *Library) Unreadable() []record.Entry {
	var found []record.Entry
	for _, e := range l.unreadable.Range {
		found = append(found, e.(record.Entry))
	}
	slices.SortFunc(found, func(a, b record.Entry) int { return record.CompareTitles(a.Title, b.Title) })
	return found
}

// setting names a value that belongs to the library as a whole.
type setting string

// setting returns "" for one that was never set.
func (l *Library) setting(name setting) (value string, err error) {
	err = l.reader().QueryRow(`SELECT value FROM settings WHERE name = ?`, name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, l.explain(err)
}

func (w *write) set(name setting, value string) error {
	_, err := w.Exec(`INSERT OR REPLACE INTO settings VALUES (?, ?)`, name, value)
	return err
}
