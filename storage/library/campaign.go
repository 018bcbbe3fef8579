package library

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
)

const activeCampaign setting = "campaign"

// Campaign returns the active campaign. There always is one: if the one chosen is gone, it is the first that can be
// read, or else an empty one that has yet to be saved.
func (l *Library) Campaign() (campaign.Campaign, error) {
	shelf := ShelfOf[campaign.Campaign](l)
	id, err := l.setting(activeCampaign)
	if err != nil {
		return campaign.Campaign{}, err
	}
	if c, err := shelf.Get(record.ID(id)); err == nil {
		return c, nil
	}
	// By age rather than by name, so that neither a renaming nor an import changes which one is active.
	rows, err := shelf.rows(`ORDER BY rowid`)
	for _, r := range rows {
		if c := new(campaign.Campaign); shelf.decode(r, c) == nil {
			return *c, nil
		}
	}
	return campaign.Campaign{Name: "My campaign"}, err
}

// Activate makes a campaign the one whose rules and party are in use, in every process.
func (l *Library) Activate(id record.ID) error {
	return l.write(func(w *write) error {
		w.touched[new(campaign.Campaign).Kind()] = true
		return w.set(activeCampaign, string(id))
	})
}

// Rules returns the active campaign's ruleset, with the GM's own Talents.
func (l *Library) Rules() (*guild.Ruleset, error) {
	c, err := l.Campaign()
	if err != nil {
		return nil, err
	}
	return l.RulesOf(c.Rules)
}

// RulesOf returns the ruleset of any house rules, with the GM's own Talents.
func (l *Library) RulesOf(house houserule.Set) (*guild.Ruleset, error) {
	own, err := ShelfOf[hero.OwnTalent](l).All()
	if err != nil {
		return nil, err
	}
	return hero.WithOwnTalents(house.Ruleset(), own), nil
}

// Party returns the active campaign's Heroes in its order, less any that are in the trash, unreadable or half made.
func (l *Library) Party() (party []hero.Hero, err error) {
	c, err := l.Campaign()
	if err != nil {
		return nil, err
	}
	for _, id := range c.Party {
		h, found, err := ShelfOf[hero.Hero](l).linked(id)
		if err != nil {
			return nil, err
		}
		if found && h.Draft == nil {
			party = append(party, h)
		}
	}
	return party, nil
}

// Coming is the living Heroes of the Party who are at the table tonight.
func (l *Library) Coming() ([]hero.Hero, error) {
	c, err := l.Campaign()
	if err != nil {
		return nil, err
	}
	party, err := l.Party()
	return slices.DeleteFunc(party, func(h hero.Hero) bool { return h.Dead || c.IsAway(h.ID) }), err
}

// AddToParty adds Heroes to the active campaign's party.
func (l *Library) AddToParty(heroes ...record.ID) error {
	if len(heroes) == 0 {
		return nil
	}
	return l.Together(func(l *Library) error {
		c, err := l.Campaign()
		if err != nil {
			return err
		}
		size := len(c.Party)
		if c.Join(c.Rules.Ruleset(), heroes...); len(c.Party) == size {
			return nil
		}
		return l.Save(&c)
	})
}
