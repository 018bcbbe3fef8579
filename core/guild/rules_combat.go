package guild

import (
	"slices"

	"guildhall/core/dice"
)

// CombatRules are the figures of a fight. Distances are in feet.
type CombatRules struct {
	RoundSeconds int    `json:"round_seconds"`
	Square       int    `json:"square"` // R9
	Ranges       [3]int `json:"ranges"` // short, medium and long (R8)

	Move        int `json:"move"`
	Sprint      int `json:"sprint"`
	Stand       int `json:"stand"`
	PickUp      int `json:"pick_up"`
	Activations int `json:"activations"`

	// Each of these is added to the roll to hit, except Cover, which is added to Defense.
	Flank       int `json:"flank"`
	PointBlank  int `json:"point_blank"`
	Cover       int `json:"cover"`
	ProneMelee  int `json:"prone_melee"`
	ProneRanged int `json:"prone_ranged"`

	MinDamage  int       `json:"min_damage"` // R4
	MagicalDie dice.Expr `json:"magical_die"`
	Patch      dice.Expr `json:"patch"`
	Grenade    dice.Expr `json:"grenade"` // R20

	MinionDefense int       `json:"minion_defense"` // added to the base creature's
	MinionDamage  dice.Expr `json:"minion_damage"`
	MinionGroup   int       `json:"minion_group"` // the most heads in one (R17)

	Dying DyingRules `json:"dying"`
	Areas AreaRules  `json:"areas"`
}

// DyingRules are the figures of a Hero below 0 HP (R14).
type DyingRules struct {
	// DeathClock counts only failed rolls, as the Web edition does.
	DeathClock bool `json:"death_clock"`
	TN         int  `json:"tn"`
	Die        int  `json:"die"`   // sides
	Bleed      int  `json:"bleed"` // HP lost each turn
}

// Count is a dying Hero's count after one more roll to stop dying. A count past Die is death.
func (d DyingRules) Count(before int, passed bool) int {
	if d.DeathClock && passed {
		return before
	}
	return before + 1
}

// AreaRules are the figures of area attacks. The templates are in squares, and the ranges in feet.
type AreaRules struct {
	Square int `json:"square"` // T4
	Line   int `json:"line"`
	Cone   int `json:"cone"` // rows

	Thrown      int `json:"thrown"`
	Fired       int `json:"fired"`
	ThrowTN     int `json:"throw_tn"`
	ScatterStep int `json:"scatter_step"` // points short for each square of scatter
	GrenadeTN   int `json:"grenade_tn"`   // of the Athletics roll that halves the damage
	// AlwaysSave allows that roll against every shape of a Talent's area, and not only the square.
	AlwaysSave bool `json:"always_save"`
}

// Lengthen is a range after so many steps of Long Shot: up through Ranges, and then doubling.
func (r *CombatRules) Lengthen(feet, steps int) int {
	const mostSteps = 12 // past any map, and far short of overflow
	for range min(steps, mostSteps) {
		if i := slices.IndexFunc(r.Ranges[:], func(next int) bool { return next > feet }); i >= 0 {
			feet = r.Ranges[i]
		} else {
			feet *= 2
		}
	}
	return feet
}
