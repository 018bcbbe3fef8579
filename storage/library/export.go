package library

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// Export gathers the given documents with all that they link to, or with none given, everything outside the trash.
// A document that cannot be read is left out, and listed by Unreadable.
func (l *Library) Export(roots ...record.ID) (*archive.Archive, error) {
	a := &archive.Archive{Documents: []archive.Document{}}
	err := l.snapshot(func(l *Library) error {
		active, err := l.Campaign()
		if err != nil {
			return err
		}
		if err := l.gather(a, roots); err != nil {
			return err
		}
		for _, d := range a.Documents {
			if d.Kind == active.Kind() && (d.ID == active.ID || a.ActiveCampaign == "") {
				a.ActiveCampaign = d.ID
			}
		}
		if len(roots) == 0 {
			a.DeletedOriginals, err = Creatures(l).deletedOriginals()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return a, nil
}

func (l *Library) storedDocuments() ([]archive.Document, error) {
	return collect(l, func(d *archive.Document) []any { return []any{&d.ID, &d.Kind, &d.Title, (*[]byte)(&d.Body)} },
		`SELECT id, kind, title, body FROM documents WHERE trashed_at IS NULL ORDER BY rowid`)
}

func (l *Library) gather(a *archive.Archive, roots []record.ID) error {
	all, err := l.storedDocuments()
	if err != nil {
		return err
	}
	if len(roots) > 0 {
		all = reachable(withOriginals(all, roots), roots)
	}
	pictures := map[record.PictureID]bool{}
	for _, d := range all {
		if d.History, err = l.history(d.ID); err != nil {
			return err
		}
		if d.Normalize() != nil {
			l.unreadable.Store(d.ID, record.Entry{ID: d.ID, Kind: d.Kind, Title: d.Title})
			continue
		}
		a.Documents = append(a.Documents, d)
		texts := [][]byte{d.Body}
		if d.History != nil {
			for _, step := range d.History.Steps {
				texts = append(texts, step.State)
			}
		}
		for _, text := range texts {
			for _, id := range picturePattern.FindAll(text, -1) {
				pictures[record.PictureID(id)] = true
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(pictures)) {
		if file, err := l.Picture(id); err == nil {
			a.Pictures = append(a.Pictures, archive.Picture{ID: id, File: file})
		} else if !errors.Is(err, record.ErrNotFound) {
			return err
		}
	}
	return nil
}

// withOriginals adds those of the IDs that are in the bestiary and not stored, as if they were.
func withOriginals(stored []archive.Document, ids []record.ID) []archive.Document {
	for _, id := range ids {
		c, shipped := bestiary.Original(id)
		if !shipped || slices.ContainsFunc(stored, func(d archive.Document) bool { return d.ID == id }) {
			continue
		}
		if body, err := json.Marshal(&c); err == nil {
			stored = append(stored, archive.Document{ID: id, Kind: c.Kind(), Title: c.Title(), Body: body})
		}
	}
	return stored
}

func (l *Library) history(id record.ID) (h *archive.History, err error) {
	err = l.each(func(rows *sql.Rows) error {
		if h == nil {
			h = &archive.History{}
		}
		var stored storedStep
		if err := rows.Scan(&h.At, &stored.command, &stored.events, &stored.state); err != nil {
			return err
		}
		state, _ := unpack(stored.state) // if it is cut short, the document is found unreadable
		h.Steps = append(h.Steps, archive.Step{Command: stored.command, Events: stored.events, State: state})
		return nil
	}, `SELECT at, command, events, state FROM journals JOIN steps USING (id) WHERE id = ? ORDER BY n`, id)
	return h, err
}
