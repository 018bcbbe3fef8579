package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
)

type heroCmd struct {
	New   heroNewCmd   `cmd:"" help:"Make a Hero and save them in the library."`
	Party heroPartyCmd `cmd:"" help:"Make a mixed party and save it in the library."`
	Show  heroShowCmd  `cmd:"" help:"Show a Hero from the library or from a file."`
}

type heroShowCmd struct {
	Hero string `arg:"" name:"name-or-file" help:"A Hero's name, or a .MAGHero file."`
}

func (c heroShowCmd) Run(s *invocation) error {
	r, err := s.rules()
	if err != nil {
		return err
	}
	h, err := s.hero(r, c.Hero)
	if err != nil {
		return err
	}
	return report(s, heroResultOf(r, &h), heroText(r, &h))
}

// hero reads the file if the argument names one, and otherwise looks in the library.
func (s *invocation) hero(r *guild.Ruleset, nameOrFile string) (hero.Hero, error) {
	if info, err := os.Stat(nameOrFile); err == nil && !info.IsDir() && strings.ContainsAny(nameOrFile, `./\`) {
		return s.heroFile(r, nameOrFile)
	}
	h, err := named[hero.Hero](s, nameOrFile)
	_, missing := os.Stat(nameOrFile)
	if errors.Is(err, record.ErrNotFound) && (missing == nil || maghero.Is(nameOrFile)) {
		return s.heroFile(r, nameOrFile)
	}
	return h, err
}

func (s *invocation) heroFile(r *guild.Ruleset, path string) (hero.Hero, error) {
	file, err := maghero.Open(path)
	if err != nil {
		return hero.Hero{}, err
	}
	for _, note := range file.Notes {
		s.warn("%s: %s", path, note)
	}
	return file.Hero(r), nil
}

type listHeroesCmd struct {
	Search string `help:"Only those whose name, species, archetype or player has these words." placeholder:"TEXT"`
}

func (c listHeroesCmd) Run(s *invocation) error {
	lib, r, err := s.open()
	if err != nil {
		return err
	}
	all, err := library.ShelfOf[hero.Hero](lib).All()
	if err != nil {
		return err
	}
	var found []hero.Hero
	for _, h := range all {
		if record.Matches(h.Keywords(), c.Search) {
			found = append(found, h)
		}
	}
	return reportHeroes(s, r, found)
}

type exportHeroCmd struct {
	Name   string `arg:"" help:"The Hero's name."`
	Output string `short:"o" required:"" help:"The .MAGHero file to write." placeholder:"FILE"`
}

func (c exportHeroCmd) Run(s *invocation) error {
	r, err := s.rules()
	if err != nil {
		return err
	}
	h, err := s.hero(r, c.Name)
	if err != nil {
		return err
	}
	if err := s.outputFile(c.Output, safefile.HeroFile); err != nil {
		return err
	}
	if err := maghero.WriteFile(r, c.Output, &h); err != nil {
		return err
	}
	return report(s, map[string]string{"name": h.Title(), "file": c.Output},
		fmt.Sprintf("Wrote %s to %s", h.Title(), c.Output))
}
