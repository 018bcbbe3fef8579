package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// MaxXP bounds a night's award.
const MaxXP = 100

// Night is a game night as it was closed.
type Night struct {
	Heroes      []record.ID `json:"heroes,omitempty"` // those who played
	XP          int         `json:"xp"`               // for each of them
	Credits     int         `json:"credits"`
	Share       Share       `json:"share,omitempty"`
	Mission     record.ID   `json:"mission,omitempty"`
	MissionOver bool        `json:"mission_over,omitempty"`
	// LessAdvance is set by CloseNight on the night whose pay makes up for the mission's advance.
	LessAdvance bool   `json:"less_advance,omitempty"`
	Preserved   Key    `json:"preserved,omitempty"` // the timeline that the mission brought out of flux
	Notes       string `json:"notes,omitempty"`
	Date        string `json:"date,omitempty"` // as 2006-01-02
	// Journalled is false of a night that was closed before there was a journal.
	Journalled bool `json:"journalled,omitempty"`
}

// NewNight is tonight as it would usually be closed, with pay shared as the mission says, or else as it last was.
func (d *FullCampaign) NewNight(rules *guild.Ruleset) Night {
	n := Night{XP: rules.Heroes.UsualXP, Date: d.Date}
	if m := d.Next(); m != nil {
		n.Mission, n.Share, n.MissionOver = m.ID, m.Pay.Share, d.playedThrough(m)
	} else if len(d.Nights) > 0 {
		n.Share = d.Nights[len(d.Nights)-1].Share
	}
	return n
}

// CreditsText words an amount with its unit.
func CreditsText(credits int) string {
	if credits == 1 {
		return "1 Credit"
	}
	return wording.Number(credits) + " Credits"
}

// Awards words a night's XP and pay: "3 XP and 1,000 Credits for each Hero."
func (n Night) Awards() string {
	each, party := n.Share.Divide(n.Credits, len(n.Heroes))
	var parts []string
	if len(n.Heroes) > 0 {
		parts = append(parts, fmt.Sprintf("%d XP and %s for each Hero", n.XP, CreditsText(each)))
	}
	if party > 0 {
		parts = append(parts, CreditsText(party)+" for the party's purse")
	}
	return cmp.Or(strings.Join(parts, ", and "), "No XP or pay") + "."
}

// Preview says what closing the night will do, given the Heroes who played.
func (n Night) Preview(rules *guild.Ruleset, played []*hero.Hero) string {
	lines := []string{n.Awards()}
	var risen, reset []string
	for _, h := range played {
		after := *h
		if after.Award(n.XP); after.Level(rules) > h.Level(rules) {
			risen = append(risen, fmt.Sprintf("%s reaches level %d.", h.Title(), after.Level(rules)))
		}
	}
	if risen != nil {
		lines = append(lines, strings.Join(risen, " "))
	}
	for _, item := range n.Resets(rules) {
		reset = append(reset, item.String())
	}
	if reset != nil {
		lines = append(lines, "Limits start afresh for: "+strings.Join(reset, ", ")+".")
	}
	if n.MissionOver && rules.Credits.Expire {
		lines = append(lines, "Unspent Credits are lost first, as these rules say.")
	}
	return strings.Join(lines, "\n")
}

// Resets lists the wares whose limits start afresh when the night is closed.
func (n Night) Resets(rules *guild.Ruleset) []Item {
	return slices.DeleteFunc(Wares(), func(item Item) bool {
		price := item.Price(rules, 0)
		return price.Limit == 0 || !n.MissionOver && price.Per != guild.PerNight
	})
}

// Tonight is the number of the game night that is open, from 1.
func (c *Campaign) Tonight() int { return len(c.Nights) + 1 }

// CloseNight pays the party and starts the next night, which resets the limits that end with this one.
// ApplyToHero awards its XP.
func (c *Campaign) CloseNight(rules *guild.Ruleset, n Night) error {
	if n.XP < 0 || n.XP > MaxXP {
		return fmt.Errorf("award from 0 to %d XP", MaxXP)
	}
	if n.Credits < 0 || n.Credits > MaxCredits {
		return fmt.Errorf("pay from 0 to %s Credits", wording.Number(MaxCredits))
	}
	if n.MissionOver && rules.Credits.Expire {
		for _, p := range c.Ledger.Purses() {
			if left := c.Ledger.Balance(p); left > 0 {
				c.write(Entry{Item: Expired, From: p, Credits: left})
			}
		}
	}
	payout := Entry{Item: Payout, Mission: n.Mission, Note: fmt.Sprintf("game night %d", c.Tonight())}
	c.distribute(payout, n.Credits, n.Share, n.Heroes)
	n.LessAdvance = (n.MissionOver || rules.Credits.PayEachNight) && c.advanceOwed(n.Mission) > 0
	if t := c.Timeline(n.Preserved); t != nil && !t.Preserved && n.MissionOver {
		t.Preserved = true
	} else {
		n.Preserved = 0
	}
	c.tellOfClosing(n)
	n.Date, n.Journalled = cmp.Or(n.Date, c.Date), true
	c.Nights, c.Away, c.Date = append(c.Nights, n), nil, ""
	if n.MissionOver {
		c.At = Position{}
		c.Boons = slices.DeleteFunc(c.Boons, func(b Boon) bool { return b.ForTheScene || b.Talent != "" })
	}
	return nil
}

// CheckReopening gives an Objection if taking back the last night would put a purse, or a Hero who played, in debt.
func (c *Campaign) CheckReopening(rules *guild.Ruleset, played []*hero.Hero, holder func(Purse) string) error {
	after := Campaign{Nights: c.Nights, Ledger: slices.Clone(c.Ledger)}
	if err := after.ReopenNight(); err != nil {
		return err
	}
	var objections Objection
	xp := c.Nights[len(c.Nights)-1].XP
	for _, h := range played {
		if unspent := h.Unspent(rules); xp > 0 && unspent < xp {
			objections = append(objections, fmt.Sprintf("%s would have spent %d XP too many.", h.Title(), xp-unspent))
		}
	}
	for _, p := range c.Ledger.Purses() {
		if left := after.Ledger.Balance(p); left < min(c.Ledger.Balance(p), 0) {
			objections = append(objections, fmt.Sprintf("%s would owe %s Credits.", holder(p), wording.Number(-left)))
		}
	}
	if objections == nil {
		return nil
	}
	return objections
}

// ReopenNight takes back the last closing.
// Whatever was bought since then counts as bought on the reopened night.
func (c *Campaign) ReopenNight() error {
	last := len(c.Nights)
	if last == 0 {
		return errors.New("no game night has been closed")
	}
	n := c.Nights[last-1]
	c.Nights = c.Nights[:last-1]
	c.Ledger = slices.DeleteFunc(c.Ledger, func(e Entry) bool {
		return e.Night == last && (e.Item == Payout || e.Item == Expired)
	})
	for i := range c.Ledger {
		c.Ledger[i].Night = min(c.Ledger[i].Night, last)
	}
	c.Date = n.Date
	c.untell(func(l Line) bool { return l.Night == last && l.Event == NightClosed })
	for i := range c.Journal {
		c.Journal[i].Night = min(c.Journal[i].Night, last)
	}
	if t := c.Timeline(n.Preserved); t != nil {
		t.Preserved = false
	}
	return nil
}
