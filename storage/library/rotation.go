package library

import (
	"errors"
	"os"
	"slices"
	"time"

	"guildhall/storage/safefile"
)

// What the rotation keeps. Days and weeks count only those that have a backup, so a long break loses none.
const (
	routineEvery = 15 * time.Minute
	keepRecent   = 8
	keepDaily    = 7
	keepWeekly   = 8
	keepSpecial  = 5 // of each other occasion
	// keepOnlyCopy is for backups of what was about to be removed, which no other backup may hold.
	keepOnlyCopy = 30 * 24 * time.Hour
)

// BackUpIfDue makes a routine backup if the library has changed, and the last routine backup is not recent.
func (l *Library) BackUpIfDue() error {
	backups, err := l.pastBackups()
	if err != nil || slices.ContainsFunc(backups, func(b Backup) bool {
		return b.Occasion == Routine && l.now().Sub(b.At) < routineEvery
	}) {
		return err
	}
	return l.BackUpIfChanged(Routine)
}

// BackUpIfChanged makes a backup unless the library is empty, or has not changed since the last one.
func (l *Library) BackUpIfChanged(occasion Occasion) error {
	backups, err := l.pastBackups()
	if err != nil {
		return err
	}
	if info, err := os.Stat(l.path); err == nil && len(backups) > 0 && info.ModTime().Before(backups[0].At) {
		return nil
	}
	if held, err := l.Counts(); err != nil || len(held) == 0 {
		return err
	}
	return l.BackUp(occasion)
}

// pastBackups leaves out those made while the clock was ahead, which would hold off new ones, or push them out.
func (l *Library) pastBackups() ([]Backup, error) {
	backups, err := Backups(l.path)
	return slices.DeleteFunc(backups, func(b Backup) bool { return b.At.After(l.now()) }), err
}

func (l *Library) rotate() error {
	safefile.Sweep(BackupFolder(l.path))
	backups, err := l.pastBackups()
	for _, b := range expired(backups, l.now()) {
		if removeErr := os.Remove(b.Path); !errors.Is(removeErr, os.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	return err
}

// expired picks, from backups listed newest first, those that no rule keeps.
func expired(backups []Backup, now time.Time) (drop []Backup) {
	seen := map[Occasion]int{}
	days, weeks := map[[2]int]bool{}, map[[2]int]bool{}
	first := func(periods map[[2]int]bool, limit, year, n int) bool {
		if periods[[2]int{year, n}] || len(periods) == limit {
			return false
		}
		periods[[2]int{year, n}] = true
		return true
	}
	for _, b := range backups {
		seen[b.Occasion]++
		kept := seen[b.Occasion] <= keepSpecial
		switch b.Occasion {
		case Routine:
			kept = seen[b.Occasion] <= keepRecent
		case OnRequest:
			kept = true
		case BeforeRestore, BeforePurge, BeforeSwap:
			kept = kept || now.Sub(b.At) < keepOnlyCopy
		default:
		}
		year, week := b.At.ISOWeek()
		daily, weekly := first(days, keepDaily, b.At.Year(), b.At.YearDay()), first(weeks, keepWeekly, year, week)
		if !kept && !daily && !weekly {
			drop = append(drop, b)
		}
	}
	return drop
}
