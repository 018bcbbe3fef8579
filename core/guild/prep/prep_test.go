package prep_test

import (
	"path/filepath"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/prep"
	"guildhall/core/guild/tactics"
	"guildhall/core/record"
	"guildhall/storage/library"
)

var book = guild.Rules(guild.GM)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// table is a library with a party, of which the fights are all still ahead.
type table struct {
	*testing.T
	lib *library.Library
	prep.Sources
}

func newTable(t *testing.T, heroes ...hero.Hero) *table {
	lib := must(library.Open(filepath.Join(t.TempDir(), "library.db")))
	t.Cleanup(func() { _ = lib.Close() })
	x := &table{t, lib, prep.Sources{Rules: book, Campaign: &campaign.Campaign{}, Progress: lib.MissionProgress,
		Encounters: library.ShelfOf[encounter.Encounter](lib), Heroes: library.ShelfOf[hero.Hero](lib)}}
	for i := range heroes {
		x.save(&heroes[i])
		x.Campaign.Join(book, heroes[i].ID)
	}
	return x
}

func (x *table) save(doc record.Document) {
	if err := x.lib.Save(doc); err != nil {
		x.Fatal(err)
	}
}

func (x *table) fight(e encounter.Encounter, foes ...string) record.ID {
	for _, foe := range foes {
		e.Add(book, new(must(creature.Parse(book, foe))), 1)
	}
	x.save(&e)
	return e.ID
}

func (x *table) night(scenes ...campaign.Scene) *prep.Night {
	m := campaign.Mission{Briefing: "Go."}
	m.AddScenes(scenes...)
	return must(prep.Read(x.Sources, &m))
}

// duelist beats Giant +6/12/12 exactly 55.87% of the time, under plain tactics.
func duelist() hero.Hero {
	h := hero.Hero{Name: "Ada", Weapons: []hero.Weapon{{Class: guild.MediumMelee}}}
	h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = 3, 2
	h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
	return h
}

func TestSleepBetweenTwoFightsMakesThemAlike(t *testing.T) {
	x := newTable(t, duelist())
	giant := campaign.Scene{Encounter: x.fight(encounter.Encounter{}, "Giant +6/12/12")}
	play := func(n *prep.Night) *forecast.Result {
		opts := n.Options(forecast.Options{Tactics: tactics.Plain, Runs: 20_000})
		return new(must(n.Party.Forecast(t.Context(), opts, n.Fights...)))
	}
	n := x.night(giant, campaign.Scene{}, campaign.Scene{Rest: campaign.Sleep}, giant)
	r := play(n)
	if low, high := r.Win.Interval(4); low > 0.5587*0.5587 || high < 0.5587*0.5587 {
		t.Errorf("she gets through %v of the time", r.Win)
	}
	steps := n.Course(r)
	hurt := steps[0].To.HP
	got := []float64{steps[0].From.HP, steps[1].Rested.HP, steps[2].From.HP, steps[2].Rested.HP, steps[3].From.HP}
	if hurt > 0.5 || !slices.Equal(got, []float64{1, hurt, hurt, 1, 1}) {
		t.Errorf("her HP goes %v", got)
	}
	if awake := play(x.night(giant, campaign.Scene{Rest: campaign.Breather}, giant)); awake.Win.Value() > 0.28 {
		t.Errorf("without sleep she gets through %v of the time", awake.Win)
	}
}

func TestOnlyTheScenesAheadCount(t *testing.T) {
	x := newTable(t, duelist())
	giant := campaign.Scene{Encounter: x.fight(encounter.Encounter{}, "Giant +6/12/12")}
	x.Progress = func(*campaign.Mission) (campaign.Progress, error) {
		return campaign.Progress{Ahead: []record.ID{giant.Encounter}, Fought: 1}, nil
	}
	n := x.night(campaign.Scene{Rest: campaign.Sleep}, giant, campaign.Scene{}, giant)
	if len(n.Scenes) != 2 || n.Scenes[0].Number != 3 || len(n.Fights) != 1 ||
		n.Options(forecast.Options{}).Sleeps != 0 {
		t.Errorf("%+v", n.Scenes)
	}
}

func TestWhatNeedsAttention(t *testing.T) {
	party := pregen.Builtin().Party(book, 3, 1, 1)
	party[0].Name, party[1].Name, party[2].Name = "Ada", "Bo", "Cy"
	party[0].Award(book.Heroes.XPPerLevel)
	party[1].Wounds, party[2].Wounds = 3, 3
	x := newTable(t, party...)
	x.Campaign.SetComing(party[2].ID, false)
	rats := x.fight(encounter.Encounter{Name: "Rats", Intended: "Hard", Map: must(grid.New(6, 6))}, "Rat +0/10/2")
	n := x.night(campaign.Fights(rats, x.fight(encounter.Encounter{Name: "Parley"}), "gone", rats)...)
	var got []string
	for _, note := range append(n.Attention(), must(n.Drifts(t.Context(), forecast.Options{}))...) {
		got = append(got, note.Text)
		if note.Hero == "" && note.Encounter == "" && note.Scene == 0 {
			t.Errorf("%q leads nowhere", note.Text)
		}
	}
	if want := []string{
		"Ada has a level-up to finish.", "Bo starts the mission hurt or tired.",
		"Rats has 1 foe whom you have not placed on the map.", "Parley has no foes yet.",
		"The fight of scene 3 has been deleted.", "Rats is meant to be Hard, and has drifted to Easy.",
	}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	n.Mission.Intended = "Heroic"
	if drifts := must(n.Drifts(t.Context(), forecast.Options{})); len(drifts) != 1 || !drifts[0].Retunes {
		t.Errorf("%+v", drifts)
	}
}
