package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"
)

// Restore makes the library at path hold what a backup holds. What it held is first backed up, and other
// processes that have it open see the change. A file that will not open is renamed instead, to setAside.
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
	if info, statErr := os.Stat(path); (errors.Is(err, ErrDamaged) || errors.Is(err, ErrNotLibrary)) && statErr == nil && info.Mode().IsRegular() {
		return source.supplant(path)
	}
	if err != nil {
		return "", err
	}
	defer live.Close()
	// Rotating waits until the end, since it could drop the very backup that is being restored.
	if err := live.addBackup(BeforeRestore); err != nil {
		return "", err
	}
	if err := live.become(source); err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", backup, live.explain(err))
	}
	return "", live.rotate()
}

// supplant puts a copy in the place of a file that will not open. That moves only once the copy is whole, or else
// a full disk would leave no library there, and the next start would make an empty one.
func (l *Library) supplant(path string) (setAside string, err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	whole := path + ".restoring"
	if err := l.CopyTo(whole); err != nil {
		return "", err
	}
	defer os.Remove(whole)
	if setAside, err = moveAside(path); err != nil {
		return setAside, err
	}
	return setAside, os.Rename(whole, path)
}

func moveAside(path string) (string, error) {
	aside := path + ".damaged-" + time.Now().UTC().Format(backupTime)
	if err := os.Rename(path, aside); err != nil {
		return "", fmt.Errorf("cannot move the damaged library aside: %w", err)
	}
	// SQLite would apply a journal left behind to the new file.
	if err := os.Rename(path+"-journal", aside+"-journal"); err != nil && !errors.Is(err, os.ErrNotExist) {
		return aside, fmt.Errorf("cannot move the damaged library's journal aside: %w", err)
	}
	return aside, nil
}

// become replaces the library's content in one transaction, with a copy of source that is brought up to date first.
func (l *Library) become(source *Library) error {
	dir, err := os.MkdirTemp(filepath.Dir(l.path), ".guildhall-*.tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	stagedPath := filepath.Join(dir, "staged.db")
	if err := source.CopyTo(stagedPath); err != nil {
		return err
	}
	staged, err := connect(stagedPath, "rw")
	if err != nil {
		return err
	}
	defer staged.Close()
	if err := staged.migrate(migrations); err != nil {
		return err
	}
	if err := staged.outrun(l); err != nil {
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

// outrun gives everything a revision past the other library's, so that no copy read from that one can pass for current.
func (l *Library) outrun(other *Library) error {
	theirs, err := other.Revision()
	if err != nil {
		return err
	}
	return l.write(func(w *write) error {
		for _, table := range []string{"clock", "stamps", "documents", "journals"} {
			if _, err := w.Exec(`UPDATE `+table+` SET revision = ?`, max(w.revision, theirs+1)); err != nil {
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
	return conn.Raw(func(driverConn any) error { return use(driverConn.(*sqlite3.SQLiteConn)) })
}
