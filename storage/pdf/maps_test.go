package pdf_test

import (
	"bytes"
	"regexp"
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/grid"
	"guildhall/storage/pdf"
)

// withSecrets returns a house of two rooms, and the same house with all that only the GM may know.
func withSecrets() (plain, secret *grid.Map) {
	plain = grid.Blank()
	between := func(y int) grid.Edge { return grid.Edge{At: grid.Cell{X: 5, Y: y}, Side: grid.Left} }
	for y := range 14 {
		plain.SetBarrier(grid.ThinWall, between(y))
	}
	plain.SetBarrier(grid.ShutDoor, between(2))
	plain.Labels = []grid.Text{{At: grid.Cell{X: 9, Y: 9}, Text: "Counting house"}}
	plain.SetFog(true, grid.Cell{X: 19, Y: 13})

	secret = plain.Clone()
	secret.SetBarrier(grid.LockedDoor, between(2))
	secret.SetBarrier(grid.SecretDoor, between(6))
	secret.Notes = []grid.Text{{At: grid.Cell{X: 2, Y: 3}, Text: "The ledger is under the floor."}}
	secret.AddHazard(grid.Hazard{Name: "Needle trap", Damage: must(dice.Parse("2d6")), Hidden: true,
		Cells: []grid.Cell{{X: 6, Y: 6}}})
	return plain, secret
}

func TestMapsForTheTableAreTheSameWithAndWithoutTheSecrets(t *testing.T) {
	tb := tinyTable(t)
	printed := func(m *grid.Map, part pdf.Part, saveInk bool) []byte {
		tb.fight.Map = m
		d := must(tb.EncounterSheets(tb.fight))
		var file bytes.Buffer
		must(d.Write(t.Context(), &file, pdf.Options{Omit: d.AllBut(part), SaveInk: saveInk}, nil))
		return regexp.MustCompile(`D:\d+`).ReplaceAll(file.Bytes(), nil)
	}
	plain, secret := withSecrets()
	opened := plain.Clone()
	opened.SetBarrier(grid.OpenedDoor, plain.Doors()...)
	for _, part := range []pdf.Part{"Battle maps", "Player maps"} {
		for _, saveInk := range []bool{false, true} {
			want := printed(plain, part, saveInk)
			if !bytes.Equal(printed(secret, part, saveInk), want) {
				t.Errorf("%s give a secret away", part)
			}
			if bytes.Equal(printed(opened, part, saveInk), want) {
				t.Errorf("%s do not show that a door is open", part)
			}
		}
	}
}

func TestTheRunSheetKeysTheMapsSecrets(t *testing.T) {
	tb := tinyTable(t)
	_, tb.fight.Map = withSecrets()
	d := must(tb.EncounterSheets(tb.fight))
	read(t, d, pdf.Options{Omit: d.AllBut("Run sheets")}).Has("1 (C4). The ledger is under the floor.",
		"Needle trap (G7). 2d6 damage, hidden.", "Secret door", "Locked", "Counting house")
}

func TestTilesLeaveOutRockAndBareMargins(t *testing.T) {
	tb := tinyTable(t)
	block := func(left, top, right, bottom int) []grid.Cell {
		return grid.Rectangle(grid.Cell{X: left, Y: top}, grid.Cell{X: right, Y: bottom}, false)
	}
	cave := func(rooms ...[]grid.Cell) *grid.Map {
		m := must(grid.New(30, 30))
		m.Paint(grid.Wall, m.Cells()...)
		m.Paint(grid.Open, slices.Concat(rooms...)...)
		return m
	}
	field := func(cover ...grid.Cell) *grid.Map {
		m := must(grid.New(30, 30))
		m.Paint(grid.Cover, cover...)
		return m
	}
	// The picture is 60 pixels by 80.
	pictured := field()
	pictured.Backdrop = grid.Backdrop{Picture: must(tb.lib.AddPicture(portrait())), Square: 10}
	// A sheet of Letter holds 7 squares by 10.
	for name, c := range map[string]struct {
		ground *grid.Map
		sheets int
	}{
		"a small picture":        {pictured, 1},
		"one room":               {cave(block(11, 12, 17, 21)), 1},
		"one room, turned":       {cave(block(11, 12, 20, 18)), 1},
		"a bent passage":         {cave(block(2, 2, 22, 3), block(2, 2, 3, 19)), 4},
		"a hut in a field":       {field(block(20, 20, 24, 24)...), 1},
		"open ground in between": {field(grid.Cell{X: 1, Y: 5}, grid.Cell{X: 27, Y: 5}), 3},
	} {
		tb.fight.Map = c.ground
		d := must(tb.EncounterSheets(tb.fight))
		sheets := must(d.Proof(t.Context(), pdf.Options{Omit: d.AllBut("Battle maps")}, nil)).Pages
		if sheets != c.sheets {
			t.Errorf("%s takes %d sheets, not %d", name, sheets, c.sheets)
		}
	}
}
