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
	Outcome string   `json:"outcome"` // added, updated, unchanged, kept or deleted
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
	notes  []note
}

// note is a warning that is held back, since an intake may be dropped and made again.
type note struct{ file, text string }

func (in *intake) note(file, format string, args ...any) {
	in.notes = append(in.notes, note{file, fmt.Sprintf(format, args...)})
}

var errNothingImported = errors.New("nothing was imported")

func (c importCmd) Run(s *session) error {
	if _, err := s.library(); err != nil {
		return err
	}
	done, err := c.bringIn(s)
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

func (c importCmd) bringIn(s *session) ([]imported, error) {
	seen, err := s.lib.Revision()
	if err != nil {
		return nil, err
	}
	in := &intake{session: s, report: []imported{}}
	if err := c.read(in, c.Files); err != nil {
		return nil, errors.Join(err, errNothingImported)
	}
	order := library.Import{Archives: in.archives, Replace: c.Replace, Seen: &seen,
		Then: func(lib *library.Library) error { return lib.Enlist(in.recruits...) }}
	switch {
	case len(in.exports) > 0 && len(in.exports) < len(c.Files):
		order.Then = func(lib *library.Library) error { return c.readAfterExports(in, lib) }
		err = s.lib.Import(order)
	case len(in.docs) > 0 || len(in.archives) > 0:
		err = s.lib.Import(order, in.docs...)
	}
	if now, _ := s.lib.Revision(); errors.Is(err, record.ErrConflict) && now > seen {
		return c.bringIn(s) // another process has written, so compare afresh
	}
	if err != nil {
		return nil, errors.Join(err, errNothingImported)
	}
	for _, note := range in.notes {
		s.warn("%s", note.text)
	}
	return in.report, nil
}

// readAfterExports reads the other files again, so that they meet what the exports bring rather than doubling it.
func (c importCmd) readAfterExports(in *intake, lib *library.Library) error {
	other := func(file string) bool { return !slices.Contains(in.exports, file) }
	rest := &intake{session: &session{line: in.line, lib: lib}}
	if err := c.read(rest, slices.DeleteFunc(slices.Clone(c.Files), func(file string) bool { return !other(file) })); err != nil {
		return err
	}
	in.report = append(slices.DeleteFunc(in.report, func(line imported) bool { return other(line.File) }), rest.report...)
	in.notes = append(slices.DeleteFunc(in.notes, func(n note) bool { return other(n.file) }), rest.notes...)
	if err := lib.Save(rest.docs...); err != nil {
		return err
	}
	return lib.Enlist(rest.recruits...)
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
