package multi

import (
	"errors"
	"strings"

	"guildhall/core/record"
	"guildhall/core/session"
)

// SheetValues is what a scenario can change on a character's sheet.
type SheetValues struct {
	Pool       Points `json:"pool"`
	Experience int    `json:"experience"`
	Sleeps     int    `json:"sleeps,omitempty"`
}

type steps = session.Session[Command, Event, State, SheetValues]

// Session is a scenario in play. Saving its results ends it.
type Session struct {
	*steps
	Scenario Scenario
	shelves  Shelves
	plan     Plan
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
	s = &Session{shelves: lib, plan: Plan{last: map[int]Action{}}}
	if s.Scenario, err = lib.Scenarios.Get(id); err != nil {
		return nil, err
	}
	s.steps, err = session.Open(lib.Journal, session.Game[Command, Event, State, SheetValues]{
		Doc: &s.Scenario, Receipt: &s.Scenario.Receipt, Apply: Apply, Sheets: s.sheets,
		Follow: func(to *State, _ []Event) (changed bool, err error) {
			if len(to.Cast) == 0 || len(to.Order) == 0 {
				return false, errors.New("nobody is in it")
			}
			changed, s.Scenario.Ended = s.Scenario.Ended != to.Ended, to.Ended
			return changed, nil
		},
		Closing: func(saved []session.Sheet[SheetValues]) Command {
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

// Plan is the action being chosen, to read or change. Ask again after each change, so that it stays possible.
func (s *Session) Plan() *Plan {
	s.plan.follow(s.State())
	return &s.plan
}

// KeepPlan carries the plan over from an earlier session, if that was of the same scenario.
func (s *Session) KeepPlan(earlier *Session) {
	if earlier.Scenario.ID == s.Scenario.ID {
		s.plan = earlier.plan
	}
}

// Play makes and saves a step. After an action, the plan starts again.
func (s *Session) Play(c Command) error {
	err := s.steps.Play(c)
	if err == nil && c.Verb == Act {
		s.plan.last[c.Action.Actor], s.plan.turn = c.Action, turn{}
	}
	return err
}

// Undo goes back a step, as session.Session does. An action that is taken back becomes the plan again.
func (s *Session) Undo() (left []string, err error) {
	undone := s.Step().Command
	if left, err = s.steps.Undo(); err == nil && undone.Verb == Act {
		s.Plan().restore(undone.Action)
	}
	return left, err
}

// Override sets a participant's pools, experience and forfeit, with a step for each that differs.
func (s *Session) Override(who int, pool Points, experience int, forfeits bool) (err error) {
	was := s.State().Cast[who]
	playIf := func(differs bool, c Command) {
		if c.Who = who; differs && err == nil {
			err = s.Play(c)
		}
	}
	for _, stat := range Stats() {
		playIf(pool[stat] != was.Pool[stat], Command{Verb: SetPool, Stat: stat, N: pool[stat]})
	}
	playIf(experience != was.Experience, Command{Verb: SetExperience, N: experience})
	playIf(forfeits != was.Forfeits, Command{Verb: ToggleForfeit})
	return err
}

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

func (s *Session) sheets() (sheets []session.Sheet[SheetValues], err error) {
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

// sheet applies gains and losses rather than totals, so that Save anyway keeps what was done to the sheet meanwhile.
func (p *Participant) sheet(c *Character, saved bool) session.Sheet[SheetValues] {
	sheet := session.Sheet[SheetValues]{Key: session.Key{ID: c.ID}, Name: c.Title(), Doc: c,
		Began: SheetValues{p.Arrived, c.Experience, p.Sleeps}, Now: SheetValues{c.Pool, c.Experience, c.Sleeps},
		Result: func(v SheetValues) SheetValues {
			return SheetValues{v.Pool.plus(p.Change()).within(c.Max), v.Experience + p.Experience, v.Sleeps}
		},
		Set: func(v SheetValues) { c.Pool, c.Experience = v.Pool.within(c.Max), v.Experience },
		Describe: func(before, after SheetValues) []record.Change {
			type shown struct{ Body, Brains, Spirit, Experience int }
			show := func(v SheetValues) *shown {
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
