package ui

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/library"
	campaignui "guildhall/ui/internal/campaign"
	"guildhall/ui/internal/kit"
)

var campaignKinds = []kind{{"campaign", "campaign", "campaigns"}, {"mission", "mission", "missions"}, {"chase", "chase", "chases"}}

func (s *shell) campaignScreen() kit.Screen {
	dossiers := library.DossiersOf(s.lib)
	return campaignui.New(s.host, campaignui.Deps{
		Dossiers: dossiers, Active: dossiers.Active, Activate: s.lib.Activate, Entries: s.lib.Entries, NewID: library.NewID,

		Campaigns:  library.ShelfOf[campaign.Campaign](s.lib),
		Missions:   library.ShelfOf[campaign.Mission](s.lib),
		Heroes:     library.ShelfOf[hero.Hero](s.lib),
		Creatures:  s.creatures,
		Encounters: library.ShelfOf[encounter.Encounter](s.lib),
		Chases:     library.ShelfOf[campaign.ChaseRecord](s.lib),
		ChaseSteps: library.JournalOf[chase.Command, chase.Event, chase.State](s.lib),

		Fights: s.unfinishedFights, Fought: s.lib.FinishedFights, Sample: s.addSample, Export: s.exportCampaign, ExportLog: s.exportLog,
		ForecastMission: s.forecasts().Mission,
		PrintPacket:     s.printPacket, PrintGarage: s.printGarage, PrintTrack: s.printChaseTrack,
	})
}

// addSample gives the active campaign a party, an encounter and a mission around it, all or nothing.
func (s *shell) addSample() error {
	c, err := s.lib.Campaign()
	if err != nil {
		return err
	}
	rules := s.Rules()
	docs, party := []record.Document{&c}, pregen.SampleParty(rules)
	for i := range party {
		party[i].ID = library.NewID()
		docs = append(docs, &party[i])
		c.Join(rules, party[i].ID)
	}
	fight, err := encounter.Sample(rules, library.Creatures(s.lib), party)
	if err != nil {
		return err
	}
	fight.ID = library.NewID()
	mission := c.Sample(rules, fight.ID)
	mission.ID = library.NewID()
	c.Missions = append(c.Missions, mission.ID)
	return s.lib.Save(append(docs, &fight, &mission)...)
}
