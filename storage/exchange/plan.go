// Package exchange plans and carries out every import, for the window and the command line alike. Its sub-packages
// read and write one format each.
package exchange

import (
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/library"
)

// Plan is files waiting to be imported. Preview says what they would do, and Commit does exactly that or nothing.
type Plan struct {
	Files []*File
	// Rules, if set, stand in for the active campaign's.
	Rules *guild.Ruleset

	lib       *library.Library
	preferred []Choice
	previewed []*Entry
	trashed   []record.ID
}

// Prefer decides every entry that differs from the library by the first of these choices that it offers. It replaces
// the choices that were made for such entries one by one.
func (p *Plan) Prefer(choices ...Choice) {
	p.preferred = choices
	for _, e := range p.previewed {
		if e.Differs {
			delete(e.File.choices, e.index)
		}
	}
}

// Err joins the errors of the files that cannot be read.
func (p *Plan) Err() error {
	var all []error
	for _, f := range p.Files {
		all = append(all, f.Err)
	}
	return errors.Join(all...)
}

var errOnlyPreviewed = errors.New("only previewed")

// Preview works out what becomes of each entry, and leaves the library as it was. It runs the import itself and rolls
// it back, so that each file meets the library as the files before it leave it.
func (p *Plan) Preview() (entries []*Entry, err error) {
	failure := p.lib.Together(func(view *library.Library) error {
		entries, err = p.run(view, false)
		return errOnlyPreviewed
	})
	if !errors.Is(failure, errOnlyPreviewed) {
		return nil, failure
	}
	if err == nil {
		p.previewed = entries
	}
	return entries, err
}

// Commit backs the library up and carries out the last Preview in one transaction. If the library has been written to
// since, so that any entry would now fare otherwise, it writes nothing and fails with record.ErrConflict.
func (p *Plan) Commit() (entries []*Entry, err error) {
	if !Writes(p.previewed) {
		return p.previewed, nil
	}
	if err := p.lib.BackUp(library.BeforeImport); err != nil {
		return nil, err
	}
	err = p.lib.Together(func(view *library.Library) (err error) {
		if entries, err = p.run(view, true); err != nil {
			return err
		}
		if !slices.EqualFunc(entries, p.previewed, (*Entry).sameAs) {
			return record.ErrConflict
		}
		p.trashed, err = view.JustTrashed()
		return err
	})
	if err != nil {
		return nil, err
	}
	p.previewed = entries
	return entries, nil
}

// Undo takes back a Commit. What it replaced comes out of the trash, and what it brought goes there.
func (p *Plan) Undo() error {
	var added []record.ID
	for _, e := range p.previewed {
		if e.Outcome == Added {
			added = append(added, e.ID)
		}
	}
	return p.lib.Together(func(view *library.Library) error {
		if err := view.Undelete(p.trashed...); err != nil {
			return err
		}
		return library.Creatures(view).Delete(added...) // which takes any kind, and knows the bestiary's
	})
}

func (p *Plan) run(view *library.Library, commit bool) (entries []*Entry, err error) {
	for i, f := range p.Files {
		// A preview need not write the last file, since nothing comes after it.
		s := &step{lib: view, rules: p.Rules, file: f, preferred: p.preferred, write: commit || i < len(p.Files)-1}
		if s.rules == nil {
			if s.rules, err = view.Rules(); err != nil {
				return nil, err
			}
		}
		if f.IsTable && p.Files[0].export != nil && p.previewed == nil {
			f.read(s.rules) // its rows may name Talents that the export brought
		}
		if f.Err != nil {
			continue
		}
		if err := s.run(); err != nil {
			return nil, err
		}
		entries = append(entries, s.entries...)
	}
	return entries, nil
}

// step is one file's part of an import.
type step struct {
	lib       *library.Library
	rules     *guild.Ruleset
	file      *File
	preferred []Choice
	write     bool
	entries   []*Entry
}

// run lists the file's entries, and writes those that are taken.
func (s *step) run() error {
	switch f := s.file; {
	case f.IsTable:
		return s.importTable(f.table)
	case f.export != nil:
		return s.importExport(f.export)
	case f.mapFile != nil:
		return s.importMap(f.mapFile)
	}
	return s.importHero(s.file.hero)
}

// add lists an entry and settles its choice: the GM's own, or else the preferred one, or else the first that it offers.
func (s *step) add(e *Entry, choices ...Choice) Choice {
	e.File, e.index, e.Choices, e.Choice = s.file, len(s.entries), choices, Skip
	s.entries = append(s.entries, e)
	var wanted []Choice
	if c, chosen := s.file.choices[e.index]; chosen {
		wanted = append(wanted, c)
	}
	if e.Differs {
		wanted = append(wanted, s.preferred...)
	}
	for _, c := range append(wanted, choices...) {
		if slices.Contains(choices, c) {
			e.Choice = c
			break
		}
	}
	return e.Choice
}
