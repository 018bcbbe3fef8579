package ui

import (
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/forecaster"
)

// forecasts is the window's one desk, which the builder, the board and the missions share.
func (s *shell) forecasts() *forecaster.Desk {
	if s.desk == nil {
		s.desk = forecaster.New(s.host, forecaster.Deps{
			Encounters: library.ShelfOf[encounter.Encounter](s.lib),
			Heroes:     library.ShelfOf[hero.Hero](s.lib),
			Creatures:  library.Creatures(s.lib),
			Campaign:   s.lib.Campaign,
		})
	}
	return s.desk
}

func (s *shell) forecastPanel(edit func(func(*encounter.Encounter))) board.Panel {
	return s.forecasts().Panel(edit)
}
