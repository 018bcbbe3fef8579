package library

import (
	"bytes"
	"database/sql"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t testing.TB, path string) *Library {
	t.Helper()
	l, err := Open(path)
	must(t, err)
	t.Cleanup(func() { l.Close() })
	return l
}

func openNew(t testing.TB) *Library { return openAt(t, filepath.Join(t.TempDir(), "library.db")) }

func saveHero(t testing.TB, l *Library, name string) *hero.Hero {
	t.Helper()
	h := &hero.Hero{Name: name}
	must(t, l.Save(h))
	return h
}

func heroNames(t testing.TB, l *Library) string {
	t.Helper()
	all, err := ShelfOf[hero.Hero](l).All()
	must(t, err)
	var names []string
	for _, h := range all {
		names = append(names, h.Name)
	}
	return strings.Join(names, ",")
}

func picture(t testing.TB, width, height int) []byte {
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestAnyPathAndAnyNameStayText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "a?b#c%20 é.db")
	l := openAt(t, path)
	for _, name := range []string{"Zed", "'); DROP TABLE documents; --", "Łukasz"} {
		saveHero(t, l, name)
	}
	if got := heroNames(t, openAt(t, path)); got != "'); DROP TABLE documents; --,Łukasz,Zed" {
		t.Errorf("holds %s", got)
	}
	if _, err := os.Stat(path); err != nil {
		t.Error(err)
	}
}

func TestStaleSaveIsRefusedWhole(t *testing.T) {
	first := openNew(t)
	second := openAt(t, first.Path())
	ours := saveHero(t, first, "Ada")
	theirs, err := ShelfOf[hero.Hero](second).Get(ours.ID)
	must(t, err)
	before, _ := ShelfOf[hero.Hero](first).Stamp()
	theirs.Name = "Ada the Bold"
	must(t, second.Save(&theirs))

	ours.Name = "Ada the Meek"
	extra := &hero.Hero{Name: "Bo"}
	if err := first.Save(extra, ours); !errors.Is(err, record.ErrConflict) {
		t.Fatalf("saving over another's work: %v", err)
	}
	if after, _ := ShelfOf[hero.Hero](first).Stamp(); heroNames(t, first) != "Ada the Bold" ||
		extra.Revision != 0 || after == before {
		t.Errorf("holds %s; Bo is at revision %d; the stamp went from %d to %d", heroNames(t, first),
			extra.Revision, before, after)
	}
}

func TestBadDeleteSurvivesManySaves(t *testing.T) {
	l := openNew(t)
	ada, bo := saveHero(t, l, "Ada"), saveHero(t, l, "Bo")
	must(t, l.AddToParty(ada.ID))
	must(t, l.Delete(ada.ID))
	for bo.Notes = ""; len(bo.Notes) < 100; bo.Notes += "." {
		must(t, l.Save(bo))
	}
	if party, _ := l.Party(); len(party) != 0 {
		t.Fatal("a deleted Hero is still in the party")
	}
	must(t, l.Undelete(ada.ID))
	if party, _ := l.Party(); len(party) != 1 || party[0].Name != "Ada" {
		t.Errorf("the party is %v", party)
	}

	must(t, l.Delete(ada.ID))
	must(t, l.EmptyTrash())
	backup, _, _ := NewestGoodBackup(l.Path())
	_, err := Restore(l.Path(), backup.Path)
	must(t, err)
	if trash, _ := l.Trash(); len(trash) != 1 || trash[0].Title != "Ada" {
		t.Errorf("the backup's trash holds %v", trash)
	}
}

func TestUnreadableRecordHidesNoOther(t *testing.T) {
	l := openNew(t)
	saveHero(t, l, "Ada")
	_, err := l.db.Exec(`UPDATE documents SET body = '{"name": 7' WHERE id = ?`, saveHero(t, l, "Bo").ID)
	must(t, err)
	a, err := l.Export()
	must(t, err)
	if got, bad := heroNames(t, l), l.Unreadable(); got != "Ada" || len(bad) != 1 ||
		bad[0].Title != "Bo" || len(a.Documents) != 1 {
		t.Errorf("lists %s, passes over %v, exports %d", got, bad, len(a.Documents))
	}
}

