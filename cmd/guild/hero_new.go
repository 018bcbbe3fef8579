package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/library"
)

type levelFlag struct {
	Level int `help:"The level, with its XP spent." placeholder:"N"`
}

// heroMaker is what making Heroes needs.
type heroMaker struct {
	lib       *library.Library
	rules     *guild.Ruleset
	catalogue *pregen.Catalogue
}

func (f levelFlag) heroMaker(s *invocation) (w heroMaker, err error) {
	if w.lib, w.rules, err = s.open(); err != nil {
		return w, err
	}
	if top := w.rules.Heroes.MaxLevel; f.Level < 0 || f.Level > top {
		return w, fmt.Errorf("there is no level %d: levels run from 0 to %d", f.Level, top)
	}
	w.catalogue, err = w.lib.Catalogue()
	return w, err
}

// addToParty saves new Heroes and adds them to the active campaign's party.
func (w heroMaker) addToParty(heroes ...hero.Hero) error {
	var docs []record.Document
	var ids []record.ID
	for _, h := range heroes {
		h.ID = library.NewID()
		docs, ids = append(docs, &h), append(ids, h.ID)
	}
	return w.lib.Together(func(lib *library.Library) error {
		if err := lib.Save(docs...); err != nil {
			return err
		}
		return lib.AddToParty(ids...)
	})
}

type heroNewCmd struct {
	Archetype string `help:"One of the game's archetypes or your own (default: any)." placeholder:"NAME"`
	Species   string `help:"Any species, listed or invented (default: one that fits)." placeholder:"NAME"`
	Name      string `help:"The Hero's name (default: one that fits)." placeholder:"NAME"`
	levelFlag
	seedFlag
}

func (c heroNewCmd) Run(s *invocation) error {
	if strings.ContainsFunc(c.Name+c.Species, unicode.IsControl) {
		return errors.New("a name or a species must be one line of plain text")
	}
	if err := record.CheckLength(c.Name, record.MaxLine); err != nil {
		return fmt.Errorf("the name is too long: %w", err)
	}
	if err := record.CheckLength(c.Species, record.MaxLine); err != nil {
		return fmt.Errorf("the species is too long: %w", err)
	}
	w, err := c.heroMaker(s)
	if err != nil {
		return err
	}
	if _, ok := w.catalogue.ArchetypeNamed(c.Archetype); !ok && c.Archetype != "" {
		var names []string
		for _, a := range w.catalogue.Archetypes {
			names = append(names, a.Name)
		}
		return fmt.Errorf("no archetype named %q; choose from %s", c.Archetype, strings.Join(names, ", "))
	}
	h := w.catalogue.Hero(w.rules,
		pregen.Request{Name: c.Name, Archetype: c.Archetype, Species: c.Species, Level: c.Level, Seed: c.seed()})
	if err := w.addToParty(h); err != nil {
		return err
	}
	return report(s, heroResultOf(w.rules, &h), heroText(w.rules, &h))
}

type heroPartyCmd struct {
	Size int `help:"How many Heroes." default:"4" placeholder:"N"`
	levelFlag
	seedFlag
}

func (c heroPartyCmd) Run(s *invocation) error {
	if c.Size < 1 || c.Size > pregen.MaxParty {
		return fmt.Errorf("a party has 1 to %d Heroes, not %d", pregen.MaxParty, c.Size)
	}
	w, err := c.heroMaker(s)
	if err != nil {
		return err
	}
	party := w.catalogue.Party(w.rules, c.Size, c.Level, c.seed())
	if err := w.addToParty(party...); err != nil {
		return err
	}
	return reportHeroes(s, w.rules, party)
}
