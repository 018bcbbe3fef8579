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
		Encounters: library.ShelfOf[encounter.Encounter](s.lib).Entries,
		Send:       s.sendToEncounter,
	})
}

func (s *shell) sendToEncounter(to record.ID, all []creature.Creature, count int) (compendium.Sent, error) {
	shelf := library.ShelfOf[encounter.Encounter](s.lib)
	e, err := s.encounterFor(to, &all[0])
	if err != nil {
		return compendium.Sent{}, err
	}
	before := e.Clone()
	for i := range all {
		e.Add(s.host.Rules(), &all[i], count)
	}
	err = shelf.Put(&e)
	return compendium.Sent{Entry: record.Entry{ID: e.ID, Kind: e.Kind(), Title: e.Title()}, Undo: func() error {
		defer s.refresh()
		if to == "" {
			return shelf.Delete(e.ID)
		}
		before.Header = e.Header
		return shelf.Put(&before)
	}}, err
}

// encounterFor reads an encounter, or starts one for the party that is named after its first foe.
func (s *shell) encounterFor(id record.ID, foe *creature.Creature) (encounter.Encounter, error) {
	if id != "" {
		return library.ShelfOf[encounter.Encounter](s.lib).Get(id)
	}
	return encounter.Encounter{Name: foe.Title() + " encounter"}, nil
}
