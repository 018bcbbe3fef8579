package ui

import (
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/board/play"
	"guildhall/ui/internal/forecaster"
)

// forecasts is the window's one Forecaster, which the builder, the board and the missions share.
func (s *shell) forecasts() *forecaster.Forecaster {
	if s.forecaster == nil {
		s.forecaster = forecaster.New(s.host, forecaster.Deps{
			Encounters: library.ShelfOf[encounter.Encounter](s.lib),
			Heroes:     library.ShelfOf[hero.Hero](s.lib),
			Creatures:  library.Creatures(s.lib),
			Campaign:   s.lib.Campaign,
			Progress:   s.lib.MissionProgress,
			Replay:     func() forecaster.Replay { return play.NewReplay(s.host) },
		})
	}
	return s.forecaster
}

func (s *shell) forecastPanel(edit func(func(*encounter.Encounter))) board.Panel {
	return s.forecasts().Panel(edit)
}
