package library

import (
	"errors"
	"os"
	"testing"
	"time"
)

func TestEmptyLibraryInThePlaceOfALostOneIsNoticed(t *testing.T) {
	l, blank := openNew(t), openNew(t)
	saveHero(t, l, "Ada")
	must(t, errors.Join(l.BackUpIfDue(), l.Close(), blank.Close(), os.Rename(blank.Path(), l.Path())))
	if _, err := Open(l.Path()); !errors.Is(err, ErrLost) {
		t.Fatalf("opening gave %v", err)
	}
	retired, err := RetireBackups(l.Path())
	must(t, err)
	if kept, _ := os.ReadDir(retired); heroNames(t, openAt(t, l.Path())) != "" || len(kept) != 1 {
		t.Errorf("starting afresh kept %v", kept)
	}
}

func TestTryingManyBackupsKeepsWhatWasThereAtFirst(t *testing.T) {
	l := openNew(t)
	saveHero(t, l, "Ada")
	must(t, l.BackUp(OnRequest))
	saveHero(t, l, "Bo")
	backups, _ := Backups(l.Path())
	for range keepSpecial + 2 {
		_, err := Restore(l.Path(), backups[0].Path)
		must(t, err)
	}
	all, _ := Backups(l.Path())
	if held, _ := Inspect(all[len(all)-2].Path); held["hero"] != 2 {
		t.Errorf("the first backup before a restore holds %v", held)
	}
}

func TestBackupsFromAWrongClockDoNotPushOutNewOnes(t *testing.T) {
	l := openNew(t)
	saveHero(t, l, "Ada")
	for week := range keepWeekly + 1 {
		l.now = func() time.Time { return time.Now().AddDate(1, 0, 7*week) }
		must(t, l.BackUp(Routine))
	}
	l.now = time.Now
	must(t, l.BackUpIfDue())
	if past, _ := l.pastBackups(); len(past) != 1 {
		t.Errorf("today's backups are %v", past)
	}
}
