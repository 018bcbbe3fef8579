package library

import (
	"strings"

	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// An earlier version of a document waits in the trash under an ID of its own, which ends in the document's.
const versionMark = "~"

func versionID(of record.ID) record.ID { return NewID() + versionMark + of }

// versionOf returns the ID of the document that a version belongs to. Any other ID comes back as it is.
func versionOf(id record.ID) record.ID {
	const idLength = 26 // as NewID makes them
	if own, of, found := strings.Cut(string(id), versionMark); found && len(own) == idLength {
		return record.ID(of)
	}
	return id
}

// Replace is Save for changes that the GM did not type, such as an import's: the version of each document that it
// replaces goes to the trash, in the same transaction.
func (l *Library) Replace(docs ...record.Document) error {
	return l.write(func(w *write) error {
		for _, doc := range docs {
			if doc.Head().ID == "" {
				continue
			}
			body, err := encode(doc)
			if err != nil {
				continue // save says why
			}
			if err := w.keepVersion(doc.Head().ID, body); err != nil {
				return err
			}
		}
		return w.save(docs)
	})
}

// keepVersion copies a document to the trash, unless it is the same as its successor or this write made it.
func (w *write) keepVersion(id record.ID, successor []byte) error {
	if err := w.keepOriginal(id, successor); err != nil {
		return err
	}
	_, err := w.Exec(`INSERT INTO documents SELECT ?, kind, title, folded, revision, ?, body FROM documents
		WHERE id = ? AND trashed_at IS NULL AND body != ? AND revision != ?`,
		versionID(id), w.now.UnixMicro(), id, string(successor), w.revision)
	return err
}

// keepOriginal is keepVersion for a creature of the bestiary that has never been stored.
func (w *write) keepOriginal(id record.ID, successor []byte) error {
	c, shipped := bestiary.Original(id)
	if !shipped {
		return nil
	}
	body, err := encode(&c)
	if err != nil {
		return err
	}
	_, err = w.Exec(`INSERT INTO documents SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
		WHERE ?7 != ?8 AND NOT EXISTS (SELECT 1 FROM documents WHERE id = ?9)`, versionID(id), c.Kind(), c.Title(),
		record.Fold(c.Title()), w.revision, w.now.UnixMicro(), string(body), string(successor), id)
	return err
}

// restoreVersion puts an earlier version back in its document's place. The version that was there goes to the trash.
func (w *write) restoreVersion(version record.ID) error {
	var waiting bool
	err := w.QueryRow(`SELECT count(*) FROM documents WHERE id = ? AND trashed_at IS NOT NULL`, version).Scan(&waiting)
	if err != nil || !waiting {
		return err
	}
	id := versionOf(version)
	if err := w.trash([]record.ID{id}); err != nil {
		return err
	}
	if err := w.freeID(id); err != nil {
		return err
	}
	// A new revision tells whoever has the other version open that it is stale.
	if _, err := w.Exec(`UPDATE journals SET revision = ? WHERE id = ?`, w.revision, version); err != nil {
		return err
	}
	return w.eachDocument([]record.ID{version},
		`UPDATE documents SET id = ?2, revision = ?3, trashed_at = NULL WHERE id = ?1 RETURNING kind`, id, w.revision)
}
