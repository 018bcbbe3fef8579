package heroes_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/storage/exchange/maghero"
)

func TestExportWritesAHeroFile(t *testing.T) {
	r, file := newRig(t, brakka), filepath.Join(t.TempDir(), "Brakka.MAGHero")
	r.Run("Export")
	r.Type(file)
	r.Press(fyne.KeyReturn)
	written, err := maghero.Open(file)
	r.must(err)
	if h := written.Hero(r.Ruleset); len(r.only().Changes(r.Ruleset, &h)) > 0 {
		t.Errorf("the file differs in %v", r.only().Changes(r.Ruleset, &h))
	}
}
