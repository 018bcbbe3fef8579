package library

import (
	"errors"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// ErrNoMissionAhead is returned when the active campaign has no mission left to play.
var ErrNoMissionAhead = errors.New("the campaign has no mission ahead")

// NextMission is the active campaign's mission that is in play or about to be.
func (l *Library) NextMission() (campaign.Mission, error) {
	active, err := l.Campaign()
	if err != nil {
		return campaign.Mission{}, err
	}
	full, err := FullCampaignsOf(l).gather(active)
	if err != nil {
		return campaign.Mission{}, err
	}
	if next := full.Next(); next != nil {
		return *next, nil
	}
	return campaign.Mission{}, ErrNoMissionAhead
}

// CampaignOf is the campaign whose party and rules a mission is played with: the active one, unless the mission
// belongs only to another.
func (l *Library) CampaignOf(m *campaign.Mission) (campaign.Campaign, error) {
	owns := func(c campaign.Campaign) bool { return slices.Contains(c.Missions, m.ID) }
	active, err := l.Campaign()
	if err != nil || m.ID == "" || owns(active) {
		return active, err
	}
	all, err := ShelfOf[campaign.Campaign](l).All()
	if i := slices.IndexFunc(all, owns); i >= 0 {
		return all[i], err
	}
	return active, err
}

// Mentionable lists the Heroes and creatures that a campaign's texts can link to.
func (l *Library) Mentionable() ([]record.Entry, error) {
	heroes, noHeroes := l.Entries(new(hero.Hero).Kind())
	own, noneOwn := l.Entries(creature.Kind)
	bestiary, err := Creatures(l).Unstored()
	return slices.Concat(heroes, own, bestiary), errors.Join(noHeroes, noneOwn, err)
}

// Names is all that a campaign's texts can mention.
func (l *Library) Names(c *campaign.Campaign) (*prose.Names, error) {
	full, err := FullCampaignsOf(l).gather(*c)
	others, unread := l.Mentionable()
	return full.Names(others...), errors.Join(err, unread)
}

// MentionsOf lists where the active campaign names an NPC, place, mission, Hero or creature.
func (l *Library) MentionsOf(id record.ID) ([]campaign.Mention, error) {
	c, err := l.Campaign()
	linked := func(a campaign.Alias) bool { return a.ID == id }
	lends := func(n campaign.NPC) bool { return n.Creature == id }
	// Nearly every creature is in no text, and reading all their names would slow the compendium.
	known := c.Holds(id) || slices.ContainsFunc(c.Aliases, linked) || slices.ContainsFunc(c.NPCs, lends)
	if err != nil || id == "" || !known {
		return nil, err
	}
	full, err := FullCampaignsOf(l).gather(c)
	others, unread := l.Mentionable()
	return full.MentionsOf(id, full.Names(others...)), errors.Join(err, unread)
}
