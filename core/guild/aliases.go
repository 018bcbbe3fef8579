package guild

// Affliction is the old name of Condition.
type Affliction = Condition

// The old names of conditions.
const (
	NoAffliction = NoCondition
	KnocksProne  = Prone
	Grapples     = Grappled
	Disarms      = Disarmed
	Stuns        = Stunned
	Slows        = Slowed
)
