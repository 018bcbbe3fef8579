package ui

import (
	"errors"

	"guildhall/core/multi"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	"guildhall/storage/safefile"
	"guildhall/ui/kit"
	multiui "guildhall/ui/multi"
)

var multiKinds = []kind{
	{"character", "Character", "Characters"},
	{"scenario", "Scenario", "Scenarios"},
	{"multi_species", "Species of The Multi", "Species of The Multi"},
	{"multi_rules", "House rules of The Multi", "House rules of The Multi"},
}

func (s *shell) multiScreen() kit.Screen {
	return multiui.New(s.host, multiui.Deps{
		Shelves:         s.lib.Multi(),
		Journal:         library.JournalOf[multi.Command, multi.Event, multi.State](s.lib),
		PrintCharacters: func(r multi.Rules, all ...multi.Character) { s.print(pdf.MultiCharacters(r, all...)) },
		PrintRules:      func(r multi.Rules) { s.print(pdf.MultiRules(r)) },
		SaveText: func(name, text string) {
			s.host.PickTarget("Export the log", safefile.Name(name, ".txt"), func(path string) error {
				if s.lib.IsAt(path) {
					return errors.New("that file is the library itself")
				}
				return safefile.WriteBytes(path, []byte(text))
			})
		},
	})
}
