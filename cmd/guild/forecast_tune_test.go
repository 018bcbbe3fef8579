package main

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestEachProposalHasItsTollAndItsFoes(t *testing.T) {
	text := withDuelist(t).run("forecast", "--hero", "Brakka, the Bold", "--foe", "Goblin +3/14/8",
		"--tactics", "plain", "--rested", "--runs", "2000", "--seed", "1", "--tune", "heroic", "--json")
	type foe struct {
		Name  string `json:"name"`
		Count int    `json:"count"`
	}
	var got struct {
		Proposals []struct {
			Title   string   `json:"title"`
			Changes []string `json:"changes"`
			Toll    float64  `json:"toll"`
			Foes    []foe    `json:"foes"`
		} `json:"proposals"`
	}
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatal(err)
	}
	two := false
	for _, p := range got.Proposals {
		if p.Title == "" || p.Toll <= 0 || p.Toll >= 0.85 || len(p.Foes) == 0 {
			t.Errorf("%+v", p)
		}
		two = two || slices.Equal(p.Changes, []string{"Goblin: 1 more (2 in all)"}) &&
			slices.Equal(p.Foes, []foe{{"Goblin", 2}})
	}
	if len(got.Proposals) < 3 || !two {
		t.Errorf("%+v", got.Proposals)
	}
}
