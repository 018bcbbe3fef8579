package printing

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// viewer stands in for the system's.
type viewer struct {
	fyne.App
	opened []string
	err    error
}

func (v *viewer) OpenURL(u *url.URL) error {
	v.opened = append(v.opened, u.Path)
	return v.err
}

type desk struct {
	*kittest.Rig
	pdf.Guild
	viewer *viewer
	folder string
}

func newDesk(t testing.TB) desk {
	t.Setenv("LC_ALL", "en_US.UTF-8")
	d := desk{Rig: kittest.New(t), folder: t.TempDir()}
	d.viewer = &viewer{App: fyne.CurrentApp()}
	fyne.SetCurrentApp(d.viewer)
	kit.RememberFolder(d.folder)
	for _, key := range []string{paperKey, saveInkKey, bothSidesKey, standeesKey, historyKey} {
		d.viewer.Preferences().RemoveValue(key) // which an earlier test may have chosen
	}
	var err error
	if d.Guild, err = pdf.GuildOf(d.Library); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d desk) path(name string) string { return filepath.Join(d.folder, name) }

func TestEnterPrintsAndNeverReplaces(t *testing.T) {
	d := newDesk(t)
	for _, name := range []string{"Ada Bo.pdf", "Ada Bo 2.pdf"} {
		Open(d.Host, d.HeroSheets(hero.Hero{Name: "Ada/Bo"}))
		d.Sees("1 page in all")
		d.Press(fyne.KeyReturn)
		pdftest.Open(t, d.path(name)).Has("Ada/Bo")
		if last := d.viewer.opened[len(d.viewer.opened)-1]; filepath.Base(last) != name {
			t.Errorf("the viewer was given %s", last)
		}
	}
}

func TestChoicesReachThePaperAndAreRemembered(t *testing.T) {
	d := newDesk(t)
	other := t.TempDir()
	Open(d.Host, d.HeroSheets(hero.Hero{Name: "Ada"}, hero.Hero{Name: "Bo"}))
	d.Sees("2 pages in all")
	d.Tap("Party at a glance")
	d.Sees("3 pages in all")
	d.Tap("Both sides")
	d.Sees("5 pages in all, on 3 sheets of paper")
	d.Tap("A4")
	d.Fill("The file's name", filepath.Join(other, "party"))
	d.Tap("Print")
	if file := pdftest.Open(t, filepath.Join(other, "party.pdf")); len(file.Pages) != 5 ||
		int(file.Pages[0].Width) != 595 {
		t.Errorf("printed %d pages %v wide", len(file.Pages), file.Pages[0].Width)
	}
	Open(d.Host, d.Benchmarks())
	d.Tap("Print")
	if width := pdftest.Open(t, filepath.Join(other, "Benchmarks.pdf")).Pages[0].Width; int(width) != 595 {
		t.Errorf("the next sheet is %v wide", width)
	}
}

func TestThePlayersCopy(t *testing.T) {
	d := newDesk(t)
	packet, err := d.Packet(campaign.Mission{Name: "Heist", Briefing: "Get the egg.", Secrets: "It has hatched."})
	if err != nil {
		t.Fatal(err)
	}
	Open(d.Host, packet)
	d.Tap("For the players")
	d.Tap("Print")
	file := pdftest.Open(t, d.path("Heist (players).pdf"))
	file.Has("Get the egg.")
	file.Lacks("hatched")
}

func TestMistakesAreExplainedAndHarmNothing(t *testing.T) {
	d := newDesk(t)
	if err := os.WriteFile(d.path("kept.pdf"), []byte("as it was"), 0o600); err != nil {
		t.Fatal(err)
	}
	Open(d.Host, d.Benchmarks())
	d.Tap("Benchmarks")
	d.Tap("Print")
	d.Sees("Tick at least one part.")
	d.Tap("Benchmarks")
	d.Fill("The file's name", "kept")
	d.Tap("Print")
	d.Sees("There is already a file named kept.pdf")
	d.Fill("The file's name", "nowhere/new")
	d.Tap("Print")
	d.Sees("There is no folder")
	if kept, _ := os.ReadFile(d.path("kept.pdf")); string(kept) != "as it was" || len(d.viewer.opened) > 0 {
		t.Errorf("the file holds %.20q, and the viewer was given %q", kept, d.viewer.opened)
	}
}

