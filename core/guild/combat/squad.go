package combat

import (
	"slices"

	"guildhall/core/internal/enum"
)

// Squad names combatants who wake or arrive together, or whom a Timing or the Objective is about. It is their place
// in Fight.Squads, counted from 1, and 0 for anyone else.
type Squad int

// When is what a squad waits for before it fights.
type When uint8

// Those who are Unaware or Asleep are on the map from the start. The others are Awaited.
const (
	FromStart When = iota
	Unaware        // until they see an enemy, hear the fight or are attacked
	Asleep         // likewise, but they see nothing and hear less
	InRound
	AfterFall
)

var whenNames = enum.Names[When]{"from-start", "unaware", "asleep", "in-round", "after-fall"}

// AllWhens lists the values of When.
func AllWhens() []When { return whenNames.All() }

// Arrives reports whether the squad is somewhere else when the fight begins.
func (w When) Arrives() bool { return w >= InRound }

// Wakes reports whether the squad is there when the fight begins, and has yet to notice it.
func (w When) Wakes() bool { return w == Unaware || w == Asleep }

// MarshalText implements encoding.TextMarshaler.
func (w When) MarshalText() ([]byte, error) { return whenNames.Marshal(w) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *When) UnmarshalText(text []byte) error { return whenNames.Unmarshal(text, w) }

// Timing is when a squad joins the fight.
type Timing struct {
	When  When  `json:"when,omitempty"`
	Round int   `json:"round,omitempty"` // for InRound
	After Squad `json:"after,omitempty"` // for AfterFall: once none of these is standing
}

// Timing is what a combatant waits for, or waited for.
func (e *Engine) Timing(id ID) Timing {
	if squad := e.Fighter(id).Squad; squad != 0 {
		return e.fight.Squads[squad-1]
	}
	return Timing{}
}

// Waiting reports whether it has yet to wake or to arrive.
func (f *Fighter) Waiting() bool { return f.Status == Awaited || f.Unaware && f.Able() }

// Members lists those of a squad, in the order of joining.
func (e *Engine) Members(squad Squad) (ids []ID) {
	for id := range e.IDs {
		if f := e.Fighter(id); squad != 0 && f.Squad == squad && f.Status != Merged {
			ids = append(ids, id)
		}
	}
	return ids
}

// WaitingWith lists a combatant and those of its squad who wait with it.
func (e *Engine) WaitingWith(id ID) []ID { return e.appendWaitingWith(nil, id) }

func (e *Engine) appendWaitingWith(ids []ID, id ID) []ID {
	squad := e.Fighter(id).Squad
	for other := range e.IDs {
		if f := e.Fighter(other); other == id || squad != 0 && f.Squad == squad && f.Waiting() {
			ids = append(ids, other)
		}
	}
	return ids
}

// hasFallen reports whether nobody of a squad is standing or still to come.
func (e *Engine) hasFallen(squad Squad) bool {
	return squad != 0 && !e.anyone(func(f *Fighter) bool {
		return f.Squad == squad && (f.Able() || f.Status == Awaited)
	})
}

// fallMatters reports whether anything hangs on a squad's fall, so that its minions must not mix with others.
func (e *Engine) fallMatters(squad Squad) bool {
	o := &e.fight.Objective
	return squad != 0 && (squad == o.Leader || squad == o.Protected ||
		slices.ContainsFunc(e.fight.Squads, func(t Timing) bool { return t.After == squad }))
}

func (e *Engine) anyone(is func(*Fighter) bool) bool {
	for i := range e.s.Fighters {
		if is(&e.s.Fighters[i]) {
			return true
		}
	}
	return false
}
