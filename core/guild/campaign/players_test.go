package campaign_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// plantSecrets fills every empty text, so that a field is private until this test is told otherwise.
func plantSecrets(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if v.CanSet() && v.String() == "" && v.Type() == reflect.TypeFor[string]() {
			v.SetString("SECRET vampire")
		}
	case reflect.Pointer:
		plantSecrets(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if name := v.Type().Field(i).Name; name != "Face" && name != "Handouts" {
				plantSecrets(v.Field(i))
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			plantSecrets(v.Index(i))
		}
	default:
	}
}

func TestThePlayersScreenHoldsNoPrivateField(t *testing.T) {
	rules := guild.Rules(guild.GM)
	mission := campaign.Mission{Header: record.Header{ID: "m"}, Name: "The Bell", Briefing: "Find @Mara."}
	mission.AddScenes(campaign.Scene{Place: "docks", NPCs: []record.ID{"mara", "spy"},
		Text: "SECRET\n\n> Gulls cry.\n\n![SECRET](picture-chart)", Checks: []campaign.Check{{}},
		Chase: &campaign.ChasePlan{}, Treasure: []campaign.Treasure{{}},
		Handouts: []campaign.Handout{{Title: "Letter", Text: "Come alone."}}}, campaign.Scene{Place: "lair"})
	mission.AddClue("", 0)
	found := mission.AddClue("The bell is hollow.", 0)
	d := &campaign.FullCampaign{Campaign: campaign.Campaign{Name: "Tides", Missions: []record.ID{"m"},
		NPCs:    []campaign.NPC{{ID: "mara", Name: "Mara"}, {ID: "spy", Name: "Spy"}, {ID: "boss"}},
		Places:  []campaign.Place{{ID: "docks", Name: "Docks", Picture: "picture-docks"}, {ID: "lair"}},
		Threads: []campaign.Thread{{}}, Timelines: []campaign.Timeline{{}}}, Prepared: []campaign.Mission{mission}}
	plantSecrets(reflect.ValueOf(d))
	d.Date = ""
	party := []hero.Hero{{Name: "Ada", Notes: "SECRET"}}
	check := func(view any, want map[string]bool) {
		t.Helper()
		want["SECRET"], want["vampire"] = false, false
		all := fmt.Sprintf("%+v", view)
		for words, shown := range want {
			if strings.Contains(all, words) != shown {
				t.Errorf("%q on show is not %v: %s", words, shown, all)
			}
		}
	}
	check(d.ForPlayers(rules, party), map[string]bool{"Tides": true, "Ada": true, "Bell": false, "Docks": false})

	d.StartNight("2026-03-14")
	m, s := d.Current()
	d.Meet("mara", true)
	d.TickClue(m, found, true)
	check(d.ForPlayers(rules, party), map[string]bool{
		"Docks": true, "picture-docks": true, "Mara": true, "Spy": false,
		"Gulls": false, "chart": false, "Letter": false})
	check(d.PagesForPlayers(m, s, d.Names()), map[string]bool{"Gulls cry.": true, "picture-chart": true,
		"Come alone.": true, "hollow": true, "Spy": true, "Find ": true, "@": false})
	check(d.Recap(1, d.Names()).ForPlayers(), map[string]bool{"met Mara": true, "Spy": false})

	for i := range d.Journal {
		d.Journal[i].Private = true
	}
	check(d.ForPlayers(rules, party), map[string]bool{"Docks": false, "picture-docks": false, "Mara": false})
}
