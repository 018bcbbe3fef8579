package library

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"guildhall/core/record"
)

func TestRotationKeepsRecentDailyAndWeekly(t *testing.T) {
	// Four backups an evening for a hundred days, ending on a Friday, newest first.
	var all []Backup
	last := time.Date(2026, time.May, 1, 22, 0, 0, 0, time.Local)
	for day := range 100 {
		for hour := range 4 {
			all = append(all,
				Backup{At: last.AddDate(0, 0, -day).Add(-time.Duration(hour) * time.Hour), Occasion: Routine})
		}
	}
	all = append(all, Backup{At: last.AddDate(-1, 0, 0), Occasion: BeforeUpgrade})
	// 8 recent cover two days; 5 more days reach into last week; 6 more weeks; and the upgrade's.
	if kept := len(all) - len(expired(all, last)); kept != 8+5+6+1 {
		t.Errorf("kept %d", kept)
	}
}

func TestRoutineBackupWaitsForAChangeAndAPause(t *testing.T) {
	l := openNew(t)
	count := func() int {
		must(t, l.BackUpIfDue())
		all, err := Backups(l.Path())
		must(t, err)
		return len(all)
	}
	if count() != 0 {
		t.Error("an empty library was backed up")
	}
	l.now = func() time.Time { return time.Now().Add(-time.Hour) }
	saveHero(t, l, "Ada")
	if first, soonAfter := count(), count(); first != 1 || soonAfter != 1 {
		t.Errorf("%d backups, then %d", first, soonAfter)
	}
	l.now = func() time.Time { return time.Now().Add(time.Hour) }
	later := count()
	l.now = func() time.Time { return time.Now().Add(2 * time.Hour) }
	if unchanged := count(); later != 2 || unchanged != 2 {
		t.Errorf("%d backups after a pause, and %d with no change since", later, unchanged)
	}
}

func TestRestoreCanBeTakenBackAndIsNoticed(t *testing.T) {
	l := openNew(t)
	ada := saveHero(t, l, "Ada")
	must(t, l.BackUp(OnRequest))
	saveHero(t, l, "Bo")
	backups, _ := Backups(l.Path())
	_, err := Restore(l.Path(), backups[0].Path)
	must(t, err)
	if got := heroNames(t, l); got != "Ada" {
		t.Fatalf("a window that was open sees %s", got)
	}
	if err := l.Save(ada); !errors.Is(err, record.ErrConflict) {
		t.Errorf("a copy from before the restore was saved: %v", err)
	}
	backups, _ = Backups(l.Path())
	_, err = Restore(l.Path(), backups[0].Path)
	if got := heroNames(t, l); err != nil || backups[0].Occasion != BeforeRestore || got != "Ada,Bo" {
		t.Errorf("taking it back gave %s, %v", got, err)
	}
}

func TestDamagedLibraryIsSetAsideForTheNewestGoodBackup(t *testing.T) {
	l := openNew(t)
	for i, name := range []string{"Ada", "Bo"} {
		saveHero(t, l, name)
		l.now = func() time.Time { return time.Now().Add(time.Duration(i) * time.Hour) }
		must(t, l.BackUp(Routine))
	}
	l.Close()
	backups, _ := Backups(l.Path())
	must(t, errors.Join(os.Truncate(backups[0].Path, 6000), os.Truncate(l.Path(), 7000)))

	good, held, found := NewestGoodBackup(l.Path())
	if !found || held["hero"] != 1 {
		t.Fatalf("offered %v holding %v", good, held)
	}
	setAside, err := Restore(l.Path(), good.Path)
	must(t, err)
	if info, err := os.Stat(setAside); err != nil || info.Size() != 7000 || heroNames(t, openAt(t, l.Path())) != "Ada" {
		t.Errorf("the damaged file is %q, %v", setAside, err)
	}
}

func TestMigrationIsBackedUpAndAllOrNothing(t *testing.T) {
	l := openNew(t)
	saveHero(t, l, "Ada")
	rename := func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE documents SET body = json_set(body, '$.name', 'Ada II')`)
		return err
	}
	jam := errors.New("jam")
	next := slices.Concat(migrations, []migration{rename})
	if err := l.prepare(append(next, func(*sql.Tx) error { return jam })); !errors.Is(err, jam) ||
		heroNames(t, l) != "Ada" {
		t.Fatalf("a failed upgrade gave %v and left %s", err, heroNames(t, l))
	}
	must(t, l.prepare(next))
	backup, held, _ := NewestGoodBackup(l.Path())
	if heroNames(t, l) != "Ada II" || backup.Occasion != BeforeUpgrade || held["hero"] != 1 {
		t.Errorf("upgraded to %s, with the backup %+v", heroNames(t, l), backup)
	}
}

func TestRotationSweepsWhatAKilledBackupLeft(t *testing.T) {
	l := openNew(t)
	must(t, l.BackUp(Routine))
	old, running := filepath.Join(BackupFolder(l.Path()), ".guildhall-1.tmp"),
		filepath.Join(BackupFolder(l.Path()), ".guildhall-2.tmp")
	must(t, errors.Join(os.WriteFile(old, nil, 0o644), os.WriteFile(running, nil, 0o644),
		os.Chtimes(old, time.Time{}, time.Now().AddDate(0, 0, -2))))
	must(t, l.BackUp(OnRequest))
	if left, _ := filepath.Glob(filepath.Join(BackupFolder(l.Path()), ".*")); len(left) != 1 || left[0] != running {
		t.Errorf("left %v", left)
	}
}
