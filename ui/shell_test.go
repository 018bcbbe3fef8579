package ui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/assets/about"
	"guildhall/core/guild/hero"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// visit is the whole app in a window with no display.
type visit struct {
	kittest.Window
	t   *testing.T
	app *app
	dir string
}

func startVisit(t *testing.T) visit {
	v := visit{Window: kittest.NewWindow(t), t: t, dir: t.TempDir()}
	t.Setenv("XDG_DATA_HOME", v.dir)
	v.app = newApp(v.Window.Window, kittest.Inline{}, "")
	t.Cleanup(v.app.close)
	v.reopen()
	return v
}

func (v visit) path() string { return filepath.Join(v.dir, "library.db") }

func (v visit) reopen() {
	lib, err := library.Open(v.path())
	v.app.start(v.path(), lib, err)
	v.Resize(fyne.NewSize(1366, 768))
}

func (v visit) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

// find takes the palette's first answer.
func (v visit) find(text string) {
	v.app.shell.showPalette()
	v.Type(text)
	v.Press(fyne.KeyReturn)
}

func (v visit) heroes() int {
	held, err := v.app.shell.lib.Counts()
	v.must(err)
	return held["hero"]
}

func (v visit) saveHero(name string) *hero.Hero {
	h := &hero.Hero{Name: name}
	v.must(v.app.shell.lib.Save(h))
	return h
}

func TestEveryKindExportsAndNoTwoActionsShareAKey(t *testing.T) {
	v := startVisit(t)
	for _, section := range sections() {
		for _, k := range section.kinds {
			if err := (&archive.Document{ID: "blank", Kind: k.id, Body: []byte("{}")}).Normalize(); err != nil {
				t.Errorf("a %s would be left out of exports: %v", k.one, err)
			}
		}
		v.app.shell.Go(section.id, "")
		global := map[kit.Key]string{}
		for _, a := range v.app.shell.currentActions() {
			if other, taken := global[a.Key]; taken && a.Key != (kit.Key{}) && a.Menu != kit.ScreenMenu {
				t.Errorf("on %s, %v is both %q and %q", section.id, a.Key, other, a.Title)
			}
			global[a.Key] = a.Title
		}
	}
}

func TestEveryActionRunsOnAnEmptyLibraryAndOnTheSample(t *testing.T) {
	v := startVisit(t)
	for range 2 {
		for _, a := range v.app.shell.allActions() {
			if a.Menu == kit.ViewMenu {
				continue // a new theme would reload the fonts for every later test
			}
			v.app.shell.run(a)
			// The test driver sends every key to the newest window, which may now be the players'.
			for _, w := range slices.Clone(fyne.CurrentApp().Driver().AllWindows()) {
				if w != v.Window.Window {
					w.Close()
				}
			}
			for tries := 0; v.app.shell.host.Modal(); tries++ {
				if v.Press(fyne.KeyEscape); tries > 3 {
					t.Fatalf("Escape does not close what %q opens", a.Title)
				}
			}
			v.Lacks("met a fault")
		}
		v.must(v.app.shell.addSample())
	}
}

func TestPaletteFindsDocumentsAndActions(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Łukasz the Lost")
	for query, want := range map[string]kit.Section{"lukasz": kit.Heroes, "goblin scrapper": kit.Compendium,
		"go to the multi": kit.TheMulti} {
		if v.find(query); v.app.shell.current != want {
			t.Errorf("%q led to %s", query, v.app.shell.current)
		}
	}
	v.must(v.app.shell.addSample())
	for query, shown := range map[string]string{"supervisor quill": "Preservation Society",
		"forty left boots": "The Tollhouse"} {
		v.find(query)
		v.Sees(shown)
	}
	v.find("about")
	v.Sees(about.Version, "Scott Bieniek", "Lato", "Fyne")
}

func TestLastScreenIsRemembered(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Ada")
	v.Tap("Compendium")
	if v.reopen(); v.app.shell.current != kit.Compendium {
		t.Errorf("reopened on %s", v.app.shell.current)
	}
}

func TestTrashAndBackupsBringThingsBack(t *testing.T) {
	v := startVisit(t)
	v.must(v.app.shell.lib.Delete(v.saveHero("Ada").ID))
	v.find("trash")
	v.Sees("Ada", "Deleted")
	if v.Press(fyne.KeyReturn); v.heroes() != 1 || v.app.shell.current != kit.Heroes {
		t.Fatalf("%d Heroes after restoring, on %s", v.heroes(), v.app.shell.current)
	}
	v.find("backups")
	v.Tap("Back up now")
	v.Sees("On request", "1 HERO", "Ada")
	v.saveHero("Bo")
	if v.Tap("Restore this backup"); v.heroes() != 1 {
		t.Errorf("%d Heroes after restoring the backup", v.heroes())
	}
}

