package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/guild/tactics"
	"guildhall/core/guild/tune"
	"guildhall/storage/library"
)

type forecastCmd struct {
	Encounter string   `arg:"" optional:"" help:"A prepared encounter."`
	Mission   string   `placeholder:"NAME" help:"A whole mission: its encounters in order, without sleep."`
	Hero      []string `sep:"none" placeholder:"NAME-OR-FILE" help:"A Hero who fights in place of the party."`
	Foe       []string `sep:"none" placeholder:"NAME-OR-SHORTHAND" help:"One more foe."`
	Minions   []string `sep:"none" placeholder:"N:NAME-OR-SHORTHAND" help:"N minions of a base creature."`
	Absent    []string `sep:"none" placeholder:"NAME" help:"A Hero of the party who is away."`
	Then      []string `sep:"none" placeholder:"ENCOUNTER" help:"An encounter that follows without sleep."`
	Rested    bool     `help:"Start the Heroes with all their HP and Energy."`
	NoMap     bool     `help:"Ignore the map, so that everyone can reach everyone."`

	Tactics     tactics.Style `placeholder:"sensible|plain" help:"How everyone plays (default: sensible)."`
	Focus       bool          `help:"Sensible foes gang up on the weakest Hero."`
	AreaTargets int           `default:"2" placeholder:"N" help:"Enemies in an area, with no map (default: 2)."`
	Runs        int           `default:"10000" placeholder:"N" help:"How many fights to play (default: 10000)."`
	Workers     int           `placeholder:"N" help:"How many to play at once (default: one for each core)."`
	seedFlag

	Tune  *forecast.Difficulty `placeholder:"DIFFICULTY" help:"Also offer ways to make it Easy … Legendary."`
	Watch bool                 `help:"Also print the log of one of the fights."`

	// These are of the mission, once it is read.
	progress campaign.Progress
	sleeps   forecast.Sleeps
}

// checkFlags refuses what cannot go together, and the zeros that forecast.Options would take for its defaults.
func (c *forecastCmd) checkFlags() error {
	switch {
	case c.Runs < 1:
		return fmt.Errorf("the number of runs must be from 1 to %d", forecast.MaxRuns)
	case c.AreaTargets < 1:
		return fmt.Errorf("an area attack must catch from 1 to %d targets", tactics.MaxAreaTargets)
	case c.Tune != nil && (len(c.Then) > 0 || c.Mission != ""):
		return errors.New("--tune works on one encounter; leave out --then and --mission")
	case c.Mission != "" && (c.Encounter != "" || len(c.Foe)+len(c.Minions) > 0):
		return errors.New("a mission has its own encounters; leave out the encounter, --foe and --minions")
	}
	return nil
}

func (c *forecastCmd) Run(s *invocation) error {
	if err := c.checkFlags(); err != nil {
		return err
	}
	party, encounters, err := c.read(s)
	if err != nil {
		return err
	}
	ctx := context.Background()
	opts := forecast.Options{Tactics: c.Tactics, Focus: c.Focus, AreaTargets: c.AreaTargets, Rested: c.Rested,
		Runs: c.Runs, Seed: c.seed(), Workers: c.Workers, Mission: c.Mission != "", Sleeps: c.sleeps, NoMap: c.NoMap}
	plan, err := party.Plan(opts, encounters...)
	switch {
	case errors.Is(err, forecast.ErrNoHeroes):
		return fmt.Errorf("%w; name one with --hero", err)
	case errors.Is(err, forecast.ErrNoFoes) && c.progress.Fought > 0:
		return errors.New("the mission has no fights still ahead")
	case errors.Is(err, forecast.ErrNoFoes) && c.Mission != "":
		return fmt.Errorf("%w in that mission", err)
	case errors.Is(err, forecast.ErrNoFoes):
		return fmt.Errorf("%w; name an encounter, a --foe or --minions", err)
	case err != nil:
		return err
	}
	result, err := plan.Run(ctx, nil)
	if err != nil {
		return err
	}
	out := newForecastReport(&result, c.progress)
	if c.Tune != nil {
		request := tune.Request{Party: party, Encounter: encounters[0], Want: *c.Tune, Options: opts}
		if err := out.addTuning(ctx, s, request); err != nil {
			return err
		}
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

// read finds the party and the encounters that the flags name.
func (c *forecastCmd) read(s *invocation) (party forecast.Party, all []*encounter.Encounter, err error) {
	var mission campaign.Mission
	if c.Mission != "" {
		if mission, err = named[campaign.Mission](s, c.Mission); err != nil {
			return party, nil, err
		}
	}
	owner, rules, err := s.campaignOf(&mission)
	if err != nil {
		return party, nil, err
	}
	if all, err = c.encounters(s, rules, &mission); err != nil {
		return party, nil, err
	}
	if party, err = forecast.ReadParty(rules, owner, library.ShelfOf[hero.Hero](s.lib), all...); err != nil {
		return party, nil, err
	}
	return party, all, c.changeParty(s, &party, all)
}

func (c *forecastCmd) encounters(
	s *invocation, r *guild.Ruleset, mission *campaign.Mission,
) (all []*encounter.Encounter, err error) {
	if c.Mission != "" {
		if c.progress, err = s.lib.MissionProgress(mission); err != nil {
			return nil, err
		}
		ahead := campaign.Mission{Scenes: campaign.Fights(c.progress.Ahead...)}
		all, err = forecast.Fights(&ahead, library.ShelfOf[encounter.Encounter](s.lib))
		c.sleeps = prep.Sleeps(mission.ScenesAhead(c.progress), all)
	} else {
		first := encounter.Encounter{Name: "The fight"}
		if c.Encounter != "" {
			first, err = named[encounter.Encounter](s, c.Encounter)
		}
		all, err = append(all, &first), cmp.Or(err, c.addFoes(s.lib, r, &first))
	}
	if err != nil {
		return nil, err
	}
	for _, name := range c.Then {
		next, err := named[encounter.Encounter](s, name)
		if err != nil {
			return nil, err
		}
		all = append(all, &next)
	}
	return all, nil
}

func (c *forecastCmd) addFoes(lib *library.Library, r *guild.Ruleset, e *encounter.Encounter) error {
	for i, text := range c.Foe {
		last := len(e.Groups) - 1
		if i > 0 && text == c.Foe[i-1] && e.Groups[last].Count < encounter.MaxCount {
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
			return fmt.Errorf("--minions %.60q needs a number from 1 to %d, a colon and a creature, like %q",
				text, encounter.MaxCount, "4:Goblin +3/14/8")
		}
		base, err := creature.Find(library.Creatures(lib), r, name)
		if err != nil {
			return err
		}
		e.Groups = append(e.Groups, encounter.Minions(r, &base, heads)...)
	}
	return nil
}

// changeParty applies --hero and --absent.
func (c *forecastCmd) changeParty(s *invocation, party *forecast.Party, encounters []*encounter.Encounter) error {
	var heroes []hero.Hero
	for _, name := range c.Hero {
		h, err := s.hero(party.Rules, name)
		if err != nil {
			return err
		}
		if h.Dead {
			s.warn("%s is dead, and fights in this forecast as if alive and rested", h.Title())
		}
		heroes = append(heroes, h)
	}
	if len(heroes) > 0 {
		party.Replace(heroes, encounters...)
	}
	for _, name := range c.Absent {
		if err := party.LeaveOut(name); err != nil {
			return err
		}
	}
	return nil
}
