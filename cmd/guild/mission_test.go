package main

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type missionKeys struct {
	Name, Briefing string
	Scenes         []struct{ Title, Text, Encounter string }
	NPCs           []struct{ Name, Role, Wants string }
	Clues          []string
}

type nightKeys struct {
	Difficulty string
	Win        float64
	Focused    float64 `json:"win_if_focused"`
	Changes    []string
	Heroes     []struct{ Name string }
	Encounters []struct{ Name string }
}

func TestMissionNewSavesAWholeNightThatCanBeRetuned(t *testing.T) {
	s := newShell(t)
	s.run("hero", "party", "--size", "3", "--seed", "1")
	m := runJSON[missionKeys](s, "mission", "new", "--setting", "fantasy", "--difficulty", "hard", "--fights", "2",
		"--seed", "1")
	if m.Briefing == "" || len(m.Scenes) < 5 || len(m.Scenes) > 7 || len(m.NPCs) < 4 || len(m.Clues) < 8 {
		t.Errorf("it is not a whole night: %+v", m)
	}
	for _, npc := range m.NPCs {
		if npc.Name == "" || npc.Role == "" || npc.Wants == "" {
			t.Errorf("an NPC is unfinished: %+v", npc)
		}
	}
	if shown := runJSON[missionKeys](s, "mission", "show", m.Name); !reflect.DeepEqual(shown, m) {
		t.Errorf("it made %+v, and shows %+v", m, shown)
	}
	var fights []struct{ Name string }
	text := s.run("mission", "show", m.Name)
	for _, scene := range m.Scenes {
		if scene.Encounter != "" {
			fights = append(fights, struct{ Name string }{scene.Encounter})
		}
		if scene.Text == "" || !strings.Contains(text, scene.Title+"\n"+scene.Text) {
			t.Errorf("the text of %q is missing", scene.Title)
		}
	}
	night := runJSON[nightKeys](s, "forecast", "--mission", m.Name, "--runs", "1000", "--seed", "2")
	if night.Difficulty != "Hard" || len(fights) != 2 || !slices.Equal(night.Encounters, fights) {
		t.Errorf("its fights are %v, and their forecast %+v", fights, night)
	}

	away := night.Heroes[0].Name
	tuned := runJSON[nightKeys](s, "mission", "tune", m.Name, "--difficulty", "hard", "--absent", away, "--seed", "1")
	night = runJSON[nightKeys](s, "forecast", "--mission", m.Name, "--absent", away, "--runs", "1000", "--seed", "2")
	if len(tuned.Heroes) != 2 || len(tuned.Changes) == 0 || night.Difficulty != "Hard" {
		t.Errorf("without %s it says %+v, and then gives %+v", away, tuned, night)
	}
}

func TestMissionCommandsNameWhatIsWrong(t *testing.T) {
	s := withMission(t)
	s.refuses("soup", "mission", "new", "--setting", "soup")
	s.refuses("fights", "mission", "new", "--fights", "0")
	s.refuses("fights", "mission", "new", "--fights", "6")
	s.refuses("Nowhere", "mission", "show", "Nowhere")
	s.refuses("no fights still ahead", "mission", "tune", "Idle", "--difficulty", "hard")
	tune := []string{"mission", "tune", "The Toll", "--difficulty", "hard", "--absent"}
	s.refuses(`nobody in the party is called "Cy"`, append(tune, "Cy")...)
	s.refuses("no Hero takes part", append(tune, "Ada")...)
}

func TestMissionTuneSavesANightOfThatDifficulty(t *testing.T) {
	s := withMission(t)
	// Exactly, she beats the Giant 55.9% of the time as he stands.
	tuned := runJSON[nightKeys](s, "mission", "tune", "The Toll", "--difficulty", "tricky", "--rested", "--seed", "1")
	after := runJSON[nightKeys](s, "forecast", "--mission", "The Toll", "--rested", "--seed", "2")
	if tuned.Difficulty != "Tricky" || after.Difficulty != "Tricky" || len(tuned.Encounters) != 1 ||
		len(tuned.Changes) == 0 || !strings.HasPrefix(tuned.Changes[0], "Bridge: Giant: ") {
		t.Errorf("it says %+v, and then gives %+v", tuned, after)
	}
	if math.Abs(tuned.Focused-tuned.Win) > 0.05 {
		t.Errorf("ganging up on a lone Hero takes her chance from %v to %v", tuned.Win, tuned.Focused)
	}
}
