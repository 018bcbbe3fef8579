package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestMissionTuneSavesANightOfThatDifficulty(t *testing.T) {
	s := withMission(t)
	var tuned, after struct {
		Difficulty string   `json:"difficulty"`
		Changes    []string `json:"changes"`
		Encounters []struct {
			Name string `json:"name"`
		} `json:"encounters"`
	}
	read := func(into any, args ...string) {
		if err := json.Unmarshal([]byte(s.run(append(args, "--rested", "--json")...)), into); err != nil {
			t.Fatal(err)
		}
	}
	// Exactly, she beats the Giant 55.9% of the time as he stands.
	read(&tuned, "mission", "tune", "The Toll", "--difficulty", "tricky", "--seed", "1")
	read(&after, "forecast", "--mission", "The Toll", "--seed", "2")
	if tuned.Difficulty != "Tricky" || after.Difficulty != "Tricky" || len(tuned.Encounters) != 1 ||
		len(tuned.Changes) == 0 || !strings.HasPrefix(tuned.Changes[0], "Bridge: Giant: ") {
		t.Errorf("it says %+v, and then gives %+v", tuned, after)
	}
	s.refuses("no fights still ahead", "mission", "tune", "Idle", "--difficulty", "hard")
	s.refuses(`nobody in the party is called "Cy"`, "mission", "tune", "The Toll", "--difficulty", "hard", "--absent", "Cy")
	s.refuses("no Hero takes part", "mission", "tune", "The Toll", "--difficulty", "hard", "--absent", "Ada")
}
