package campaign_test

import (
	"errors"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/core/wording"
)

const ada, bo record.ID = "ada", "bo"

var (
	book, web = guild.Rules(guild.GM), guild.Rules(guild.Web)
	both      = []record.ID{ada, bo}
	forAda    = campaign.Buyer{Hero: ada}
)

// party is Ada and Bo with their 4000 each, and more for Ada if asked.
func party(t *testing.T, extra int) *campaign.Campaign {
	t.Helper()
	c := &campaign.Campaign{Header: record.Header{ID: "c"}}
	c.Join(book, ada, bo)
	if extra > 0 {
		must(t, c.Transfer(campaign.Outside, campaign.PurseOf(ada), extra, "", false))
	}
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func objects(t *testing.T, err error, text string) {
	t.Helper()
	if o := (campaign.Objection{}); !errors.As(err, &o) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an objection with %q", err, text)
	}
}

func adas(c *campaign.Campaign) int { return c.Ledger.Balance(campaign.PurseOf(ada)) }

func TestStartingCreditsComeOnce(t *testing.T) {
	c := party(t, 0)
	c.Leave(ada)
	c.Join(book, ada, ada)
	want(t, "the purse", adas(c), 4000)
	want(t, "the party's size", len(c.Party), 2)
}

func TestR18R19Prices(t *testing.T) {
	for _, c := range []struct {
		item              campaign.Item
		security, gm, web int
	}{
		{campaign.Information, 0, 500, 500}, {campaign.Favor, 0, 500, 500}, {campaign.Patch, 0, 500, 500},
		{campaign.Grenade, 0, 1000, 1000}, {campaign.RumorMill, 0, 1000, 1000}, {campaign.NameDrop, 0, 1000, 1000},
		{campaign.Leverage, 0, 1000, 2000}, {campaign.BadReputation, 0, 1500, 1500},
		{campaign.Smuggling, -4, 500, 500}, {campaign.Smuggling, -1, 500, 500}, {campaign.Smuggling, 0, 1000, 1000},
		{campaign.Smuggling, 1, 750, 2000}, {campaign.Smuggling, 2, 1000, 4000}, {campaign.Smuggling, 3, 1500, 6000},
		{campaign.Smuggling, 4, 2000, 8000},
	} {
		order := campaign.Order{Item: c.item, Security: c.security}
		want(t, c.item.String(), [2]int{order.Cost(book), order.Cost(web)}, [2]int{c.gm, c.web})
	}
}

func TestLimitsEndWithTheirNightOrMission(t *testing.T) {
	for _, rules := range []*guild.Ruleset{book, web} {
		c := party(t, 100_000)
		buy := func(hero record.ID, item campaign.Item, n int) error {
			return c.Buy(rules, campaign.Buyer{Hero: hero}, campaign.Order{Item: item, Count: n})
		}
		must(t, errors.Join(buy(ada, campaign.Patch, 5), buy(ada, campaign.Grenade, 2),
			buy(ada, campaign.RumorMill, 2), buy(bo, campaign.Patch, 1)))
		objects(t, buy(ada, campaign.Patch, 1), "5 a Hero a mission")
		objects(t, buy(ada, campaign.Grenade, 1), "2 a Hero a mission")
		objects(t, buy(bo, campaign.RumorMill, 1), "would make 3")

		must(t, c.CloseNight(rules, campaign.Night{}))
		objects(t, buy(ada, campaign.Patch, 1), "would make 6")
		want(t, "a rumor on the next night", buy(bo, campaign.RumorMill, 1) == nil, rules == book)

		must(t, c.CloseNight(rules,
			campaign.Night{MissionOver: true, Heroes: both, Credits: 4000, Share: campaign.EachHero}))
		must(t, errors.Join(buy(ada, campaign.Patch, 5), buy(bo, campaign.RumorMill, 2)))
	}
}

func TestOverspendingIsExplainedAndCanBeAllowed(t *testing.T) {
	c, bribe := party(t, 0), campaign.Order{Item: campaign.Bribe, Credits: 5250}
	objects(t, c.Buy(book, forAda, bribe), "holds 4,000, which is 1,250 short")
	want(t, "the purse", adas(c), 4000)
	must(t, c.Buy(book, campaign.Buyer{Hero: ada, Allow: true}, bribe))
	want(t, "the debt", wording.Number(adas(c)), "−1,250")
	want(t, "the mark on the entry", c.Ledger[2].Allowed, true)
	objects(t, c.Buy(book, campaign.Buyer{Hero: bo}, campaign.Order{Item: campaign.Information, Credits: 100}), "least")
}

