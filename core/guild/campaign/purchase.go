package campaign

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// MaxCount bounds how many of a ware one order buys.
const MaxCount = 99

// Buyer says whom a purchase is for and who pays.
type Buyer struct {
	Hero      record.ID
	PartyPays bool
	// Allow overrules any Objection.
	Allow bool
}

// Purse is the one that pays.
func (b Buyer) Purse() Purse {
	if b.PartyPays || b.Hero == "" {
		return PartyPurse
	}
	return PurseOf(b.Hero)
}

// Order asks for one of the Wares.
type Order struct {
	Item     Item
	Count    int // 0 is one
	Credits  int // the sum agreed, for a Negotiated item
	Security int // for Smuggling
	Note     string
	// Contact is whom Information or a Favor comes from.
	Contact string
	// NPC is whom Leverage is used on, and Clue what the Rumor Mill turns up. Either may be left out.
	NPC  record.ID
	Clue Key
}

// Cost is what the order comes to.
func (o Order) Cost(rules *guild.Ruleset) int {
	each := o.Item.Price(rules, o.Security).Credits
	if o.Item.Negotiated() && o.Credits != 0 {
		each = o.Credits
	}
	return each * max(o.Count, 1)
}

// Buy pays for an order. Passing a limit or the purse's balance is an Objection.
func (c *Campaign) Buy(rules *guild.Ruleset, b Buyer, o Order) error {
	switch {
	case !slices.Contains(Wares(), o.Item):
		return fmt.Errorf("%s is not for sale", o.Item)
	case o.Count < 0 || o.Count > MaxCount:
		return fmt.Errorf("buy from 1 to %d at a time", MaxCount)
	case o.Credits < 0 || o.Credits > MaxCredits || o.Item.Negotiated() && o.Cost(rules) == 0:
		return fmt.Errorf("name a sum from 1 to %s Credits", wording.Number(MaxCredits))
	case o.Item.Carried() && b.Hero == "":
		return errors.New("choose the Hero who will carry it")
	}
	count, price := max(o.Count, 1), o.Item.Price(rules, o.Security)
	var objections Objection
	if bought := c.Bought(rules, b.Hero, o.Item); price.Limit > 0 && bought+count > price.Limit {
		objections = append(objections,
			fmt.Sprintf("The limit is %s, and this would make %d.", Limit(price), bought+count))
	}
	if o.Cost(rules) < price.Credits*count {
		objections = append(objections,
			fmt.Sprintf("The least that it costs is %s Credits.", wording.Number(price.Credits)))
	}
	e := Entry{Item: o.Item, From: b.Purse(), Hero: b.Hero, Count: count, Credits: o.Cost(rules), Note: o.Note,
		Contact: o.Contact}
	if err := c.charge(e, objections, b.Allow); err != nil {
		return err
	}
	if o.Item == NameDrop || o.Item == Leverage || o.Item == BadReputation {
		c.Boons = append(c.Boons, Boon{Key: c.LastLine, Item: o.Item, Hero: b.Hero})
	}
	return nil
}

// Bought is how many count against a ware's limit now: this night's or this mission's, the Hero's or the party's.
func (c *Campaign) Bought(rules *guild.Ruleset, hero record.ID, item Item) int {
	price, since := item.Price(rules, 0), c.Tonight()
	if price.Per != guild.PerNight {
		since = c.firstNightOfMission()
	}
	count := 0
	for _, e := range c.Ledger {
		if e.Item == item && !e.Refunded && e.Night >= since && (!price.EachHero || e.Hero == hero) {
			count += e.Count
		}
	}
	return count
}

// Limit words a price's limit: "5 a Hero a mission". It is empty if there is none.
func Limit(p guild.PurchaseRule) string {
	if p.Limit == 0 {
		return ""
	}
	text := fmt.Sprint(p.Limit)
	if p.EachHero {
		text += " a Hero"
	}
	if p.Per == guild.PerNight {
		return text + " a game night"
	}
	return text + " a mission"
}
