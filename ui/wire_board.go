package ui

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/exchange"
	"guildhall/storage/exchange/mapfile"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/board"
	campaignui "guildhall/ui/internal/campaign"
	"guildhall/ui/internal/kit"
)

func (s *shell) boardScreen() kit.Screen {
	return board.New(s.host, board.Deps{
		Encounters: library.ShelfOf[encounter.Encounter](s.lib),
		Fights:     library.ShelfOf[fight.Record](s.lib),
		Journal:    library.JournalOf[combat.Command, combat.Event, combat.State](s.lib),
		Heroes:     library.ShelfOf[hero.Hero](s.lib),
		Creatures:  s.creatures,
		Campaigns:  library.ShelfOf[campaign.Campaign](s.lib),
		Campaign:   s.lib.Campaign,
		Print:      s.printEncounter,
		Export:     s.exportLog,
		Left: func() {
			if s.visiting() {
				s.goBack()
			}
		},
		ReadMap:    func(path string) (*encounter.MapFile, error) { return exchange.ReadMap(s.lib, path) },
		MapEndings: mapfile.Endings(),

		Panel: s.forecastPanel, PanelActions: s.forecasts().Actions(), ForecastFight: s.forecasts().Fight,
	})
}

func (s *shell) startFight(e *encounter.Encounter) (record.ID, error) {
	c, err := s.lib.Campaign()
	if err != nil {
		return "", err
	}
	store := fight.Store{Heroes: library.ShelfOf[hero.Hero](s.lib), Rules: s.Rules,
		Journal: library.JournalOf[combat.Command, combat.Event, combat.State](s.lib)}
	return store.Start(e, &c, s.host.Seed())
}

func (s *shell) exportLog(title, text string) {
	s.host.PickTarget("Export the log", safefile.Name(title, ".txt"), func(path string) error {
		err := safefile.WriteBytes(path, []byte(text))
		if err == nil {
			s.host.Toast("Saved " + path + ".")
		}
		return err
	})
}

func (s *shell) unfinishedFights() (open []campaignui.Unfinished, err error) {
	fights, err := s.lib.UnfinishedFights()
	for _, f := range fights {
		open = append(open, campaignui.Unfinished{ID: f.ID, Title: f.Title(), Detail: f.Progress(),
			Encounter: f.Encounter})
	}
	return open, err
}
