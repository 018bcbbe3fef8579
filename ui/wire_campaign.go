package ui

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	campaignui "guildhall/ui/internal/campaign"
	"guildhall/ui/internal/kit"
)

var campaignKinds = []kind{
	{"campaign", "campaign", "campaigns"}, {"mission", "mission", "missions"}, {"chase", "chase", "chases"},
}

func (s *shell) campaignScreen() kit.Screen {
	dossiers := library.FullCampaignsOf(s.lib)
	return campaignui.New(s.host, campaignui.Deps{
		Dossiers: dossiers, Active: dossiers.Active, Activate: s.lib.Activate,
		Entries: s.lib.Entries, NewID: library.NewID, Mentionable: s.lib.Mentionable,

		Campaigns:  library.ShelfOf[campaign.Campaign](s.lib),
		Missions:   library.ShelfOf[campaign.Mission](s.lib),
		Heroes:     library.ShelfOf[hero.Hero](s.lib),
		Creatures:  s.creatures,
		Encounters: library.ShelfOf[encounter.Encounter](s.lib),
		Chases:     library.ShelfOf[campaign.ChaseRecord](s.lib),
		ChaseSteps: library.JournalOf[chase.Command, chase.Event, chase.State](s.lib),

		Fights: s.unfinishedFights, Progress: s.lib.MissionProgress, Sample: s.addSample,
		PutWithFights: dossiers.PutWithFights, Draft: s.draftMission,
		Export: s.exportCampaign, ExportLog: s.exportLog,
		ForecastMission: s.forecasts().Mission, ForecastArrival: s.forecasts().Arrival,
		PrintPacket: s.printPacket, PrintGarage: s.printGarage, PrintTrack: s.printChaseTrack,
		StartFight: s.startFight, PrintRecap: func(r campaign.Recap) { s.print(pdf.Recap(r)) },
	})
}

// nightActions work on every screen, and only Run leaves the one on show.
func (s *shell) nightActions() kit.Actions {
	screen := func() *campaignui.Screen { return s.screens[kit.Campaign].(*campaignui.Screen) }
	return kit.Actions{
		{Group: "Tonight", Menu: kit.GoMenu,
			Title: "Run the night: to the scene, or into its fight", Key: campaignui.RunKey,
			Run: func() { screen().Run(s.current == kit.Campaign) }},
		{Menu: kit.GoMenu, Title: "Add a note to the journal…", Key: campaignui.NoteKey,
			Run: func() { screen().Note() }},
	}
}

// addSample gives the active campaign a party and a whole night, all or nothing.
func (s *shell) addSample() error {
	c, err := s.lib.Campaign()
	if err != nil {
		return err
	}
	docs, err := sample.Add(s.Rules(), &c, library.Creatures(s.lib), library.NewID)
	if err != nil {
		return err
	}
	return s.lib.Save(docs...)
}

// Mentions implements kit.App.
func (s *shell) Mentions(id record.ID) (all []kit.Mention) {
	found, err := s.lib.MentionsOf(id)
	s.host.Fail(err)
	for _, m := range found {
		all = append(all, kit.Mention(m))
	}
	return all
}

// fightingNPCs are the active campaign's NPCs as creatures.
func (s *shell) fightingNPCs() (all []creature.Creature) {
	c, err := s.lib.Campaign()
	s.host.Fail(err)
	for _, npc := range c.NPCs {
		all = append(all, npc.InAFight(s.Rules(), s.creatures))
	}
	return all
}
