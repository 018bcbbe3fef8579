package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func (v *visit) fileToImport(name, content string) string {
	path := filepath.Join(v.dir, name)
	v.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestOnePreviewTakesEveryKindOfFile(t *testing.T) {
	v := startVisit(t)
	lib := v.app.shell.lib
	giantHP := func() int {
		giant, err := library.Creatures(lib).Get("bestiary-giant")
		v.must(err)
		return giant.HP
	}
	v.app.openFiles([]string{v.fileToImport("a.csv", "name;attack;AV;hp\nNewt;1;12;3\nGiant;7;13;30\n"),
		v.fileToImport("ada.MAGHero", `{"name": "Ada", "stats": {}}`), v.fileToImport("bad.MAGHero", `{"name": "Bo`)})
	v.Sees("Import 3 files", "2 added, 1 replaced", "HP 12 → 30", "cut short")
	v.Tap("Keep mine")
	v.Sees("2 added, 1 kept")
	if v.Tap("Replace mine"); v.heroes() != 0 || giantHP() != 12 {
		t.Fatal("the preview wrote something")
	}
	if v.Press(fyne.KeyReturn); v.heroes() != 1 || giantHP() != 30 {
		t.Fatalf("%d Heroes, and a Giant of %d HP", v.heroes(), giantHP())
	}
	if !v.app.shell.host.UndoToast() || v.heroes() != 0 || giantHP() != 12 {
		t.Errorf("undo left %d Heroes, and a Giant of %d HP", v.heroes(), giantHP())
	}
}

func TestAMendedTableCanBeTriedAgain(t *testing.T) {
	v := startVisit(t)
	v.app.openFiles([]string{v.fileToImport("a.csv", "name,attack,defense,hp\nNewt,1,12,3\nBat,1,12,lots\n")})
	v.Sees("Nothing was imported", "lots")
	v.fileToImport("a.csv", "name,attack,defense,hp\nNewt,1,12,3\nBat,1,12,4\n")
	v.Tap("Try again")
	v.Sees("2 added")
}

func TestPastedCellsArePreviewed(t *testing.T) {
	v := startVisit(t)
	v.app.shell.importText("name\tattack\tdefense\thp\nNewt\t1\t12\t3\n")
	v.Sees("Import the pasted text", "1 added")
	v.Press(fyne.KeyReturn)
	if found, _ := library.Creatures(v.app.shell.lib).Named("Newt"); len(found) != 1 {
		t.Errorf("found %v", found)
	}
}

func TestAHeroFileShowsItsChangesAndBreaches(t *testing.T) {
	v := startVisit(t)
	ada := v.saveHero("Ada")
	var file strings.Builder
	v.must(maghero.Write(&file, v.app.shell.Rules(), ada))
	edited := strings.Replace(file.String(), `"strength": 0`, `"strength": 9`, 1)
	v.app.openFiles([]string{v.fileToImport("ada.MAGHero", edited)})
	v.Sees("1 updated", "Strength +0 → +9", "Breaks the rules", "goes to the trash")
	v.Tap("Keep both")
	v.Press(fyne.KeyReturn)
	kept, _ := library.ShelfOf[hero.Hero](v.app.shell.lib).Get(ada.ID)
	if v.heroes() != 2 || kept.Revision != ada.Revision {
		t.Errorf("%d Heroes, and Ada is %+v", v.heroes(), kept)
	}
}

func TestAnotherEncodingCanBeChosen(t *testing.T) {
	v := startVisit(t)
	v.app.openFiles([]string{v.fileToImport("a.csv", "name,attack,defense,hp\n\xc2\xee\xeb\xea,1,12,3\n")})
	v.Sees("Windows-1252", "Âîëê")
	kittest.Find[*kit.Select[table.Encoding]](v.Window)[0].SetSelected("Cyrillic (Windows-1251)")
	v.Tap("Import")
	if found, _ := library.Creatures(v.app.shell.lib).Named("Волк"); len(found) != 1 {
		t.Errorf("found %v", found)
	}
}