func TestRefusedFilesAreLeftAsTheyWere(t *testing.T) {
	edit := func(statement string) func(path string) {
		return func(path string) {
			db, err := sql.Open("sqlite3", path)
			must(t, err)
			_, err = db.Exec(statement)
			must(t, errors.Join(err, db.Close()))
		}
	}
	overwrite := func(content string) func(string) {
		return func(path string) { must(t, os.WriteFile(path, []byte(content), 0o644)) }
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"text":             {overwrite("Dear diary, today I rolled a natural twenty."), ErrNotLibrary},
		"one byte":         {overwrite("\n"), ErrNotLibrary},
		"another database": {edit(`PRAGMA application_id = 0`), ErrNotLibrary},
		"newer":            {edit(`PRAGMA user_version = 999`), errNewer},
		"cut short":        {func(path string) { must(t, os.Truncate(path, 9000)) }, ErrDamaged},
		"scribbled on": {func(path string) {
			content, _ := os.ReadFile(path)
			copy(content[4*4096:], bytes.Repeat([]byte{0xee}, 4096))
			overwrite(string(content))(path)
		}, ErrDamaged},
		"emptied": {func(path string) {
			must(t, openAt(t, path).BackUp(Routine))
			overwrite("")(path)
		}, ErrLost},
	} {
		l := openNew(t)
		saveHero(t, l, "Ada")
		l.Close()
		c.spoil(l.Path())
		before, _ := os.ReadFile(l.Path())
		_, err := Open(l.Path())
		if after, _ := os.ReadFile(l.Path()); !errors.Is(err, c.want) || !bytes.Equal(before, after) {
			t.Errorf("%s: %v; the file is unchanged: %v", name, err, bytes.Equal(before, after))
		}
	}
}

func TestFullDiskAndReadOnlyFileAreNamed(t *testing.T) {
	for pragma, cause := range map[string]string{"max_page_count = 1": "disk is full", "query_only = 1": "read-only"} {
		l := openNew(t)
		ada := saveHero(t, l, "Ada")
		_, err := l.db.Exec("PRAGMA " + pragma)
		must(t, err)
		ada.Name, ada.Notes = "Ada the Wordy", strings.Repeat("word ", 1<<16)
		if err := l.Save(ada); err == nil || !strings.Contains(err.Error(), cause) || heroNames(t, l) != "Ada" {
			t.Errorf("%s: %v, holding %s", pragma, err, heroNames(t, l))
		}
		must(t, openAt(t, l.Path()).Save(ada)) // the same edit goes in once there is room
	}
}

func TestPictureLimits(t *testing.T) {
	l := openNew(t)
	good := picture(t, 3, 2)
	id, err := l.AddPicture(good)
	if back, _ := l.Picture(id); err != nil || !bytes.Equal(back, good) {
		t.Errorf("stored as %q, %v", id, err)
	}
	for cause, file := range map[string][]byte{
		"not a PNG": []byte("<svg/>"), "damaged": good[:40], "limit is 12000": picture(t, record.MaxPictureSide+1, 1),
	} {
		if _, err := l.AddPicture(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want a mention of %q", err, cause)
		}
	}
}

func TestJournalMovesACursor(t *testing.T) {
	type step = record.Step[string, string, int]
	l := openNew(t)
	journal, doc := JournalOf[string, string, int](l), &hero.Hero{Name: "Any document"}
	at, err := journal.Begin(doc, step{State: 0})
	must(t, err)
	stale := at
	for n := 1; n <= 3; n++ {
		at, err = journal.Append(doc.ID, at, step{Events: []string{"up"}, State: n})
		must(t, err)
	}
	if _, err := journal.Append(doc.ID, stale, step{}); !errors.Is(err, record.ErrConflict) {
		t.Errorf("a second window played over the first: %v", err)
	}
	at, err = journal.Seek(doc.ID, at, 1)
	back, _ := journal.Step(doc.ID, at.At)
	if err != nil || back.State != 1 || at.Last != 3 {
		t.Fatalf("undone to %+v at %+v, %v", back, at, err)
	}
	_, err = journal.Append(doc.ID, at, step{Events: []string{"jump"}, State: 9})
	must(t, err)

	reopened := JournalOf[string, string, int](openAt(t, l.Path()))
	now, at, err := reopened.Current(doc.ID)
	log, _ := reopened.Events(doc.ID)
	if err != nil || now.State != 9 || at.At != 2 || at.Last != 2 || len(log) != 3 || log[2][0] != "jump" {
		t.Errorf("reopened at %+v with %+v and %v, %v", at, now, log, err)
	}
}
