// Package library keeps everything that a GM makes in one SQLite file: documents, their play history,
// pictures and the trash. It also makes and restores backups.
package library

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Library is an open library file. It is safe for concurrent use, and other processes may have the file open too.
type Library struct {
	*file
	within *write // in the view that Together gives
}

type file struct {
	db   *sql.DB
	path string
	now  func() time.Time

	damaged    atomic.Bool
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

// Open opens the library at path, or at DefaultPath if path is empty, creating it if need be.
// A file that is damaged, newer or not a library is refused, and left as it was.
func Open(path string) (*Library, error) {
	path, err := resolve(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot open %s: %w", path, ErrNotLibrary)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the folder for %s: %w", path, errors.Unwrap(err))
	}
	l, err := connect(path, "rwc")
	if err != nil {
		return nil, err
	}
	if err := l.prepare(migrations); err != nil {
		l.db.Close()
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return l, nil
}

func resolve(path string) (string, error) {
	if path == "" {
		return DefaultPath()
	}
	return filepath.Abs(path)
}

func connect(path, mode string) (*Library, error) {
	// The default rollback journal stays: under WAL a copy of the one file would miss committed work.
	options := url.Values{
		"mode": {mode}, "_synchronous": {"FULL"}, "_foreign_keys": {"on"}, "_busy_timeout": {"10000"}, "_txlock": {"immediate"},
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	db, err := sql.Open("sqlite3", source.String())
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	// One connection queues this process's work in Go, rather than in SQLite's sleeping lock.
	db.SetMaxOpenConns(1)
	return &Library{file: &file{db: db, path: path, now: time.Now}}, nil
}

// Path is the library's file.
func (l *Library) Path() string { return l.path }

// Close closes the file. Everything is already saved.
func (l *Library) Close() error { return l.db.Close() }

// Shrink lets go of the pages that SQLite has cached. The system still has them, so reading is little slower.
func (l *Library) Shrink() { _, _ = l.db.Exec(`PRAGMA shrink_memory`) }
