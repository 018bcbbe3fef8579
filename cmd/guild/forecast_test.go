package main

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
)

// withDuelist saves a level 0 Hero with +6 to hit, d8+3, Defense 13 and 12 HP, and the sample encounter for her.
func withDuelist(t *testing.T) shell {
	s := newShell(t)
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	h := hero.Hero{Name: "Brakka, the Bold", Wounds: 2, Weapons: []hero.Weapon{{Class: guild.MediumMelee}}}
	h.ID = library.NewID()
	h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = 3, 2
	h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
	e, err := encounter.Sample(guild.Rules(guild.GM), library.Creatures(lib), []hero.Hero{h})
	if err == nil {
		e.Groups = e.Groups[:3] // the goblins and the Giant, whom a few beginners can beat
		err = lib.Save(&h, &e)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

type forecastKeys struct {
	Runs       int
	Win        float64
	AnyDown    float64 `json:"any_down"`
	AnyDead    float64 `json:"any_dead"`
	Rounds     float64
	Difficulty string
	Heroes     []struct{ Name string }
	Encounters []struct{ Name string }
	Proposals  []struct{ Difficulty string }
	Log        []string
}

func TestForecastGivesTheKnownAnswers(t *testing.T) {
	s := withDuelist(t)
	file := s.path("duelist.MAGHero")
	s.run("export", "hero", "Brakka, the Bold", "-o", file)
	for _, c := range []struct {
		flag, foe, difficulty string
		win                   float64
	}{
		{"--foe", "Giant +6/12/12", "Heroic", 0.5587},
		{"--foe", "Goblin +3/14/8", "Standard", 0.9517},
		{"--minions", "4:Goblin +3/14/8", "Hard", 0.8084},
	} {
		got := runJSON[forecastKeys](s, "forecast", "--hero", file, c.flag, c.foe,
			"--tactics", "plain", "--runs", "100000", "--seed", "1")
		if math.Abs(got.Win-c.win) > 0.006 || got.Difficulty != c.difficulty || got.Runs != 100_000 ||
			math.Abs(got.AnyDown+got.Win-1) > 1e-9 || got.AnyDead <= 0 || got.Rounds < 1 {
			t.Errorf("against %s: %+v", c.foe, got)
		}
	}
}

func TestForecastOfEncountersAndParties(t *testing.T) {
	s := withDuelist(t)
	run := func(args ...string) forecastKeys {
		return runJSON[forecastKeys](s, append([]string{"forecast", "--runs", "300", "--seed", "-4"}, args...)...)
	}
	alone := run("the tollhouse")
	if again := run("The Tollhouse", "--workers", "5"); len(alone.Heroes) != 1 || !reflect.DeepEqual(alone, again) {
		t.Errorf("%+v, then %+v", alone, again)
	}
	four := strings.Split(strings.Repeat("|--hero|Brakka, the Bold", 4), "|")[1:]
	got := run(append(four, "The Tollhouse", "--then", "The Tollhouse")...)
	if len(got.Heroes) != 4 || len(got.Encounters) != 2 || got.Win <= alone.Win {
		t.Errorf("four of her: %+v", got)
	}
	got = run("--hero", "Brakka, the Bold", "--minions", "7:Goblin Scrapper", "--tune", "hard", "--watch")
	log := strings.Join(got.Log, "\n")
	if len(got.Proposals) == 0 || got.Proposals[0].Difficulty != "Hard" || !strings.Contains(log, "minions 2") {
		t.Errorf("seven minions: %+v", got)
	}
	text := s.run("forecast", "The Tollhouse", "--runs", "50", "--no-map")
	if !strings.Contains(text, "The party wins") || !strings.Contains(text, "Fly: it needs a map") {
		t.Error(text)
	}
}

func TestForecastNamesWhatIsWrong(t *testing.T) {
	s := withDuelist(t)
	s.refuses("name one with --hero", "forecast", "--foe", "Giant")
	s.refuses("nobody to fight", "forecast", "--hero", "Brakka, the Bold")
	s.refuses(`no encounter named "Nowhere"`, "forecast", "Nowhere")
	s.refuses("no Hero takes part", "forecast", "The Tollhouse", "--absent", "brakka, the bold")
	for cause, args := range map[string][]string{
		"no creature named":      {"--foe", "Snark"},
		"a colon and a creature": {"--minions", "Goblin +3/14/8"},
		"from 1 to 200":          {"--minions", "0:Giant"},
		"number of runs":         {"--runs", "0"},
		"from 1 to 10000000":     {"--runs", "99999999999"},
		"sensible, plain":        {"--tactics", "clever"},
		"from 1 to 12":           {"--area-targets", "13"},
		"nobody in the party":    {"--absent", "Pell"},
	} {
		s.refuses(cause, append([]string{"forecast", "The Tollhouse"}, args...)...)
	}
}
