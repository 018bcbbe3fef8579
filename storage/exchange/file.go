package exchange

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/storage/exchange/archive"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/exchange/mapfile"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
)

// Endings lists the endings of the files that can be imported, in lower case.
func Endings() []string {
	return slices.Concat(table.Extensions(), mapfile.Endings(), []string{strings.ToLower(maghero.Extension)})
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

	lib *library.Library
	// A file that can be read has one of these four.
	table   *table.Table
	export  *archive.Archive
	hero    *maghero.File
	mapFile *encounter.MapFile
	choices map[int]Choice // by an entry's place in the file
}

// read reads the file at f.Path afresh. Whatever is not a table, an export or a map is tried as a hero file.
func (f *File) read(r *guild.Ruleset) {
	if table.Is(f.Path) && !mapfile.Is(f.Path) {
		f.setTable(table.Read(r, f.Path, f.Encoding))
		return
	}
	f.Encoding = ""
	switch f.Err = f.readExport(); {
	case !errors.Is(f.Err, archive.ErrNotArchive):
	case mapfile.Is(f.Path):
		f.Err = f.readMap()
	default:
		f.Err = f.readHero()
	}
}

func (f *File) setTable(t *table.Table, err error) {
	if f.IsTable, f.table, f.Notes, f.Err = true, t, nil, err; err == nil {
		f.Notes, f.Encoding = t.Notes, t.Assumed
	}
}

func (f *File) readExport() error {
	a, err := archive.ReadFile(f.Path)
	if err != nil {
		return err
	}
	if f.Notes, err = f.lib.CheckPictures(a); err != nil {
		return fmt.Errorf("cannot import %s: %w", f.Path, err)
	}
	f.export = a
	return nil
}

// ErrBackup is the Err of a file that is a library rather than an export of one.
var ErrBackup = errors.New("it is a backup rather than an export")

func (f *File) readHero() (err error) {
	if f.hero, err = maghero.Open(f.Path); err == nil || maghero.Is(f.Path) {
		return err
	}
	// It was read as a Hero only for want of a better guess.
	if _, notLibrary := library.Inspect(f.Path); notLibrary == nil {
		return fmt.Errorf("cannot import %s: %w", f.Path, ErrBackup)
	}
	return fmt.Errorf("%w; Guildhall imports hero files, its own exports, maps, and creature tables (%s)",
		err, strings.Join(table.Extensions(), ", "))
}

// Read starts a plan for files of any types. Tables that are not Unicode are read in the encoding, if one is given.
func Read(lib *library.Library, r *guild.Ruleset, encoding table.Encoding, paths ...string) *Plan {
	var exports, others []*File
	for _, path := range paths {
		f := &File{Path: path, Name: filepath.Base(path), Encoding: encoding, lib: lib}
		if f.read(r); f.export != nil {
			exports = append(exports, f)
		} else {
			others = append(others, f)
		}
	}
	// Exports go first, so that the other files meet what they bring rather than doubling it.
	return &Plan{lib: lib, Files: append(exports, withoutMapsPictures(others)...)}
}

// ReadText starts a plan for cells or lines of shorthand that were pasted.
func ReadText(lib *library.Library, r *guild.Ruleset, text string) *Plan {
	f := &File{Name: "the pasted text"}
	f.setTable(table.ReadText(r, text))
	return &Plan{lib: lib, Files: []*File{f}}
}

// ReadBackup starts a plan for taking records from a backup, or any other library.
func ReadBackup(lib *library.Library, name, path string) *Plan {
	f := &File{Name: name}
	f.export, f.Err = library.ExportFrom(path)
	return &Plan{lib: lib, Files: []*File{f}}
}

// Reread reads a table again in another encoding.
func (f *File) Reread(r *guild.Ruleset, encoding table.Encoding) {
	f.Encoding, f.choices = encoding, nil
	f.read(r)
}
