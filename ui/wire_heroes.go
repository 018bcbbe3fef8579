package ui

import (
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/heroes"
	"guildhall/ui/internal/kit"
)

var heroKinds = []kind{
	{"hero", "Hero", "Heroes"}, {"talent", "Talent", "Talents"}, {"archetype", "archetype", "archetypes"},
	{"species", "species", "species"}}

func (s *shell) heroesScreen() kit.Screen {
	return heroes.New(s.host, heroes.Deps{
		Heroes: library.ShelfOf[hero.Hero](s.lib), Talents: library.ShelfOf[hero.OwnTalent](s.lib),
		Archetypes: library.ShelfOf[pregen.Archetype](s.lib), Species: library.ShelfOf[pregen.Species](s.lib),
		Creatures: library.Creatures(s.lib),
		Bought: func(id record.ID) []string {
			c, err := s.lib.Campaign()
			s.host.Fail(err)
			return c.Belongings(id)
		},
		Party: s.lib.Party, AddToParty: s.lib.AddToParty, Print: s.printHeroes, Import: s.pickImport,
		FileName: func(h *hero.Hero) string { return safefile.Name(h.Title(), maghero.Extension) },
		Export:   func(path string, h *hero.Hero) error { return maghero.WriteFile(s.Rules(), path, h) },
	})
}
