package safefile

import (
	"errors"
	"os"
	"strings"
	"sync"
)

var errReserved = errors.New("it is the library itself")

// reserved has a *string key for each open library: its path.
var reserved sync.Map

// Reserve makes this package refuse a database, under any of its names, until release is called. Writing would destroy
// it. Even reading does harm, since closing any handle to a file drops all the locks that the process has on it.
func Reserve(path string) (release func()) {
	reserved.Store(&path, nil)
	return func() { reserved.Delete(&path) }
}

func isReserved(path string) bool {
	for database := range reserved.Range {
		if IsDatabase(path, *database.(*string)) {
			return true
		}
	}
	return false
}

// IsDatabase reports whether path is a database's own file, or one that SQLite keeps beside it.
func IsDatabase(path, database string) bool {
	for _, suffix := range []string{"-journal", "-wal"} {
		if main, beside := strings.CutSuffix(path, suffix); beside && IsDatabase(main, database) {
			return true
		}
	}
	own, ownErr := os.Stat(database)
	other, otherErr := os.Stat(path)
	return ownErr == nil && otherErr == nil && os.SameFile(own, other)
}
