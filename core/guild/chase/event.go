package chase

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// EventKind is what happened.
type EventKind string

// The kinds of event. Describe shows what each one's figures mean.
const (
	Initiative EventKind = "initiative"
	NewRound   EventKind = "round"
	NewTurn    EventKind = "turn"
	Steered    EventKind = "steered"
	Answered   EventKind = "answered"
	FellBack   EventKind = "fell-back"
	Ranged     EventKind = "range"
	Spent      EventKind = "spent"
	Guarded    EventKind = "guarded"
	Fought     EventKind = "combat" // whatever the combat engine tells of
	Downed     EventKind = "downed"
	TookOver   EventKind = "took-over"
	Shielded   EventKind = "shielded"
	Linked     EventKind = "linked"
	Obstructed EventKind = "obstructed"
	LostSight  EventKind = "lost-sight"
	Overridden EventKind = "overridden"
	Overruled  EventKind = "overruled"
	Remarked   EventKind = "remarked"
	Ended      EventKind = "ended"
)

// Event is one line of the log.
type Event struct {
	Kind      EventKind     `json:"kind"`
	Combat    *combat.Event `json:"combat,omitempty"` // of one that is Fought
	Vehicle   int           `json:"vehicle,omitempty"`
	Seat      int           `json:"seat,omitempty"`
	Other     int           `json:"other,omitempty"`
	OtherSeat int           `json:"other_seat,omitempty"`

	Natural int          `json:"natural,omitempty"`
	Bonus   guild.Sum    `json:"bonus,omitempty"`
	Target  guild.Target `json:"target,omitzero"`
	Version1Dice

	From     int      `json:"from,omitempty"`
	Amount   int      `json:"amount,omitempty"` // for a roll, its successes
	Left     int      `json:"left,omitempty"`
	Maneuver Maneuver `json:"maneuver,omitempty"`
	Outcome  Outcome  `json:"outcome,omitempty"`
	Text     string   `json:"text,omitempty"`
}

// total is a roll's d20 with its bonus.
func (e Event) total() int { return e.Natural + e.Bonus.Total() }
