package library

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// twin is the library as a sync program has carried it to another computer.
func twin(t *testing.T, l *Library) *Library {
	content, err := os.ReadFile(l.Path())
	path := filepath.Join(t.TempDir(), "library.db")
	must(t, errors.Join(err, os.WriteFile(path, content, 0o644)))
	return openAt(t, path)
}

// swaps are the two ways to put one file in another's place.
var swaps = map[string]func(from, to string) error{
	"renamed over": os.Rename,
	"copied over": func(from, to string) error {
		content, err := os.ReadFile(from)
		return errors.Join(err, os.WriteFile(to, content, 0o644))
	},
}

func TestEditsGoIntoASwappedFileUnlessTheyConflict(t *testing.T) {
	for how, swap := range swaps {
		l := openNew(t)
		ada, bo := saveHero(t, l, "Ada"), saveHero(t, l, "Bo")
		// Each side writes once, so that counting writes could not tell them apart.
		other, theirs := twin(t, l), *bo
		theirs.Name, bo.Name = "Bo theirs", "Bo mine"
		must(t, errors.Join(other.Save(&theirs), l.Save(bo), other.Close()))
		must(t, swap(other.Path(), l.Path()))

		ada.Name = "Ada mine"
		must(t, l.Save(ada))
		if err := l.Save(bo); !errors.Is(err, record.ErrConflict) {
			t.Errorf("%s: saving over their Bo: %v", how, err)
		}
		if got := heroNames(t, openAt(t, l.Path())); got != "Ada mine,Bo theirs" {
			t.Errorf("%s: the file holds %s", how, got)
		}
		if how == "renamed over" {
			if got := heroNames(t, openAt(t, l.TakeFileChange().Backup)); got != "Ada,Bo mine" {
				t.Errorf("the backup of the old file holds %s", got)
			}
		}
	}
}

func TestFightPlaysOnInASwappedFileUnlessItWasPlayedThere(t *testing.T) {
	type step = record.Step[string, string, int]
	for how, swap := range swaps {
		for _, playedThere := range []bool{false, true} {
			l, doc := openNew(t), &hero.Hero{Name: "Any document"}
			journal := JournalOf[string, string, int](l)
			at, err := journal.Begin(doc, step{})
			must(t, err)
			other := twin(t, l)
			if playedThere {
				_, err = JournalOf[string, string, int](other).Append(doc.ID, at, step{State: 7})
				must(t, err)
				at, err = journal.Append(doc.ID, at, step{State: 1})
			}
			must(t, errors.Join(err, other.Close(), swap(other.Path(), l.Path())))
			_, err = journal.Append(doc.ID, at, step{State: 2})
			now, _, _ := JournalOf[string, string, int](openAt(t, l.Path())).Current(doc.ID)
			want := map[bool]int{true: 7, false: 2}[playedThere]
			if errors.Is(err, record.ErrConflict) != playedThere || now.State != want {
				t.Errorf("%s, played there %v: %v, at %d", how, playedThere, err, now.State)
			}
		}
	}
}

func TestDeletedFileIsWrittenAgainWithTheEdit(t *testing.T) {
	l := openNew(t)
	saveHero(t, l, "Ada")
	must(t, os.Remove(l.Path()))
	must(t, l.BackUpIfChanged(OnClosing))
	if _, held, _ := NewestGoodBackup(l.Path()); held["hero"] != 1 {
		t.Errorf("closing now would leave a backup of %v", held)
	}
	saveHero(t, l, "Bo")
	if got, change := heroNames(t, openAt(t, l.Path())), l.TakeFileChange(); got != "Ada,Bo" || !change.Deleted {
		t.Errorf("the file holds %s, after %+v", got, change)
	}
}

func TestNothingIsWrittenToAFileThatIsStillArriving(t *testing.T) {
	l := openNew(t)
	ada := saveHero(t, l, "Ada")
	whole, err := os.ReadFile(l.Path())
	must(t, err)
	for _, part := range [][]byte{nil, whole[:9000], []byte("Not a library at all.")} {
		must(t, os.WriteFile(l.Path(), part, 0o644))
		err := l.Save(ada)
		if now, _ := os.ReadFile(l.Path()); err == nil || string(now) != string(part) {
			t.Errorf("%d bytes became %d: %v", len(part), len(now), err)
		}
	}
	must(t, os.WriteFile(l.Path(), whole, 0o644))
	must(t, l.Save(ada))
}

func TestEveryConnectionSurvivesAPowerCut(t *testing.T) {
	l := openNew(t)
	l.disconnect()
	const extra = 3
	var synchronous, fullfsync int
	must(t, l.db.QueryRow(`PRAGMA synchronous`).Scan(&synchronous))
	must(t, l.db.QueryRow(`PRAGMA fullfsync`).Scan(&fullfsync))
	if synchronous != extra || fullfsync != 1 {
		t.Errorf("synchronous is %d, and fullfsync %d", synchronous, fullfsync)
	}
}

func TestLibraryTakesEditsHoweverManyItHasHad(t *testing.T) {
	l := openNew(t)
	_, err := l.db.Exec(`UPDATE clock SET revision = ?`, record.MaxNumber)
	must(t, err)
	must(t, l.Save(saveHero(t, l, "Ada")))
}
