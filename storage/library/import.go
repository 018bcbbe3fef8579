package library

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// Standing is how a document in an archive compares with the library.
type Standing string

// The standings.
const (
	New       Standing = "new"
	Same      Standing = "same"      // under its own ID, or another
	Different Standing = "different" // the library has another version of it
)

// Arrival is one document of an archive, and how it stands.
type Arrival struct {
	record.Entry
	Standing Standing
	doc      archive.Document
}

// Import is archives waiting to be added to a library.
type Import struct {
	Archives []*archive.Archive
	// Replace takes the file's version of what is Different. Otherwise the library's is kept.
	Replace bool
	// Seen, if set, is the Revision at which the other documents of the import were compared with the library.
	// Should one of their kinds have been written since, the import fails with record.ErrConflict.
	Seen *int64
}

// Preview says how each document stands, without writing.
func (l *Library) Preview(a *archive.Archive) (arrivals []Arrival, err error) {
	if err := checkPictures(a); err != nil {
		return nil, err
	}
	err = l.snapshot(func(q querier) (err error) {
		arrivals, err = compare(q, a)
		return err
	})
	return arrivals, err
}

// Import backs the library up, then adds the archives and saves also, all or none.
func (l *Library) Import(in Import, also ...record.Document) error {
	for _, a := range in.Archives {
		if err := checkPictures(a); err != nil {
			return err
		}
	}
	active, err := l.Campaign()
	if err != nil {
		return err
	}
	if err := l.BackUp(BeforeImport); err != nil {
		return err
	}
	return cannotSave(l.write(func(w *write) error {
		if in.Seen != nil {
			if err := w.unchangedSince(*in.Seen, also); err != nil {
				return err
			}
		}
		for _, a := range in.Archives {
			if err := w.merge(a, in.Replace); err != nil {
				return err
			}
			if a.ActiveCampaign != "" && len(active.Party) == 0 && len(active.Missions) == 0 {
				if err := w.set(activeCampaign, string(a.ActiveCampaign)); err != nil {
					return err
				}
			}
		}
		return w.save(also)
	}))
}

func (w *write) unchangedSince(revision int64, docs []record.Document) error {
	return eachRow(w, func(rows *sql.Rows) error {
		var kind record.Kind
		if err := rows.Scan(&kind); err != nil {
			return err
		}
		if slices.ContainsFunc(docs, func(d record.Document) bool { return d.Kind() == kind }) {
			return record.ErrConflict
		}
		return nil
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

func (w *write) merge(a *archive.Archive, replace bool) error {
	arrivals, err := compare(w, a)
	if err != nil {
		return err
	}
	for _, arrival := range arrivals {
		if arrival.Standing == New || arrival.Standing == Different && replace {
			if err := w.admit(arrival.doc); err != nil {
				return err
			}
		}
	}
	for _, p := range a.Pictures {
		if err := w.addPicture(p.ID, p.File); err != nil {
			return err
		}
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

func compare(q querier, a *archive.Archive) ([]Arrival, error) {
	stored, err := storedDocuments(q)
	if err != nil {
		return nil, err
	}
	own := make(map[record.ID]archive.Document, len(stored))
	for _, d := range stored {
		own[d.ID] = d
	}
	twins := findTwins(stored, own, a.Documents)
	arrivals := make([]Arrival, len(a.Documents))
	for i, d := range a.Documents {
		d.Body = relink(d.Body, twins)
		arrivals[i] = Arrival{record.Entry{ID: d.ID, Kind: d.Kind, Title: d.Title}, New, d}
		mine, held := own[d.ID]
		switch {
		case twins[d.ID] != "":
			arrivals[i].Standing = Same
		case held:
			if mine.History, err = history(q, d.ID); err != nil {
				return nil, err
			}
			if arrivals[i].Standing = Different; mine.Normalize() == nil && bytes.Equal(mine.Body, d.Body) && sameHistory(mine.History, d.History) {
				arrivals[i].Standing = Same
			}
		}
	}
	return arrivals, nil
}

// findTwins maps documents that arrive to the library's own that differ only by ID, as when two GMs have each
// imported the same table.
func findTwins(stored []archive.Document, own map[record.ID]archive.Document, arriving []archive.Document) map[record.ID]record.ID {
	anonymous := func(d archive.Document) string {
		return string(d.Kind) + string(bytes.Replace(d.Body, []byte(d.ID), nil, 1))
	}
	claimed := map[record.ID]bool{}
	for _, d := range arriving {
		claimed[d.ID] = true
	}
	free := map[string][]record.ID{}
	for _, d := range stored {
		if !claimed[d.ID] {
			key := anonymous(d)
			free[key] = append(free[key], d.ID)
		}
	}
	twins := map[record.ID]record.ID{}
	for _, d := range arriving {
		key := anonymous(d)
		if _, held := own[d.ID]; !held && d.History == nil && len(free[key]) > 0 {
			twins[d.ID], free[key] = free[key][0], free[key][1:]
		}
	}
	return twins
}

func relink(body []byte, twins map[record.ID]record.ID) []byte {
	if len(twins) == 0 {
		return body
	}
	return linkPattern.ReplaceAllFunc(body, func(quoted []byte) []byte {
		if twin, ok := twins[linkTarget(quoted)]; ok {
			quoted, _ = json.Marshal(twin)
		}
		return quoted
	})
}

func sameHistory(a, b *archive.History) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.At == b.At && slices.EqualFunc(a.Steps, b.Steps, func(x, y archive.Step) bool { return bytes.Equal(x.State, y.State) })
}
