package encounter_test

import (
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

func TestAnEncounterFollowsThePartyAndKeepsItsGuests(t *testing.T) {
	heroes := named("Ada", "Bo", "Cy", "Di", "Ghost")
	heroes[4].Dead = true
	type change = func(*campaign.Campaign)
	join := func(id record.ID) change { return func(c *campaign.Campaign) { c.Join(rules, id) } }
	leave := func(id record.ID) change { return func(c *campaign.Campaign) { c.Leave(id) } }
	another := func(c *campaign.Campaign) { *c = campaign.Campaign{}; c.Join(rules, "Di") }
	none := func(c *campaign.Campaign) { *c = campaign.Campaign{} }

	// The party is Ada and Bo, from a library of version 1. A plus marks a guest whom the GM has picked.
	for name, c := range map[string]struct {
		listed  string
		whole   bool
		changes []change
		want    string
	}{
		"one leaves":                     {"Ada Bo", false, []change{leave("Bo")}, "Ada"},
		"one leaves and returns":         {"Ada Bo", false, []change{leave("Bo"), join("Bo")}, "Ada Bo"},
		"everyone leaves":                {"Ada Bo", true, []change{leave("Bo"), leave("Ada")}, ""},
		"one joins":                      {"Ada Bo", false, []change{join("Cy")}, "Ada Bo Cy"},
		"a dead one joins":               {"Ada Bo", true, []change{join("Ghost")}, "Ada Bo"},
		"one in the trash joins":         {"Ada Bo", true, []change{join("Trashed")}, "Ada Bo"},
		"a duel gains nobody":            {"Ada", false, []change{join("Cy")}, "Ada"},
		"a duel loses one who leaves":    {"Ada Di", false, []change{leave("Ada")}, "Di"},
		"one who was never in it stays":  {"Ada Bo Di", false, []change{leave("Bo")}, "Ada Di"},
		"a former member can be a guest": {"Ada +Bo", true, []change{leave("Bo")}, "Ada Bo"},
		"nobody is listed":               {"", false, nil, "Ada Bo"},
		"another campaign's party":       {"Ada Bo +Cy", true, []change{another}, "Cy Di"},
		"a library with no party":        {"Ada Bo", true, []change{none}, "Ada Bo"},
	} {
		var campaign campaign.Campaign
		campaign.Join(rules, "Ada", "Bo")
		campaign.Newcomers = nil
		for _, change := range c.changes {
			change(&campaign)
		}
		e := encounter.Encounter{WholeParty: c.whole}
		for listed := range strings.FieldsSeq(c.listed) {
			id, guest := strings.CutPrefix(listed, "+")
			e.Party = append(e.Party, encounter.Member{Hero: record.ID(id), Guest: guest})
		}
		// The second time is what happens once the builder has saved the first.
		for range 2 {
			e.FollowParty(&campaign, heroes)
			var names []string
			for _, h := range e.Fighting(heroes) {
				names = append(names, h.Name)
			}
			if got := strings.Join(names, " "); got != c.want {
				t.Errorf("%s: %q fight, want %q", name, got, c.want)
			}
		}
	}
}

func TestANewcomerStartsWhereTheLeaverDid(t *testing.T) {
	var c campaign.Campaign
	c.Join(rules, "Ada", "Bo")
	c.Leave("Ada")
	square := grid.Cell{X: 3, Y: 4}
	e := encounter.Encounter{WholeParty: true, Party: []encounter.Member{{Hero: "Ada", At: &square}}}
	if e.FollowParty(&c, named("Ada", "Bo")); len(e.Party) != 1 || e.Party[0].Hero != "Bo" || *e.Party[0].At != square {
		t.Errorf("the party is %+v", e.Party)
	}
}
