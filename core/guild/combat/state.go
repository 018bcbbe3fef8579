package combat

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// State is everything about a fight that changes, the dice to come included.
type State struct {
	Phase Phase `json:"phase"`
	Round int   `json:"round,omitempty"`
	// Shown is true once the players may see the fight: from initiative on, or from the Show command.
	Shown bool `json:"shown,omitempty"`
	// Active is whose turn it is. Interrupted holds those whose turns wait for it to end, the latest last.
	Active      ID   `json:"active,omitempty"`
	Interrupted []ID `json:"interrupted,omitempty"`
	// Order keeps those who have left, so that an effect tied to one of their turns still ends.
	Order    []ID      `json:"order,omitempty"`
	Fighters []Fighter `json:"fighters,omitempty"`

	// Summoned counts the creatures that abilities have brought in, up to guild.MaxSummoned.
	Summoned int `json:"summoned,omitempty"`

	// LastAttack is the round of the latest attack, in a fight with squads.
	LastAttack int    `json:"last_attack,omitempty"`
	Ending     Ending `json:"ending,omitzero"`

	// Pending is a choice that the next command must make. Agenda is the rest of the action that waits for it,
	// and Path the walk that it may have broken into.
	Pending Decision    `json:"pending,omitzero"`
	Agenda  Agenda      `json:"agenda,omitempty"`
	Path    []grid.Cell `json:"path,omitempty"`

	// Map is nil without one. It and the Zones are replaced, never changed in place, so copies can share them.
	Map   *grid.Map `json:"map,omitempty"`
	Zones []Zone    `json:"zones,omitempty"`
	// Exposed lists who has met which hazard during this turn.
	Exposed []Exposure `json:"exposed,omitempty"`
	// Explored is the squares that the players have seen, on a map with line of sight. Both it and Remembered are
	// replaced, never changed in place.
	Explored   grid.Region      `json:"explored,omitzero"`
	Remembered []RememberedDoor `json:"remembered,omitempty"`

	Dice dice.Rand `json:"dice"`
}

// Clone returns a copy that later commands leave alone.
func (s *State) Clone() State {
	var out State
	out.copyFrom(s)
	return out
}

// copyFrom keeps the receiver's buffers, so that resetting a fight allocates nothing.
func (s *State) copyFrom(from *State) {
	was := *s
	*s = *from
	s.Interrupted = refill(was.Interrupted, from.Interrupted)
	s.Order = refill(was.Order, from.Order)
	s.Agenda = refill(was.Agenda, from.Agenda)
	s.Exposed = refill(was.Exposed, from.Exposed)
	s.Path = refill(was.Path, from.Path)
	s.Fighters = slices.Grow(was.Fighters[:0], len(from.Fighters))[:len(from.Fighters)]
	for i := range s.Fighters {
		f := &s.Fighters[i]
		effects := f.Effects
		*f = from.Fighters[i]
		f.Effects = refill(effects, f.Effects)
	}
}

func refill[T any](buffer, from []T) []T { return append(buffer[:0], from...) }

// Phase is how far along the fight is.
type Phase uint8

// Outside Fighting there are no turns: anyone may act freely, and healing is at its maximum.
const (
	Preparing Phase = iota
	Fighting
	Finished
)

var phaseNames = enum.Names[Phase]{"preparing", "fighting", "finished"}

func (p Phase) String() string { return phaseNames.Name(p) }

// MarshalText implements encoding.TextMarshaler.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(text, p) }
