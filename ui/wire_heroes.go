package ui

import (
	"cmp"

	"guildhall/core/guild/creature"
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
	{"hero", "Hero", "Heroes"}, {"talent", "Talent", "Talents"}, {"archetype", "archetype", "archetypes"}, {"species", "species", "species"}}

func (s *shell) heroesScreen() kit.Screen {
	return heroes.New(s.host, heroes.Deps{
		Heroes: library.ShelfOf[hero.Hero](s.lib), Talents: library.ShelfOf[hero.OwnTalent](s.lib),
		Archetypes: library.ShelfOf[pregen.Archetype](s.lib), Species: library.ShelfOf[pregen.Species](s.lib),
		Party: s.lib.Party, Enlist: s.lib.Enlist, KeepAsNPC: s.keepAsNPC, Print: s.printHeroes,
		Files: heroes.Files{
			Import: s.pickImport,
			Name:   func(h *hero.Hero) string { return safefile.Name(h.Title(), maghero.Extension) },
			Export: func(path string, h *hero.Hero) error { return maghero.WriteFile(s.Rules(), path, h) },
		},
	})
}

func (s *shell) keepAsNPC(h *hero.Hero) (record.ID, error) {
	npc := creature.FromStatBlock(s.Rules(), h.StatBlock(s.Rules()))
	npc.Flavour, npc.Notes = cmp.Or(h.Concept, h.Calling()), h.Portrayal()
	err := library.Creatures(s.lib).Put(&npc)
	return npc.ID, err
}
