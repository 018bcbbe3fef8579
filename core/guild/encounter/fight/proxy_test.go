package fight_test

import (
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func TestR38AComplexProxyEntersAFightDependingOnItsHero(t *testing.T) {
	c := &campaign.Campaign{Proxies: []campaign.Proxy{{Key: 1, Hero: "di", Form: campaign.Drone, Complex: true}}}
	e := start(t, c, hero.Hero{Header: record.Header{ID: "cy"}, Name: "Cy"},
		hero.Hero{Header: record.Header{ID: "di"}, Name: "Di"})
	lenders := map[string]string{}
	for id := range e.IDs {
		lenders[e.Name(id)] = e.Name(e.Lender(id))
	}
	if lenders["Drone"] != "Di" || lenders["Di"]+lenders["Cy"]+lenders["Goblin"] != "" {
		t.Errorf("who attacks with whose action: %v", lenders)
	}
}
