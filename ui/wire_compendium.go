package ui

import (
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
	"guildhall/ui/internal/compendium"
	"guildhall/ui/internal/kit"
)

var compendiumKinds = []kind{{creature.Kind, "creature", "creatures"}}

func (s *shell) compendiumScreen() kit.Screen {
	return compendium.New(s.host, compendium.Deps{
		Creatures:  s.creatures,
		Party:      s.partyBlocks,
		WriteTable: table.WriteFile,
		ExportPack: func(ids []record.ID) { s.exportArchive("Creature pack", ids...) },
		Import:     s.pickImport,
		ImportText: s.importText,
		Print:      s.printCreatures,
		Encounters: library.ShelfOf[encounter.Encounter](s.lib),
		Refresh:    s.refresh,
	})
}
