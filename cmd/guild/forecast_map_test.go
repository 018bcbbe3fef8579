package main

import (
	"math"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
	"guildhall/storage/library"
)

// saveDuel saves an encounter whose Giant is on B, and whose Hero, who has left the library, was on A.
func saveDuel(t *testing.T, s shell, name, row string) {
	rules := guild.Rules(guild.GM)
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	giant, err := creature.Parse(rules, "Giant +6/12/12")
	if err != nil {
		t.Fatal(err)
	}
	m, at := gridtest.Sketch(t, row)
	e := encounter.Encounter{Name: name, Map: m, Party: []encounter.Member{{Hero: "gone", At: new(at['A'])}}}
	e.Add(rules, &giant, 1)
	e.Groups[0].At = []grid.Cell{at['B']}
	if err := lib.Save(&e); err != nil {
		t.Fatal(err)
	}
}

func TestForecastPlaysOnTheMapUnlessToldNotTo(t *testing.T) {
	s := withDuelist(t)
	saveDuel(t, s, "Close", "A B")
	saveDuel(t, s, "Walled", "A # B")
	type keys struct {
		Win, Wipe, Stalemate float64
		WinIfFocused         float64 `json:"win_if_focused"`
		OnMap                bool    `json:"on_map"`
		Falls                []struct {
			Square string
			Chance float64
		}
	}
	run := func(args ...string) keys {
		return runJSON[keys](s, append([]string{"forecast", "--hero", "Brakka, the Bold", "--rested",
			"--tactics", "plain", "--seed", "1"}, args...)...)
	}
	got := run("Close")
	if !got.OnMap || math.Abs(got.Win-0.5587) > 0.02 || got.WinIfFocused != got.Win ||
		len(got.Falls) != 1 || got.Falls[0].Square != "A1" || got.Falls[0].Chance != got.Wipe {
		t.Errorf("side by side: %+v", got)
	}
	if got := run("Walled", "--runs", "20"); !got.OnMap || got.Stalemate != 1 || got.Win != 0 {
		t.Errorf("with a wall between: %+v", got)
	}
	if got := run("Walled", "--no-map"); got.OnMap || math.Abs(got.Win-0.5587) > 0.02 || got.Falls != nil {
		t.Errorf("without the map: %+v", got)
	}
}

func TestForecastGivesTheFigureIfTheFoesGangUp(t *testing.T) {
	s := withDuelist(t)
	type keys struct {
		Win          float64
		WinIfFocused float64 `json:"win_if_focused"`
	}
	args := []string{"forecast", "--hero", "Brakka, the Bold", "--hero", "Brakka, the Bold", "--runs", "2000",
		"--foe", "Giant +6/12/12", "--foe", "Giant +6/12/12", "--seed", "1"}
	spread, focused := runJSON[keys](s, args...), runJSON[keys](s, append(args, "--focus")...)
	if spread.WinIfFocused != focused.Win || spread.Win <= focused.Win {
		t.Errorf("%+v, and with --focus %+v", spread, focused)
	}
}
