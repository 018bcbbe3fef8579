package library

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// Counts counts the documents of each kind outside the trash.
type Counts map[record.Kind]int

// Counts counts what the library holds.
func (l *Library) Counts() (Counts, error) {
	held := Counts{}
	return held, l.each(func(rows *sql.Rows) error {
		var kind record.Kind
		var n int
		err := rows.Scan(&kind, &n)
		held[kind] = n
		return err
	}, `SELECT kind, count(*) FROM documents WHERE trashed_at IS NULL GROUP BY kind`)
}

// Inspect checks that a file is a sound library that this version can open, and counts what it holds.
// It never changes the file.
func Inspect(path string) (Counts, error) {
	l, err := openToRead(path)
	if err != nil {
		return nil, err
	}
	defer l.Close()
	return l.Counts()
}

func openToRead(path string) (*Library, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot open %s: %w", path, ErrNotLibrary)
	}
	l := connect(path, "ro")
	version, err := l.inspect(len(migrations))
	if err == nil && version == 0 {
		err = ErrNotLibrary
	}
	if err != nil {
		l.Close()
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return l, nil
}

// NewestGoodBackup finds the newest of a library's backups that passes Inspect and is not empty.
func NewestGoodBackup(libraryPath string) (backup Backup, held Counts, found bool) {
	backups, _ := Backups(libraryPath)
	for _, backup := range backups {
		if held, err := Inspect(backup.Path); err == nil && len(held) > 0 {
			return backup, held, true
		}
	}
	return Backup{}, nil, false
}

// Contents lists the documents in a backup or another library by kind and title, without changing the file.
func Contents(path string) ([]record.Entry, error) {
	l, err := openToRead(path)
	if err != nil {
		return nil, err
	}
	defer l.Close()
	return l.entries(`trashed_at IS NULL ORDER BY kind, folded`)
}

// ExportFrom is Library.Export for all of a backup, so that an import can bring back only what the library lacks.
func ExportFrom(path string) (*archive.Archive, error) {
	l, err := openToRead(path)
	if err != nil {
		return nil, err
	}
	defer l.Close()
	return l.Export()
}
