package pdf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tactics"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
)

func TestThePacketHasEveryPartUnderABookmark(t *testing.T) {
	tb := usualTable(t)
	file := read(t, must(tb.Packet(tb.mission)), pdf.Options{BothSides: true})
	marks := file.Bookmarks()
	for title, phrase := range map[string]string{
		"Briefing": "Before you begin", "Scenes": "The scenes", "Party at a glance": "The party at a glance",
		"Fight 1: Ambush in the crypt": "For the party as it will arrive",
		"Map 1":                        "Sheet 1 of", "Tokens": "keyed as on the run sheet", "Chase track": "Escaped",
		"Treasure cards": "Fold under", "Vehicles and proxies": "The party's vehicle",
	} {
		if page := file.PagesWith(phrase)[0]; !slices.Contains(marks, fmt.Sprint(title, ": ", page)) ||
			!slices.Contains(file.PagesWith(fmt.Sprint(title, page)), 1) {
			t.Errorf("%s is on page %d, unlike the contents or the bookmarks %q", title, page, marks)
		}
	}
	for _, h := range tb.party {
		page := file.PagesWith(h.Name + " Level 3")[0]
		if page%2 == 0 || !slices.Contains(file.PagesWith(h.Name+" · GM Edition"), page+1) {
			t.Errorf("%s, on page %d, does not have a leaf alone", h.Name, page)
		}
	}
	// TN 13, and 2 for the rating.
	file.Has("Observation 15S", "Silver clapper", "1,200", "Abbot Ferrow", "Quicksand (TN 13, d6 damage)")
}

func TestAPlayersPacketHoldsNoSecret(t *testing.T) {
	tb := usualTable(t)
	file := read(t, must(tb.Packet(tb.mission)), pdf.Options{ForPlayers: true})
	file.Has("Find it before the next high tide.", "4,000 Credits", "The party at a glance",
		"Łukasz", "Not yet:", "The Mule")
	file.Lacks("abbot", "Abbot", "crypt", "Spot the", "clapper", "Goblin", "goblin", "Dragon",
		"run backwards", "Quicksand", "yacht", "flats", "Chase track", "Battle map")
}

func TestAPlayerMapShowsNothingThatIsUnderFog(t *testing.T) {
	tb := usualTable(t)
	hidden := grid.Cell{X: 14, Y: 0}
	printed := func(under grid.Terrain, painted color.Gray) []byte {
		picture := image.NewGray(image.Rect(0, 0, 160, 120))
		picture.SetGray(145, 5, painted)
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		tb.fight.Map.Paint(under, hidden)
		tb.fight.Map.Backdrop = grid.Backdrop{Picture: must(tb.lib.AddPicture(file.Bytes())), Square: 10}
		tb.save(t, &tb.fight)
		d := must(tb.Packet(tb.mission))
		file.Reset()
		must(d.Write(t.Context(), &file, pdf.Options{ForPlayers: true, Omit: d.AllBut("Player maps")}, nil))
		return regexp.MustCompile(`D:\d+`).ReplaceAll(file.Bytes(), nil)
	}
	same := func() bool {
		return bytes.Equal(printed(grid.Wall, color.Gray{Y: 200}), printed(grid.Cover, color.Gray{}))
	}
	if !same() {
		t.Error("the file depends on what is under the fog")
	}
	if tb.fight.Map.SetFog(false, hidden); same() {
		t.Error("the file does not show the square once it is revealed")
	}
	d := must(tb.Packet(tb.mission))
	read(t, d, pdf.Options{ForPlayers: true}).Has("Map 1", "Sheet 1 of")
	read(t, d, pdf.Options{ForPlayers: true, Omit: d.Usual().Omit}).Lacks("Sheet 1 of")
}

func TestProgressMovesFromTheFirstChapterToTheLastPage(t *testing.T) {
	tb := usualTable(t)
	var shares []float64
	result := must(must(tb.Packet(tb.mission)).Write(t.Context(), io.Discard, pdf.Options{},
		func(share float64) { shares = append(shares, share) }))
	if len(shares) <= result.Pages || !slices.IsSorted(shares) || shares[0] > 0.1 || shares[len(shares)-1] != 1 {
		t.Errorf("%d pages were reported as %v", result.Pages, shares)
	}
}

