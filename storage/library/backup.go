package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"guildhall/storage/safefile"
)

// Occasion is why a backup was made.
type Occasion string

// The occasions for a backup.
const (
	Routine       Occasion = "routine"
	OnRequest     Occasion = "on-request"
	BeforeUpgrade Occasion = "before-upgrade"
	BeforeImport  Occasion = "before-import"
	BeforeRestore Occasion = "before-restore"
	BeforeSwap    Occasion = "before-file-was-replaced"
	OnClosing     Occasion = "on-closing"
	BeforePurge   Occasion = "before-emptying-trash"
)

// Backup is one file in the folder beside the library.
type Backup struct {
	Path     string
	At       time.Time
	Occasion Occasion
}

const backupTime = "2006-01-02T150405.000Z"

// BackupFolder is where a library's backups are kept.
func BackupFolder(libraryPath string) string { return libraryPath + ".backups" }

// Backups lists a library's backups, newest first. It does not open the library, which may be damaged.
func Backups(libraryPath string) ([]Backup, error) {
	files, err := os.ReadDir(BackupFolder(libraryPath))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list the backups: %w", err)
	}
	var found []Backup
	for _, file := range files {
		name, isBackup := strings.CutSuffix(file.Name(), ".db")
		stamp, occasion, _ := strings.Cut(name, "_")
		if at, err := time.Parse(backupTime, stamp); err == nil && isBackup {
			path := filepath.Join(BackupFolder(libraryPath), file.Name())
			found = append(found, Backup{path, at.Local(), Occasion(occasion)})
		}
	}
	slices.SortFunc(found, func(a, b Backup) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(a.Path, b.Path)) })
	return found, nil
}

func hasBackups(libraryPath string) bool {
	backups, _ := Backups(libraryPath)
	return len(backups) > 0
}

// BackUp adds a backup to the library's folder of them, and drops those that the rotation no longer keeps.
func (l *Library) BackUp(occasion Occasion) error {
	if err := l.addBackup(occasion); err != nil {
		return err
	}
	return l.rotate()
}

func (l *Library) addBackup(occasion Occasion) error {
	// Using the connection first lets it notice a replaced file, whose backup must be older than this one.
	_ = l.db.Ping()
	_, err := l.addBackupBy(occasion, l.copyInto)
	return err
}

func (f *file) addBackupBy(occasion Occasion, copyInto func(temp string) error) (path string, err error) {
	folder := BackupFolder(f.path)
	path = filepath.Join(folder, fmt.Sprintf("%s_%s.db", f.now().UTC().Format(backupTime), occasion))
	if err = os.MkdirAll(folder, 0o755); err == nil {
		err = safefile.Replace(path, func(temp *os.File) error { return copyInto(temp.Name()) })
	}
	if err != nil {
		// The cause alone, since the backup's name is nothing that the GM chose.
		return "", fmt.Errorf("cannot make a backup in %s: %w", folder, cmp.Or(errors.Unwrap(err), err))
	}
	return path, nil
}

// CopyTo writes a whole, consistent copy of the library to path.
func (l *Library) CopyTo(path string) error {
	return safefile.Replace(path, func(temp *os.File) error { return l.copyInto(temp.Name()) })
}

const copyStatement = `VACUUM INTO ?`

func (l *Library) copyInto(emptyFile string) error {
	_, err := l.db.Exec(copyStatement, emptyFile)
	return l.explain(err)
}

// IsAt reports whether path is the library's own file, or one that SQLite keeps beside it.
func (l *Library) IsAt(path string) bool { return safefile.IsDatabase(path, l.path) }
