package fight

import (
	"errors"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/session"
)

// Store is the part of the library that a fight reads and writes.
type Store struct {
	Fights    record.Shelf[Record]
	Journal   record.Journal[combat.Command, combat.Event, combat.State]
	Heroes    record.Shelf[hero.Hero]
	Creatures record.Shelf[creature.Creature]
	Campaigns record.Shelf[campaign.Campaign]
	// Rules gives the rules in force now, which may not be those that the fight began with.
	Rules func() *guild.Ruleset
}

type steps = session.Session[combat.Command, combat.Event, combat.State, campaign.Vitals]

// Session is a fight in play. Ask its Engine anything, but change it only through Play.
type Session struct {
	*combat.Engine
	*steps
	Record *Record

	store  Store
	blocks int // in the Record at the last step
}

// Open takes a fight up where it was left.
func (lib Store) Open(id record.ID) (*Session, error) {
	f, err := lib.Fights.Get(id)
	if err != nil {
		return nil, err
	}
	s := &Session{Record: &f, store: lib, blocks: len(f.Blocks)}
	s.steps, err = session.Open(lib.Journal, session.Game[combat.Command, combat.Event, combat.State, campaign.Vitals]{
		Doc: &f, Receipt: &f.Receipt, Follow: s.follow, Sheets: s.sheets,
		Apply: func(_ combat.State, c combat.Command) (combat.State, []combat.Event, error) {
			step, err := s.Engine.Play(c)
			return step.State, step.Events, err
		},
		Continues: func(c combat.Command) bool { return c.SameTurn },
		Closing: func([]session.Sheet[campaign.Vitals]) combat.Command {
			return combat.Command{Kind: combat.Note, Text: "The results are saved to the Heroes."}
		},
	})
	return s, err
}

// Reopen reads the fight again, with whatever another window has done to it.
func (s *Session) Reopen() (*Session, error) { return s.store.Open(s.Record.ID) }

// Play makes and saves a step.
func (s *Session) Play(c combat.Command) error { return s.steps.Play(c) }

// follow keeps the engine, and what the Record says for lists, at the current step.
func (s *Session) follow(to *combat.State, _ []combat.Event) (changed bool, err error) {
	f := s.Record
	changed, s.blocks = f.Follow(to) || s.blocks != len(f.Blocks), len(f.Blocks)
	if s.Engine == nil {
		s.Engine, err = combat.Resume(&f.Fight, to)
	} else {
		s.Load(to)
	}
	return changed, err
}

// sheets learns how each Hero and proxy began from the step in which they came in.
func (s *Session) sheets() ([]session.Sheet[campaign.Vitals], error) {
	c, err := s.campaign()
	if err != nil {
		return nil, err
	}
	var costs []campaign.Cost
	var then *combat.Engine
	began := map[combat.ID]combat.FighterResult{}
	for _, fighter := range s.Summary().Results {
		if !fighter.Hero && fighter.Proxy == 0 {
			continue
		}
		if then == nil || len(then.State().Fighters) < int(fighter.ID) {
			if then, err = s.arrival(fighter.ID); err != nil {
				return nil, err
			}
			for _, f := range then.Summary().Results {
				began[f.ID] = f
			}
		}
		came := then.Fighter(fighter.ID)
		costs = append(costs, campaign.Cost{Hero: fighter.Source, Level: s.Block(fighter.ID).Level,
			Proxy: campaign.Key(fighter.Proxy), Began: vitals(began[fighter.ID]), Ended: vitals(fighter),
			Carried: campaign.Vitals{Patches: came.Patches, Grenades: came.Grenades},
			Used:    campaign.Vitals{Patches: fighter.Patches, Grenades: fighter.Grenades}})
	}
	sheets, err := s.Record.Sheets(s.Record.ID, s.store.Rules(), s.store.Heroes, c, costs)
	if c != nil {
		lines := func() []campaign.Line { return s.lines(c) }
		sheets = append(sheets, c.JournalSheet(s.Record.ID, s.Record.Boons, lines))
	}
	return sheets, err
}

// arrival is the fight as it stood when someone had just come in.
func (s *Session) arrival(id combat.ID) (*combat.Engine, error) {
	first, err := s.First(func(state *combat.State) bool { return len(state.Fighters) >= int(id) })
	if err != nil {
		return nil, err
	}
	return combat.Resume(&s.Record.Fight, &first)
}

func vitals(f combat.FighterResult) campaign.Vitals {
	return campaign.Vitals{Wounds: max(f.MaxHP-f.HP, 0), EnergySpent: max(f.MaxEnergy-f.Energy, 0), TempHP: f.TempHP,
		Dead: f.Status == combat.Dead}
}

// campaign is nil if the fight had none, or it is gone.
func (s *Session) campaign() (*campaign.Campaign, error) {
	c, err := s.store.Campaigns.Get(s.Record.Campaign)
	if errors.Is(err, record.ErrNotFound) {
		return nil, nil
	}
	return &c, err
}

// Start saves a new fight from an encounter, with the campaign's party. The results are as for Setup.
func (lib Store) Start(
	e *encounter.Encounter, c *campaign.Campaign, seed uint64, after ...combat.FighterResult,
) (record.ID, error) {
	heroes, err := e.ReadParty(c, lib.Heroes)
	if err != nil {
		return "", err
	}
	f, opening, err := Begin(lib.Rules(), e, heroes, c, seed, after...)
	if err != nil {
		return "", err
	}
	_, err = lib.Journal.Begin(f, opening)
	return f.ID, err
}
