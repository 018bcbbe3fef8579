package ui

import (
	"database/sql"
	"errors"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

func TestWriteBetweenPreviewAndImportIsShownFirst(t *testing.T) {
	v := startVisit(t)
	lib, export := v.app.shell.lib, filepath.Join(v.dir, "all.json")
	ada, bo := v.saveHero("Ada"), v.saveHero("Bo")
	a, err := lib.Export()
	v.must(err)
	v.must(a.WriteFile(export))
	bo.Name = "Bo the Bold"
	v.must(lib.Save(bo))

	v.app.openFiles([]string{export})
	v.Sees("1 unchanged, 1 kept", "Not taken", "Name Bo the Bold → Bo")
	v.Tap("Replace mine")
	ada.Name = "Ada the Wise"
	v.must(lib.Save(ada))
	v.Press(fyne.KeyReturn)
	v.Sees("changed meanwhile", "1 updated, 1 kept")
	if trash, _ := lib.Trash(); len(trash) > 0 {
		t.Fatalf("%v was replaced unseen", trash)
	}
	v.Tap("Take the file's versions")
	v.Press(fyne.KeyReturn)
	if trash, _ := lib.Trash(); len(trash) != 2 {
		t.Errorf("replaced %v", trash)
	}
}

func TestUnreadableRecordComesBackFromABackupWithoutLosingLaterWork(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Ada")
	v.must(v.app.shell.lib.BackUp(library.OnRequest))
	v.saveHero("Bo")
	db, err := sql.Open("sqlite3", v.path())
	v.must(err)
	_, err = db.Exec(`UPDATE documents SET body = '{' WHERE title = 'Ada'`)
	v.must(errors.Join(err, db.Close()))

	v.app.shell.Go(kit.Heroes, "")
	v.Sees("The Hero “Ada” could not be read")
	v.Tap("Trash it")
	v.find("backups")
	v.Tap("Take from this backup")
	v.Sees("It will be added", "Ada")
	v.Press(fyne.KeyReturn)
	if v.Sees("Ada", "Bo"); v.heroes() != 2 || len(v.app.shell.lib.Unreadable()) > 0 {
		t.Errorf("%d Heroes, and %v unreadable", v.heroes(), v.app.shell.lib.Unreadable())
	}
}
