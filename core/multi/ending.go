package multi

import (
	"cmp"
	"fmt"
	"slices"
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

// Participant finds a character in the scenario, or returns nil.
func (s *State) Participant(id record.ID) *Participant {
	if who := s.indexOf(id); who >= 0 {
		return &s.Cast[who]
	}
	return nil
}

func (s *State) indexOf(id record.ID) int {
	return slices.IndexFunc(s.Cast, func(p Participant) bool { return id != "" && p.Character == id })
}

// end logs what each sheet gains or loses, which its limits may make less than what happened in the scenario.
func (p *engine) end(sheets map[record.ID]Pools) {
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
