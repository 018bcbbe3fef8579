package combat

import (
	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// Goal is how the party can win before the last foe falls.
type Goal uint8

// The goals. With any of them, defeating every foe wins too.
const (
	LastFoe Goal = iota
	HoldOut
	ReachPlace
	DefeatLeader
)

var goalNames = enum.Names[Goal]{"last-foe", "hold-out", "reach-place", "defeat-leader"}

// MarshalText implements encoding.TextMarshaler.
func (g Goal) MarshalText() ([]byte, error) { return goalNames.Marshal(g) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (g *Goal) UnmarshalText(text []byte) error { return goalNames.Unmarshal(text, g) }

// Objective is what a fight is about, besides its last foe.
type Objective struct {
	Goal   Goal `json:"goal,omitempty"`
	Rounds int  `json:"rounds,omitempty"` // to HoldOut
	// Place is the squares to reach: by any Hero, or with Everyone by all who are standing.
	Place    []grid.Cell `json:"place,omitempty"`
	Everyone bool        `json:"everyone,omitempty"`
	Leader   Squad       `json:"leader,omitempty"`
	// Protected goes with any goal. The party loses when the last of them falls.
	Protected Squad `json:"protected,omitempty"`
}

// Objective is the fight's objective, to read.
func (e *Engine) Objective() *Objective { return &e.fight.Objective }

// IsLeader reports whether a combatant is one whom the party must defeat to win.
func (e *Engine) IsLeader(id ID) bool {
	o := &e.fight.Objective
	return o.Goal == DefeatLeader && e.Fighter(id).Squad == o.Leader
}

// IsProtected reports whether a combatant is one whom the party must keep alive.
func (e *Engine) IsProtected(id ID) bool {
	protected := e.fight.Objective.Protected
	return protected != 0 && e.Fighter(id).Squad == protected
}

// InPlace reports whether a combatant stands on the place that the party must reach.
func (e *Engine) InPlace(id ID) bool {
	return e.s.Map != nil && e.Footprint(id).Caught(e.fight.Objective.Place)
}
