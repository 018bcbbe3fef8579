package campaign

import (
	"errors"
	"fmt"
	"slices"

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
// Reckon awards its XP.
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
	c.distribute(Entry{Item: Payout, Mission: n.Mission, Note: fmt.Sprintf("game night %d", c.Tonight())}, n.Credits, n.Share, n.Heroes)
	n.LessAdvance = (n.MissionOver || rules.Credits.PayEachNight) && c.advanceOwed(n.Mission) > 0
	if t := c.Timeline(n.Preserved); t != nil && !t.Preserved && n.MissionOver {
		t.Preserved = true
	} else {
		n.Preserved = 0
	}
	c.Nights = append(c.Nights, n)
	return nil
}

// CheckReopening gives an Objection if taking back the last night would leave a purse, or one of the Heroes who played, in debt.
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
	c.Ledger = slices.DeleteFunc(c.Ledger, func(e Entry) bool { return e.Night == last && (e.Item == Payout || e.Item == Expired) })
	for i := range c.Ledger {
		c.Ledger[i].Night = min(c.Ledger[i].Night, last)
	}
	if t := c.Timeline(n.Preserved); t != nil {
		t.Preserved = false
	}
	return nil
}
