package ui

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

func TestSavingReplacesOnlyItsOwnKindAndTheTrashGivesItBack(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Ada")
	kit.RememberFolder(v.dir)
	path := filepath.Join(v.dir, "Guildhall library.json")
	holds := func(want string) bool {
		content, _ := os.ReadFile(path)
		return string(content) == want
	}
	const settings, older = `{"volume": 11}`, `{"format": "guildhall", "version": 1}`
	v.must(os.WriteFile(path, []byte(settings), 0o600))
	v.find("export the library")
	v.Press(fyne.KeyReturn, fyne.KeyReturn)
	if v.Sees("not a Guildhall export"); !holds(settings) {
		t.Fatal("another kind of file was replaced")
	}
	v.must(os.WriteFile(path, []byte(older), 0o600))
	v.Press(fyne.KeyReturn)
	v.Sees("Save again to replace it")
	if v.Press(fyne.KeyReturn); holds(older) {
		t.Fatal("nothing was exported")
	}
	v.app.shell.showTrash()
	v.Tap("Empty the trash")
	v.Sees("Guildhall library.json", "they stay")
	if v.Tap("Restore"); !holds(older) {
		t.Error("the trash did not give the file back")
	}
}

func TestChooserNeverReadsTheOpenLibraryAsAFile(t *testing.T) {
	v := startVisit(t)
	v.app.shell.host.PickFile("A picture", nil, func(path string) error {
		t.Errorf("%s was handed over", path)
		return nil
	})
	v.Type(v.path())
	v.Press(fyne.KeyReturn)
	v.Sees("the library that is open")
}

func TestLostLibraryOffersItsBackupOrAFreshStart(t *testing.T) {
	for button, heroes := range map[string]int{"Restore that backup": 1, "Start afresh": 0} {
		v := startVisit(t)
		v.Sees("Created a new library")
		v.saveHero("Ada")
		v.app.close()
		v.must(os.Remove(v.path()))
		v.reopen()
		v.Sees("This library is missing", "1 Hero")
		v.Tap(button)
		if kept, _ := filepath.Glob(v.path() + ".backups*/*closing.db"); v.heroes() != heroes || len(kept) != 1 {
			t.Errorf("%s left %d Heroes and the backups %v", button, v.heroes(), kept)
		}
	}
}

func TestWorkThatASwappedFileLacksIsOffered(t *testing.T) {
	v := startVisit(t)
	theirs := filepath.Join(v.dir, "theirs.db")
	other, err := library.Open(theirs)
	v.must(err)
	v.must(errors.Join(other.Save(&hero.Hero{Name: "Bo"}), other.Close()))
	v.saveHero("Ada")
	v.must(os.Rename(theirs, v.path()))

	v.app.shell.Go(kit.Heroes, "")
	v.app.shell.watchFile()
	v.Sees("Another program replaced", "Bo")
	v.Tap("Compare")
	v.Sees("Ada")
	if v.Press(fyne.KeyReturn); v.heroes() != 2 {
		t.Errorf("%d Heroes", v.heroes())
	}
}
