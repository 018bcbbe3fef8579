package pdf_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild/combat/grid"
	"guildhall/core/guild/creature"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
)

func TestThePacketHasEveryPartUnderABookmark(t *testing.T) {
	tb := usualTable(t)
	file := read(t, must(tb.Packet(tb.mission)), pdf.Options{BothSides: true})
	marks := file.Bookmarks()
	for title, phrase := range map[string]string{
		"Briefing": "Mission briefing", "Party at a glance": "The party at a glance", "Ambush in the crypt": "Initiative ladder",
		" Battle map": "Sheet 1 of", " Tokens": "keyed as on the run sheet", "Chase track": "Escaped",
		"Talent cards": "Talent cards · cut", "Vehicles and proxies": "The party’s vehicle",
	} {
		if page := file.PagesWith(phrase)[0]; !slices.Contains(marks, fmt.Sprint(title, ": ", page)) || !slices.Contains(file.PagesWith(fmt.Sprint(title, page)), 1) {
			t.Errorf("%s is on page %d, unlike the contents or the bookmarks %q", title, page, marks)
		}
	}
	for _, h := range tb.party {
		page := file.PagesWith(h.Name + " Level 3")[0]
		if page%2 == 0 || !slices.Contains(file.PagesWith(h.Name+" · GM Edition"), page+1) {
			t.Errorf("%s, on page %d, does not have a leaf alone", h.Name, page)
		}
	}
	file.Has("Observation 15S", "Silver clapper", "1,200", "Abbot Ferrow", "Quicksand (TN 13, d6 damage)") // TN 13, and 2 for the rating
}

func TestAPlayersPacketHoldsNoSecret(t *testing.T) {
	tb := usualTable(t)
	file := read(t, must(tb.Packet(tb.mission)), pdf.Options{ForPlayers: true})
	file.Has("Find it before the next high tide.", "4,000 Credits", "The party at a glance", "Łukasz", "Talent cards", "The Mule")
	file.Lacks("abbot", "Abbot", "crypt", "Spot the", "clapper", "Goblin", "goblin", "Dragon", "run backwards", "Quicksand", "yacht", "flats", "Chase track", "Sheet 1 of")
}

func TestTokensAreKeyedAsOnTheRunSheet(t *testing.T) {
	tb := usualTable(t)
	d := must(tb.EncounterSheets(tb.fight))
	sheet, tokens := read(t, d, pdf.Options{Omit: d.AllBut("Run sheets")}), read(t, d, pdf.Options{Omit: d.AllBut("Tokens")})
	for _, keyed := range []string{"Go1 Goblin 1", "Go2 Goblin 2", "Go3 Goblin 3", "Ti Tide Dragon", "Gm1 Goblin minions 1", "Gm2 Goblin minions 2", "Łu Łukasz"} {
		sheet.Has(keyed)
		tokens.Has(keyed)
		key, _, _ := strings.Cut(keyed, " ")
		if n := strings.Count(sheet.Pages[0].Text(), key+" "); n != 2 {
			t.Errorf("%s is on the run sheet %d times, not once on the map and once in the list", key, n)
		}
	}
	sheet.Has("last 12 ×4", "Fireball, every 3 turns", "Claw × 2, Bite", "hidden")
}

func TestTheRunSheetHasTheForecast(t *testing.T) {
	tb := tinyTable(t)
	tb.fight.Add(new(must(creature.Parse(tb.Rules, "Titan +99/99/99999"))), 1)
	read(t, must(tb.EncounterSheets(tb.fight)), pdf.Options{}).Has("There is no forecast")
	tb.fight.Invite(tb.party...)
	read(t, must(tb.EncounterSheets(tb.fight)), pdf.Options{}).Has("Forecast Legendary", "The party wins 0%", "Anyone goes down 100%", "Each box is 1000.")
}

func TestTheBattleMapIsOneInchASquare(t *testing.T) {
	tb := usualTable(t)
	for _, c := range []struct {
		width, height, sheets int
		options               pdf.Options
	}{
		{7, 9, 1, pdf.Options{}},
		{14, 18, 4, pdf.Options{LargePrint: true}},
		{18, 7, 2, pdf.Options{}}, // on its side
		{7, 20, 2, pdf.Options{Paper: pdf.A4}},
		{grid.MaxSide, 10, 15, pdf.Options{Paper: pdf.A4}},
	} {
		tb.fight.Map = must(grid.New(c.width, c.height))
		tb.fight.Map.Backdrop = grid.Backdrop{Picture: tb.party[0].Portrait, Square: 5}
		d := must(tb.EncounterSheets(tb.fight))
		c.options.Omit = d.AllBut("Battle maps")
		file := read(t, d, c.options)
		if len(file.Pages) > c.sheets {
			t.Errorf("%d by %d takes %d sheets, not %d", c.width, c.height, len(file.Pages), c.sheets)
		}
		file.Has("1 inch, 25.4 mm", "to "+grid.Cell{X: c.width - 1, Y: c.height - 1}.String())
		from, to := wordOn(file.Pages[0], "A2"), wordOn(file.Pages[0], "A6")
		if apart := math.Hypot(to.Left-from.Left, to.Top-from.Top); math.Abs(apart-4*72) > 0.05 {
			t.Errorf("four squares of %d by %d measure %.2f points", c.width, c.height, apart)
		}
	}
}

func wordOn(page pdftest.Page, text string) pdftest.Word {
	return page.Words[slices.IndexFunc(page.Words, func(w pdftest.Word) bool { return w.Text == text })]
}
