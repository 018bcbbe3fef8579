package library

import (
	"bytes"
	"errors"
	"fmt"

	pictures "guildhall/core/picture"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// CheckPictures refuses an archive with a picture that AddPicture would refuse. One whose pixels are damaged is only
// noted, since the library that made the archive may have held it, and the rest is still wanted.
func (l *Library) CheckPictures(a *archive.Archive) (notes []string, err error) {
	for i, p := range a.Pictures {
		if PictureID(p.File) != p.ID {
			return nil, fmt.Errorf("picture %d is damaged: it does not match its id", i+1)
		}
		if _, err := l.Picture(p.ID); err == nil {
			continue // decoding a big map takes seconds
		}
		if _, err := pictures.Decode(p.File); errors.Is(err, pictures.ErrDamaged) {
			owner := fmt.Sprint("number ", i+1)
			for _, d := range a.Documents {
				if bytes.Contains(d.Body, []byte(p.ID)) {
					owner = "of " + d.Title
				}
			}
			notes = append(notes, fmt.Sprintf("The picture %s is damaged, and will not show.", owner))
		} else if err != nil {
			return nil, fmt.Errorf("picture %d: %w", i+1, err)
		}
	}
	return notes, nil
}

// Import adds an archive, all or none. take says whether each document is wanted, and nil takes all but the Different.
// Whatever is replaced goes to the trash.
func (l *Library) Import(a *archive.Archive, take func(ImportItem) bool) error {
	if take == nil {
		take = func(a ImportItem) bool { return a.Status != Different }
	}
	return l.Together(func(l *Library) error { return l.merge(a, take) })
}

// merge must be called on the view that Together gives.
func (l *Library) merge(a *archive.Archive, take func(ImportItem) bool) error {
	active, err := l.Campaign()
	if err != nil {
		return err
	}
	items, err := l.compare(a)
	if err != nil {
		return err
	}
	var deleted []record.ID
	for _, item := range items {
		switch {
		case !take(item) || item.Status == Same:
		case item.Status == Deleted:
			deleted = append(deleted, item.ID)
		default:
			if err := l.within.importDocument(item.doc); err != nil {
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

// importDocument stores a document. Any version that it replaces goes to the trash.
func (w *write) importDocument(d archive.Document) error {
	if err := w.keepOriginal(d.ID, d.Body); err != nil {
		return err
	}
	// What an earlier file of the same import brought was never the GM's, and is still in that file.
	_, err := w.Exec(`DELETE FROM documents WHERE id = ? AND revision = ? AND trashed_at IS NULL`, d.ID, w.revision)
	if err != nil {
		return err
	}
	if err := w.trash([]record.ID{d.ID}); err != nil {
		return err
	}
	if err := w.freeID(d.ID); err != nil {
		return err
	}
	w.touched[d.Kind] = true
	_, err = w.Exec(`INSERT INTO documents VALUES (?, ?, ?, ?, ?, NULL, ?)`,
		d.ID, d.Kind, d.Title, record.Fold(d.Title), w.revision, string(d.Body))
	if err != nil || d.History == nil {
		return err
	}
	last := len(d.History.Steps) - 1
	if _, err := w.Exec(`INSERT INTO journals VALUES (?, ?, ?, ?)`, d.ID, d.History.At, last, w.revision); err != nil {
		return err
	}
	for n, step := range d.History.Steps {
		if err := w.insertStep(d.ID, n, storedStep{step.Command, step.Events, pack(step.State)}); err != nil {
			return err
		}
	}
	return nil
}
