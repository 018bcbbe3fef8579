package library

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// ImportStatus is how a document in an archive compares with the library.
type ImportStatus string

// The ways in which they can compare.
const (
	New       ImportStatus = "new"
	Same      ImportStatus = "same"      // under its own ID, or another
	Different ImportStatus = "different" // the library has another version of it
	Edited    ImportStatus = "edited"    // one of the bestiary's, which is changed in the archive and untouched here
	Deleted   ImportStatus = "deleted"   // one of the bestiary's, which is to go to the trash
)

// ImportItem is one document of an archive, and how it compares with the library.
type ImportItem struct {
	record.Entry
	Status ImportStatus
	// Changes are what taking a Different or Edited document would change.
	Changes []record.Change
	doc     archive.Document
}

// Preview compares each document with the library, without writing.
func (l *Library) Preview(a *archive.Archive) (items []ImportItem, err error) {
	err = l.snapshot(func(l *Library) (err error) {
		items, err = l.compare(a)
		return err
	})
	return items, err
}

func (l *Library) compare(a *archive.Archive) ([]ImportItem, error) {
	stored, err := l.storedDocuments()
	if err != nil {
		return nil, err
	}
	own := make(map[record.ID]archive.Document, len(stored))
	for _, d := range stored {
		own[d.ID] = d
	}
	deleted, err := Creatures(l).deletedOriginals()
	if err != nil {
		return nil, err
	}
	rules, err := l.Rules()
	if err != nil {
		return nil, err
	}
	titles := map[record.ID]record.ID{}
	for _, d := range slices.Concat(a.Documents, stored) {
		titles[d.ID] = record.ID(d.Title)
	}
	copies := findCopies(stored, a.Documents, own)
	items := make([]ImportItem, len(a.Documents))
	for i, d := range a.Documents {
		d.Body = relink(d.Body, copies)
		item := &items[i]
		*item = ImportItem{Entry: record.Entry{ID: d.ID, Kind: d.Kind, Title: d.Title}, Status: Different, doc: d}
		mine, held := own[d.ID]
		shipped := withOriginals(nil, []record.ID{d.ID})
		if !held && len(shipped) > 0 && !slices.Contains(deleted, d.ID) {
			mine, item.Status = shipped[0], Edited
		} else if held {
			if mine.History, err = l.history(d.ID); err != nil {
				return nil, err
			}
		}
		switch {
		case copies[d.ID] != "":
			item.Status = Same
		case mine.ID == "":
			item.Status = New
		case mine.Normalize() != nil:
			item.Changes = []record.Change{{What: "The whole record", Before: "unreadable", After: "the file's"}}
		case bytes.Equal(mine.Body, d.Body) && sameHistory(mine.History, d.History):
			item.Status = Same
		default:
			item.Changes = changes(rules, mine, d, titles)
		}
	}
	deletions, err := l.deletions(a)
	return append(items, deletions...), err
}

// changes lists what differs between two readable versions of a document. A link is shown as its target's title.
func changes(r *guild.Ruleset, mine, theirs archive.Document, titles map[record.ID]record.ID) (found []record.Change) {
	switch {
	case mine.Kind != theirs.Kind:
	case mine.Kind == creature.Kind:
		found = changesOf(r, mine, theirs, (*creature.Creature).Changes)
	case mine.Kind == new(hero.Hero).Kind():
		found = changesOf(r, mine, theirs, (*hero.Hero).Changes)
	}
	for _, names := range []map[record.ID]record.ID{titles, nil} { // two targets may have the same title
		if len(found) == 0 {
			before, after := json.RawMessage(relink(mine.Body, names)), json.RawMessage(relink(theirs.Body, names))
			found = record.Changes(&before, &after)
		}
	}
	if !sameHistory(mine.History, theirs.History) {
		before, after := "yours, "+played(mine), "the file's, "+played(theirs)
		found = append(found, record.Change{What: "Play", Before: before, After: after})
	}
	return found
}

func changesOf[T any](r *guild.Ruleset, mine, theirs archive.Document,
	list func(*T, *guild.Ruleset, *T) []record.Change) []record.Change {
	var before, after T
	if decode(mine.Body, &before) != nil || decode(theirs.Body, &after) != nil {
		return nil
	}
	return list(&before, r, &after)
}

func played(d archive.Document) string {
	if d.History == nil {
		return "not begun"
	}
	return fmt.Sprint("at step ", d.History.At)
}

// deletions lists the bestiary's creatures that were deleted where the archive was made. Only a library that holds
// nothing yet deletes them too: there the GM is moving their own library, and elsewhere adding someone else's work.
func (l *Library) deletions(a *archive.Archive) (items []ImportItem, err error) {
	held, err := l.Counts()
	if delete(held, new(campaign.Campaign).Kind()); err != nil || len(held) > 0 {
		return nil, err
	}
	listed := func(c *creature.Creature) bool { return slices.Contains(a.DeletedOriginals, c.ID) }
	originals, err := Creatures(l).originals(listed)
	for _, c := range originals {
		entry := record.Entry{ID: c.ID, Kind: c.Kind(), Title: c.Title()}
		items = append(items, ImportItem{Entry: entry, Status: Deleted})
	}
	return items, err
}

// findCopies maps documents that arrive to the library's own that differ only by ID, as when two GMs have each
// imported the same table.
func findCopies(stored, arriving []archive.Document, own map[record.ID]archive.Document) map[record.ID]record.ID {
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
	copies := map[record.ID]record.ID{}
	for _, d := range arriving {
		key := anonymous(d)
		if _, held := own[d.ID]; !held && d.History == nil && len(free[key]) > 0 {
			copies[d.ID], free[key] = free[key][0], free[key][1:]
		}
	}
	return copies
}

func sameHistory(a, b *archive.History) bool {
	if a == nil || b == nil {
		return a == b
	}
	sameState := func(x, y archive.Step) bool { return bytes.Equal(x.State, y.State) }
	return a.At == b.At && slices.EqualFunc(a.Steps, b.Steps, sameState)
}
