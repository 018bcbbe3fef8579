package pdf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
)

// table is a library with one mission prepared in it.
type table struct {
	pdf.Guild
	lib       *library.Library
	party     []hero.Hero
	creatures []creature.Creature
	fight     encounter.Encounter
	mission   campaign.Mission
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func emptyTable(t testing.TB) *table {
	lib := must(library.Open(filepath.Join(t.TempDir(), "library.db")))
	t.Cleanup(func() { lib.Close() })
	return &table{lib: lib, Guild: pdf.Guild{Rules: guild.Rules(guild.GM), Pictures: lib,
		Progress: lib.MissionProgress, Names: lib.Names, Forecasts: forecast.Options{Runs: 200},
		Heroes: library.ShelfOf[hero.Hero](lib), Creatures: library.Creatures(lib),
		Encounters: library.ShelfOf[encounter.Encounter](lib)}}
}

func (tb *table) save(t testing.TB, docs ...record.Document) {
	t.Helper()
	if err := tb.lib.Save(docs...); err != nil {
		t.Fatal(err)
	}
}

// tinyTable has one of everything, with nothing filled in.
func tinyTable(t testing.TB) *table {
	tb := emptyTable(t)
	tb.party, tb.creatures = []hero.Hero{{}}, []creature.Creature{{}}
	tb.Campaign = &campaign.Campaign{}
	tb.save(t, &tb.party[0], &tb.fight)
	tb.mission.AddScenes(campaign.Fights("deleted")...)
	return tb
}

func usualTable(t testing.TB) *table {
	return prepare(t, 4, 3, func(text string) string { return text })
}

// hugeTable has many of everything, and each text goes on for a page or more before its last words.
func hugeTable(t testing.TB) *table {
	tb := prepare(t, 7, 10, func(text string) string {
		if len(text) < 30 {
			return text + " " + strings.Repeat("Wolfeschlegelsteinhausen", 4) + strings.Repeat(" von Ωμέγα-Жанна", 5)
		}
		return strings.Repeat("And so it went on, for rather longer than anyone had planned. ", 70) + "\n\n" + text
	})
	tb.fight.Groups[0].Count, tb.fight.Groups[1].Creature.HP = 60, creature.MaxHP
	tb.fight.Map = must(tb.fight.Map.Regridded(grid.Backdrop{}, grid.MaxSide, 19, nil))
	tb.fight.Map.Backdrop = grid.Backdrop{Picture: tb.party[0].Portrait, Square: 2.5, Left: 3}
	tb.save(t, &tb.fight)
	return tb
}

func portrait() []byte {
	img := image.NewNRGBA(image.Rect(0, 0, 60, 80))
	for y := range 80 {
		for x := range 60 {
			img.Set(x, y, color.NRGBA{uint8(4 * x), uint8(3 * y), 160, uint8(255 - y)})
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func prepare(t testing.TB, heroes, level int, say func(string) string) *table {
	tb := emptyTable(t)
	r := tb.Rules
	tb.party = pregen.Builtin().Party(r, heroes, level, 7)
	first := &tb.party[0]
	first.Name, first.Player, first.Notes = say("Łukasz"), say("Zoë"),
		say("Owes the harbour master a favour and a boat.")
	first.Story.Origin, first.Wounds = say("A lighthouse at the end of a drowned world."), 3
	first.Weapons[0].Name, first.Weapons[0].Notes = say("Old Faithful"),
		say("Pulls a little to the left in wet weather.")
	first.Talents[0].Notes = say("Learned from an aunt who never lost a duel.")
	first.Portrait = must(tb.lib.AddPicture(portrait()))
	tb.Campaign = &campaign.Campaign{Name: say("The Long Way Round")}
	for i := range tb.party {
		tb.save(t, &tb.party[i])
		tb.Campaign.Join(r, tb.party[i].ID)
	}
	tb.Campaign.AddVehicle(campaign.Vehicle{Name: say("The Mule"), Build: campaign.Build{Dexterity: 1, Endurance: 1},
		Weapon: &campaign.Armament{Name: say("Harpoon"), Class: guild.LongarmRanged}})
	if err := tb.Campaign.BuyProxy(r, campaign.Buyer{Hero: first.ID}, say("Pip"), campaign.Drone, true); err != nil {
		t.Fatal(err)
	}
	timeline := tb.Campaign.Chart(say("Saltmarch"))
	timeline.Setting, timeline.Notes = say("Age of sail"), say("The tides here have run backwards since spring.")
	timeline.Ratings[0].Value = 1

	tb.creatures = foes(r, say)
	for i := range tb.creatures {
		tb.save(t, &tb.creatures[i])
	}
	tb.fight = ambush(tb, say)
	tb.save(t, &tb.fight)
	tb.Campaign.NPCs = []campaign.NPC{{ID: "abbot", Name: say("Abbot Ferrow"), Role: say("Patron"),
		Notes: say("Lies about the crypt whenever he is asked."), Creature: tb.creatures[0].ID}}
	tb.mission = campaign.Mission{
		Name: say("The Drowned Bell"), Timeline: timeline.Key, Cast: []record.ID{"abbot"},
		Briefing: say("A bell that sank a century ago has begun to ring. Find it before the next high tide."),
		Secrets:  say("The abbot sank the bell himself and means to keep it quiet."),
		Pay:      campaign.Pay{Fee: 4000, Advance: 1000, Bonus: 500, BonusFor: say("An uncracked bell")},
	}
	tb.mission.AddScenes(campaign.Scene{Title: say("The crypt"), Encounter: tb.fight.ID,
		Checks: []campaign.Check{{Name: say("Spot the tripwire"), Skill: guild.Observation,
			Target: guild.Target{TN: 13}, Rating: timeline.Ratings[0].Name,
			Notes: say("On a failure the goblins act first and gloat.")}},
		Treasure: []campaign.Treasure{{Name: say("Silver clapper"),
			Notes: say("Rings by itself when someone nearby lies."), TN: 15, Worth: 1200}},
		Chase: &campaign.ChasePlan{Name: say("Across the flats"), Range: 2,
			Obstacles: []chase.Obstacle{{Name: say("Quicksand"), TN: 13, Damage: dice.D(1, 6)}},
			Rivals: []campaign.Rival{
				{Vehicle: campaign.Vehicle{Name: say("Sand yacht")}, Crew: "Goblin +3/14/8", Gunners: 1}}},
	})
	return tb
}

func foes(r *guild.Ruleset, say func(string) string) []creature.Creature {
	goblin, dragon := must(creature.Parse(r, "Goblin +3/14/8")), must(creature.Parse(r, "Dragon +9/17/80"))
	goblin.Name, goblin.Flavour, goblin.Setting = say("Goblin"),
		say("All elbows, teeth and borrowed cutlery."), "Fantasy"
	dragon.Name, dragon.Size, dragon.Fly, dragon.Tags = say("Tide Dragon"), guild.Large, 60, []string{say("hoarder")}
	dragon.Tactics, dragon.Notes = say("Opens with its breath, then lands on the healer."),
		say("Will trade the bell for a better song.")
	dragon.Attacks = []creature.Attack{{Name: say("Claw"), Times: 2}, {Name: "Bite", Times: 1, Damage: dice.D(2, 8)}}
	dragon.Abilities = []guild.Ability{{Name: say("Fireball"), Text: say("Boils any water that it touches into fog."),
		Damage: dice.D(2, 6), Area: guild.Square, Range: 60, Save: guild.AthleticsSave, SaveTN: 15, Every: 3}}
	dragon.Talents = []creature.Talent{{ID: "ablative-armor", Force: 2, Permanent: true}, {ID: "ferocious-attack"}}
	return []creature.Creature{goblin, dragon, goblin.Minion()}
}

func ambush(tb *table, say func(string) string) encounter.Encounter {
	e := encounter.Encounter{Name: say("Ambush in the crypt"), Map: must(grid.New(16, 12)),
		Tactics: say("The goblins hold the door while the minions circle round."),
		Notes:   say("The water rises a foot with every round that passes.")}
	for y := range 12 {
		e.Map.Paint(grid.Wall, grid.Cell{X: 8, Y: y})
	}
	e.Map.Paint(grid.Door, grid.Cell{X: 8, Y: 5})
	e.Map.Paint(grid.OpenDoor, grid.Cell{X: 8, Y: 9})
	e.Map.Paint(grid.Cover, grid.Cell{X: 5, Y: 3}, grid.Cell{X: 6, Y: 8})
	e.Map.SetFog(true, grid.Cell{X: 15, Y: 0}, grid.Cell{X: 14, Y: 0})
	e.AddHeroes(tb.party...)
	e.Add(tb.Rules, &tb.creatures[0], 3)
	e.Add(tb.Rules, &tb.creatures[1], 1)
	e.Add(tb.Rules, &tb.creatures[2], 2)
	e.Groups[1].Hidden = true
	return e
}

func read(t *testing.T, d pdf.Document, o pdf.Options) *pdftest.File {
	t.Helper()
	var file bytes.Buffer
	result, err := d.Write(t.Context(), &file, o, nil)
	if err != nil || result.Warning() != "" {
		t.Fatal(err, result.Warning())
	}
	back := pdftest.Read(t, file.Bytes())
	if length := must(d.Proof(t.Context(), o, nil)); length.Pages != len(back.Pages) || result.Pages != length.Pages {
		t.Errorf("measured %d pages, reported %d and printed %d", length.Pages, result.Pages, len(back.Pages))
	}
	back.Has(fmt.Sprintf("Page %d of %[1]d", result.Pages))
	return back
}
