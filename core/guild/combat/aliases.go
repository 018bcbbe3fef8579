package combat

import "guildhall/core/guild"

// Condition has moved to package guild.
type Condition = guild.Condition

// The conditions have moved to package guild.
const (
	NoCondition = guild.NoCondition
	Prone       = guild.Prone
	InCover     = guild.InCover
	Disarmed    = guild.Disarmed
	Grappled    = guild.Grappled
	Hovering    = guild.Hovering
	Stunned     = guild.Stunned
	Slowed      = guild.Slowed
	Custom      = guild.CustomCondition
	Goaded      = guild.Goaded
	Compelled   = guild.Compelled
	Suppressed  = guild.Suppressed
	Empowered   = guild.Empowered
	Recharging  = guild.Recharging
)

// Imposable has moved to package guild.
func Imposable() []Condition { return guild.ImposableConditions() }
