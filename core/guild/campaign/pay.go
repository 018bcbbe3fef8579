package campaign

import (
	"errors"
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// Share is how a sum reaches the party.
type Share string

// The three ways. What does not split evenly goes to the party's purse.
const (
	Split    Share = ""
	EachHero Share = "each-hero"
	ToParty  Share = "party-purse"
)

func (s Share) String() string {
	switch s {
	case EachHero:
		return "To each Hero"
	case ToParty:
		return "To the party's purse"
	default:
		return "Split among the Heroes"
	}
}

// Divide gives what each of a number of Heroes gets of a sum, and what the party's purse gets.
func (s Share) Divide(credits, heroes int) (each, party int) {
	switch {
	case s == ToParty || heroes == 0:
		return 0, credits
	case s == EachHero:
		return credits, 0
	}
	return credits / heroes, credits % heroes
}

// Pay is what was negotiated for a mission.
type Pay struct {
	Fee      int    `json:"fee"`
	Advance  int    `json:"advance,omitempty"` // the part of the fee that is paid up front
	Bonus    int    `json:"bonus,omitempty"`
	BonusFor string `json:"bonus_for,omitempty"`
	Share    Share  `json:"share,omitempty"`
}

// Advanced records an advance that has been paid.
type Advanced struct {
	Mission record.ID `json:"mission"`
	Credits int       `json:"credits"`
}

// AdvancePaid is how much of a mission's fee the party has had up front.
func (c *Campaign) AdvancePaid(mission record.ID) int {
	if a := find(c.Advances, func(a Advanced) bool { return a.Mission == mission }); a != nil {
		return a.Credits
	}
	return 0
}

// PayAdvance pays a mission's advance, once.
func (c *Campaign) PayAdvance(m *Mission, heroes []record.ID) error {
	switch {
	case c.AdvancePaid(m.ID) > 0:
		return errors.New("the advance has been paid")
	case c.Completed(m.ID):
		return errors.New("the mission is over")
	case m.Pay.Advance < 1 || m.Pay.Advance > min(m.Pay.Fee, MaxCredits):
		return fmt.Errorf("an advance is part of the fee, so from 1 to %s Credits", wording.Number(m.Pay.Fee))
	}
	c.Advances = append(c.Advances, Advanced{m.ID, m.Pay.Advance})
	c.distribute(Entry{Item: Advance, Mission: m.ID, Note: m.Title()}, m.Pay.Advance, m.Pay.Share, heroes)
	return nil
}

// Due is the pay for closing tonight, with its parts. With no mission it is the usual pay.
func (c *Campaign) Due(rules *guild.Ruleset, m *Mission, over, bonus bool) guild.Sum {
	switch {
	case !over && !rules.Credits.PayEachNight:
		return nil
	case m == nil:
		return guild.Sum{{Label: "usual pay", Value: rules.Credits.MissionPay}}
	}
	due := guild.Sum{{Label: "fee", Value: m.Pay.Fee}}.With("advance", -min(c.advanceOwed(m.ID), m.Pay.Fee))
	if over && bonus {
		return due.With("bonus", m.Pay.Bonus)
	}
	return due
}

// advanceOwed is the advance, unless an earlier night's pay has already made up for it.
func (c *Campaign) advanceOwed(mission record.ID) int {
	for _, n := range c.Nights {
		if n.Mission == mission && n.LessAdvance {
			return 0
		}
	}
	return c.AdvancePaid(mission)
}

func (c *Campaign) distribute(e Entry, credits int, share Share, heroes []record.ID) {
	each, party := share.Divide(credits, len(heroes))
	pay := func(to Purse, credits int) {
		if e.To, e.Credits = to, credits; credits > 0 {
			c.write(e)
		}
	}
	for _, hero := range heroes {
		pay(PurseOf(hero), each)
	}
	pay(PartyPurse, party)
}
