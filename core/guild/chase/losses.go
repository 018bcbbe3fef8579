package chase

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Losses is what a rider or a vehicle has lost or used since the chase began.
type Losses struct {
	HP, TempHP, Energy, Patches, Grenades int
	Dead                                  bool
}

// Losses works out what the chase has cost a rider, or with Hull, a vehicle.
func (c *Chase) Losses(s State, vehicle, seat int) Losses {
	if seat == Hull {
		return Losses{HP: c.Vehicles[vehicle].HP - max(s.Runs[vehicle].HP, 0)}
	}
	r, left := c.Vehicles[vehicle].Crew[seat], s.Runs[vehicle].Crew[seat]
	// As after a fight, the temporary HP that a Talent gave fades.
	if slices.ContainsFunc(left.Effects, func(x combat.Effect) bool { return x.Kind == guild.GrantsTempHP }) {
		left.TempHP = 0
	}
	return Losses{HP: r.HP - left.HP, TempHP: r.TempHP - left.TempHP, Energy: r.Energy - left.Energy,
		Patches: r.Patches - left.Patches, Grenades: r.Grenades - left.Grenades, Dead: left.Dead}
}
