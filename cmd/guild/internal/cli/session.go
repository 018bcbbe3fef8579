package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/library"
)

// session is what every command's Run is given.
type session struct {
	line          *commands
	out, warnings io.Writer

	lib      *library.Library
	openedAt int64 // the library's revision
}

// library opens the library on first use, so that a command which needs none creates none.
func (s *session) library() (lib *library.Library, err error) {
	if s.lib == nil {
		if s.lib, err = library.Open(s.line.Library); err != nil {
			return nil, err
		}
		s.openedAt, err = s.lib.Revision()
	}
	return s.lib, err
}

// bookRules is the preset named by --rules, as printed, for commands that do not touch the library.
func (s *session) bookRules() *guild.Ruleset {
	if s.line.Rules == nil {
		return guild.Rules(guild.GM)
	}
	return guild.Rules(*s.line.Rules)
}

// rules is the active campaign's ruleset, unless --rules names a preset.
func (s *session) rules() (*guild.Ruleset, error) {
	if s.line.Rules != nil {
		return s.bookRules(), nil
	}
	lib, err := s.library()
	if err != nil {
		return nil, err
	}
	return lib.Rules()
}

// outputFile checks that writing to path cannot destroy the library.
func (s *session) outputFile(path string) error {
	lib, err := s.library()
	if err == nil && lib.IsAt(path) {
		err = fmt.Errorf("cannot write %s: it is the library itself", path)
	}
	return err
}

func (s *session) warn(format string, args ...any) {
	fmt.Fprintf(s.warnings, "guild: warning: "+format+"\n", args...)
}

func (s *session) close() error {
	if s.lib == nil {
		return nil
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
func report[T any](s *session, result T, readable string) error {
	if !s.line.JSON {
		_, err := fmt.Fprintln(s.out, readable)
		return err
	}
	enc := json.NewEncoder(s.out)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(result)
}

// named finds the document with a title, ignoring case and accents. Of several, it takes the newest and warns.
// When there is none, its error wraps record.ErrNotFound.
func named[T any, P record.Of[T]](s *session, title string) (doc T, err error) {
	lib, err := s.library()
	if err != nil {
		return doc, err
	}
	found, err := library.ShelfOf[T, P](lib).Named(title)
	if err != nil {
		return doc, err
	}
	kind := P(&doc).Kind()
	if len(found) == 0 {
		return doc, fmt.Errorf("no %s named %q: %w", kind, title, record.ErrNotFound)
	}
	for i := range found {
		if P(&found[i]).Title() == title {
			found[0] = found[i] // the exact spelling wins
			break
		}
	}
	if len(found) > 1 {
		s.warn("%d in the library are named %q; using the newest", len(found), title)
	}
	return found[0], nil
}

// seedFlag is embedded by commands that roll.
type seedFlag struct {
	Seed *int64 `help:"Makes the result repeatable." placeholder:"N"`
}

func (f seedFlag) seed() uint64 {
	if f.Seed == nil {
		return rand.Uint64()
	}
	return uint64(*f.Seed)
}
