package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"regexp"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/grid"
	"guildhall/storage/pdf"
)

// playersPacket is the players' copy with every part, less the time of printing.
func (tb *table) playersPacket(t *testing.T) []byte {
	t.Helper()
	tb.save(t, &tb.fight)
	var file bytes.Buffer
	must(must(tb.Packet(tb.mission)).Write(t.Context(), &file, pdf.Options{ForPlayers: true}, nil))
	return regexp.MustCompile(`D:\d+`).ReplaceAll(file.Bytes(), nil)
}

// Comparing whole files covers the bookmarks and the file's properties as well as the pages.
func TestAPlayersPacketIsTheSameWhateverTheGMHasPlanned(t *testing.T) {
	tb := usualTable(t)
	before := tb.playersPacket(t)

	fillTexts(reflect.ValueOf(&tb.mission).Elem(), "/",
		[]string{"/Header", "/Name", "/Briefing", "/Scenes", "/Pay"})
	fillTexts(reflect.ValueOf(&tb.mission.Scenes[0]).Elem(), "/", nil)
	fillTexts(reflect.ValueOf(&tb.Campaign.NPCs[0]).Elem(), "/", nil)
	fillTexts(reflect.ValueOf(&tb.fight).Elem(), "/", []string{"/Header", "/Party", "Damage", "Healing", "Ongoing"})
	c := tb.Campaign
	c.Notes, c.Timelines[0].Notes, c.Timelines[0].Ratings[0] = "A secret", "A secret", campaign.Rating{Name: "Secret"}
	c.Chart("A timeline still to come")
	tb.fight.Add(tb.Rules, &tb.creatures[1], 2)
	tb.fight.Map.Paint(grid.Door, grid.Cell{X: 15, Y: 0})
	if !bytes.Equal(tb.playersPacket(t), before) {
		t.Error("the players' packet depends on something that only the GM knows")
	}
	if tb.mission.Briefing += " Hurry."; bytes.Equal(tb.playersPacket(t), before) {
		t.Error("the players' packet does not follow the briefing")
	}
}

func TestAPlayerMapHoldsNoneOfItsPictureBeyondTheGrid(t *testing.T) {
	tb := usualTable(t)
	printed := func(spots ...image.Point) []byte {
		picture := image.NewGray(image.Rect(0, 0, 240, 200))
		for _, p := range spots {
			picture.SetGray(p.X, p.Y, color.Gray{Y: 255})
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		id := must(tb.lib.AddPicture(file.Bytes()))
		tb.fight.Map.Backdrop = grid.Backdrop{Picture: id, Square: 10, Left: 30, Top: 30}
		return tb.playersPacket(t)
	}
	if !bytes.Equal(printed(), printed(image.Pt(5, 90), image.Pt(90, 5), image.Pt(230, 90), image.Pt(90, 190))) {
		t.Error("the file holds a part of the picture that the map leaves out")
	}
}
