package main

import (
	"errors"
	"fmt"
	"os"
	"reflect"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
)

// readsOnlyStored reports whether a command would have nothing to work on in a new library, so that a mistyped
// --library must be refused. The others make documents, or can work from the rules, the bestiary or a file.
func readsOnlyStored(command reflect.Value) bool {
	switch c := command.Interface().(type) {
	case backupCmd, exportLibraryCmd, mapShowCmd,
		printPartyCmd, printEncounterCmd, printPacketCmd, printVehiclesCmd, printCharacterCmd:
		return true
	case exportHeroCmd:
		_, err := os.Stat(c.Name)
		return err != nil
	case exportCreaturesCmd:
		_, err := os.Stat(c.Output)
		return c.Mine || err == nil // the bestiary alone must not replace a table of the GM's creatures
	}
	return false
}

// written reports a file and how many documents of each kind it holds.
type written struct {
	File  string         `json:"file"`
	Holds library.Counts `json:"holds"`
}

type backupCmd struct {
	Output string `short:"o" required:"" placeholder:"FILE" help:"Where to write the copy."`
}

func (c backupCmd) Run(s *invocation) error {
	if err := s.outputFile(c.Output, safefile.Library); err != nil {
		return err
	}
	if err := s.lib.CopyTo(c.Output); err != nil {
		return err
	}
	held, err := library.Inspect(c.Output)
	if err != nil {
		return err
	}
	return report(s, written{c.Output, held}, "Backed up to "+c.Output)
}

type restoreCmd struct {
	File string `arg:"" help:"A backup, or any other library file."`
}

func (c restoreCmd) Run(s *invocation) error {
	held, err := library.Inspect(c.File)
	if errors.Is(err, library.ErrNotLibrary) {
		if _, archiveErr := archive.ReadFile(c.File); archiveErr == nil {
			return fmt.Errorf("%s is an export rather than a backup; add it with guild import", c.File)
		}
	}
	if err != nil {
		return err
	}
	if _, err := s.library(); err != nil && !library.NeedsRestoring(err) {
		return err
	}
	setAside, err := library.Restore(s.line.Library, c.File)
	if setAside != "" {
		s.warn("the library would not open, and is kept as %s", setAside)
	}
	if err != nil {
		return err
	}
	return report(s, written{c.File, held}, "Restored "+c.File)
}

type exportLibraryCmd struct {
	Output   string `short:"o" required:"" placeholder:"FILE" help:"Where to write the JSON."`
	Campaign string `placeholder:"NAME" help:"Export only this campaign and what belongs to it."`
}

func (c exportLibraryCmd) Run(s *invocation) error {
	if err := s.outputFile(c.Output, safefile.Export); err != nil {
		return err
	}
	var roots []record.ID
	if c.Campaign != "" {
		chosen, err := named[campaign.Campaign](s, c.Campaign)
		if err != nil {
			return err
		}
		roots = append(roots, chosen.ID)
	}
	a, err := s.lib.Export(roots...)
	if err != nil {
		return err
	}
	if err := a.WriteFile(c.Output); err != nil {
		return err
	}
	return report(s, written{c.Output, a.Counts()}, "Exported to "+c.Output)
}
