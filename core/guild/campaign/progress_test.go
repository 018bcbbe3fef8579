package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func TestOnlyTheFightsStillAheadCountForAMission(t *testing.T) {
	type fights = []campaign.FinishedFight
	type ids = []record.ID
	var d campaign.FullCampaign
	d.Add("old", campaign.Mission{Scenes: campaign.Fights("patrol")})
	d.Add("heist", campaign.Mission{Scenes: campaign.Fights("patrol", "vault", "patrol")})
	d.Add("sequel", campaign.Mission{Scenes: campaign.Fights("vault", "roof")})
	d.Nights = []campaign.Night{{Mission: "old", MissionOver: true}, {Mission: "heist"}}
	for name, c := range map[string]struct {
		mission record.ID
		fought  fights
		ahead   ids
	}{
		"an earlier mission's": {"heist", fights{{"patrol", 1}}, ids{"patrol", "vault", "patrol"}},
		"one of two":           {"heist", fights{{"patrol", 2}}, ids{"vault", "patrol"}},
		"another encounter":    {"heist", fights{{"other", 3}}, ids{"patrol", "vault", "patrol"}},
		"version 1":            {"heist", fights{{Encounter: "vault"}}, ids{"patrol", "patrol"}},
		"shared":               {"sequel", fights{{"vault", 3}}, ids{"vault", "roof"}},
		"played out of order":  {"sequel", fights{{"roof", 3}}, ids{"vault"}},
		"completed":            {"old", nil, nil},
	} {
		m := d.Mission(c.mission)
		got := d.Progress(m, c.fought)
		fought := len(m.Encounters()) - len(c.ahead)
		if !slices.Equal(got.Ahead, c.ahead) || got.Fought != fought || (got.Note() == "") != (fought == 0) {
			t.Errorf("%s: got %+v, %q, want %v ahead", name, got, got.Note(), c.ahead)
		}
	}
}

func TestANightsPreviewNamesWhoRisesAndChangesNobody(t *testing.T) {
	h := &hero.Hero{Name: "Ada", XP: 8} // level 1 takes 10 XP
	n := campaign.Night{Heroes: []record.ID{"ada", "bo"}, XP: 3, Credits: 1001}
	const awards = "3 XP and 500 Credits for each Hero, and 1 Credit for the party's purse.\nAda reaches level 1."
	if got := n.Preview(book, []*hero.Hero{h}); !strings.HasPrefix(got, awards) || h.XP != 8 {
		t.Errorf("the preview is %q, and Ada has %d XP", got, h.XP)
	}
}

func TestAWreckIsNotOfferedForAChase(t *testing.T) {
	var c campaign.Campaign
	c.AddVehicle(campaign.Vehicle{Name: "Wreck", Damage: 25})
	if rides, usual := c.Rides(book); rides[usual].Key != 0 || rides[usual].Size != 0 {
		t.Errorf("the usual ride is %+v, want a borrowed one", rides[usual])
	}
	c.AddVehicle(campaign.Vehicle{Name: "Coupe"})
	if rides, usual := c.Rides(book); rides[usual].Name != "Coupe" {
		t.Errorf("the usual ride is %+v", rides[usual])
	}
}
