package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Identity is a GRIN, which is paid for by the month, or a cover identity, paid for once and good until burned.
type Identity struct {
	Key       Key       `json:"key"`
	Name      string    `json:"name"`
	Hero      record.ID `json:"hero"`
	Level     int       `json:"level"`
	Cover     bool      `json:"cover,omitempty"`
	PartyPays bool      `json:"party_pays,omitempty"`
	PaidUntil int       `json:"paid_until,omitempty"` // a GRIN lapses when this many Months have passed
	Burned    bool      `json:"burned,omitempty"`
	Crimes    string    `json:"crimes,omitempty"` // these stay on it, burned or not
}

// Title is the name to show.
func (id Identity) Title() string { return cmp.Or(id.Name, id.Item().String()) }

// Price is a GRIN's for a month, or a cover identity's for good.
func (id Identity) Price(rules *guild.Ruleset) int {
	price := row(rules.Credits.GRIN, id.Level)
	if id.Cover {
		return price * rules.Credits.CoverPercent / 100
	}
	return price
}

// Item is GRIN or CoverIdentity.
func (id Identity) Item() Item {
	if id.Cover {
		return CoverIdentity
	}
	return GRIN
}

// CheckBonus is what someone at a security level adds to the d20 when checking the identity (R21).
func (id Identity) CheckBonus(security int) int { return security - id.Level }

// Identity finds an identity, or returns nil.
func (c *Campaign) Identity(key Key) *Identity {
	return find(c.Identities, func(id Identity) bool { return id.Key == key })
}

// Lapsed reports whether a GRIN's upkeep is unpaid this month.
func (c *Campaign) Lapsed(id Identity) bool { return !id.Cover && id.PaidUntil <= c.Months }

// BuyIdentity buys a cover identity, or a GRIN with its first month.
func (c *Campaign) BuyIdentity(rules *guild.Ruleset, b Buyer, name string, level int, cover bool) error {
	if b.Hero == "" {
		return errors.New("choose the Hero who will go by it")
	}
	if level < 0 || level > guild.MaxRating {
		return fmt.Errorf("an identity's level is from 0 to %d", guild.MaxRating)
	}
	var objections Objection
	if top := rules.Credits.CoverMaxLevel; cover && level > top {
		objections = append(objections, fmt.Sprintf("A cover identity goes up to level %d.", top))
	}
	id := Identity{Key: c.LastKey + 1, Name: name, Hero: b.Hero, Level: level, Cover: cover, PartyPays: b.PartyPays}
	if err := c.payFor(rules, &id, objections, b.Allow); err != nil {
		return err
	}
	id.Key = c.newKey()
	c.Identities = append(c.Identities, id)
	return nil
}

// Renew pays this month's upkeep of a lapsed GRIN.
func (c *Campaign) Renew(rules *guild.Ruleset, key Key, allow bool) error {
	id := c.Identity(key)
	if id == nil || !c.Lapsed(*id) {
		return errors.New("no upkeep is due on it")
	}
	return c.payFor(rules, id, nil, allow)
}

func (c *Campaign) payFor(rules *guild.Ruleset, id *Identity, objections Objection, allow bool) error {
	e := Entry{Item: id.Item(), From: Buyer{Hero: id.Hero, PartyPays: id.PartyPays}.Purse(), Hero: id.Hero,
		Thing: id.Key, Credits: id.Price(rules), Note: id.Name}
	if !id.Cover {
		e.Note = strings.TrimPrefix(fmt.Sprintf("%s, month %d", strings.TrimSpace(id.Name), c.Months+1), ", ")
	}
	if err := c.charge(e, objections, allow); err != nil {
		return err
	}
	id.PaidUntil = c.Months + 1
	return nil
}

// PassMonth moves the story on a month and pays the upkeep of the GRINs that these Heroes were keeping.
// It returns those that lapse because their purse is short.
func (c *Campaign) PassMonth(rules *guild.Ruleset, heroes []record.ID) (lapsed []Identity) {
	c.Months++
	for _, hero := range heroes {
		for _, id := range c.Identities {
			if id.Hero == hero && !id.Cover && id.PaidUntil == c.Months && c.Renew(rules, id.Key, false) != nil {
				lapsed = append(lapsed, id)
			}
		}
	}
	return lapsed
}

// CheckIdentity settles a security check in which the checker's d20 showed natural, and reports whether it
// exposed the identity (R21). An exposed cover identity is burned.
func (c *Campaign) CheckIdentity(rules *guild.Ruleset, key Key, natural, modifier int) (exposed bool, err error) {
	id := c.Identity(key)
	switch {
	case id == nil:
		return false, errors.New("there is no such identity")
	case id.Burned:
		return false, errors.New("it is burned, and fails any check")
	case c.Lapsed(*id):
		return false, errors.New("it has lapsed; pay its upkeep first")
	}
	exposed = rules.Successes(guild.Target{TN: rules.Credits.SecurityTN}, natural, modifier) > 0
	id.Burned = exposed && id.Cover
	return exposed, nil
}
