package multi

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/record"
	"guildhall/core/session"
)

// Scenario is the document that a scenario's journal belongs to.
type Scenario struct {
	record.Header
	Name   string `json:"name"`
	Domain Stat   `json:"domain"`
	Ended  bool   `json:"ended,omitempty"`

	Receipt session.Receipt[SheetValues] `json:"settlement,omitzero"`
}

// Kind implements record.Document.
func (*Scenario) Kind() record.Kind { return "scenario" }

// Title implements record.Document.
func (s *Scenario) Title() string {
	return cmp.Or(strings.TrimSpace(s.Name), s.Domain.String()+" scenario")
}

// Participant is a character as it stands in a scenario.
type Participant struct {
	// Character is empty for an antagonist that exists only here.
	Character  record.ID `json:"character,omitempty"`
	Name       string    `json:"name"`
	Antagonist bool      `json:"antagonist,omitempty"`
	Pools
	Perks      []Perk `json:"perks,omitempty"`  // those with a bonus
	Arrived    Points `json:"arrived"`          // the pools on joining
	Sleeps     int    `json:"sleeps,omitempty"` // the character's, on joining
	Experience int    `json:"experience,omitempty"`
	Forfeits   bool   `json:"forfeits,omitempty"` // the next turn
	WonBrains  bool   `json:"won_brains,omitempty"`
	// Settled is what ending the scenario added to the pools on the character's sheet.
	Settled Points `json:"settled,omitzero"`
}

// Participant copies what a scenario needs of the character.
func (c *Character) Participant() Participant {
	perks := slices.DeleteFunc(slices.Concat(c.Gear, c.Groups), func(p Perk) bool { return p.Bonus == 0 })
	for i := range perks {
		perks[i].Note = ""
	}
	pools := Pools{c.Pool.within(c.Max), c.Max}
	return Participant{Character: c.ID, Name: c.Title(), Antagonist: c.Antagonist,
		Pools: pools, Perks: append([]Perk(nil), perks...), Arrived: pools.Pool, Sleeps: c.Sleeps}
}

// Extra is an action owed ahead of the turn order: one earned by 3-3-3, or a counteraction.
type Extra struct {
	Who int `json:"who"`
	// Paid is the dice that a counteraction was bought with, and is empty for 3-3-3.
	Paid Dice `json:"paid,omitempty"`
	// Foe is who the counteraction answers.
	Foe int `json:"foe,omitempty"`
}

// Counter reports whether the extra action is a counteraction.
func (e Extra) Counter() bool { return e.Paid != 0 }

// State is a scenario at one moment. People are known by their place in Cast, which never changes.
type State struct {
	Domain Stat          `json:"domain"`
	Rules  Rules         `json:"rules"`
	Cast   []Participant `json:"cast"`
	Order  []int         `json:"order"` // of those still present; never empty
	Turn   int           `json:"turn"`  // who has the turn
	Round  int           `json:"round"`
	// Acted is set while the turn is used and only Extras hold it open.
	Acted  bool      `json:"acted,omitempty"`
	Extras []Extra   `json:"extras,omitempty"`
	Ended  bool      `json:"ended,omitempty"`
	Rand   dice.Rand `json:"rand"`
}

// Creator stands for the opener of a scenario that no character began.
const Creator = -1

// Opening is how a scenario begins.
type Opening struct {
	Domain Stat
	Cast   []Participant
	// Opener is a place in Cast, who goes first, or Creator.
	Opener int
	Seed   uint64
}

var errSpiritOpening = errors.New(
	"a character cannot open a scenario with Spirit: open it with Body or Brains, or let the Creator set it")

// Open begins a scenario, which keeps the rules that it is given.
func Open(r Rules, o Opening) (State, []Event, error) {
	s := State{Domain: o.Domain, Rules: r, Round: 1, Rand: dice.NewRand(o.Seed)}
	p := engine{State: &s}
	p.emit(Event{What: opened, Who: o.Opener, Stat: o.Domain})
	if err := p.join(o.Cast); err != nil {
		return State{}, nil, err
	}
	if o.Opener != Creator {
		if err := s.checkPresent(o.Opener); err != nil {
			return State{}, nil, err
		}
		if o.Domain == Spirit {
			return State{}, nil, errSpiritOpening
		}
		if err := s.Cast[o.Opener].checkAble(); err != nil {
			return State{}, nil, fmt.Errorf("%w, and so cannot open a scenario", err)
		}
		s.place(o.Opener, 0)
	}
	p.emit(Event{What: roundBegan, N: 1})
	if s.Turn = s.Order[0]; !s.Cast[s.Turn].CanAct() {
		p.advance()
	}
	return s, p.events, nil
}

// Up returns who acts next, and the Extra that they are owed if it is not simply their turn.
func (s *State) Up() (who int, extra *Extra) {
	if len(s.Extras) > 0 {
		e := s.Extras[0]
		return e.Who, &e
	}
	return s.Turn, nil
}

// Present reports whether someone is in the turn order.
func (s *State) Present(who int) bool { return slices.Contains(s.Order, who) }

// Candidates leaves out the characters that cannot join: drafts, the finished, and those who are present.
func (s *State) Candidates(all []Character) []Character {
	return slices.DeleteFunc(all, func(c Character) bool {
		return c.checkAlive() != nil || s.Present(s.indexOf(c.ID))
	})
}

func (s *State) checkPresent(who int) error {
	if !s.Present(who) {
		return errors.New("choose someone who is in the scenario")
	}
	return nil
}

func (s *State) place(who, at int) {
	s.Order = slices.DeleteFunc(s.Order, func(other int) bool { return other == who })
	s.Order = slices.Insert(s.Order, max(min(at, len(s.Order)), 0), who)
}

func (p *Participant) checkAble() error {
	if !p.CanAct() {
		return refuse("%s has no %s left and cannot act", p.Name, p.empty())
	}
	return nil
}
