package cli

import (
	"errors"
	"strings"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
)

type importCmd struct {
	Files    []string `arg:"" name:"file" help:"Hero files, creature tables or an exported library."`
	KeepBoth bool     `help:"Add a Hero or creature that is already in the library as a second one, instead of updating."`
	Replace  bool     `help:"From an exported library, take the versions that differ from yours. Yours go to the trash."`
}

// imported is one line of an import's report.
type imported struct {
	File    string   `json:"file"`
	Name    string   `json:"name"`
	Outcome string   `json:"outcome"` // added, updated, unchanged or kept
	Details []string `json:"details"`
}

// intake gathers what the files hold, so that one bad file keeps all of them out.
type intake struct {
	*session
	docs   []record.Document
	report []imported
}

func (c importCmd) Run(s *session) error {
	lib, err := s.library()
	if err != nil {
		return err
	}
	in := &intake{session: s}
	heroes := heroIntake{intake: in, keepBoth: c.KeepBoth}
	tables := tableIntake{intake: in, keepBoth: c.KeepBoth}
	archives := library.Import{Replace: c.Replace}
	var failures []error
	for _, path := range c.Files {
		switch {
		case table.Is(path):
			failures = append(failures, tables.read(path))
		default:
			a, err := archive.ReadFile(path)
			if errors.Is(err, archive.ErrNotArchive) {
				err = heroes.read(path)
			} else if err == nil {
				archives.Archives = append(archives.Archives, a)
				err = in.previewArchive(path, a, c.Replace)
			}
			failures = append(failures, err)
		}
	}
	if err := errors.Join(failures...); err != nil {
		return errors.Join(err, errors.New("nothing was imported"))
	}
	if len(in.docs) > 0 || len(archives.Archives) > 0 {
		if err := lib.Import(archives, in.docs...); err != nil {
			return err
		}
		if err := lib.Enlist(heroes.added...); err != nil {
			return err
		}
	}
	var lines []string
	for _, line := range in.report {
		lines = append(lines, line.Name+": "+line.Outcome)
		for _, detail := range line.Details {
			lines = append(lines, "  "+detail)
		}
	}
	return report(s, in.report, strings.Join(lines, "\n"))
}
