package ui

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/reference"
)

func (s *shell) referenceScreen() kit.Screen {
	screen := reference.New(s.host, reference.Deps{
		Campaign:    s.lib.Campaign,
		Campaigns:   library.ShelfOf[campaign.Campaign](s.lib),
		Heroes:      library.ShelfOf[hero.Hero](s.lib),
		Encounters:  library.ShelfOf[encounter.Encounter](s.lib),
		RulesOf:     s.lib.RulesOf,
		Multi:       s.lib.Multi(),
		PrintScreen: func() { s.printSheet(pdf.Guild.Screen) },
	})
	s.host.ShowRule = screen.Peek
	return screen
}

func (s *shell) lookUpRule() {
	find := s.screens[kit.Reference].(*reference.Screen).Finder()
	s.host.Pick("Look up a rule", "Flanking, dying, a Talent…", func(query string) []kit.Option {
		pages := find(query)
		for i := range pages {
			pages[i].Keywords = query // so that Enter opens the best match, whatever its title
		}
		return pages
	})
}

// topics are the palette's Talents and rules.
func (s *shell) topics() func(query string) []kit.Option {
	return s.screens[kit.Reference].(*reference.Screen).Finder()
}
