package library

import (
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/storage/exchange/archive"
	"guildhall/storage/safefile"
)

func TestLocksHoldWhateverReadsTheOpenLibrary(t *testing.T) {
	const rivalsTarget = "GUILDHALL_TEST_RIVAL"
	if path := os.Getenv(rivalsTarget); path != "" {
		db, err := sql.Open("sqlite3", path+"?_busy_timeout=0")
		must(t, err)
		_, err = db.Exec(`BEGIN IMMEDIATE`)
		must(t, err)
		return
	}
	l := openNew(t)
	saveHero(t, l, "Ada")
	alias := filepath.Join(t.TempDir(), "alias.json")
	must(t, os.Symlink(l.Path(), alias))
	lockedOut := func() bool {
		rival := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		rival.Env = append(os.Environ(), rivalsTarget+"="+l.Path())
		said, _ := rival.CombinedOutput()
		return strings.Contains(string(said), "database is locked")
	}
	must(t, l.Together(func(within *Library) error {
		for name, read := range map[string]func(){
			"reopening":  func() { must(t, openAt(t, alias).Close()) },
			"previewing": func() { _, _ = Contents(alias) },
			"restoring":  func() { _, _ = Restore(l.Path(), alias) },
			"importing":  func() { _, _ = archive.ReadFile(alias) },
			"reading":    func() { _, _ = safefile.Read(alias, 1<<20) },
			"replacing":  func() { _, _ = within.PrepareOverwrite(alias, safefile.Library) },
		} {
			if read(); !lockedOut() {
				t.Fatalf("after %s, another process could write", name)
			}
		}
		return nil
	}))
	if lockedOut() {
		t.Error("the lock outlived the write")
	}
}
