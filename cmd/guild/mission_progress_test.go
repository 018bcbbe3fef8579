package main

import (
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/record"
	"guildhall/storage/library"
)

func TestAMissionsForecastLeavesOutFightsAlreadyFought(t *testing.T) {
	s := withMission(t)
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	c, _ := lib.Campaign()
	ford, _ := library.ShelfOf[encounter.Encounter](lib).Get("bridge")
	ford.Header, ford.Name = record.Header{ID: "ford"}, "Ford"
	m := campaign.Mission{Header: record.Header{ID: "m"}, Name: "Crossings", Scenes: campaign.Fights("bridge", "ford")}
	c.Missions = []record.ID{m.ID}
	if err := lib.Save(&ford, &m, &c); err != nil {
		t.Fatal(err)
	}
	finish := func(id record.ID) {
		f := fight.Record{Campaign: c.ID}
		f.Encounter, f.Receipt.Step = id, 1
		if err := lib.Save(&f); err != nil {
			t.Fatal(err)
		}
	}

	finish("bridge")
	args := []string{"forecast", "--mission", "Crossings", "--runs", "100"}
	got := runJSON[struct {
		Fought     int
		Encounters []struct{ Name string }
	}](s, args...)
	if got.Fought != 1 || len(got.Encounters) != 1 || got.Encounters[0].Name != "Ford" {
		t.Errorf("after the bridge: %+v", got)
	}
	if text := s.run(args...); !strings.Contains(text, "1 fight already fought") {
		t.Error(text)
	}
	finish("ford")
	s.refuses("no fights still ahead", args...)
}
