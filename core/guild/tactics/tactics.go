// Package tactics decides what a combatant does next. It reads a fight and gives one command, which the caller may
// apply, show or ignore: every rule is the engine's.
package tactics

import (
	"guildhall/core/guild/combat"
	"guildhall/core/internal/enum"
)

// Style is how cleverly everyone plays.
type Style uint8

const (
	// Sensible plays as sensible players do, with Talents, healing, gear and creatures' abilities.
	Sensible Style = iota
	// Plain has each attack the standing enemy with the fewest HP, and do nothing else.
	Plain
)

var styleNames = enum.Names[Style]{"sensible", "plain"}

func (s Style) String() string { return styleNames.Name(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Style) MarshalText() ([]byte, error) { return styleNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Style) UnmarshalText(text []byte) error {
	if string(text) == "default" {
		*s = Sensible
		return nil
	}
	return styleNames.Unmarshal(text, s)
}

// How many enemies an area attack is taken to catch.
const (
	DefaultAreaTargets = 2
	MaxAreaTargets     = 12
)

// Options say how everyone plays. The zero value is the default.
type Options struct {
	Style Style
	// Focus has sensible foes gang up on the weakest Hero, where each would follow its own mind.
	Focus bool
	// AreaTargets is how many enemies an area attack catches. A minion group counts as one.
	AreaTargets int
	// Target, unless it is Nobody, is the enemy whom the GM has picked for whoever acts.
	Target combat.ID
}

// Next gives a combatant's next command in any state of a fight, as Chooser.Next does, or false if there is none.
// It appraises the whole fight each time; to ask very often, keep a Chooser.
func (o Options) Next(e *combat.Engine, who combat.ID) (combat.Command, bool) {
	choice := Appraise(e, o).Chooser(e).Next(who)
	if choice == nil {
		return combat.Command{}, false
	}
	return choice.Kept(), true
}

// Decider is whom a fight waits for: whoever has a question to answer, or else whoever's turn it is.
func Decider(s *combat.State) combat.ID {
	if s.Pending.Question != combat.NoQuestion {
		return s.Pending.Who
	}
	return s.Active
}
