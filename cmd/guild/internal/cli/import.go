package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/exchange/maghero"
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
	docs     []record.Document
	recruits []record.ID // new Heroes, for the party
	exports  []string    // the files that the archives came from
	archives []*archive.Archive

	report []imported
	notes  []string
}

// warn holds a warning back, since an intake may be dropped and made again.
func (in *intake) warn(format string, args ...any) {
	in.notes = append(in.notes, fmt.Sprintf(format, args...))
}

func (c importCmd) Run(s *session) error {
	if _, err := s.library(); err != nil {
		return err
	}
	done, err := c.bringIn(s, c.Files)
	if err != nil {
		return err
	}
	var lines []string
	for _, line := range done {
		lines = append(lines, line.Name+": "+line.Outcome)
		for _, detail := range line.Details {
			lines = append(lines, "  "+detail)
		}
	}
	return report(s, done, cmp.Or(strings.Join(lines, "\n"), "There is nothing to import."))
}

func (c importCmd) bringIn(s *session, files []string) ([]imported, error) {
	seen, err := s.lib.Revision()
	if err != nil {
		return nil, err
	}
	in := &intake{session: s, report: []imported{}}
	if err := c.read(in, files); err != nil {
		return nil, errors.Join(err, errors.New("nothing was imported"))
	}
	if len(in.exports) > 0 && len(in.exports) < len(files) {
		// Exports go in first, so that the other files meet what they bring rather than doubling it.
		first, err := c.bringIn(s, in.exports)
		if err != nil {
			return nil, err
		}
		rest, err := c.bringIn(s, slices.DeleteFunc(slices.Clone(files), func(f string) bool { return slices.Contains(in.exports, f) }))
		return append(first, rest...), err
	}
	if len(in.docs) > 0 || len(in.archives) > 0 {
		err = s.lib.Import(library.Import{Archives: in.archives, Replace: c.Replace, Seen: &seen}, in.docs...)
	}
	if now, _ := s.lib.Revision(); errors.Is(err, record.ErrConflict) && now > seen {
		return c.bringIn(s, files) // another process has written, so compare afresh
	}
	if err != nil {
		return nil, err
	}
	for _, note := range in.notes {
		s.warn("%s", note)
	}
	return in.report, s.lib.Enlist(in.recruits...)
}

func (c importCmd) read(in *intake, files []string) error {
	heroes := heroIntake{intake: in, keepBoth: c.KeepBoth}
	tables := tableIntake{intake: in, keepBoth: c.KeepBoth}
	var failures []error
	for _, path := range files {
		if table.Is(path) {
			failures = append(failures, tables.read(path))
			continue
		}
		a, err := archive.ReadFile(path)
		if errors.Is(err, archive.ErrNotArchive) {
			err = withAdvice(path, heroes.read(path))
		} else if err == nil {
			in.exports, in.archives = append(in.exports, path), append(in.archives, a)
			err = in.previewArchive(path, a, c.Replace)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// withAdvice explains the failure of a file that was read as a Hero only for want of a better guess.
func withAdvice(path string, err error) error {
	if err == nil || maghero.Is(path) {
		return err
	}
	if _, notLibrary := library.Inspect(path); notLibrary == nil {
		return fmt.Errorf("%s is a backup rather than an export; put it in the library's place with guild restore", path)
	}
	return fmt.Errorf("%w; guild imports hero files, exported libraries, and creature tables saved as .csv", err)
}
