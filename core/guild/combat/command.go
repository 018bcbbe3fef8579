package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// Command is one thing that someone does, or that the GM decides. Each CommandKind names the fields that it reads.
type Command struct {
	Kind CommandKind `json:"do"`
	// Forced overrules every Refusal that is Forceable.
	Forced bool `json:"forced,omitempty"`
	// SameTurn marks a step that goes on with a turn which played itself, so that one undo takes both back.
	SameTurn bool `json:"same_turn,omitempty"`
	// Sprint spends the attack action on more movement first, and Flying moves through the air.
	Sprint bool `json:"sprint,omitempty"`
	Flying bool `json:"flying,omitempty"`
	// Opens lets a move open the unlocked doors on its way.
	Opens bool `json:"opens,omitempty"`
	// Mass picks a heal's mass form, and Unnoticed pays for the target not to notice a Talent.
	Mass      bool `json:"mass,omitempty"`
	Unnoticed bool `json:"unnoticed,omitempty"`
	// Mode left at guild.AnyMode is sustained, for a Talent that can be.
	Mode   guild.Mode `json:"mode,omitempty"`
	Field  Field      `json:"field,omitempty"`
	Status Status     `json:"status,omitempty"`
	Side   Side       `json:"side,omitempty"`

	// On ticks modifiers of position that a map would work out. Off switches any modifier off.
	On  Sources `json:"on,omitempty"`
	Off Sources `json:"off,omitempty"`

	// Actor left at Nobody is whoever must decide, or else whoever's turn it is.
	Actor  ID `json:"actor,omitempty"`
	Target ID `json:"target,omitempty"`
	// Targets are further targets beside Target. Spared are those left out of an area on the map.
	Targets []ID `json:"targets,omitempty"`
	Spared  []ID `json:"spared,omitempty"`

	Weapon int       `json:"weapon,omitempty"` // in Engine.Attacks
	Talent TalentRef `json:"talent,omitempty"`
	Force  int       `json:"force,omitempty"` // 0 is the Talent's lowest
	Index  int       `json:"index,omitempty"`
	Amount int       `json:"amount,omitempty"`
	// Reach is a range step where no map measures it: 0 for touch, then 1 to 3 for short, medium and long.
	Reach int `json:"reach,omitempty"`
	// Bonus and ExtraDamage are the GM's own modifiers to the d20 and to damage.
	Bonus       int `json:"bonus,omitempty"`
	ExtraDamage int `json:"extra_damage,omitempty"`
	// Split is how many of Ambush's dice go to hitting. The rest go to damage.
	Split int `json:"split,omitempty"`

	Area  guild.Area  `json:"area,omitempty"`
	At    *grid.Cell  `json:"at,omitempty"`
	Cells []grid.Cell `json:"cells,omitempty"`
	// To is where an ability teleports its user. Left out, the engine chooses.
	To   *grid.Cell `json:"to,omitempty"`
	Door *grid.Edge `json:"door,omitempty"`

	// Dice are faces thrown at the table, in the order that Engine.NextDie asks for them.
	// The app rolls each 0, and all that come after the last.
	Dice []int `json:"dice,omitempty"`

	// Shape is a shapeshifter's new Strength, Dexterity and Endurance. Left out, they go from highest to lowest.
	Shape   *[3]int   `json:"shape,omitempty"`
	Test    *Test     `json:"test,omitempty"`
	Imposed *Imposed  `json:"imposed,omitempty"`
	Arrival *Arrival  `json:"arrival,omitempty"`
	Map     *grid.Map `json:"map,omitempty"`
	Text    string    `json:"text,omitempty"`
}

// CommandKind is what a Command does.
type CommandKind uint8

