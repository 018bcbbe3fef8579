package library

import (
	"errors"
	"os"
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
)

// BackUpIfDue makes a routine backup if the library has changed since the last backup, and that one is not recent.
func (l *Library) BackUpIfDue() error {
	backups, err := Backups(l.path)
	if err != nil {
		return err
	}
	if len(backups) > 0 {
		info, err := os.Stat(l.path)
		if err != nil {
			return err
		}
		// A backup from the future means that the clock was set back, and must not stop all others.
		if age := l.now().Sub(backups[0].At); age >= 0 && (age < routineEvery || info.ModTime().Before(backups[0].At)) {
			return nil
		}
	}
	if held, err := l.Holdings(); err != nil || len(held) == 0 {
		return err
	}
	return l.BackUp(Routine)
}

func (l *Library) rotate() error {
	safefile.Sweep(BackupFolder(l.path))
	backups, err := Backups(l.path)
	for _, b := range expired(backups) {
		if removeErr := os.Remove(b.Path); !errors.Is(removeErr, os.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	return err
}

// expired picks, from backups listed newest first, those that no rule keeps.
func expired(backups []Backup) (drop []Backup) {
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
		limit := keepSpecial
		if b.Occasion == Routine {
			limit = keepRecent
		}
		year, week := b.At.ISOWeek()
		daily, weekly := first(days, keepDaily, b.At.Year(), b.At.YearDay()), first(weeks, keepWeekly, year, week)
		if seen[b.Occasion] > limit && !daily && !weekly {
			drop = append(drop, b)
		}
	}
	return drop
}
