package heroes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero/pregen"
)

func TestExportPreviewImportAndUpdate(t *testing.T) {
	here, dir := newRig(t, brakka), t.TempDir()
	file, bad := filepath.Join(dir, "Brakka.MAGHero"), filepath.Join(dir, "bad.MAGHero")
	here.Run("Export")
	here.Type(file)
	here.Press(fyne.KeyReturn)
	text, err := os.ReadFile(file)
	here.must(err)
	here.must(os.WriteFile(bad, text[:90], 0o600))

	r := newRig(t)
	r.screen.Import([]string{file, bad, file})
	r.Sees("Import 3 files", "This Hero follows every rule.", "Defense 11 → 13")
	r.Tap("bad.MAGHero")
	if r.Sees("cut short"); len(r.stored()) != 0 {
		t.Fatal("the preview wrote something")
	}
	r.Tap("Import")
	if h := r.only(); h.Name != "Brakka" {
		t.Fatalf("imported %+v", h)
	}

	r.must(os.WriteFile(file, []byte(strings.Replace(string(text), `"strength": 3`, `"strength": "4"`, 1)), 0o600))
	r.screen.Import([]string{file})
	r.Sees("Brakka is already here", "Strength +3 → +4", "16 more than there is to spend")
	r.Press(fyne.KeyReturn)
	if melee := r.only().StatBlock(r.Ruleset).Melee; melee != 7 || !r.Host.UndoToast() || r.only().StatBlock(r.Ruleset).Melee != 6 {
		t.Errorf("the update gave melee %d, or was not undone", melee)
	}
}

func TestTheMenuImportsAWholeFolder(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"Ada", "Bram"} {
		r := newRig(t, pregen.Request{Name: name})
		r.Run("Export")
		r.Type(filepath.Join(dir, name))
		r.Press(fyne.KeyReturn)
	}
	r := newRig(t)
	r.Run("Import Hero files")
	r.Type(dir)
	r.Press(fyne.KeyReturn)
	r.Tap("Open all in this folder")
	r.Sees("Import 2 files")
	r.Tap("Import")
	if n := len(r.stored()); n != 2 {
		t.Errorf("%d Heroes were imported", n)
	}
}
