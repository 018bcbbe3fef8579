package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
)

// format is one type of file that can be imported.
type format struct {
	// endings are those that a file chooser offers, in lower case.
	endings []string
	// read returns errOtherFormat for a file that is not its own.
	read func(f *File, r *guild.Ruleset) (content, error)
}

// formats are tried in order. The last takes whatever is left.
var formats = []format{
	{table.Extensions(), readTable},
	{[]string{".json"}, readExport},
	{[]string{strings.ToLower(maghero.Extension), ".json"}, readHero},
}

var errOtherFormat = errors.New("it is another type of file")

// content is what a file holds. It adds the file's entries to a step, and writes those that are taken.
type content func(*step) error

// Endings lists the endings of the files that can be imported.
func Endings() (all []string) {
	for _, f := range formats {
		all = append(all, f.endings...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// File is one of the things that a Plan imports.
type File struct {
	// Path is empty for pasted text and for a backup.
	Path, Name string
	// Err says why the file cannot be read. Such a file is passed over.
	Err error
	// Notes say what was passed over or taken on trust in the file as a whole.
	Notes []string
	// Encoding is how a table was read whose text is not Unicode. It is empty for any other file.
	Encoding table.Encoding
	// IsTable marks a creature table, whose entries are its rows.
	IsTable bool

	lib      *library.Library
	content  content
	isExport bool
	choices  map[int]Choice // by an entry's place in the file
}

// read reads the file at f.Path, afresh.
func (f *File) read(r *guild.Ruleset) {
	for _, format := range formats {
		if f.content, f.Err = format.read(f, r); !errors.Is(f.Err, errOtherFormat) {
			return
		}
	}
}

func readTable(f *File, r *guild.Ruleset) (content, error) {
	if !table.Is(f.Path) {
		return nil, errOtherFormat
	}
	return f.holdTable(table.Read(r, f.Path, f.Encoding))
}

func (f *File) holdTable(t *table.Table, err error) (content, error) {
	if f.IsTable, f.Notes = true, nil; err != nil {
		return nil, err
	}
	f.Notes, f.Encoding = t.Notes, t.Assumed
	return func(s *step) error { return s.importTable(t) }, nil
}

func readExport(f *File, _ *guild.Ruleset) (content, error) {
	a, err := archive.ReadFile(f.Path)
	if errors.Is(err, archive.ErrNotArchive) {
		return nil, errOtherFormat
	}
	if err != nil {
		return nil, err
	}
	if f.Notes, err = f.lib.CheckPictures(a); err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", f.Path, err)
	}
	return f.holdExport(a), nil
}

func (f *File) holdExport(a *archive.Archive) content {
	f.isExport = true
	return func(s *step) error { return s.importExport(a) }
}

// ErrBackup is the Err of a file that is a library rather than an export of one.
var ErrBackup = errors.New("it is a backup rather than an export")

func readHero(f *File, _ *guild.Ruleset) (content, error) {
	file, err := maghero.Open(f.Path)
	if err == nil || maghero.Is(f.Path) {
		return func(s *step) error { return s.importHero(file) }, err
	}
	// It was read as a Hero only for want of a better guess.
	if _, notLibrary := library.Inspect(f.Path); notLibrary == nil {
		return nil, fmt.Errorf("cannot import %s: %w", f.Path, ErrBackup)
	}
	return nil, fmt.Errorf("%w; Guildhall imports hero files, its own exports, and creature tables (%s)",
		err, strings.Join(table.Extensions(), ", "))
}

// Read starts a plan for files of any types. Tables that are not Unicode are read in the encoding, if one is given.
func Read(lib *library.Library, r *guild.Ruleset, encoding table.Encoding, paths ...string) *Plan {
	p := &Plan{lib: lib}
	for _, path := range paths {
		f := &File{Path: path, Name: filepath.Base(path), Encoding: encoding, lib: lib}
		if f.read(r); !f.IsTable {
			f.Encoding = ""
		}
		p.Files = append(p.Files, f)
	}
	// Exports go first, so that the other files meet what they bring rather than doubling it.
	rank := map[bool]int{true: -1}
	slices.SortStableFunc(p.Files, func(a, b *File) int { return cmp.Compare(rank[a.isExport], rank[b.isExport]) })
	return p
}

// ReadText starts a plan for cells or lines of shorthand that were pasted.
func ReadText(lib *library.Library, r *guild.Ruleset, text string) *Plan {
	f := &File{Name: "the pasted text"}
	f.content, f.Err = f.holdTable(table.ReadText(r, text))
	return &Plan{lib: lib, Files: []*File{f}}
}

// ReadBackup starts a plan for taking records from a backup, or any other library.
func ReadBackup(lib *library.Library, name, path string) *Plan {
	f := &File{Name: name}
	a, err := library.ExportFrom(path)
	f.content, f.Err = f.holdExport(a), err
	return &Plan{lib: lib, Files: []*File{f}}
}

// Reread reads a table again in another encoding.
func (f *File) Reread(r *guild.Ruleset, encoding table.Encoding) {
	f.Encoding, f.choices = encoding, nil
	f.read(r)
}
