package guild

// Affliction is the stored key of what an ability inflicts. It is being replaced by Condition.
type Affliction string

// The afflictions.
const (
	NoAffliction Affliction = ""
	KnocksProne  Affliction = "prone"
	Grapples     Affliction = "grappled"
	Disarms      Affliction = "disarmed"
	Stuns        Affliction = "loses-turn"
	Slows        Affliction = "slowed"
)

// Condition is the condition that the key stands for, or NoCondition.
func (a Affliction) Condition() (c Condition) {
	_ = c.UnmarshalText([]byte(a))
	return c
}
