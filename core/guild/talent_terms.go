package guild

import "guildhall/core/internal/enum"

// TalentGroup is the table that a Talent is listed in.
type TalentGroup uint8

// The four groups. Only a combat Talent takes an activation, and a slot when sustained (T5).
const (
	CombatTalent TalentGroup = iota
	Power
	SkillBoost
	StoryTalent
)

var talentGroupNames = enum.Names[TalentGroup]{"combat", "power", "skill-boost", "story"}

// AllTalentGroups lists the groups in the order of the book.
func AllTalentGroups() []TalentGroup { return talentGroupNames.All() }

func (g TalentGroup) String() string { return keyLabel(talentGroupNames.Name(g)) }

// MarshalText implements encoding.TextMarshaler.
func (g TalentGroup) MarshalText() ([]byte, error) { return talentGroupNames.Marshal(g) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (g *TalentGroup) UnmarshalText(text []byte) error { return talentGroupNames.Unmarshal(text, g) }

// Mode is how a combat Talent is paid for.
type Mode uint8

// A sustained Talent takes a slot and lasts the fight; a one-shot covers one roll or use.
const (
	AnyMode Mode = iota
	Sustained
	OneShot
)

var modeNames = enum.Names[Mode]{"either", "sustained", "one-shot"}

// AllModes lists the values of Talent.Only.
func AllModes() []Mode { return modeNames.All() }

func (m Mode) String() string { return modeNames.Name(m) }

// MarshalText implements encoding.TextMarshaler.
func (m Mode) MarshalText() ([]byte, error) { return modeNames.Marshal(m) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames.Unmarshal(text, m) }

// Action is the part of a turn that something takes.
type Action uint8

// The actions. OneMinute is too slow for a turn.
const (
	NoAction Action = iota
	AttackAction
	MoveAction
	SkillAction
	Reaction
	MoveAndAttack
	OneMinute
)

var actionNames = enum.Names[Action]{
	"no-action", "attack-action", "move-action", "skill-action", "reaction", "move-and-attack", "one-minute"}

// AllActions lists the actions.
func AllActions() []Action { return actionNames.All() }

func (a Action) String() string { return keyLabel(actionNames.Name(a)) }

// MarshalText implements encoding.TextMarshaler.
func (a Action) MarshalText() ([]byte, error) { return actionNames.Marshal(a) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Action) UnmarshalText(text []byte) error { return actionNames.Unmarshal(text, a) }

// Duration is how long a Talent lasts.
type Duration uint8

// The durations. TheFight includes the five minutes after it.
const (
	Instant Duration = iota
	OneRound
	TheFight
	FiveMinutes
	TenMinutes
	OneHour
	EightHours
	UntilEnded
)

var durationNames = enum.Names[Duration]{
	"instant", "1-round", "fight", "5-minutes", "10-minutes", "1-hour", "8-hours", "until-ended"}

// AllDurations lists the durations.
func AllDurations() []Duration { return durationNames.All() }

func (d Duration) String() string {
	if d == TheFight {
		return "The fight + 5 minutes"
	}
	return keyLabel(durationNames.Name(d))
}

// Key is the name that the duration is stored under: "5-minutes".
func (d Duration) Key() string { return durationNames.Name(d) }

// Seconds is the length of a duration that the clock ends, and otherwise 0.
func (d Duration) Seconds() int {
	switch d {
	case FiveMinutes:
		return 5 * 60
	case TenMinutes:
		return 10 * 60
	case OneHour:
		return 60 * 60
	case EightHours:
		return 8 * 60 * 60
	default:
		return 0
	}
}

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return durationNames.Marshal(d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error { return durationNames.Unmarshal(text, d) }
