package ui

import (
	"guildhall/core/multi"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
	multiui "guildhall/ui/internal/multi"
)

var multiKinds = []kind{
	{"character", "character", "characters"},
	{"scenario", "scenario", "scenarios"},
	{"multi_species", "species of The Multi", "species of The Multi"},
	{"multi_rules", "set of house rules for The Multi", "sets of house rules for The Multi"},
}

func (s *shell) multiScreen() kit.Screen {
	return multiui.New(s.host, multiui.Deps{
		Shelves:         s.lib.Multi(),
		PrintCharacters: func(r multi.Rules, all ...multi.Character) { s.print(pdf.MultiCharacters(r, all...)) },
		PrintRules:      func(r multi.Rules) { s.print(pdf.MultiRules(r)) },
		ExportLog:       s.exportLog,
	})
}
