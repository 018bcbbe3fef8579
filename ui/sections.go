package ui

import (
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// section is one place on the rail.
type section struct {
	id     kit.Section
	screen func(*shell) kit.Screen
	// kinds are the documents that its Show can select, with what the palette and the trash call them.
	kinds []kind
}

type kind struct {
	id        record.Kind
	one, many string
}

// sections lists the rail from top to bottom.
func sections() []section {
	return []section{
		{kit.Campaign, (*shell).campaignScreen, campaignKinds},
		{kit.Heroes, (*shell).heroesScreen, heroKinds},
		{kit.Compendium, (*shell).compendiumScreen, compendiumKinds},
		{kit.Encounters, (*shell).boardScreen, encounterKinds},
		{kit.TheMulti, (*shell).multiScreen, multiKinds},
		{kit.Reference, (*shell).referenceScreen, nil},
	}
}

var encounterKinds = []kind{{"encounter", "encounter", "encounters"}, {"fight", "fight", "fights"}}
