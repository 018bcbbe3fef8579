package library

import (
	"database/sql"
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// Export gathers the given documents with all that they link to, or with none given, everything outside the trash.
// A document that cannot be read is left out, and listed by Unreadable.
func (l *Library) Export(roots ...record.ID) (*archive.Archive, error) {
	active, err := l.Campaign()
	if err != nil {
		return nil, err
	}
	a := &archive.Archive{Documents: []archive.Document{}}
	if err := l.snapshot(func(q querier) error { return l.gather(q, a, roots) }); err != nil {
		return nil, err
	}
	for _, d := range a.Documents {
		if d.Kind == active.Kind() && (d.ID == active.ID || a.ActiveCampaign == "") {
			a.ActiveCampaign = d.ID
		}
	}
	return a, nil
}

// snapshot reads the library as it is at one moment.
func (l *Library) snapshot(read func(querier) error) error {
	tx, err := l.db.Begin()
	if err != nil {
		return l.explain(err)
	}
	defer func() { _ = tx.Rollback() }()
	return l.explain(read(tx))
}

func storedDocuments(q querier) (all []archive.Document, err error) {
	err = eachRow(q, func(rows *sql.Rows) error {
		var d archive.Document
		err := rows.Scan(&d.ID, &d.Kind, &d.Title, (*[]byte)(&d.Body))
		all = append(all, d)
		return err
	}, `SELECT id, kind, title, body FROM documents WHERE trashed_at IS NULL ORDER BY rowid`)
	return all, err
}

func (l *Library) gather(q querier, a *archive.Archive, roots []record.ID) error {
	all, err := storedDocuments(q)
	if err != nil {
		return err
	}
	if len(roots) > 0 {
		all = reachable(withOriginals(all, roots), roots)
	}
	pictures := map[string]bool{}
	for _, d := range all {
		if d.History, err = history(q, d.ID); err != nil {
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
				pictures[string(id)] = true
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(pictures)) {
		err := eachRow(q, func(rows *sql.Rows) error {
			a.Pictures = append(a.Pictures, archive.Picture{ID: record.PictureID(id)})
			return rows.Scan(&a.Pictures[len(a.Pictures)-1].File)
		}, `SELECT file FROM pictures WHERE id = ?`, id)
		if err != nil {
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

// A link is any JSON string that is another document's ID, so no kind has to list its own.
var (
	linkPattern    = regexp.MustCompile(`"[\w-]{6,80}"`)
	picturePattern = regexp.MustCompile(`picture-[0-9a-f]{32}`)
)

func linkTarget(quoted []byte) record.ID { return record.ID(quoted[1 : len(quoted)-1]) }

// reachable follows links from the roots. It enters no other campaign, which would bring all of that one along.
func reachable(all []archive.Document, roots []record.ID) []archive.Document {
	byID := make(map[record.ID]*archive.Document, len(all))
	for i := range all {
		byID[all[i].ID] = &all[i]
	}
	reached := map[record.ID]bool{}
	var visit func(id record.ID, isRoot bool)
	visit = func(id record.ID, isRoot bool) {
		d := byID[id]
		if d == nil || reached[id] || !isRoot && d.Kind == new(campaign.Campaign).Kind() {
			return
		}
		reached[id] = true
		for _, quoted := range linkPattern.FindAll(d.Body, -1) {
			visit(linkTarget(quoted), false)
		}
	}
	for _, id := range roots {
		visit(id, true)
	}
	return slices.DeleteFunc(all, func(d archive.Document) bool { return !reached[d.ID] })
}

func history(q querier, id record.ID) (h *archive.History, err error) {
	err = eachRow(q, func(rows *sql.Rows) error {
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
