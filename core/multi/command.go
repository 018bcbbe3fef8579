package multi

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// Verb says what a Command does.
type Verb string

// The verbs, with the fields that each reads. From Move on they are the Creator's overrides.
const (
	Act           Verb = "act"            // Action, Force
	Pass          Verb = "pass"           // gives up the turn or the extra action that is up
	Join          Verb = "join"           // Joiners
	Leave         Verb = "leave"          // Who
	Note          Verb = "note"           // Text
	End           Verb = "end"            // Sheets
	Move          Verb = "move"           // Who, to place N in the order
	GiveTurn      Verb = "give_turn"      // Who
	SetPool       Verb = "set_pool"       // Who, Stat, N
	SetExperience Verb = "set_experience" // Who, N
	ToggleForfeit Verb = "toggle_forfeit" // Who
)

// Command is one move in a scenario.
type Command struct {
	Verb    Verb          `json:"verb"`
	Action  Action        `json:"action,omitzero"`
	Force   bool          `json:"force,omitempty"`
	Joiners []Participant `json:"joiners,omitempty"`
	Who     int           `json:"who,omitempty"`
	Stat    Stat          `json:"stat,omitempty"`
	N       int           `json:"n,omitempty"`
	Text    string        `json:"text,omitempty"`
	// Sheets is the characters' pools as the library has them now, which may not be as they joined.
	Sheets map[record.ID]Pools `json:"sheets,omitempty"`
}

// engine applies one command to a State, and collects the events.
type engine struct {
	*State
	events []Event
}

func (p *engine) emit(e Event) { p.events = append(p.events, e) }

// Apply returns the state after a command, and what happened. It never changes the state that it is given.
func Apply(s State, c Command) (State, []Event, error) {
	if s.Ended {
		return s, nil, errors.New("the scenario has ended; undo to reopen it")
	}
	next := s
	next.Cast, next.Order, next.Extras = slices.Clone(s.Cast), slices.Clone(s.Order), slices.Clone(s.Extras)
	p := engine{State: &next}
	if err := p.apply(c); err != nil {
		return s, nil, err
	}
	for who, before := range s.Cast {
		p.noteEmptyPools(who, before.Pools)
	}
	if !next.Ended {
		p.settleTurn()
	}
	return next, p.events, nil
}

func (p *engine) apply(c Command) error {
	switch c.Verb {
	case Act:
		return p.act(c.Action, c.Force)
	case Pass:
		who, extra := p.Up()
		p.emit(Event{What: passed, Who: who, Counter: extra != nil && extra.Counter()})
		p.spendTurn()
	case Join:
		return p.join(c.Joiners)
	case Note:
		if strings.TrimSpace(c.Text) == "" {
			return errors.New("the note is empty")
		}
		p.emit(Event{What: noted, Text: strings.TrimSpace(c.Text)})
	case End:
		p.end(c.Sheets)
	default:
		return p.override(c)
	}
	return nil
}

func (p *engine) override(c Command) error {
	if err := p.checkPresent(c.Who); err != nil {
		return err
	}
	who := &p.Cast[c.Who]
	switch c.Verb {
	case Leave:
		return p.leave(c.Who)
	case Move:
		p.place(c.Who, c.N)
		p.emit(Event{What: moved, Who: c.Who, N: slices.Index(p.Order, c.Who) + 1})
	case GiveTurn:
		p.Turn, p.Acted, p.Extras, who.Forfeits = c.Who, false, nil, false
		p.emit(Event{What: givenTurn, Who: c.Who})
	case SetPool:
		if c.N < 0 || c.N > who.Max[c.Stat] {
			return fmt.Errorf("%s's %v holds 0 to %d", who.Name, c.Stat, who.Max[c.Stat])
		}
		p.emit(Event{What: poolSet, Who: c.Who, Stat: c.Stat, N: c.N, Mark: who.Pool[c.Stat]})
		who.Pool[c.Stat] = c.N
	case SetExperience:
		if err := inRange("experience", c.N, 0); err != nil {
			return err
		}
		p.emit(Event{What: experienceSet, Who: c.Who, N: c.N, Mark: who.Experience})
		who.Experience = c.N
	case ToggleForfeit:
		who.Forfeits = !who.Forfeits
		p.emit(Event{What: forfeitSet, Who: c.Who, Success: who.Forfeits})
	default:
		return fmt.Errorf("%q is not a command of The Multi", c.Verb)
	}
	return nil
}

func (p *engine) noteEmptyPools(who int, before Pools) {
	switch now := p.Cast[who].Pools; {
	case now.Finished() && !before.Finished():
		p.emit(Event{What: finished, Who: who})
	case !now.CanAct() && before.CanAct():
		p.emit(Event{What: stopped, Who: who, Points: now.Pool})
	}
}
