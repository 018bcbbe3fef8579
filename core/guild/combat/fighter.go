package combat

import (
	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// ID names a combatant for the whole fight: its place in State.Fighters, counted from 1.
type ID int

// Nobody is the ID of no combatant.
const Nobody ID = 0

// Fighter is a Hero, a creature or a whole group of minions. A group's HP is its head count.
type Fighter struct {
	Block  int    `json:"block"`            // in Fight.Blocks
	Number int    `json:"number,omitempty"` // among those of the same name
	Side   Side   `json:"side"`
	Status Status `json:"status,omitempty"`
	Hidden bool   `json:"hidden,omitempty"` // from the players
	// Called is the GM's name for it, in place of its stat block's.
	Called string `json:"called,omitempty"`
	// Unaware is true of one who is there and can be attacked, but takes no turns or reactions yet.
	Unaware bool `json:"unaware,omitempty"`
	Cue     Cue  `json:"cue,omitempty"`
	// Revealed is true of one whom the GM shows to the players although no Hero sees it, until one does.
	Revealed bool `json:"revealed,omitempty"`
	// Seen rises with the order in which the players first saw each combatant, and is 0 until they have.
	Seen int `json:"seen,omitempty"`
	// Holding is true of a Hero who has put off the rest of a turn.
	Holding bool `json:"holding,omitempty"`
	// FightsOn is true of one whose nerve has been tried, and has held.
	FightsOn bool `json:"resolute,omitempty"`
	// Reformed is true of a group that has re-formed after losses, though it may be back at full strength.
	Reformed bool      `json:"reformed,omitempty"`
	At       grid.Cell `json:"at,omitzero"`
	Squad    Squad     `json:"squad,omitempty"`
	// PutOff is the first round in which the GM may be asked to wake it or bring it in.
	PutOff int `json:"put_off,omitempty"`

	HP       int `json:"hp"`
	MaxHP    int `json:"max_hp"`
	TempHP   int `json:"temp_hp,omitempty"`
	Energy   int `json:"energy,omitempty"`
	Patches  int `json:"patches,omitempty"`
	Grenades int `json:"grenades,omitempty"`
	// DefenseShift and HitShift are the GM's changes to the stat block.
	DefenseShift int `json:"defense_shift,omitempty"`
	HitShift     int `json:"hit_shift,omitempty"`
	Wielding     int `json:"wielding,omitempty"` // in Engine.Attacks
	// DyingCount counts the turns of dying, or under the Death Clock its failed rolls.
	DyingCount int `json:"clock,omitempty"`
	// Shape is what Shapeshift adds to Strength, Dexterity and Endurance.
	Shape      [3]int `json:"shape,omitzero"`
	LastTarget ID     `json:"quarry,omitempty"`  // whom it last attacked
	HurtBy     ID     `json:"hurt_by,omitempty"` // who last hurt it

	Initiative int `json:"initiative,omitempty"`
	// Went is the last round in which the order reached it, and Began the last in which its turn started.
	// They differ for a Hero who lets another go first.
	Went  int `json:"went,omitempty"`
	Began int `json:"began,omitempty"`
	// Due is the first round in which something ends on its turn, or 0.
	Due int `json:"due,omitempty"`

	Turn    Turn     `json:"turn,omitzero"`
	Effects []Effect `json:"effects,omitempty"`
	Tally   Tally    `json:"tally,omitzero"`
}

// Able reports whether it is in the fight and fit to attack.
func (f *Fighter) Able() bool { return f.Status == InPlay && f.HP > 0 }

// Present reports whether it has a place in the order, if only to bleed.
func (f *Fighter) Present() bool { return f.Status <= Dying }

// Turn is what has been spent since the combatant's last turn began. Engine.Left says what remains.
type Turn struct {
	Attack   bool `json:"attack,omitempty"`
	Skill    bool `json:"skill,omitempty"`
	Move     bool `json:"move,omitempty"` // on something other than moving
	Reaction bool `json:"reaction,omitempty"`
	Step     bool `json:"step,omitempty"`
	Sprint   bool `json:"sprint,omitempty"`
	Halted   bool `json:"halted,omitempty"` // by bracing a weapon, or by suppressive fire
	Lost     bool `json:"lost,omitempty"`
	// Lent is true of a Hero whose proxy has spent the attack action of the turn to come (R38).
	Lent bool `json:"lent,omitempty"`

	Activations int `json:"activations,omitempty"`
	Feet        int `json:"feet,omitempty"`
	Run         int `json:"run,omitempty"` // feet gained
	// HeavyPenalty is the penalty to Defense of a weapon that it has attacked with (R36).
	HeavyPenalty int `json:"heavy,omitempty"`

	// Routine has a bit for each attack of the stat block's routine that is still to be made.
	Routine uint32 `json:"routine,omitempty"`
	// ExtraAttacks counts the attacks that Multi-attack still allows. Each is within Spread feet of the
	// First target and of the Last.
	ExtraAttacks int `json:"flurry,omitempty"`
	Spread       int `json:"spread,omitempty"`
	First        ID  `json:"first,omitempty"`
	Last         ID  `json:"last,omitempty"`
}

// Tally is a combatant's record of the fight.
type Tally struct {
	Dealt    int `json:"dealt,omitempty"`
	Taken    int `json:"taken,omitempty"`
	Healed   int `json:"healed,omitempty"` // HP that it gave back to anyone
	Felled   int `json:"felled,omitempty"`
	Downs    int `json:"downs,omitempty"` // times that it dropped to 0 HP or less
	DownedBy ID  `json:"downed_by,omitempty"`
	Patches  int `json:"patches,omitempty"` // used
	Grenades int `json:"grenades,omitempty"`
}

// Side is whom a combatant fights for.
type Side uint8

// The sides. Bystanders are nobody's enemy.
const (
	Party Side = iota
	Foes
	Bystanders
)

// Opposes reports whether two sides are enemies.
func (s Side) Opposes(other Side) bool { return s != other && s != Bystanders && other != Bystanders }

var sideNames = enum.Names[Side]{"party", "foes", "bystanders"}

func (s Side) String() string { return sideNames.Name(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Side) MarshalText() ([]byte, error) { return sideNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Side) UnmarshalText(text []byte) error { return sideNames.Unmarshal(text, s) }

// Status is whether a combatant is still in the fight, and if not, why.
type Status uint8

// Out is a creature at 0 HP (R13). Merged is a group whose minions have joined others (R17). One who is Awaited has
// yet to arrive, and its At is where it will.
const (
	InPlay Status = iota
	Dying
	Out
	Dead
	Surrendered
	Fled
	Removed
	Merged
	Awaited
)

// OnBoard reports whether there is still a token to show.
func (s Status) OnBoard() bool { return s < Fled }

var statusNames = enum.Names[Status]{
	"in-play", "dying", "out", "dead", "surrendered", "fled", "removed", "merged", "awaited"}

func (s Status) String() string { return statusNames.Name(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Status) MarshalText() ([]byte, error) { return statusNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Status) UnmarshalText(text []byte) error { return statusNames.Unmarshal(text, s) }
