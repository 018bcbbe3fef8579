package library

import (
	"cmp"
	"fmt"

	"guildhall/core/guild/campaign"
)

// Recap tells a night of the active campaign, for the players or the GM. Night 0 is the last one played.
func (l *Library) Recap(night int, forGM bool) (campaign.Recap, error) {
	c, err := FullCampaignsOf(l).Active()
	if err != nil {
		return campaign.Recap{}, err
	}
	if night = cmp.Or(night, c.LastNight()); night < 1 || night > c.Tonight() {
		return campaign.Recap{}, fmt.Errorf("there is no game night %d; %s has reached night %d",
			night, c.Title(), c.Tonight())
	}
	others, err := l.Mentionable()
	if forGM {
		return c.GMRecap(night, c.Names(others...)), err
	}
	return c.Recap(night, c.Names(others...)), err
}
