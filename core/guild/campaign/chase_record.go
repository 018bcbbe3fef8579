package campaign

import (
	"cmp"
	"errors"
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/session"
)

// ChaseRecord is a chase as it is stored. Its steps are in a journal.
type ChaseRecord struct {
	chase.Chase
	Results
}

// ChaseStore is the part of the library that a chase reads and writes.
type ChaseStore struct {
	Chases    record.Shelf[ChaseRecord]
	Journal   record.Journal[chase.Command, chase.Event, chase.State]
	Heroes    record.Shelf[hero.Hero]
	Campaigns record.Shelf[Campaign]
}

// ChaseSession is a chase in play.
type ChaseSession = session.Session[chase.Command, chase.Event, chase.State, Vitals]

// Start stages a plan against the party and saves the chase. The caller adds it to the campaign's Chases.
func (lib ChaseStore) Start(
	rules *guild.Ruleset, owner *Campaign, plan ChasePlan, party Boarding, lookup CrewLookup, seed uint64,
) (record.ID, error) {
	if len(party.Passengers) == 0 {
		return "", errors.New("put at least one Hero in the chase")
	}
	c, err := plan.Stage(rules, owner.Board(rules, party), lookup)
	if err != nil {
		return "", err
	}
	c.Name = cmp.Or(c.Name, fmt.Sprintf("Chase on night %d: %s", owner.Tonight(), c.Vehicles[chase.Quarry].Name))
	opening, err := c.Open(plan.Range, seed)
	if err != nil {
		return "", err
	}
	return lib.Begin(c, opening)
}

// Begin saves a new chase at its opening state.
func (lib ChaseStore) Begin(c chase.Chase, opening chase.State) (record.ID, error) {
	doc := ChaseRecord{Chase: c}
	for _, cost := range doc.costs(opening) {
		if h, err := lib.Heroes.Get(cost.Hero); err == nil {
			doc.Enter(&h)
		}
	}
	_, err := lib.Journal.Begin(&doc, record.Step[chase.Command, chase.Event, chase.State]{State: opening})
	return doc.ID, err
}

// Open takes up one of a campaign's chases where it was left.
func (lib ChaseStore) Open(rules *guild.Ruleset, campaign, id record.ID) (_ *chase.Chase, s *ChaseSession, err error) {
	doc, err := lib.Chases.Get(id)
	if err != nil {
		return nil, nil, err
	}
	s, err = session.Open(lib.Journal, session.Game[chase.Command, chase.Event, chase.State, Vitals]{
		Doc: &doc, Receipt: &doc.Receipt, Apply: doc.Apply,
		Follow: func(to *chase.State, events []chase.Event) (bool, error) {
			return false, doc.Check(*to, [][]chase.Event{events})
		},
		Sheets: func() ([]session.Sheet[Vitals], error) {
			c, err := lib.Campaigns.Get(campaign)
			if err != nil {
				return nil, err
			}
			sheets, err := doc.Sheets(id, rules, lib.Heroes, &c, doc.costs(s.Step().State))
			return append(sheets, c.JournalSheet(id, nil, func() []Line { return doc.lines(s.Step().State) })), err
		},
		Closing: func([]session.Sheet[Vitals]) chase.Command { return chase.Command{Verb: chase.Settle} },
		Closed:  func(state *chase.State) bool { return state.Settled },
	})
	return &doc.Chase, s, err
}

func (c *ChaseRecord) costs(s chase.State) (costs []Cost) {
	for i, v := range c.Vehicles {
		wounds := v.MaxHP - v.HP
		costs = append(costs, Cost{Vehicle: Key(v.Garage),
			Began: Vitals{Wounds: wounds}, Ended: Vitals{Wounds: wounds + c.Losses(s, i, chase.Hull).HP}})
		for seat, r := range v.Crew {
			lost := c.Losses(s, i, seat)
			began := Vitals{Wounds: r.Block.MaxHP - r.HP, EnergySpent: r.Block.MaxEnergy - r.Energy, TempHP: r.TempHP}
			costs = append(costs, Cost{Hero: r.Hero, Level: r.Block.Level, Began: began,
				Ended: Vitals{Wounds: max(began.Wounds+lost.HP, 0), EnergySpent: max(began.EnergySpent+lost.Energy, 0),
					TempHP: max(began.TempHP-lost.TempHP, 0), Dead: lost.Dead},
				Carried: Vitals{Patches: r.Patches, Grenades: r.Grenades},
				Used:    Vitals{Patches: max(lost.Patches, 0), Grenades: max(lost.Grenades, 0)}})
		}
	}
	return costs
}