func TestRefundFreesTheLimit(t *testing.T) {
	c := party(t, 0)
	must(t, c.Buy(book, forAda, campaign.Order{Item: campaign.Grenade, Count: 2}))
	must(t, c.Refund(2, false))
	want(t, "the purse, grenades and tally",
		[3]int{adas(c), c.Carrying(ada, campaign.Grenade), c.Bought(book, ada, campaign.Grenade)}, [3]int{4000, 0, 0})
	want(t, "a second refund", c.Refundable(2), false)
}

func TestAHeroTakesWhatWasBoughtIntoAFight(t *testing.T) {
	c := party(t, 2000)
	must(t, errors.Join(c.Buy(book, forAda, campaign.Order{Item: campaign.Patch, Count: 3}),
		c.Buy(book, forAda, campaign.Order{Item: campaign.Grenade}),
		c.BuyProxy(book, forAda, "Hawk", campaign.Animal, true)))
	gear := func() [3]int {
		g := c.Gear(book, ada, guild.StatBlock{})
		return [3]int{g.Patches, g.Grenades, len(g.Proxies)}
	}
	want(t, "the gear", gear(), [3]int{3, 1, 1})
	c.Proxies[0].Away = true
	want(t, "the gear with the proxy away", gear(), [3]int{3, 1, 0})
}

func TestR31IdentityPrices(t *testing.T) {
	for level, price := range []int{1000, 1000, 4000, 9000, 16000} {
		want(t, "a GRIN", campaign.Identity{Level: level}.Price(book), price)
		want(t, "a cover", campaign.Identity{Level: level, Cover: true}.Price(book), price/2)
	}
	objects(t, party(t, 9000).BuyIdentity(book, forAda, "Countess", 4, true), "up to level 3")
}

func TestUpkeepLapsesWhenThePurseIsShort(t *testing.T) {
	c := party(t, 5000)
	must(t, errors.Join(c.BuyIdentity(book, forAda, "Legal", 2, false), c.BuyIdentity(book, forAda, "Cover", 0, true)))
	want(t, "lapses in the second month", len(c.PassMonth(book, both)), 0)
	want(t, "the purse", adas(c), 500)
	want(t, "lapses in the third", len(c.PassMonth(book, both)), 1)
	objects(t, c.Renew(book, c.Identities[0].Key, false), "3,500 short")
	must(t, c.Renew(book, c.Identities[0].Key, true))
	want(t, "lapsed", c.Lapsed(c.Identities[0]) || c.Lapsed(c.Identities[1]), false)
}

func TestUpkeepIsWordedWithOrWithoutAName(t *testing.T) {
	for name, worded := range map[string]string{"Ms Grey": "GRIN: Ms Grey, month 1", "": "GRIN: month 1"} {
		c := party(t, 5000)
		must(t, c.BuyIdentity(book, forAda, name, 1, false))
		want(t, "the entry", c.Ledger[len(c.Ledger)-1].String(), worded)
	}
}

func TestR21SecurityCheckBurnsOnlyACover(t *testing.T) {
	for _, cover := range []bool{true, false} {
		c := party(t, 0)
		must(t, c.BuyIdentity(book, forAda, "Ms Grey", 1, cover))
		id := &c.Identities[0]
		id.Crimes = "Arson"
		want(t, "the book's example", id.CheckBonus(-2), -3)
		for natural, exposes := range []bool{15: false, 16: true}[15:] {
			exposed, err := c.CheckIdentity(book, id.Key, 15+natural, id.CheckBonus(3))
			must(t, err)
			want(t, "exposed", exposed, exposes)
		}
		want(t, "burned", id.Burned, cover)
		want(t, "its crimes", id.Crimes, "Arson")
	}
}

func TestTreasureGetsEasierByTheMinute(t *testing.T) {
	c, ring := party(t, 0), campaign.Treasure{Name: "Ring", TN: 17}
	want(t, "the targets", ring.Search(book, 1).String()+ring.Search(book, 4).String(), "17S11S")
	m := &campaign.Mission{Header: record.Header{ID: "m"},
		Scenes: []campaign.Scene{{Treasure: []campaign.Treasure{ring}}, {Treasure: []campaign.Treasure{ring}}}}
	key := c.Claim(m.ID, ring)
	must(t, c.Sell(key, 900))
	want(t, "found", [2]bool{c.Found(m, m.Treasure()[0]), c.Found(m, m.Treasure()[1])}, [2]bool{true, false})
	want(t, "the party's purse", c.Ledger.Balance(campaign.PartyPurse), 900)
	want(t, "a second sale fails", c.Sell(key, 900) != nil, true)
}