func TestNoViewerAndNoFontAreReported(t *testing.T) {
	d := newDesk(t)
	d.viewer.err = errors.New("no xdg-open")
	Open(d.Host, d.HeroSheets(hero.Hero{Name: "Ada", Notes: "\u0378"}))
	d.Tap("Print")
	d.Sees("No PDF viewer would open", d.path("Ada.pdf"), "U+0378")
}

func TestStandeesCanBeChosenWhereThereAreTokens(t *testing.T) {
	d := newDesk(t)
	e := encounter.Encounter{Name: "Ford", Map: grid.Blank()}
	e.Add(d.Rules, &creature.Creature{Name: "Troll"}, 1)
	sheets, err := d.EncounterSheets(e)
	if err != nil {
		t.Fatal(err)
	}
	Open(d.Host, sheets)
	d.Tap("Fold-up standees")
	d.Tap("Print")
	pdftest.Open(t, d.path("Ford.pdf")).Has("tuck the flaps under")
}

func TestAPageLeftOutIsNotPrintedWhateverElseIsChosen(t *testing.T) {
	d := newDesk(t)
	Open(d.Host, d.HeroSheets(hero.Hero{Name: "Ada"}, hero.Hero{Name: "Bo"}, hero.Hero{Name: "Cyril"}))
	d.Press(fyne.KeyPageDown)
	d.Sees("Page 2 of 3 · Bo")
	d.Tap("Leave out")
	d.Sees("2 of 3 pages", "Left out")
	d.Tap("Party at a glance")
	d.Tap("Ink-saving")
	d.Sees("3 of 4 pages", "Page 3 of 4 · Bo", "Put back")
	d.Tap("1")
	d.Sees("2 of 4 pages")
	d.Tap("Print")
	file := pdftest.Open(t, d.path("Heroes.pdf"))
	file.Has("Ada", "Cyril", "Page 4 of 4")
	file.Lacks("Page 1 of", "Page 3 of")
}

func TestPrintingOnlyWhatHasChanged(t *testing.T) {
	d := newDesk(t)
	heroes := []hero.Hero{{Name: "Ada"}, {Name: "Bo"}, {Name: "Cyril"}}
	Open(d.Host, d.HeroSheets(heroes...))
	d.Lacks("Only what has changed")
	d.Tap("3")
	d.Tap("Print")

	heroes[0].Notes = "Owes the ferryman."
	Open(d.Host, d.HeroSheets(heroes...))
	d.Sees("New or changed: Ada and Cyril.", "3 pages in all")
	d.Tap("Only what has changed")
	d.Sees("2 of 3 pages", "Unchanged")
	d.Tap("Print")
	file := pdftest.Open(t, d.path("Heroes 2.pdf"))
	file.Has("Owes the ferryman.", "Cyril")
	file.Lacks("Page 2 of")

	Open(d.Host, d.HeroSheets(heroes...))
	d.Sees("Nothing has changed.")
	d.Tap("Only what has changed")
	d.Tap("Print")
	d.Sees("No page is left to print.")
	d.Tap("A4")
	d.Sees("Every page differs.", "3 pages in all")
}

func TestEachCopyOfAPacketHasItsOwnLastPrinting(t *testing.T) {
	d := newDesk(t)
	d.viewer.Preferences().SetString(historyKey, "damaged")
	show := func(name string) {
		m := campaign.Mission{Header: record.Header{ID: "heist"}, Name: name, Briefing: "Get it."}
		Open(d.Host, must(d.Packet(m)))
	}
	show("Heist")
	d.Tap("Print")
	show("The egg")
	d.Tap("Only what has changed")
	d.Tap("For the players")
	d.Lacks("Only what has changed")
	d.Tap("Print")
	pdftest.Open(t, d.path("The egg (players).pdf")).Has("Get it.")
}
