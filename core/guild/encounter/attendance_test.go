package encounter

import (
	"encoding/json"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func TestAHeroWhoIsNotComingSitsOutOnlyThatNight(t *testing.T) {
	rules, c := guild.Rules(guild.GM), &campaign.Campaign{}
	heroes := []hero.Hero{{Header: record.Header{ID: "ada"}}, {Header: record.Header{ID: "bo"}}}
	c.Join(rules, "ada", "bo")
	var e Encounter
	e.FollowParty(c, heroes)
	withBoth, _ := json.Marshal(e)

	c.SetComing("bo", false)
	e.FollowParty(c, heroes)
	if stored, _ := json.Marshal(e); len(e.Fighting(heroes)) != 1 || string(stored) != string(withBoth) {
		t.Errorf("%d fight, and it is stored as %s", len(e.Fighting(heroes)), stored)
	}
	if err := c.CloseNight(rules, campaign.Night{Heroes: c.Coming()}); err != nil {
		t.Fatal(err)
	}
	if e.FollowParty(c, heroes); len(e.Fighting(heroes)) != 2 || len(c.Nights[0].Heroes) != 1 {
		t.Errorf("the next night %d fight, after %v played", len(e.Fighting(heroes)), c.Nights[0].Heroes)
	}
}
