package forecast

import (
	"testing"

	"guildhall/core/guild/campaign"
)

func TestTheKeyFollowsWhoIsComingAndWhatTheyCarry(t *testing.T) {
	party, e := skirmish()
	party.Campaign = &campaign.Campaign{}
	before := party.Key(Options{}, e)
	if party.Campaign.Revision++; party.Key(Options{}, e) != before {
		t.Error("any change to the campaign changes the key")
	}
	party.Campaign.Proxies = []campaign.Proxy{{Key: 1, Hero: party.Heroes[0].ID}}
	equipped := party.Key(Options{}, e)
	if equipped == before {
		t.Error("a proxy leaves the key the same")
	}
	if e.Party[0].Away = true; party.Key(Options{}, e) == equipped {
		t.Error("an absence leaves the key the same")
	}
}
