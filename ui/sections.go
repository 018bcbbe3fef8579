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
		// Campaign
		{kit.Campaign, (*shell).campaignScreen, campaignKinds},

		// Heroes
		{kit.Heroes, (*shell).heroesScreen, heroKinds},

		// Compendium
		{kit.Compendium, (*shell).compendiumScreen, compendiumKinds},

		// Encounters
		{kit.Encounters, (*shell).boardScreen, []kind{{"encounter", "encounter", "encounters"}, {"fight", "fight", "fights"}}},

		// The Multi
		{kit.TheMulti, (*shell).multiScreen, multiKinds},

		// Rules
		{kit.Reference, (*shell).referenceScreen, nil},
	}
}

// wiredActions are the actions that belong to no screen.
func (s *shell) wiredActions() (actions kit.Actions) {
	actions = append(actions, s.printActions()...)
	return actions
}