func TestDamagedLibraryOffersTheNewestGoodBackup(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Ada")
	v.app.close() // which makes the routine backup
	v.must(os.Truncate(v.path(), 6000))
	v.reopen()
	v.Sees("cannot be opened", "damaged", "holds 1 Hero")
	if v.Press(fyne.KeyReturn); v.heroes() != 1 {
		t.Errorf("%d Heroes after restoring", v.heroes())
	}
}

func TestLibraryDamagedWhileOpenIsRestored(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Ada")
	v.must(v.app.shell.lib.BackUpIfDue())
	v.must(os.WriteFile(v.path(), []byte(strings.Repeat("spoilt ", 20_000)), 0o600))
	if err := v.app.shell.lib.Save(&hero.Hero{}); !errors.Is(err, library.ErrDamaged) {
		t.Fatal(err)
	}
	v.find("backups")
	if v.Tap("Restore this backup"); v.heroes() != 1 {
		t.Errorf("%d Heroes after restoring", v.heroes())
	}
	v.Sees("The damaged file is now")
}

func TestThePlayersScreenClosesWithItsLibrary(t *testing.T) {
	v := startVisit(t)
	v.must(v.app.shell.addSample())
	v.app.shell.Go(kit.Encounters, "")
	v.find("run the encounter")
	playersSee := func() bool {
		return slices.ContainsFunc(fyne.CurrentApp().Driver().AllWindows(),
			func(w fyne.Window) bool { return strings.Contains(w.Title(), "players") })
	}
	if v.Press(fyne.KeyF5); !playersSee() {
		t.Fatal("F5 opened no players' screen")
	}
	if v.must(v.app.switchTo(filepath.Join(v.dir, "other.db"))); playersSee() {
		t.Error("the players' screen outlived its library")
	}
}

func TestExportImportsIntoANewLibraryWithAPreview(t *testing.T) {
	v := startVisit(t)
	v.must(v.app.shell.addSample())
	export := filepath.Join(v.dir, "flux.json")
	v.find("export this campaign")
	v.Fill("File", export)
	v.Press(fyne.KeyReturn)

	v.find("new library")
	v.Fill("File", filepath.Join(v.dir, "second"))
	if v.Press(fyne.KeyReturn); v.heroes() != 0 || !strings.HasPrefix(v.Title(), "second.db") {
		t.Fatalf("%s holds %d Heroes", v.Title(), v.heroes())
	}
	v.app.openFiles([]string{export})
	v.Sees("9 added") // the campaign, its mission, three encounters and four Heroes
	v.Press(fyne.KeyReturn)
	if party, _ := v.app.shell.lib.Party(); len(party) != 4 {
		t.Errorf("the party is %d strong", len(party))
	}
	v.app.openFiles([]string{export})
	v.Sees("already has everything")
	v.Press(fyne.KeyEscape)

	v.find("open a library")
	v.Fill("File", export)
	v.Press(fyne.KeyReturn)
	v.Sees("not a Guildhall library")
}

func TestComingBackShowsWhatWasWrittenMeanwhile(t *testing.T) {
	v := startVisit(t)
	ada := v.saveHero("Ada")
	v.must(v.app.shell.lib.AddToParty(ada.ID))
	for _, section := range []kit.Section{kit.Heroes, kit.Campaign} {
		v.app.shell.Go(section, "")
		v.app.shell.Go(kit.TheMulti, "")
		ada.Name = "Ada of " + section.Title()
		v.must(v.app.shell.lib.Save(ada))
		v.app.shell.Go(section, "")
		v.Sees(ada.Name)
	}
}

func TestReadingAheadHidesNoLaterWrite(t *testing.T) {
	v := startVisit(t)
	v.saveHero("Ada")
	for _, section := range []kit.Section{kit.Heroes, kit.Reference} {
		v.app.shell.screens[section].(kit.Preparer).Prepare()
	}
	v.app.shell.buildAhead(kit.Heroes)
	v.Lacks("Award XP")
	v.find("go to the multi") // the palette asks every screen what it can do
	v.saveHero("Bo")
	v.app.shell.Go(kit.Heroes, "")
	v.Sees("Ada", "Bo")
	v.app.shell.Go(kit.Reference, "")
	v.Sees("The Basic Roll", "Triples")
}
