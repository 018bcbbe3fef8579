package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
)

// invocation is what every command's Run is given.
type invocation struct {
	line          *commands
	out, warnings io.Writer

	lib      *library.Library
	openedAt int64 // the library's revision
	// mustExist is for a command that would have nothing to work on in a new library.
	mustExist bool
	replaced  *library.ReplacedFile // by -o
}

// library opens the library on first use, so that a command which needs none creates none.
func (s *invocation) library() (lib *library.Library, err error) {
	if s.lib != nil {
		return s.lib, nil
	}
	open := library.Open
	if s.mustExist {
		open = library.OpenExisting
	}
	if s.lib, err = open(s.line.Library); errors.Is(err, library.ErrLost) {
		err = fmt.Errorf("%w\nUse guild restore FILE. To start afresh, move the folder of backups elsewhere", err)
	}
	if err != nil {
		return nil, err
	}
	if s.lib.Created() {
		fmt.Fprintf(s.warnings, "guild: created a new library, %s\n", s.lib.Path())
	}
	s.openedAt, err = s.lib.Revision()
	return s.lib, err
}

// bookRules is the preset named by --rules, as printed, for commands that do not touch the library.
func (s *invocation) bookRules() *guild.Ruleset {
	if s.line.Rules == nil {
		return guild.Rules(guild.GM)
	}
	return guild.Rules(*s.line.Rules)
}

// rules is the active campaign's ruleset, unless --rules names a preset.
func (s *invocation) rules() (*guild.Ruleset, error) {
	if s.line.Rules != nil {
		return s.bookRules(), nil
	}
	lib, err := s.library()
	if err != nil {
		return nil, err
	}
	return lib.Rules()
}

// open returns the library and the rules to follow.
func (s *invocation) open() (*library.Library, *guild.Ruleset, error) {
	lib, err := s.library()
	if err != nil {
		return nil, nil, err
	}
	r, err := s.rules()
	return lib, r, err
}

// outputFile checks that path names a file, and puts the one of this kind that is there in the trash.
func (s *invocation) outputFile(path string, kind safefile.Kind) error {
	if path == "" || path == "-" {
		return errors.New("-o needs the name of a file")
	}
	lib, err := s.library()
	if err != nil {
		return err
	}
	s.replaced, err = lib.PrepareOverwrite(path, kind)
	return err
}

func (s *invocation) warn(format string, args ...any) {
	fmt.Fprintf(s.warnings, "guild: warning: "+format+"\n", args...)
}

func (s *invocation) close(succeeded bool) error {
	if s.lib == nil {
		return nil
	}
	if f := s.replaced; f != nil && (succeeded || !f.DiscardIfUnchanged()) {
		fmt.Fprintf(s.warnings, "guild: replaced %s; the old file is in the trash, as %s\n", f.Origin, f.Copy)
	}
	for _, e := range s.lib.Unreadable() {
		s.warn("the %s %q cannot be read and was passed over", e.Kind, e.Title)
	}
	if revision, err := s.lib.Revision(); err == nil && revision != s.openedAt {
		if err := s.lib.BackUpIfDue(); err != nil {
			s.warn("%v", err)
		}
	}
	return s.lib.Close()
}

// report prints a result as JSON under --json, and otherwise as the readable text.
func report[T any](s *invocation, result T, readable string) error {
	if !s.line.JSON {
		_, err := fmt.Fprintln(s.out, readable)
		return err
	}
	enc := json.NewEncoder(s.out)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(result)
}

// named finds the document with an ID, or with a title, ignoring case and accents. Of several, it takes the one spelled
// exactly, or else the newest, and warns. When there is none, its error wraps record.ErrNotFound.
func named[T any, P record.Of[T]](s *invocation, title string) (doc T, err error) {
	lib, err := s.library()
	if err != nil {
		return doc, err
	}
	shelf := library.ShelfOf[T, P](lib)
	found, err := shelf.Named(title)
	if err != nil {
		return doc, err
	}
	if len(found) == 0 {
		if doc, err = shelf.Get(record.ID(title)); errors.Is(err, record.ErrNotFound) {
			err = fmt.Errorf("no %s named %q: %w", P(&doc).Kind(), title, record.ErrNotFound)
		}
		return doc, err
	}
	exact := slices.DeleteFunc(slices.Clone(found), func(d T) bool { return P(&d).Title() != title })
	if len(exact) > 0 {
		found = exact
	}
	if len(found) > 1 {
		var others []record.ID
		for i := 1; i < min(len(found), 6); i++ {
			others = append(others, P(&found[i]).Head().ID)
		}
		s.warn("%d in the library are named %q; using the newest. For an older one, give its ID: %s",
			len(found), title, others)
	}
	return found[0], nil
}

// seedFlag is embedded by commands that roll.
type seedFlag struct {
	Seed *int64 `help:"Makes the result repeatable." placeholder:"N"`
}

func (f seedFlag) seed() uint64 {
	if f.Seed == nil {
		return uint64(rand.Uint32()) // short enough to retype, and exact in any reader of JSON
	}
	return uint64(*f.Seed)
}
