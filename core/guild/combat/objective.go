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

// AllGoals lists the goals.
func AllGoals() []Goal { return goalNames.All() }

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

// Ending is how far a fight's Objective has got toward ending it.
type Ending struct {
	HeldOut bool `json:"held_out,omitempty"`
	// Declined is the Verdict that the GM last chose to play on from, in the round DeclinedIn.
	Declined   Outcome `json:"declined,omitempty"`
	DeclinedIn int     `json:"declined_in,omitempty"`
	// Outcome is the Verdict that the fight was finished with.
	Outcome Outcome `json:"outcome,omitempty"`
}

// Verdict is how the Objective alone would decide the fight. It becomes the Outcome when the fight is finished.
func (e *Engine) Verdict() Outcome {
	switch {
	case e.protectedHasFallen():
		return Lost
	case e.GoalMet():
		return Won
	}
	return Undecided
}

// GoalMet reports whether the party has done what the Objective's Goal asks. A leader who flees is defeated.
func (e *Engine) GoalMet() bool {
	switch o := &e.fight.Objective; o.Goal {
	case HoldOut:
		return e.s.Ending.HeldOut
	case ReachPlace:
		there, standing := e.HeroesInPlace()
		return there > 0 && (there == standing || !o.Everyone)
	case DefeatLeader:
		return o.Leader != 0 && !e.anyone(func(f *Fighter) bool {
			return f.Squad == o.Leader && f.Side == Foes && (f.Able() || f.Status == Awaited)
		})
	default:
		return false
	}
}

// HeroesInPlace counts the Heroes who are standing, and how many of them are InPlace.
func (e *Engine) HeroesInPlace() (there, standing int) {
	for id := range e.IDs {
		if f := e.Fighter(id); f.Side == Party && f.Able() && e.IsHero(id) {
			if standing++; e.InPlace(id) {
				there++
			}
		}
	}
	return there, standing
}

// protectedHasFallen is false of one who has fled, surrendered or been taken off the board, and so is alive.
func (e *Engine) protectedHasFallen() bool {
	squad := e.fight.Objective.Protected
	return squad != 0 && !e.anyone(func(f *Fighter) bool {
		return f.Squad == squad && f.HP > 0 && f.Status != Dead && f.Status != Out
	})
}

// settleObjective fixes the Outcome as the fight is finished, before first aid can change how it stands.
func (e *Engine) settleObjective() {
	if verdict := e.Verdict(); verdict == Lost || verdict == Won && e.Outcome() != Lost {
		e.s.Ending.Outcome = verdict
		e.emit(Event{Kind: ObjectiveSettled, Result: resultOf(verdict == Won)})
	}
}
