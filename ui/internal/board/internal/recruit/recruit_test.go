package recruit

import "testing"

func TestReadOrder(t *testing.T) {
	for line, want := range map[string]order{
		"goblin":                {0, "goblin", false},
		" 3 goblins":            {3, "goblins", false},
		"3x goblin":             {3, "goblin", false},
		"3 xenomorphs":          {3, "xenomorphs", false},
		"goblin x12":            {12, "goblin", false},
		"8 Goblin Minions":      {8, "Goblin", true},
		"2 Ogre +6/12/30 2d6+3": {2, "Ogre +6/12/30 2d6+3", false},
		"4 Rat minions +1/12/1": {4, "Rat +1/12/1", true},
		"Dominion trooper":      {0, "Dominion trooper", false},
		"3":                     {3, "", false},
		"6/12/12":               {0, "6/12/12", false},
	} {
		if got, err := readOrder(line); err != nil || got != want {
			t.Errorf("%q is read as %+v, %v", line, got, err)
		}
	}
	for _, line := range []string{"0 goblins", "201 goblins", "goblin x 999999"} {
		if _, err := readOrder(line); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}
