package library

import (
	"database/sql"
	"errors"
	"fmt"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"guildhall/core/record"
)

// Reasons that a file is refused.
var (
	ErrNotLibrary = errors.New("it is not a Guildhall library")
	ErrDamaged    = errors.New("the library is damaged, so nothing will be written to it; restore a backup")
	ErrLost       = errors.New("the library is gone or empty, but its backups are there; restore a backup")
	errNewer      = errors.New("it was saved by a newer Guildhall; install the newer version to open it")
)

// NeedsRestoring reports whether Open failed for a reason that a backup would mend.
func NeedsRestoring(err error) bool { return errors.Is(err, ErrDamaged) || errors.Is(err, ErrLost) }

var (
	errReadOnly = errors.New("the library's file or its folder is read-only")
	errDiskFull = errors.New("the disk is full")
)

// Damaged reports whether damage has been met since the library was opened.
func (l *Library) Damaged() bool { return l.damaged.Load() }

// explain turns SQLite's codes into causes that a GM can act on. Once damage is seen, nothing more is written.
func (l *Library) explain(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return record.ErrNotFound
	}
	var failure sqlite3.Error
	if !errors.As(err, &failure) {
		return err
	}
	switch failure.Code {
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		l.damaged.Store(true)
		return ErrDamaged
	case sqlite3.ErrFull:
		return errDiskFull
	case sqlite3.ErrReadonly, sqlite3.ErrPerm:
		if failure.ExtendedCode == sqlite3.ErrReadonlyDbMoved {
			return errors.New("the library's file was replaced just as it was being written")
		}
		return errReadOnly
	case sqlite3.ErrCantOpen:
		if failure.SystemErrno == syscall.ENOSPC {
			return errDiskFull
		}
		return errors.New("the file or its folder is missing, or you lack permission to use it")
	case sqlite3.ErrIoErr:
		if failure.SystemErrno == syscall.ENOSPC {
			return errDiskFull
		}
		if failure.SystemErrno != 0 {
			return fmt.Errorf("the disk refused it: %w", failure.SystemErrno)
		}
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return errors.New("another program is keeping the library locked")
	}
	return err
}

var errNotSaved = errors.New("not saved")

func cannotSave(err error) error {
	if err != nil && !errors.Is(err, errNotSaved) {
		return fmt.Errorf("%w: %w", errNotSaved, err)
	}
	return err
}
