package combat

import "guildhall/core/internal/enum"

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
