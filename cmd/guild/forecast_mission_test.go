package main

import (
	"math"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
)

// withMission has a mission of a parley and a Giant, prepared for two duelists. One has left, and the other is hurt.
func withMission(t *testing.T) shell {
	s, rules := newShell(t), guild.Rules(guild.GM)
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	h := hero.Hero{Header: record.Header{ID: "ada"}, Name: "Ada", Weapons: []hero.Weapon{{Class: guild.MediumMelee}}}
	h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = 3, 2
	h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
	gone := h.Clone()
	gone.ID, gone.Name, h.Wounds = "bo", "Bo", 12
	giant, err := creature.Parse(rules, "Giant +6/12/12")
	if err != nil {
		t.Fatal(err)
	}
	bridge := encounter.Encounter{Header: record.Header{ID: "bridge"}, Name: "Bridge"}
	parley := encounter.Encounter{Header: record.Header{ID: "parley"}, Name: "Parley"}
	bridge.AddHeroes(h, gone)
	bridge.Add(rules, &giant, 1)
	c := campaign.Campaign{}
	c.Join(rules, h.ID, gone.ID)
	c.Leave(gone.ID)
	toll := campaign.Mission{Name: "The Toll", Scenes: campaign.Fights(parley.ID, bridge.ID)}
	if err := lib.Save(&h, &gone, &bridge, &parley, &c, &toll, &campaign.Mission{Name: "Idle"}); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAMissionIsForecastForThePartyAsItIs(t *testing.T) {
	s := withMission(t)
	type keys struct {
		Win, Wipe  float64
		Hurt       []string
		Heroes     []struct{ Name string }
		Encounters []struct{ Wipe float64 }
	}
	args := []string{"forecast", "--mission", "the toll", "--tactics", "plain", "--seed", "1"}
	if got := runJSON[keys](s, args...); got.Wipe != 1 || len(got.Hurt) != 1 || len(got.Heroes) != 1 {
		t.Errorf("at 0 HP: %+v", got)
	}
	got := runJSON[keys](s, append(args, "--rested")...)
	if math.Abs(got.Win-0.5587) > 0.02 || len(got.Encounters) != 1 ||
		math.Abs(got.Encounters[0].Wipe+got.Win-1) > 1e-9 {
		t.Errorf("rested: %+v", got)
	}
	if text := s.run(args...); !strings.Contains(text, "Ada (0 of 12 HP)") || strings.Contains(text, "100%") {
		t.Error(text)
	}
	if listed := runJSON[[]struct{ Heroes int }](s, "list", "encounters"); listed[0].Heroes != 1 {
		t.Errorf("the list counts %+v", listed)
	}
	s.refuses("nobody to fight in that mission", "forecast", "--mission", "Idle")
	s.refuses("has its own encounters", "forecast", "Bridge", "--mission", "The Toll")
	s.refuses(`no mission named "Nowhere"`, "forecast", "--mission", "Nowhere")
}
