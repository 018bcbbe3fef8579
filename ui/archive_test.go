package ui

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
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
	v.Sees("but different", "1 HERO")
	v.Tap("Take the file's versions")
	ada.Name = "Ada the Wise"
	v.must(lib.Save(ada))
	v.Press(fyne.KeyReturn)
	v.Sees("changed meanwhile", "2 HEROES")
	if trash, _ := lib.Trash(); len(trash) > 0 {
		t.Fatalf("%v was replaced unseen", trash)
	}
	v.Tap("Take the file's versions")
	v.Press(fyne.KeyReturn)
	if trash, _ := lib.Trash(); len(trash) != 2 {
		t.Errorf("replaced %v", trash)
	}
}
