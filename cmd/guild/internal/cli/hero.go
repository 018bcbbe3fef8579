package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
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

type levelFlag struct {
	Level int `help:"The level, with its XP spent." placeholder:"N"`
}

// workshop is what making Heroes needs.
type workshop struct {
	lib       *library.Library
	rules     *guild.Ruleset
	catalogue *pregen.Catalogue
}

func (f levelFlag) workshop(s *session) (w workshop, err error) {
	lib, err := s.library()
	if err != nil {
		return w, err
	}
	if w.rules, err = s.rules(); err != nil {
		return w, err
	}
	if top := w.rules.Heroes.MaxLevel; f.Level < 0 || f.Level > top {
		return w, fmt.Errorf("there is no level %d: levels run from 0 to %d", f.Level, top)
	}
	w.lib = lib
	w.catalogue, err = lib.Catalogue()
	return w, err
}

// enlist saves new Heroes and adds them to the active campaign's party.
func (w workshop) enlist(heroes ...hero.Hero) error {
	var docs []record.Document
	var ids []record.ID
	for _, h := range heroes {
		h.ID = library.NewID()
		docs, ids = append(docs, &h), append(ids, h.ID)
	}
	if err := w.lib.Save(docs...); err != nil {
		return err
	}
	return w.lib.Enlist(ids...)
}

type heroNewCmd struct {
	Archetype string `help:"One of the game's archetypes or your own (default: any)." placeholder:"NAME"`
	Species   string `help:"Any species, listed or invented (default: one that fits)." placeholder:"NAME"`
	Name      string `help:"The Hero's name (default: one that fits)." placeholder:"NAME"`
	levelFlag
	seedFlag
}

func (c heroNewCmd) Run(s *session) error {
	if strings.ContainsFunc(c.Name+c.Species, unicode.IsControl) {
		return errors.New("a name or a species must be one line of plain text")
	}
	w, err := c.workshop(s)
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
	h := w.catalogue.Hero(w.rules, pregen.Request{Name: c.Name, Archetype: c.Archetype, Species: c.Species, Level: c.Level, Seed: c.seed()})
	if err := w.enlist(h); err != nil {
		return err
	}
	return report(s, heroResultOf(w.rules, &h), heroText(w.rules, &h))
}

type heroPartyCmd struct {
	Size int `help:"How many Heroes." default:"4" placeholder:"N"`
	levelFlag
	seedFlag
}

func (c heroPartyCmd) Run(s *session) error {
	if c.Size < 1 || c.Size > pregen.MaxParty {
		return fmt.Errorf("a party has 1 to %d Heroes, not %d", pregen.MaxParty, c.Size)
	}
	w, err := c.workshop(s)
	if err != nil {
		return err
	}
	party := w.catalogue.Party(w.rules, c.Size, c.Level, c.seed())
	if err := w.enlist(party...); err != nil {
		return err
	}
	return reportHeroes(s, w.rules, party)
}

type heroShowCmd struct {
	Hero string `arg:"" name:"name-or-file" help:"A Hero's name, or a .MAGHero file."`
}

func (c heroShowCmd) Run(s *session) error {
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
func (s *session) hero(r *guild.Ruleset, nameOrFile string) (hero.Hero, error) {
	if info, err := os.Stat(nameOrFile); err == nil && !info.IsDir() && strings.ContainsAny(nameOrFile, `./\`) {
		return s.heroFile(r, nameOrFile)
	}
	h, err := named[hero.Hero](s, nameOrFile)
	if _, missing := os.Stat(nameOrFile); errors.Is(err, record.ErrNotFound) && (missing == nil || maghero.Is(nameOrFile)) {
		return s.heroFile(r, nameOrFile)
	}
	return h, err
}

func (s *session) heroFile(r *guild.Ruleset, path string) (hero.Hero, error) {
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

func (c listHeroesCmd) Run(s *session) error {
	lib, err := s.library()
	if err != nil {
		return err
	}
	r, err := s.rules()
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

func (c exportHeroCmd) Run(s *session) error {
	r, err := s.rules()
	if err != nil {
		return err
	}
	h, err := s.hero(r, c.Name)
	if err != nil {
		return err
	}
	if err := s.outputFile(c.Output); err != nil {
		return err
	}
	if err := safefile.Write(c.Output, func(out io.Writer) error { return maghero.Write(out, r, &h) }); err != nil {
		return err
	}
	return report(s, map[string]string{"name": h.Title(), "file": c.Output}, fmt.Sprintf("Wrote %s to %s", h.Title(), c.Output))
}
