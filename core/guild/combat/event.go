package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// Event is one thing that happened, in numbers. Package narrate words it.
type Event struct {
	Kind      EventKind       `json:"is"`
	Result    Result          `json:"result,omitempty"`
	Condition guild.Condition `json:"condition,omitempty"`
	Status    Status          `json:"status,omitempty"`
	Field     Field           `json:"field,omitempty"`
	Side      Side            `json:"side,omitempty"`
	Reason    Refusal         `json:"reason,omitempty"`
	Question  Question        `json:"question,omitempty"`
	Score     Score           `json:"score,omitempty"`

	Who  ID `json:"who,omitempty"`
	Whom ID `json:"whom,omitempty"`
	// Name is the weapon, Talent, ability or condition concerned, as it was called at the time.
	Name   string `json:"name,omitempty"`
	Amount int    `json:"amount,omitempty"`
	// After is what Amount leads to: mostly Whom's HP.
	After int        `json:"after,omitempty"`
	Force int        `json:"force,omitempty"`
	At    *grid.Cell `json:"at,omitempty"`
	// Terms add up to what was rolled, and Against to what it had to meet.
	Terms   Terms `json:"terms,omitempty"`
	Against Terms `json:"against,omitempty"`
}

// EventKind is what an Event tells of.
type EventKind uint8

// The events. Each comment names the fields that matter beside Who and Whom.
const (
	Noted             EventKind = iota // Name
	Overruled                          // Reason
	Joined                             // Side
	InitiativeRolled                   // Terms
	InitiativeChanged                  // Name, Terms, After
	RoundBegan                         // Amount
	TurnBegan
	TurnLost
	Held
	Resumed    // Who breaks into Whom's turn
	FightEnded // Amount rounds
	Woke
	Arrived          // At
	ObjectiveSettled // Result

	Attacked      // Name, Terms, Against, Result
	TNChanged     // Name changes the TN of the last roll, Amount, by Terms, to After; Result
	MadeCritical  // Name
	Evaded        // Name, Terms; Result is Failure if the hit lands anyway
	Rerolled      // Name; Terms and Against are the two rolls
	Damaged       // Terms, Amount; After HP
	MinionsKilled // Amount; After heads
	WallStruck    // Terms; After HP
	Healed        // Name, Terms, Amount; After HP
	TempHPGained  // Name, Terms; After temporary HP
	Tested        // Name, Score, Terms, Against, Result; Amount successes of a complex roll
	Contested     // Name, Score, Terms, Against, Result
	Reacted       // Question
	Declined      // Question

	Collapsed // at exactly 0 HP
	BeganDying
	DyingRolled // Terms, Against, Result; Amount on the clock; After HP
	AidGiven
	DieShown      // Terms; Amount on the clock; Result
	Revived       // Name, Terms; After HP
	StatusChanged // Status
	Regrouped     // After heads

	TalentUsed  // Name, Force; Amount Energy; After Energy left
	OneShotUsed // likewise
	AbilityUsed // Name
	GrenadeThrown
	Scattered     // Terms; Amount feet; At
	AmountRolled  // Name, Terms: a figure that a Talent rolls
	EffectBegan   // Name, Condition; Terms and Amount of Defense
	EffectEnded   // Name, Condition
	ZoneMade      // Name; Amount sections; After HP of each
	ZoneEnded     // Name
	AreaLeft      // Name; Amount rounds
	AreaEntered   // Name
	OngoingRolled // Name, Terms

	Drew // Name
	Sprinted
	Moved      // Amount feet; At
	Stepped    // At
	Pushed     // Terms; Amount feet; At
	Pulled     // likewise
	Teleported // At
	Placed     // At
	DoorOpened // At is a square beside it
	DoorShut   // likewise
	HazardMet  // Name

	Changed   // Field, from Amount to After
	Reordered // After is the place, from 1
	Concealed
	Revealed
	SideChanged // Side
	BlockReplaced
	Redrawn
)

var eventKindNames = enum.Names[EventKind]{
	"noted", "overruled", "joined", "initiative-rolled", "initiative-changed", "round-began", "turn-began",
	"turn-lost", "held", "resumed", "fight-ended", "woke", "arrived", "objective-settled",
	"attacked", "swung", "made-critical", "evaded", "rerolled",
	"damaged", "minions-killed", "wall-struck", "healed", "fortified", "tested", "contested", "reacted", "declined",
	"collapsed", "began-dying", "bled", "aid-given", "die-shown", "revived", "status-changed", "regrouped",
	"talent-used", "one-shot-used", "ability-used", "grenade-thrown", "scattered", "gauged", "effect-began",
	"effect-ended", "zone-made", "zone-ended", "area-left", "area-entered", "ongoing-rolled",
	"drew", "sprinted", "moved", "stepped", "pushed", "pulled", "teleported",
	"placed", "door-opened", "door-shut", "hazard-met",
	"changed", "reordered", "concealed", "revealed", "side-changed", "restatted", "redrawn"}

func (k EventKind) String() string { return eventKindNames.Name(k) }

// MarshalText implements encoding.TextMarshaler.
func (k EventKind) MarshalText() ([]byte, error) { return eventKindNames.Marshal(k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *EventKind) UnmarshalText(text []byte) error { return eventKindNames.Unmarshal(text, k) }

// Result is how a d20 came out.
type Result uint8

// A Critical is a success and a Disaster a failure.
const (
	NoResult Result = iota
	Disaster
	Failure
	Success
	Critical
)

// Passed reports whether the roll hit or succeeded.
func (r Result) Passed() bool { return r >= Success }

var resultNames = enum.Names[Result]{"no-result", "disaster", "failure", "success", "critical"}

func (r Result) String() string { return resultNames.Name(r) }

// MarshalText implements encoding.TextMarshaler.
func (r Result) MarshalText() ([]byte, error) { return resultNames.Marshal(r) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Result) UnmarshalText(text []byte) error { return resultNames.Unmarshal(text, r) }

func resultOf(passed bool) Result {
	if passed {
		return Success
	}
	return Failure
}

// cloneEvents copies events out of the engine's buffers, which the next command writes over.
func cloneEvents(events []Event) []Event {
	out := slices.Clone(events)
	for i := range out {
		out[i].Terms, out[i].Against = slices.Clone(out[i].Terms), slices.Clone(out[i].Against)
	}
	return out
}

func (e *Engine) emit(ev Event) {
	if !e.Quiet {
		if e.events = append(e.events, ev); e.dice.awaitsTN {
			e.dice.noteTN(&e.events[len(e.events)-1])
		}
	}
}

// eventSquare is a square for an event: nil without a map.
func (e *Engine) eventSquare(c grid.Cell) *grid.Cell {
	if e.Quiet || e.s.Map == nil {
		return nil
	}
	return new(c)
}
