package library

import (
	"database/sql"
	"fmt"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// Import is archives waiting to be added to a library.
type Import struct {
	Archives []*archive.Archive
	// Replace takes the file's version of what is Different. Otherwise the library's is kept.
	Replace bool
	// Seen, if set, is the Revision at which the import was compared with the library. Should a document of a kind
	// that it brings have been written since, the import fails with record.ErrConflict.
	Seen *int64
	// Then, if set, finishes the import on a view that holds the rest of it, as in Library.Together.
	Then func(*Library) error
}

// Import backs the library up, then adds the archives and saves also, all or none.
func (l *Library) Import(in Import, also ...record.Document) error {
	kinds := map[record.Kind]bool{}
	for _, a := range in.Archives {
		if err := checkPictures(a); err != nil {
			return err
		}
		for _, d := range a.Documents {
			kinds[d.Kind] = true
		}
	}
	for _, doc := range also {
		kinds[doc.Kind()] = true
	}
	if err := l.BackUp(BeforeImport); err != nil {
		return err
	}
	return l.Together(func(l *Library) error {
		if in.Seen != nil {
			if err := l.unchangedSince(*in.Seen, kinds); err != nil {
				return err
			}
		}
		for _, a := range in.Archives {
			if err := l.merge(a, in.Replace); err != nil {
				return err
			}
		}
		if err := l.within.save(also); err != nil || in.Then == nil {
			return err
		}
		return in.Then(l)
	})
}

func (l *Library) unchangedSince(revision int64, kinds map[record.Kind]bool) error {
	return l.each(func(rows *sql.Rows) error {
		var kind record.Kind
		if err := rows.Scan(&kind); err != nil || !kinds[kind] {
			return err
		}
		return record.ErrConflict
	}, `SELECT kind FROM stamps WHERE revision > ?`, revision)
}

func checkPictures(a *archive.Archive) error {
	for i, p := range a.Pictures {
		if err := checkPicture(p.File); err != nil {
			return fmt.Errorf("picture %d: %w", i+1, err)
		}
		if pictureID(p.File) != p.ID {
			return fmt.Errorf("picture %d is damaged: it does not match its id", i+1)
		}
	}
	return nil
}

// merge is for a view inside a write.
func (l *Library) merge(a *archive.Archive, replace bool) error {
	active, err := l.Campaign()
	if err != nil {
		return err
	}
	arrivals, err := l.compare(a)
	if err != nil {
		return err
	}
	var deleted []record.ID
	for _, arrival := range arrivals {
		switch {
		case arrival.Standing == Deleted:
			deleted = append(deleted, arrival.ID)
		case arrival.Standing == New, arrival.Standing == Different && replace:
			if err := l.within.admit(arrival.doc); err != nil {
				return err
			}
		}
	}
	for _, p := range a.Pictures {
		if err := l.within.addPicture(p.ID, p.File); err != nil {
			return err
		}
	}
	if len(deleted) > 0 {
		if err := Creatures(l).Delete(deleted...); err != nil {
			return err
		}
	}
	if a.ActiveCampaign != "" && len(active.Party) == 0 && len(active.Missions) == 0 {
		return l.Activate(a.ActiveCampaign)
	}
	return nil
}

// admit stores a document. Any version that it replaces goes to the trash.
func (w *write) admit(d archive.Document) error {
	if err := w.trash([]record.ID{d.ID}); err != nil {
		return err
	}
	if err := w.vacate(d.ID); err != nil {
		return err
	}
	w.touched[d.Kind] = true
	_, err := w.Exec(`INSERT INTO documents VALUES (?, ?, ?, ?, ?, NULL, ?)`, d.ID, d.Kind, d.Title, record.Fold(d.Title), w.revision, string(d.Body))
	if err != nil || d.History == nil {
		return err
	}
	if _, err := w.Exec(`INSERT INTO journals VALUES (?, ?, ?, ?)`, d.ID, d.History.At, len(d.History.Steps)-1, w.revision); err != nil {
		return err
	}
	for n, step := range d.History.Steps {
		if err := w.insertStep(d.ID, n, storedStep{step.Command, step.Events, pack(step.State)}); err != nil {
			return err
		}
	}
	return nil
}
