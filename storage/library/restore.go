package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"

	"guildhall/storage/safefile"
)

// Restore makes the library at path hold what a backup holds. What it held is first backed up, and other
// processes that have it open see the change. A damaged file is renamed instead, to setAside.
func Restore(path, backup string) (setAside string, err error) {
	if path, err = resolve(path); err != nil {
		return "", err
	}
	source, err := openToRead(backup)
	if err != nil {
		return "", err
	}
	defer source.Close()
	if source.IsAt(path) {
		return "", fmt.Errorf("cannot restore %s: it is the library itself", backup)
	}
	live, err := Open(path)
	if NeedsRestoring(err) {
		return source.replaceFile(path)
	}
	if err != nil {
		return "", err
	}
	defer live.Close()
	// Rotating waits until the end, since it could drop the very backup that is being restored.
	if err := live.addBackup(BeforeRestore); err != nil {
		return "", err
	}
	if err := live.overwriteWith(source); err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", backup, live.explain(err))
	}
	return "", live.rotate()
}

// replaceFile puts a copy in place of a file that is damaged, empty or gone. Nothing moves until the copy is whole.
func (l *Library) replaceFile(path string) (setAside string, err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	whole := path + ".restoring"
	if err := l.CopyTo(whole); err != nil {
		return "", err
	}
	defer os.Remove(whole)
	aside := path + ".damaged-" + time.Now().UTC().Format(backupTime)
	// SQLite would apply a journal left behind to the new file.
	for _, suffix := range []string{"-journal", ""} {
		if info, err := os.Stat(path + suffix); err != nil || info.Size() == 0 {
			continue
		}
		if err := os.Rename(path+suffix, aside+suffix); err != nil {
			return "", fmt.Errorf("cannot move the damaged library aside: %w", err)
		}
		setAside = aside + suffix
	}
	return setAside, safefile.Rename(whole, path)
}

// RetireBackups renames the folder of a lost library's backups, so that a new library can start in its place
// without its own backups pushing those out.
func RetireBackups(libraryPath string) (folder string, err error) {
	folder = BackupFolder(libraryPath) + "-until-" + time.Now().UTC().Format(backupTime)
	return folder, safefile.Rename(BackupFolder(libraryPath), folder)
}

// overwriteWith replaces the library's content in one transaction, with a copy of source that is migrated first.
func (l *Library) overwriteWith(source *Library) error {
	dir, err := os.MkdirTemp(filepath.Dir(l.path), ".guildhall-*.tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	stagedPath := filepath.Join(dir, "staged.db")
	if err := source.CopyTo(stagedPath); err != nil {
		return err
	}
	staged := connect(stagedPath, "rw")
	defer staged.Close()
	if err := staged.migrate(migrations); err != nil {
		return err
	}
	if err := staged.raiseRevisions(l); err != nil {
		return err
	}
	return l.withConn(func(to *sqlite3.SQLiteConn) error {
		return staged.withConn(func(from *sqlite3.SQLiteConn) error {
			copying, err := to.Backup("main", from, "main")
			if err != nil {
				return err
			}
			done, err := copying.Step(-1)
			if err == nil && !done {
				err = sqlite3.Error{Code: sqlite3.ErrBusy}
			}
			return errors.Join(err, copying.Finish())
		})
	})
}

// raiseRevisions puts every revision past the other library's, so that nothing read from that one passes for current.
func (l *Library) raiseRevisions(other *Library) error {
	theirs, err := other.Revision()
	if err != nil {
		return err
	}
	step := randomStep()
	return l.write(func(w *write) error {
		for _, table := range []string{"clock", "stamps", "documents", "journals"} {
			if _, err := w.Exec(`UPDATE `+table+` SET revision = ?`, max(w.revision, theirs)+step); err != nil {
				return err
			}
		}
		return nil
	})
}

func (l *Library) withConn(use func(*sqlite3.SQLiteConn) error) error {
	conn, err := l.db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driverConn any) error { return use(driverConn.(*connection).SQLiteConn) })
}