// The commands: the course of the fight, what an Actor does, answers to a Decision, and the GM's overrides.
const (
	Note  CommandKind = iota // writes Text in the log
	Start                    // rolls initiative
	EndTurn
	Hold      // puts off the rest of the turn
	Interrupt // takes up a held turn, for the reaction
	GoFirst   // under Advanced initiative, gives Actor the turn ahead of a Hero who has done nothing yet
	Finish    // ends the fight, and the dying roll it out; with a Status, the foes who stand flee or surrender

	Attack    // one roll with Weapon at Target; a routine or Multi-attack takes several commands
	Draw      // wields Weapon
	Empower   // gives the ranged form of a magical weapon, Weapon, the range step Reach
	PickUp    // takes back a dropped weapon
	BreakFree // of a grapple
	Squeeze   // a Target whom Actor has grappled
	Breach    // attacks the wall Index, in State.Zones, with Weapon
	Move      // to At by way of Cells; without At, Amount feet, leaving the reach of Targets
	Step      // the free 5 ft, to At on a map
	Stand
	OpenDoor     // Door, with Test and Bonus if it takes a check; without an Actor, the GM opens it for nothing
	ShutDoor     // likewise
	UseTalent    // see Engine.Talents for what each one reads
	UseAbility   // the stat block's ability Index, on Target and Targets, or toward At, less Spared
	UsePatches   // Amount of them, on Target or else on Actor
	ThrowGrenade // at At, or at Target and Targets
	FirstAid     // for a dying Target
	Roll         // a Test with Bonus, opposed if there is a Target; Talent names a boost for one purpose only
	Spot         // an invisible Target
	Cow          // a group of minions, Target, with Influence

	Accept // an attack that is offered can also be made with Attack
	Decline

	Damage    // Amount to Target and Targets, through temporary HP; it kills one minion
	Heal      // Amount to Target and Targets
	Set       // Field of Target and Targets to Amount
	Impose    // Imposed on Target and Targets
	EndEffect // Target's effect Index; also how a Talent is ended, which is free
	ClearZone // the wall or lane Index
	Place     // Target on At, whatever the distance
	Reorder   // Target to the place Index of Engine.TurnOrder
	Hide      // Target and Targets from the players
	Reveal
	ChangeSide   // of Target and Targets to Side
	Leave        // gives Target and Targets a Status; InPlay brings them back
	BringIn      // wakes Target and Targets, or has them arrive
	Join         // made by Engine.Reinforce
	ReplaceBlock // made by Engine.Refresh
	ReplaceMap   // replaces the map with Map, which may be nil
	Show         // puts the fight on the players' screen before initiative
	Rename       // Target to Text, or without one to its own name
	Save         // a Test for Target and Targets, against Amount damage, which it halves, and an Imposed condition
	commandCount = iota
)

var commandKindNames = enum.Names[CommandKind]{
	"note", "start", "end-turn", "hold", "interrupt", "go-first", "finish", "attack", "draw", "empower", "pick-up",
	"break-free", "squeeze", "breach", "move", "step", "stand", "open-door", "shut-door",
	"use-talent", "use-ability", "use-patches",
	"throw-grenade", "first-aid", "roll", "spot", "cow", "accept", "decline", "damage", "heal", "set", "impose",
	"lift", "clear-zone", "place", "reorder", "hide", "reveal", "change-side", "leave", "bring-in", "join",
	"restat", "redraw", "show", "rename", "save"}

func (k CommandKind) String() string { return commandKindNames.Name(k) }

// MarshalText implements encoding.TextMarshaler.
func (k CommandKind) MarshalText() ([]byte, error) { return commandKindNames.Marshal(k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *CommandKind) UnmarshalText(text []byte) error { return commandKindNames.Unmarshal(text, k) }

// Field is a number that the GM can Set.
type Field uint8

// The numbers. FieldDefense is set to a total, and FieldToHit to a bonus on every attack.
const (
	FieldHP Field = iota
	FieldMaxHP
	FieldTempHP
	FieldEnergy
	FieldDefense
	FieldToHit
	FieldInitiative
	FieldPatches
	FieldGrenades
)

var fieldNames = enum.Names[Field]{
	"hp", "max-hp", "temp-hp", "energy", "defense", "to-hit", "initiative", "patches", "grenades"}

func (f Field) String() string { return fieldNames.Name(f) }

// MarshalText implements encoding.TextMarshaler.
func (f Field) MarshalText() ([]byte, error) { return fieldNames.Marshal(f) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Field) UnmarshalText(text []byte) error { return fieldNames.Unmarshal(text, f) }

// Imposed is a condition that the GM gives.
type Imposed struct {
	Condition guild.Condition `json:"condition"`
	// Name, Defense and ToHit make up a Custom condition.
	Name    string `json:"name,omitempty"`
	Defense int    `json:"defense,omitempty"`
	ToHit   int    `json:"to_hit,omitempty"`
	// By is who holds one who is Grappled.
	By ID `json:"by,omitempty"`
	// Turns above 0 ends it at the start, or the End, of that many turns from now of Of, or else of the target.
	Turns int  `json:"turns,omitempty"`
	Of    ID   `json:"of,omitempty"`
	End   bool `json:"end,omitempty"`
}

// targets yields Target and then Targets, each once.
func (c *Command) targets(yield func(ID) bool) {
	if c.Target != Nobody && !yield(c.Target) {
		return
	}
	for i, id := range c.Targets {
		if id != c.Target && !slices.Contains(c.Targets[:i], id) && !yield(id) {
			return
		}
	}
}
