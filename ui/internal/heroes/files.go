package heroes

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
)

// Files reads and writes the website's hero files.
type Files struct {
	// Endings are those of the files to offer, in lower case.
	Endings []string
	// Preview reads a file, and compares it with the Heroes already here.
	Preview func(path string, library []hero.Hero) (hero.Arrival, error)
	// BeforeImport backs the library up.
	BeforeImport func() error
	Name         func(h *hero.Hero) string
	Export       func(path string, h *hero.Hero) error
}

func (s *Screen) export() {
	h := s.desk.Hero().Clone()
	s.host.PickTarget("Export "+h.Title(), s.deps.Files.Name(&h), func(path string) error {
		err := s.deps.Files.Export(path, &h)
		if err == nil {
			s.host.Toast("Exported " + h.Title() + " to " + path + ".")
		}
		return err
	})
}

func (s *Screen) pickImport() {
	s.host.PickFiles("Import Hero files", s.deps.Files.Endings, func(paths []string) error {
		in, err := s.read(paths)
		if err == nil && len(in) == 1 {
			err = in[0].err
		}
		if err == nil {
			s.preview(in)
		}
		return err
	})
}

// Import previews hero files, and imports those that the GM accepts. The screen must be showing.
func (s *Screen) Import(paths []string) {
	if in, err := s.read(paths); !s.host.Fail(err) && len(in) > 0 {
		s.preview(in)
	}
}

// verdict is what is to become of one file.
type verdict string

const (
	addHero    verdict = "Add as a new Hero"
	updateHero verdict = "Update"
	skipHero   verdict = "Leave out"
)

// incoming is one file, read or not.
type incoming struct {
	hero.Arrival
	file    string
	err     error
	verdict verdict
}

func (s *Screen) read(paths []string) ([]*incoming, error) {
	s.reload()
	library, err := s.deps.Heroes.All()
	if err != nil {
		return nil, err
	}
	var all, unreadable []*incoming
	for _, path := range paths {
		in := &incoming{file: filepath.Base(path), verdict: addHero}
		if in.Arrival, in.err = s.deps.Files.Preview(path, library); in.err != nil {
			in.verdict, unreadable = skipHero, append(unreadable, in)
			continue
		}
		again := slices.ContainsFunc(all, func(other *incoming) bool {
			return other.Hero.WebID == in.Hero.WebID && other.Hero.Name == in.Hero.Name
		})
		switch {
		case again, in.Certain && len(in.Differences) == 0:
			in.verdict = skipHero
		case in.Certain:
			in.verdict = updateHero
		}
		all = append(all, in)
	}
	return append(all, unreadable...), nil
}

func (s *Screen) accept(all []*incoming) error {
	var heroes, added, updated []*hero.Hero
	var before []hero.Hero
	for _, in := range all {
		switch in.verdict {
		case addHero:
			h := in.Hero.Clone()
			heroes, added = append(heroes, &h), append(added, &h)
		case updateHero:
			if slices.ContainsFunc(before, func(h hero.Hero) bool { return h.ID == in.Existing.ID }) {
				return fmt.Errorf("two files would update %s: leave one out", in.Existing.Title())
			}
			h := in.Updated.Clone()
			heroes, updated, before = append(heroes, &h), append(updated, &h), append(before, *in.Existing)
		case skipHero:
		}
	}
	if len(heroes) == 0 {
		return errors.New("there is nothing to import: every file is left out")
	}
	if err := s.deps.Files.BeforeImport(); err != nil {
		return err
	}
	if err := s.arrive(heroes); err != nil {
		return err
	}
	for i := range before {
		before[i].Header = updated[i].Header
	}
	s.host.ToastUndo("Imported "+kit.Count(len(heroes), "Hero", "Heroes")+".", func() { s.sendAway(added, before) })
	return nil
}
