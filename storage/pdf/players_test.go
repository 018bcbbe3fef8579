package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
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

// The pieces end up in the players' hands too, though the GM decides when.
func TestNothingThatThePlayersAreGivenHoldsAPlantedSecret(t *testing.T) {
	const secret = "Hush"
	tb := usualTable(t)
	c, m, e := tb.Campaign, &tb.mission, &tb.fight
	c.Notes, c.Timelines[0].Notes, c.Timelines[0].Ratings[0].Name = secret, secret, secret
	c.NPCs[0] = campaign.NPC{ID: "abbot", Name: secret, Role: secret, Wants: secret, Manner: secret, Faction: secret,
		Notes: secret}
	c.Places = []campaign.Place{{ID: "crypt", Name: secret, Notes: secret}}
	c.Threads = []campaign.Thread{{ID: "thread", Text: secret}}
	m.Secrets = secret
	s := &m.Scenes[0]
	m.AddClue(secret, s.Key)
	s.Title, s.Text, s.Place, s.NPCs = secret, secret+"\n\n> "+secret, "crypt", []record.ID{"abbot"}
	s.Checks[0].Name, s.Checks[0].Notes, s.Checks[0].Rating = secret, secret, secret
	s.Chase.Name, s.Chase.Obstacles[0].Name, s.Chase.Rivals[0].Vehicle.Name = secret, secret, secret
	s.Handouts = []campaign.Handout{{Title: "Ransom note", Text: "Come alone."}}
	e.Name, e.Notes, e.Tactics = secret, secret, secret
	for i := range e.Groups {
		foe := &e.Groups[i].Creature
		foe.Tactics, foe.Notes, foe.Flavour = secret, secret, secret
	}
	e.Groups[0].Entrance = encounter.Entrance{When: combat.InRound, Round: 3}
	_, e.Map = withSecrets()
	e.Map.Notes[0].Text, e.Map.Labels[0] = secret, grid.Text{At: grid.Cell{X: 3, Y: 12}, Text: "Hall"}
	hazards := slices.Clone(e.Map.Hazards())
	hazards[0].Name = secret
	e.Map.SetHazards(hazards)
	tb.save(t, e)
	d := must(tb.Packet(*m))

	own := read(t, d, pdf.Options{ForPlayers: true})
	own.Has("next high tide", "Hall", "Łukasz")
	own.Lacks(secret, "Goblin", "Dragon", "Ransom", "clapper", "Secret door")
	pieces := d.AllBut("Battle maps", "Tokens", "Initiative tents", "Handouts", "Treasure cards", "Chase track")
	for _, standees := range []bool{false, true} {
		cutUp := read(t, d, pdf.Options{Omit: pieces, Standees: standees})
		cutUp.Has("Tide Dragon", "Come alone.", "Silver clapper", "Hall")
		cutUp.Lacks(secret, "Secret door", "hidden", "arrives", "Observation 15", "Fireball")
	}
	book := read(t, d, pdf.Options{Omit: d.AllBut("Briefing", "Scenes", "Run sheets")})
	book.Has("For the GM alone "+secret, "Wants: "+secret, "Manner: "+secret, "1 (C4). "+secret, secret+" (G7)",
		"Tactics "+secret, "Chase: "+secret, secret+" (to scene 1)", "Secret door", "hidden", "arrives later")
}
