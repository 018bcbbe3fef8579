// Package library keeps everything that a GM makes in one SQLite file: documents, their play history,
// pictures and the trash. It also makes and restores backups.
package library

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"guildhall/storage/safefile"
)

// Library is an open library file. It is safe for concurrent use, and other processes may have the file open too.
type Library struct {
	indexes indexes

	*file
	within *write // in the view that Together gives
}

type file struct {
	db      *sql.DB
	path    string
	mode    string // for the next connection
	now     func() time.Time
	created bool
	release func() // ends the path's reservation in safefile

	damaged    atomic.Bool
	unchecked  atomic.Bool // another program has written to the file since it was inspected
	change     atomic.Pointer[FileChange]
	unreadable sync.Map // record.ID to record.Entry
}

// DefaultPath is the library in the user's data folder.
func DefaultPath() (string, error) {
	dir, err := dataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name a file with --library", err)
	}
	return filepath.Join(dir, "guildhall", "library.db"), nil
}

func dataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Open opens the library at path, or at DefaultPath if path is empty. It creates one if there is none, unless backups
// show that there was one. A file that is damaged, newer or not a library is refused, and left as it was.
func Open(path string) (*Library, error) { return open(path, true) }

// OpenExisting is Open that never creates a library.
func OpenExisting(path string) (*Library, error) { return open(path, false) }

func open(path string, create bool) (*Library, error) {
	path, err := resolve(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot open %s: %w", path, ErrNotLibrary)
	}
	absent := errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
	switch {
	case absent && hasBackups(path):
		return nil, refusal(path, ErrLost)
	case absent && !create:
		return nil, fmt.Errorf("there is no such library: %s", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the folder for %s: %w", path, errors.Unwrap(err))
	}
	l := connect(path, "rwc")
	l.created, l.release = absent, safefile.Reserve(path)
	if err = l.prepare(migrations); err == nil && l.untouched() {
		if _, _, found := NewestGoodBackup(path); found {
			err = ErrLost // Guildhall 1.0.0 put an empty library in the place of one that was gone
		}
	}
	if err != nil {
		l.Close()
		return nil, refusal(path, err)
	}
	return l, nil
}

// refusal names the backup that would mend a lost or damaged library.
func refusal(path string, cause error) error {
	err := fmt.Errorf("cannot open %s: %w", path, cause)
	if !NeedsRestoring(cause) {
		return err
	}
	if backup, _, found := NewestGoodBackup(path); found {
		return fmt.Errorf("%w. The newest good one is %s", err, backup.Path)
	}
	return err
}

// untouched reports whether nothing has ever been saved in the library.
func (l *Library) untouched() bool {
	revision, err := l.Revision()
	return err == nil && revision == 0
}

// Created reports whether Open made this library.
func (l *Library) Created() bool { return l.created }

func resolve(path string) (string, error) {
	if path == "" {
		return DefaultPath()
	}
	return filepath.Abs(path)
}

// Path is the library's file.
func (l *Library) Path() string { return l.path }

// Close closes the file. Everything is already saved.
func (l *Library) Close() error {
	defer l.release()
	return l.db.Close()
}
