package ui

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/generate/draft"
	"guildhall/storage/library"
	"guildhall/ui/internal/drafting"
	"guildhall/ui/internal/kit"
)

func (s *shell) draftingDeps() drafting.Deps {
	return drafting.Deps{Creatures: s.creatures, NewID: library.NewID, World: func() (draft.World, error) {
		active, err := library.FullCampaignsOf(s.lib).Active()
		if err != nil {
			return draft.World{}, err
		}
		return s.lib.World(s.Rules(), &active)
	}}
}

func (s *shell) draftMission(keep func(*draft.Night)) { drafting.Open(s.host, s.draftingDeps(), keep) }

func (s *shell) showTables() {
	drafting.OpenTables(s.host, s.draftingDeps(), func(change func(*campaign.Campaign)) error {
		c, err := s.lib.Campaign()
		if err != nil {
			return err
		}
		change(&c)
		if err = s.lib.Save(&c); s.current == kit.Campaign {
			s.Go(kit.Campaign, "")
		}
		return err
	})
}
