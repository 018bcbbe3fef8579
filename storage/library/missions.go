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
	bestiary, err := Creatures(l).Unstored("")
	return slices.Concat(heroes, own, bestiary), errors.Join(noHeroes, noneOwn, err)
}

// Names is all that a campaign's texts can mention.
func (l *Library) Names(c *campaign.Campaign) (*prose.Names, error) {
	full, err := FullCampaignsOf(l).gather(*c)
	others, unread := l.Mentionable()
	return full.Names(others...), errors.Join(err, unread)
}
