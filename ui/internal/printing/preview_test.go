package printing

import (
	"bytes"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// mainLoop is a kit.Runner with real background work, whose results wait until the test asks for them.
// Unlike the usual one for tests it does what is put off, and so starts the renderer.
type mainLoop chan func()

func (mainLoop) Go(work func())                    { go work() }
func (l mainLoop) Do(f func())                     { l <- f }
func (l mainLoop) After(d time.Duration, f func()) { time.AfterFunc(d, func() { l <- f }) }

func (l mainLoop) until(done func() bool) {
	for !done() {
		(<-l)()
	}
}

func (d desk) inBackground(t testing.TB) mainLoop {
	t.Setenv("TMPDIR", t.TempDir()) // where the test app has its cache
	loop := make(mainLoop, 1000)
	d.Host.Tasks = loop
	return loop
}

// shown waits for the large page to catch up with the choices.
func (l mainLoop) shown(t testing.TB, d *dialog) *image.RGBA {
	p := d.preview
	l.until(func() bool {
		request, missing := p.missing()
		return d.proof != nil && p.drawn.proof == d.proof && (!missing || request.small)
	})
	page, ok := p.large.page.picture.Image.(*image.RGBA)
	if !ok {
		t.Fatal(p.status.Text)
	}
	return page
}

// inks counts the pixels that are dark, and those that have a colour.
func inks(page *image.RGBA) (dark, coloured int) {
	for i := 0; i < len(page.Pix); i += 4 {
		r, g, b := page.Pix[i], page.Pix[i+1], page.Pix[i+2]
		if g < 128 {
			dark++
		}
		if max(r, g, b)-min(r, g, b) > 20 {
			coloured++
		}
	}
	return dark, coloured
}

func TestThePreviewDrawsThePagesAsChosen(t *testing.T) {
	d := newDesk(t)
	loop := d.inBackground(t)
	dialog := open(d.Host, d.HeroSheets(hero.Hero{Name: "Ada"}, hero.Hero{Name: "Bo"}), nil)
	defer dialog.preview.renderer.Close()
	d.Sees("Laying out the pages…")
	hasShape := func(page *image.RGBA, want float64) {
		t.Helper()
		if got := float64(page.Rect.Dy()) / float64(page.Rect.Dx()); got < want-0.01 || got > want+0.01 {
			t.Errorf("the page is %v, want it %.2f times as tall as wide", page.Rect.Size(), want)
		}
	}
	letter := loop.shown(t, dialog)
	hasShape(letter, 11/8.5)
	if dark, coloured := inks(letter); dark < 500 || coloured < 500 {
		t.Errorf("in colour, %d pixels are dark and %d coloured", dark, coloured)
	}
	d.Tap("A4")
	d.Tap("Ink-saving")
	a4 := loop.shown(t, dialog)
	hasShape(a4, 297.0/210)
	if dark, coloured := inks(a4); dark < 200 || coloured > 0 {
		t.Errorf("saving ink, %d pixels are dark and %d coloured", dark, coloured)
	}
	d.Press(fyne.KeyPageDown)
	d.Tap("Zoom in")
	if near := loop.shown(t, dialog); near.Rect.Dx() < 680 || dialog.preview.drawn.index != 1 {
		t.Errorf("zoomed in, page %d is %v", dialog.preview.drawn.index+1, near.Rect.Size())
	}
	loop.until(func() bool { return len(dialog.preview.small) == 2 })
	dialog.Close()

	// This is in the same test so that the renderer is compiled only once.
	ada := hero.Hero{Name: "Ada"}
	if err := d.Library.Save(&ada); err != nil {
		t.Fatal(err)
	}
	e := encounter.Encounter{Name: "Ford"}
	e.AddHeroes(ada)
	e.Add(d.Rules, &creature.Creature{Name: "Troll"}, 1)
	d.Forecasts.Runs = 100
	fight := open(d.Host, must(d.EncounterSheets(e)), nil)
	defer fight.preview.renderer.Close()
	early := loop.shown(t, fight)
	d.Sees("Working out the odds…")
	loop.until(func() bool { return fight.proof != nil && !fight.proof.LacksOdds })
	d.Lacks("Working out the odds…")
	if bytes.Equal(loop.shown(t, fight).Pix, early.Pix) {
		t.Error("the page looks the same once its odds are known")
	}
}

// BenchmarkFirstPreviewPage times the sample night's packet from the command to print until its first page is drawn.
// The renderer starts afresh each time, from the cache that its first use has filled.
func BenchmarkFirstPreviewPage(b *testing.B) {
	d := newDesk(b)
	loop := d.inBackground(b)
	c := must(d.Library.Campaign())
	if err := d.Library.Save(must(sample.Add(d.Rules, &c, d.Creatures, library.NewID))...); err != nil {
		b.Fatal(err)
	}
	firstPage := func() *dialog {
		dialog := open(d.Host, must(must(pdf.GuildOf(d.Library)).Packet(must(d.Library.NextMission()))), nil)
		loop.until(func() bool { return dialog.preview.drawn.proof != nil })
		if problem := dialog.preview.status.Text; problem != "" {
			b.Fatal(problem)
		}
		return dialog
	}
	finish := func(dialog *dialog) {
		dialog.Close()
		dialog.preview.renderer.Close()
	}
	began := time.Now()
	first := firstPage()
	firstUse := time.Since(began)
	finish(first)
	for b.Loop() {
		dialog := firstPage()
		b.StopTimer()
		finish(dialog)
		b.StartTimer()
	}
	b.ReportMetric(firstUse.Seconds(), "s-first-use")
}
