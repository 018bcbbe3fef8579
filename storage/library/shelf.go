package library

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"guildhall/core/record"
)

// Shelf is the library's documents of one kind. It implements record.Shelf.
type Shelf[T any, P record.Of[T]] struct {
	lib  *Library
	kind record.Kind
}

// ShelfOf returns the shelf for a type of document.
func ShelfOf[T any, P record.Of[T]](l *Library) Shelf[T, P] {
	return Shelf[T, P]{lib: l, kind: P(new(T)).Kind()}
}

type row struct {
	head          record.Header
	title, folded string
	body          []byte
}

func (r *row) fields() []any {
	return []any{&r.head.ID, &r.head.Revision, &r.title, &r.folded, &r.body}
}

// rows reads the shelf's documents, narrowed or ordered by the rest of a query. Its arguments start at ?2.
func (s Shelf[T, P]) rows(rest string, args ...any) ([]row, error) {
	return collect(s.lib, (*row).fields, `SELECT id, revision, title, folded, body FROM documents
		WHERE kind = ? AND trashed_at IS NULL `+rest, append([]any{s.kind}, args...)...)
}

func (s Shelf[T, P]) decode(r row, doc *T) error {
	if err := decode(r.body, doc); err != nil {
		s.lib.unreadable.Store(r.head.ID, record.Entry{ID: r.head.ID, Kind: s.kind, Title: r.title})
		return fmt.Errorf("the %s %q cannot be read: %w", s.kind, r.title, err)
	}
	*P(doc).Head() = r.head
	return nil
}

// readable decodes on every core, since JSON is most of the cost of a long list, and leaves out what fails.
func (s Shelf[T, P]) readable(rows []row) []T {
	docs, failed := make([]T, len(rows)), make([]bool, len(rows))
	workers := min(runtime.GOMAXPROCS(0), len(rows)/64+1)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker * len(rows) / workers; i < (worker+1)*len(rows)/workers; i++ {
				failed[i] = s.decode(rows[i], &docs[i]) != nil
			}
		})
	}
	group.Wait()
	kept := docs[:0]
	for i := range docs {
		if !failed[i] {
			kept = append(kept, docs[i])
		}
	}
	return kept
}

// All implements record.Shelf. Library.Unreadable lists what it passed over.
func (s Shelf[T, P]) All() ([]T, error) {
	rows, err := s.rows(`ORDER BY folded, rowid`)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(rows, func(a, b row) int { return record.Compare(a.folded, b.folded) })
	return s.readable(rows), nil
}

// Named returns the documents with this title, ignoring case and accents, newest first.
func (s Shelf[T, P]) Named(title string) ([]T, error) {
	rows, err := s.rows(`AND `+refolded+` = ? ORDER BY rowid DESC`, record.Fold(strings.TrimSpace(title)))
	if err != nil {
		return nil, err
	}
	return s.readable(rows), nil
}

// Entries lists the shelf without reading any bodies.
func (s Shelf[T, P]) Entries() ([]record.Entry, error) { return s.lib.Entries(s.kind) }

// Get implements record.Shelf.
func (s Shelf[T, P]) Get(id record.ID) (doc T, err error) {
	rows, err := s.rows(`AND id = ?`, id)
	if err != nil {
		return doc, err
	}
	if len(rows) == 0 {
		return doc, fmt.Errorf("cannot open that %s: %w", s.kind, record.ErrNotFound)
	}
	err = s.decode(rows[0], &doc)
	return doc, err
}

// linked follows a link, whose target may be missing or unreadable without that being an error.
func (s Shelf[T, P]) linked(id record.ID) (doc T, found bool, err error) {
	rows, err := s.rows(`AND id = ?`, id)
	found = err == nil && len(rows) > 0 && s.decode(rows[0], &doc) == nil
	return doc, found, err
}

// Put implements record.Shelf.
func (s Shelf[T, P]) Put(docs ...*T) error { return s.lib.Save(s.documents(docs)...) }

// Replace implements record.Shelf.
func (s Shelf[T, P]) Replace(docs ...*T) error { return s.lib.Replace(s.documents(docs)...) }

func (Shelf[T, P]) documents(docs []*T) []record.Document {
	all := make([]record.Document, len(docs))
	for i, doc := range docs {
		all[i] = P(doc)
	}
	return all
}

// Delete implements record.Shelf.
func (s Shelf[T, P]) Delete(ids ...record.ID) error { return s.lib.Delete(ids...) }

// Restore implements record.Shelf.
func (s Shelf[T, P]) Restore(ids ...record.ID) error { return s.lib.Undelete(ids...) }

// Stamp implements record.Shelf.
func (s Shelf[T, P]) Stamp() (int64, error) { return s.lib.stamp(s.kind) }
