package library

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"

	"guildhall/core/record"
)

// SQLite holds on to the file that it opened. If a sync program puts another in its place, SQLite goes on reading the
// old one and refuses to write; if the program copies over it, SQLite may mix cached pages with the new ones.
// So before each use a connection checks that the file is as it left it, and otherwise makes way for a new one.

// FileChange is something that another program did to the file of an open library.
type FileChange struct {
	// Deleted is true if the file was moved or deleted, and has been written again. Otherwise it was replaced.
	Deleted bool
	// Backup holds what a replaced file held, unless Err says why that could not be saved.
	Backup string
	Err    error
}

// TakeFileChange returns the latest such change once, or nil. The library notices one when it is next used.
func (l *Library) TakeFileChange() *FileChange { return l.change.Swap(nil) }

// connect opens a database in one of SQLite's modes: ro, rw, or rwc, which creates it.
func connect(path, mode string) *Library {
	f := &file{path: path, mode: mode, now: time.Now, release: func() {}}
	f.db = sql.OpenDB(f)
	// One connection queues this process's work in Go, rather than in SQLite's sleeping lock.
	f.db.SetMaxOpenConns(1)
	return &Library{file: f}
}

// Driver implements driver.Connector.
func (f *file) Driver() driver.Driver {
	return &sqlite3.SQLiteDriver{ConnectHook: func(c *sqlite3.SQLiteConn) error {
		_, err := c.Exec(`PRAGMA fullfsync = on`, nil) // macOS otherwise leaves a write in the disk's own cache
		return errors.Join(err, c.RegisterFunc("fold", record.Fold, true))
	}}
}

// Connect implements driver.Connector.
func (f *file) Connect(context.Context) (driver.Conn, error) {
	// The default rollback journal stays: under WAL a copy of the one file would miss committed work. Deleting the
	// journal is what commits, and only EXTRA syncs the folder afterwards, so that a power cut cannot bring it back.
	options := url.Values{"mode": {f.mode}, "_synchronous": {"EXTRA"}, "_foreign_keys": {"on"},
		"_busy_timeout": {"10000"}, "_txlock": {"immediate"}}
	source := url.URL{Scheme: "file", RawQuery: options.Encode(),
		Path: "/" + strings.TrimPrefix(filepath.ToSlash(f.path), "/")}
	conn, err := f.Driver().Open(source.String())
	if err != nil {
		return nil, err
	}
	f.mode = strings.TrimSuffix(f.mode, "c") // only the first connection may create the file
	seen, err := os.Stat(f.path)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &connection{conn.(*sqlite3.SQLiteConn), f, seen}, nil
}

type connection struct {
	*sqlite3.SQLiteConn
	file *file
	seen fs.FileInfo // the file, as this connection last left it
}

// IsValid implements driver.Validator, so it is called after each use.
func (c *connection) IsValid() bool {
	if now, err := os.Stat(c.file.path); err == nil && os.SameFile(now, c.seen) {
		c.seen = now
	}
	return true
}

// ResetSession implements driver.SessionResetter, so it is called before each use.
func (c *connection) ResetSession(context.Context) error {
	now, err := os.Stat(c.file.path)
	switch {
	case err != nil:
		return nil //nolint:nilerr // this connection is the only way left to what the file held
	case !os.SameFile(now, c.seen) && c.file.mode != "ro":
		backup, err := c.file.addBackupBy(BeforeSwap, func(temp string) error {
			_, err := c.Exec(copyStatement, []driver.Value{temp})
			return err
		})
		c.file.change.Store(&FileChange{Backup: backup, Err: err})
	case now.ModTime().Equal(c.seen.ModTime()) && now.Size() == c.seen.Size():
		return nil
	}
	c.file.unchecked.Store(true)
	return driver.ErrBadConn
}

// disconnect closes the connection. The next use makes another.
func (l *Library) disconnect() {
	l.db.SetMaxIdleConns(0)
	l.db.SetMaxIdleConns(1)
}

// makeWritable writes a deleted file again, and checks one that has changed as if it were being opened.
func (l *Library) makeWritable() error {
	if _, err := os.Stat(l.path); errors.Is(err, fs.ErrNotExist) {
		if err := l.CopyTo(l.path); err != nil {
			return fmt.Errorf("the library's file is gone: %w", err)
		}
		l.disconnect()
		l.change.Store(&FileChange{Deleted: true})
	}
	// A copy over the file can leave its size and time as they were, so a write never relies on cached pages.
	if _, err := l.db.Exec(`PRAGMA shrink_memory`); err != nil {
		l.unchecked.Store(true) // inspecting it names the cause
	}
	if l.unchecked.Swap(false) {
		l.damaged.Store(false) // what looked like damage may have been a copy in progress
		err := ErrDamaged
		if info, _ := os.Stat(l.path); info != nil && info.Size() > 0 {
			err = l.prepare(migrations)
		}
		if err != nil {
			l.unchecked.Store(true)
			return fmt.Errorf("another program has changed %s: %w", l.path, err)
		}
	}
	if l.damaged.Load() {
		return ErrDamaged
	}
	return nil
}
