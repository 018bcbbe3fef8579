package multi

import (
	"errors"
	"strings"

	"guildhall/core/record"
	"guildhall/core/session"
)

// Standing is what a scenario can change on a character's sheet.
type Standing struct {
	Pool       Points `json:"pool"`
	Experience int    `json:"experience"`
	Sleeps     int    `json:"sleeps,omitempty"`
}

type steps = session.Session[Command, Event, State, Standing]

// Session is a scenario in play. Saving its results ends it.
type Session struct {
	*steps
	Scenario Scenario
	shelves  Shelves
}

// Begin saves a new scenario at its opening step.
func (lib Shelves) Begin(name string, rules Rules, o Opening) (record.ID, error) {
	state, events, err := Open(rules, o)
	if err != nil {
		return "", err
	}
	doc := Scenario{Name: name, Domain: o.Domain}
	_, err = lib.Journal.Begin(&doc, record.Step[Command, Event, State]{Events: events, State: state})
	return doc.ID, err
}

// Resume takes a scenario up where it was left.
func (lib Shelves) Resume(id record.ID) (s *Session, err error) {
	s = &Session{shelves: lib}
	if s.Scenario, err = lib.Scenarios.Get(id); err != nil {
		return nil, err
	}
	s.steps, err = session.Open(lib.Journal, session.Game[Command, Event, State, Standing]{
		Doc: &s.Scenario, Receipt: &s.Scenario.Receipt, Apply: Apply, Sheets: s.sheets,
		Follow: func(to *State, _ []Event) (changed bool, err error) {
			changed, s.Scenario.Ended = s.Scenario.Ended != to.Ended, to.Ended
			return changed, nil
		},
		Closing: func(saved []session.Sheet[Standing]) Command {
			c := Command{Verb: End, Sheets: map[record.ID]Pools{}}
			for _, sheet := range saved {
				c.Sheets[sheet.ID] = sheet.Doc.(*Character).Pools
			}
			return c
		},
		Closed: func(state *State) bool { return state.Ended },
	})
	return s, err
}

// State is the current state, to read.
func (s *Session) State() *State { return &s.Step().State }

// Rename saves the scenario under another name.
func (s *Session) Rename(name string) error {
	doc := s.Scenario
	doc.Name = name
	err := s.shelves.Scenarios.Put(&doc)
	if err == nil {
		s.Scenario = doc
	}
	return err
}

// Transcript is the log as text.
func (s *Session) Transcript() string {
	var text strings.Builder
	text.WriteString(s.Scenario.Title() + "\n")
	for _, events := range s.Log() {
		text.WriteString("\n")
		for _, e := range events {
			text.WriteString(s.State().Tell(e).String() + "\n")
		}
	}
	return text.String()
}

func (s *Session) sheets() (sheets []session.Sheet[Standing], err error) {
	for _, p := range s.State().Cast {
		switch c, err := s.shelves.Characters.Get(p.Character); {
		case err == nil:
			sheets = append(sheets, p.sheet(&c, s.Saved()))
		case !errors.Is(err, record.ErrNotFound):
			return nil, err
		}
	}
	return sheets, nil
}

// sheet takes gains and losses rather than totals, so that overruling it keeps what was done to it meanwhile.
func (p *Participant) sheet(c *Character, saved bool) session.Sheet[Standing] {
	sheet := session.Sheet[Standing]{Key: session.Key{ID: c.ID}, Name: c.Title(), Doc: c,
		Began: Standing{p.Arrived, c.Experience, p.Sleeps}, Now: Standing{c.Pool, c.Experience, c.Sleeps},
		Result: func(v Standing) Standing {
			return Standing{v.Pool.plus(p.Change()).within(c.Max), v.Experience + p.Experience, v.Sleeps}
		},
		Set: func(v Standing) { c.Pool, c.Experience = v.Pool.within(c.Max), v.Experience },
		Describe: func(before, after Standing) []record.Change {
			type shown struct{ Body, Brains, Spirit, Experience int }
			show := func(v Standing) *shown {
				return &shown{v.Pool[Body], v.Pool[Brains], v.Pool[Spirit], v.Experience}
			}
			return record.Changes(show(before), show(after))
		},
	}
	if saved {
		sheet.Began.Experience = max(c.Experience-p.Experience, 0)
	}
	if c.Sleeps != p.Sleeps {
		sheet.Since = append(sheet.Since, "Slept")
	}
	if c.Max != p.Max {
		sheet.Since = append(sheet.Since, "Has another maximum")
	}
	return sheet
}
