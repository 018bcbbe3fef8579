package multi

import (
	"cmp"
	"fmt"
	"strings"

	"guildhall/core/record"
)

// Change is how the participant's pools differ from when it joined.
func (p *Participant) Change() Points { return p.Pool.minus(p.Arrived) }

// Outcome says what the scenario has done to the participant: "−4 Body, +1 Spirit, +2 experience".
func (p *Participant) Outcome() string { return p.outcome(p.Change()) }

func (p *Participant) outcome(change Points) string {
	text := ""
	for _, s := range Stats() {
		if n := change[s]; n != 0 {
			text += fmt.Sprintf("%s %v, ", signed(n), s)
		}
	}
	if p.Experience == 0 {
		return cmp.Or(strings.TrimSuffix(text, ", "), "no change")
	}
	return text + signed(p.Experience) + " experience"
}

// Ending returns the command that ends a scenario among these characters.
func (s *State) Ending(characters []Character) Command {
	c := Command{Verb: End, Sheets: map[record.ID]Pools{}}
	for _, ch := range characters {
		if s.Participant(ch.ID) != nil {
			c.Sheets[ch.ID] = ch.Pools
		}
	}
	return c
}

// Participant finds a character in the scenario, or returns nil.
func (s *State) Participant(id record.ID) *Participant {
	for i := range s.Cast {
		if id != "" && s.Cast[i].Character == id {
			return &s.Cast[i]
		}
	}
	return nil
}

// end hands back each change rather than each total, so that what was done to a sheet meanwhile is kept.
func (p *play) end(sheets map[record.ID]Pools) {
	p.Ended = true
	p.emit(Event{What: ended})
	for who := range p.Cast {
		c := &p.Cast[who]
		if sheet, ok := sheets[c.Character]; ok {
			c.Settled = sheet.change(c.Change())
			p.emit(Event{What: settled, Who: who})
		}
	}
}

// Settle writes an ended scenario's results to a character, and reports whether it took part.
func (s *State) Settle(c *Character) bool {
	p := s.Participant(c.ID)
	if p == nil {
		return false
	}
	c.change(p.Settled)
	c.Experience += p.Experience
	return true
}

// CheckUnsettle says why the ending cannot be taken back from a character, who would be left owing experience.
func (s *State) CheckUnsettle(c *Character) error {
	if p := s.Participant(c.ID); p != nil && c.Experience < p.Experience {
		return fmt.Errorf("%s earned %d experience here and has only %d left: undo the spending, or raise the experience on the sheet, and then reopen the scenario",
			c.Title(), p.Experience, c.Experience)
	}
	return nil
}

// Unsettle takes back what Settle wrote. CheckUnsettle must allow it.
func (s *State) Unsettle(c *Character) bool {
	p := s.Participant(c.ID)
	if p == nil {
		return false
	}
	c.change(Points{}.minus(p.Settled))
	c.Experience -= p.Experience
	return true
}
