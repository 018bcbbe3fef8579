package main

import (
	"errors"
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
)

// saveGuild saves a document of the d20 game, drawn from the active campaign.
func (f printFlags) saveGuild(s *invocation, document func(pdf.Guild) (pdf.Document, error)) error {
	lib, err := s.library()
	if err != nil {
		return err
	}
	g, err := pdf.GuildOf(lib)
	if err != nil {
		return err
	}
	if s.line.Rules != nil {
		if g.Rules, err = s.rules(); err != nil {
			return err
		}
	}
	d, err := document(g)
	if err != nil {
		return err
	}
	return f.save(s, d)
}

func (f printFlags) saveSheet(s *invocation, sheet func(pdf.Guild) pdf.Document) error {
	return f.saveGuild(s, func(g pdf.Guild) (pdf.Document, error) { return sheet(g), nil })
}

type (
	printBenchmarksCmd struct{ printFlags }
	printBlankCmd      struct{ printFlags }
	printScreenCmd     struct{ printFlags }
	printHandoutCmd    struct{ printFlags }
	printChaseCmd      struct{ printFlags }
	printVehiclesCmd   struct{ printFlags }
	printPartyCmd      struct{ printFlags }
)

func (c printBenchmarksCmd) Run(s *invocation) error { return c.saveSheet(s, pdf.Guild.Benchmarks) }
func (c printBlankCmd) Run(s *invocation) error      { return c.saveSheet(s, pdf.Guild.BlankSheet) }
func (c printScreenCmd) Run(s *invocation) error     { return c.saveSheet(s, pdf.Guild.Screen) }
func (c printHandoutCmd) Run(s *invocation) error    { return c.saveSheet(s, pdf.Guild.Handout) }
func (c printChaseCmd) Run(s *invocation) error      { return c.saveSheet(s, pdf.Guild.ChaseTrack) }
func (c printVehiclesCmd) Run(s *invocation) error   { return c.saveGuild(s, pdf.Guild.Garage) }
func (c printPartyCmd) Run(s *invocation) error      { return c.saveGuild(s, pdf.Guild.Party) }

type printHeroCmd struct {
	Names []string `arg:"" name:"name-or-file" help:"Heroes in the library, or their files."`
	printFlags
}

func (c printHeroCmd) Run(s *invocation) error {
	return c.saveGuild(s, func(g pdf.Guild) (d pdf.Document, err error) {
		heroes := make([]hero.Hero, len(c.Names))
		for i, name := range c.Names {
			if heroes[i], err = s.hero(g.Rules, name); err != nil {
				return d, err
			}
		}
		return g.HeroSheets(heroes...), nil
	})
}

type printCreatureCmd struct {
	Names []string `arg:"" name:"name-or-shorthand" help:"Creatures, or shorthand such as \"Giant +6/12/12\"."`
	printFlags
}

func (c printCreatureCmd) Run(s *invocation) error {
	return c.saveGuild(s, func(g pdf.Guild) (d pdf.Document, err error) {
		creatures := make([]creature.Creature, len(c.Names))
		for i, name := range c.Names {
			if creatures[i], err = creature.Find(library.Creatures(s.lib), g.Rules, name); err != nil {
				return d, err
			}
		}
		return g.CreatureSheets(creatures...), nil
	})
}

type printBestiaryCmd struct {
	creatureFilter
	printFlags
}

func (c printBestiaryCmd) Run(s *invocation) error {
	return c.saveGuild(s, func(g pdf.Guild) (pdf.Document, error) {
		_, creatures, err := c.creatures(s)
		if err == nil && len(creatures) == 0 {
			err = errors.New("no creature matches")
		}
		return g.Bestiary(creatures...), err
	})
}

type printEncounterCmd struct {
	Name   string `arg:"" help:"The encounter."`
	Rested bool   `help:"Give the odds as if the Heroes were rested."`
	printFlags
}

func (c printEncounterCmd) Run(s *invocation) error {
	return c.saveGuild(s, func(g pdf.Guild) (pdf.Document, error) {
		e, err := named[encounter.Encounter](s, c.Name)
		if err != nil {
			return pdf.Document{}, err
		}
		g.Forecasts.Rested = c.Rested
		return g.EncounterSheets(e)
	})
}

type printPacketCmd struct {
	Name    string `arg:"" optional:"" help:"The mission (default: the next one)."`
	Players bool   `help:"Leave out all that only the GM may see."`
	Rested  bool   `help:"Give the odds as if the Heroes were rested."`
	printFlags
}

func (c printPacketCmd) Run(s *invocation) error {
	c.forPlayers = c.Players
	return c.saveGuild(s, func(g pdf.Guild) (d pdf.Document, err error) {
		m, err := c.mission(s)
		if err != nil {
			return d, err
		}
		if g.Campaign, g.Rules, err = s.campaignOf(&m); err != nil {
			return d, err
		}
		g.Forecasts.Rested = c.Rested
		return g.Packet(m)
	})
}

func (c printPacketCmd) mission(s *invocation) (campaign.Mission, error) {
	if c.Name != "" {
		return named[campaign.Mission](s, c.Name)
	}
	m, err := s.lib.NextMission()
	if errors.Is(err, library.ErrNoMissionAhead) {
		err = fmt.Errorf("%w; name one", err)
	}
	return m, err
}

// campaignOf gives the party and rules for a mission: the active campaign's, unless it belongs to another.
func (s *invocation) campaignOf(m *campaign.Mission) (*campaign.Campaign, *guild.Ruleset, error) {
	lib, err := s.library()
	if err != nil {
		return nil, nil, err
	}
	owner, err := lib.CampaignOf(m)
	if err != nil {
		return nil, nil, err
	}
	if s.line.Rules != nil {
		rules, err := s.rules()
		return &owner, rules, err
	}
	rules, err := lib.RulesOf(owner.Rules)
	return &owner, rules, err
}