func TestTheRunSheetsForecastIsTheScreens(t *testing.T) {
	tb := usualTable(t)
	tb.Forecasts = forecast.Options{Tactics: tactics.Plain}
	want := must(forecast.Party{Rules: tb.Rules, Heroes: tb.party, Campaign: tb.Campaign}.Forecast(t.Context(),
		tb.Forecasts, &tb.fight))
	d := must(tb.EncounterSheets(tb.fight))
	read(t, d, pdf.Options{Omit: d.AllBut("Run sheets")}).Has("The party wins "+want.Win.String(),
		"Anyone goes down "+want.AnyDown.String(), "only plain attacks")
}

func TestTokensAreKeyedAsOnTheRunSheet(t *testing.T) {
	tb := usualTable(t)
	d := must(tb.EncounterSheets(tb.fight))
	sheet, tokens := read(t, d, pdf.Options{Omit: d.AllBut("Run sheets")}),
		read(t, d, pdf.Options{Omit: d.AllBut("Tokens")})
	for key, name := range map[string]string{"Go1": "Goblin", "Go2": "Goblin", "Go3": "Goblin", "Ti": "Tide Dragon",
		"Gm1": tb.creatures[2].Name, "Gm2": tb.creatures[2].Name} {
		tokens.Has(name + key)
		n := 0
		for _, page := range sheet.Pages {
			n += strings.Count(page.Text(), key+" ")
		}
		if n != 2 {
			t.Errorf("%s is on the run sheet %d times, not once on the map and once by its boxes", key, n)
		}
	}
	tokens.Has("Łukasz", "Pip", "Gm1 ×4")
	sheet.Has("Łu Łukasz", "Pi Pip", "Fireball, every 3 turns", "Claw × 2, Bite", "hidden")
}

func TestTheRunSheetHasTheForecast(t *testing.T) {
	tb := tinyTable(t)
	tb.fight.Add(tb.Rules, new(must(creature.Parse(tb.Rules, "Titan +99/99/99999"))), 1)
	read(t, must(tb.EncounterSheets(tb.fight)), pdf.Options{}).Has("There is no forecast")
	tb.fight.AddHeroes(tb.party...)
	read(t, must(tb.EncounterSheets(tb.fight)), pdf.Options{}).Has("Forecast Legendary", "The party wins <0.5%",
		"Everyone goes down >99.5%", "Each box is 1000.")
}

func TestTheBattleMapIsOneInchASquare(t *testing.T) {
	tb := usualTable(t)
	for _, c := range []struct {
		width, height, sheets int
		options               pdf.Options
	}{
		{7, 10, 1, pdf.Options{}},
		{20, 14, 4, pdf.Options{LargePrint: true}},
		{18, 7, 2, pdf.Options{}}, // on its side
		{7, 20, 2, pdf.Options{Paper: pdf.A4}},
		{grid.MaxSide, 10, 29, pdf.Options{Paper: pdf.A4}},
	} {
		tb.fight.Map = must(grid.New(c.width, c.height))
		tb.fight.Map.SetSurface(grid.Surfaces()[1], tb.fight.Map.Cells()...)
		d := must(tb.EncounterSheets(tb.fight))
		c.options.Omit = d.AllBut("Battle maps")
		file := read(t, d, c.options)
		if len(file.Pages) > c.sheets {
			t.Errorf("%d by %d takes %d sheets, not %d", c.width, c.height, len(file.Pages), c.sheets)
		}
		file.Has("At 100%, 1 inch is", "to "+grid.Cell{X: c.width - 1, Y: c.height - 1}.String())
		from, to := wordOn(file.Pages[0], "A2"), wordOn(file.Pages[0], "A6")
		if apart := math.Hypot(to.Left-from.Left, to.Top-from.Top); math.Abs(apart-4*72) > 0.05 {
			t.Errorf("four squares of %d by %d measure %.2f points", c.width, c.height, apart)
		}
	}
}

func wordOn(page pdftest.Page, text string) pdftest.Word {
	return page.Words[slices.IndexFunc(page.Words, func(w pdftest.Word) bool { return w.Text == text })]
}
