package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
)

type forecastCmd struct {
	Encounter string   `arg:"" optional:"" help:"A prepared encounter."`
	Hero      []string `sep:"none" placeholder:"NAME-OR-FILE" help:"A Hero who fights. With none, the encounter's party does, or else the campaign's."`
	Foe       []string `sep:"none" placeholder:"NAME-OR-SHORTHAND" help:"One more foe."`
	Minions   []string `sep:"none" placeholder:"N:NAME-OR-SHORTHAND" help:"N minions of a base creature."`
	Absent    []string `sep:"none" placeholder:"NAME" help:"A Hero of the party who is away."`
	Then      []string `sep:"none" placeholder:"ENCOUNTER" help:"An encounter that follows without sleep."`

	Tactics     forecast.Tactics `placeholder:"sensible|plain" help:"How everyone plays (default: sensible)."`
	Focus       bool             `help:"Sensible foes gang up on the weakest Hero."`
	AreaTargets int              `default:"2" placeholder:"N" help:"How many enemies an area attack catches (default: 2)."`
	Runs        int              `default:"10000" placeholder:"N" help:"How many fights to play (default: 10000)."`
	Workers     int              `placeholder:"N" help:"How many to play at once (default: one for each core)."`
	seedFlag

	Tune  *forecast.Difficulty `placeholder:"DIFFICULTY" help:"Also offer the smallest changes that make it Easy, Standard, Tricky, Hard, Heroic or Legendary."`
	Watch bool                 `help:"Also print the log of one of the fights."`
}

func (c *forecastCmd) Run(s *session) error {
	switch {
	case c.Runs < 1:
		return fmt.Errorf("the number of runs must be from 1 to %d", forecast.MaxRuns)
	case c.AreaTargets < 1:
		return fmt.Errorf("an area attack must catch from 1 to %d targets", forecast.MaxAreaTargets)
	case c.Tune != nil && len(c.Then) > 0:
		return errors.New("--tune works on one encounter; leave out --then")
	}
	table, chain, err := c.cast(s)
	if err != nil {
		return err
	}
	ctx := context.Background()
	opts := forecast.Options{Tactics: c.Tactics, Focus: c.Focus, AreaTargets: c.AreaTargets, Runs: c.Runs, Seed: c.seed(), Workers: c.Workers}
	plan, err := table.Plan(opts, chain...)
	switch {
	case errors.Is(err, forecast.ErrNoHeroes):
		return fmt.Errorf("%w; name one with --hero", err)
	case errors.Is(err, forecast.ErrNoFoes):
		return fmt.Errorf("%w; name an encounter, a --foe or --minions", err)
	case err != nil:
		return err
	}
	result, err := plan.Run(ctx, nil)
	if err != nil {
		return err
	}
	out := newForecastReport(&result)
	if c.Tune != nil {
		proposals, err := table.Tune(ctx, chain[0], *c.Tune, opts)
		if err != nil && !errors.Is(err, forecast.ErrAlready) {
			return err
		}
		out.addProposals(*c.Tune, proposals, err != nil)
	}
	if c.Watch {
		sample, err := plan.Watch(ctx, forecast.AnyEnding, 0)
		if err != nil {
			return err
		}
		out.addLog(&sample)
	}
	return report(s, out, strings.TrimSpace(out.text.String()))
}

// cast gathers the party and the encounters that it faces.
func (c *forecastCmd) cast(s *session) (t forecast.Table, chain []*encounter.Encounter, err error) {
	lib, err := s.library()
	if err != nil {
		return t, nil, err
	}
	if t.Rules, err = s.rules(); err != nil {
		return t, nil, err
	}
	active, err := lib.Campaign()
	if err != nil {
		return t, nil, err
	}
	t.Campaign = &active
	first := encounter.Encounter{Name: "The fight"}
	if c.Encounter != "" {
		if first, err = named[encounter.Encounter](s, c.Encounter); err != nil {
			return t, nil, err
		}
	}
	if err := c.addFoes(lib, t.Rules, &first); err != nil {
		return t, nil, err
	}
	if err := c.seat(s, &t, &first); err != nil {
		return t, nil, err
	}
	chain = append(chain, &first)
	for _, name := range c.Then {
		next, err := named[encounter.Encounter](s, name)
		if err != nil {
			return t, nil, err
		}
		chain = append(chain, &next)
	}
	return t, chain, nil
}

func (c *forecastCmd) addFoes(lib *library.Library, r *guild.Ruleset, e *encounter.Encounter) error {
	for i, text := range c.Foe {
		if last := len(e.Groups) - 1; i > 0 && text == c.Foe[i-1] && e.Groups[last].Count < encounter.MaxCount {
			e.Groups[last].Count++
			continue
		}
		foe, err := creature.Find(library.Creatures(lib), r, text)
		if err != nil {
			return err
		}
		e.Groups = append(e.Groups, encounter.NewGroup(r, &foe, 1))
	}
	for _, text := range c.Minions {
		number, name, _ := strings.Cut(text, ":")
		heads, err := strconv.Atoi(strings.TrimSpace(dice.Plain(number)))
		if err != nil || heads < 1 || heads > encounter.MaxCount || strings.TrimSpace(name) == "" {
			return fmt.Errorf("--minions %.60q needs a number from 1 to %d, a colon and a creature, like \"4:Goblin +3/14/8\"", text, encounter.MaxCount)
		}
		base, err := creature.Find(library.Creatures(lib), r, name)
		if err != nil {
			return err
		}
		e.Groups = append(e.Groups, encounter.Minions(r, &base, heads)...)
	}
	return nil
}

// seat settles who fights, in both the table and the encounter.
func (c *forecastCmd) seat(s *session, t *forecast.Table, e *encounter.Encounter) (err error) {
	if len(c.Hero) == 0 {
		e.Party = forecast.PartyOf([]encounter.Encounter{*e}, t.Campaign)
		if t.Heroes, err = e.Heroes(library.ShelfOf[hero.Hero](s.lib)); err != nil {
			return err
		}
	} else {
		e.Party = nil
	}
	for i, name := range c.Hero {
		h, err := s.hero(t.Rules, name)
		if err != nil {
			return err
		}
		if h.Dead {
			s.warn("%s is dead, and fights in this forecast as if alive", h.Title())
			h.Dead = false
		}
		// A file's Hero has no ID, and one who is named twice fights twice.
		if h.ID == "" || e.Invited(h.ID) {
			h.ID = record.ID(fmt.Sprintf("guest-%d", i))
		}
		t.Heroes = append(t.Heroes, h)
		e.Invite(h)
	}
	for _, name := range c.Absent {
		i := slices.IndexFunc(t.Heroes, func(h hero.Hero) bool { return record.Fold(h.Title()) == record.Fold(strings.TrimSpace(name)) })
		if i < 0 {
			return fmt.Errorf("nobody in the party is called %.60q", name)
		}
		t.Heroes = slices.Delete(t.Heroes, i, i+1)
	}
	return nil
}
