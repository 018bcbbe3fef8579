package guild

import (
	"guildhall/core/dice"
	"guildhall/core/internal/enum"
)

// WeaponClass is one of the eight classes. A weapon's name is free; its class gives its numbers.
type WeaponClass uint8

// The classes, melee then ranged, each from smallest to largest.
const (
	Unarmed WeaponClass = iota
	LightMelee
	MediumMelee
	HeavyMelee
	HoldoutRanged
	CompactRanged
	LongarmRanged
	HeavyRanged
	WeaponClassCount = iota
)

var weaponClassNames = enum.Names[WeaponClass]{
	"unarmed", "light-melee", "medium-melee", "heavy-melee",
	"holdout-ranged", "compact-ranged", "longarm-ranged", "heavy-ranged"}

// AllWeaponClasses lists the classes in the order of the weapon table.
func AllWeaponClasses() []WeaponClass { return weaponClassNames.All() }

func (c WeaponClass) String() string {
	if c == Unarmed {
		return "Unarmed or tiny melee"
	}
	return keyLabel(weaponClassNames.Name(c))
}

// Ranged reports whether the class attacks with Dexterity from a distance.
func (c WeaponClass) Ranged() bool { return c >= HoldoutRanged }

// Key is the name that the class is stored under: "light-melee".
func (c WeaponClass) Key() string { return weaponClassNames.Name(c) }

// MarshalText implements encoding.TextMarshaler.
func (c WeaponClass) MarshalText() ([]byte, error) { return weaponClassNames.Marshal(c) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *WeaponClass) UnmarshalText(text []byte) error { return weaponClassNames.Unmarshal(text, c) }

// Special values of a weapon's range and of the TN to notice it.
const (
	LineOfSight  = -1
	AlwaysHidden = -1
	InPlainView  = 0
)

// WeaponRules is one row of the weapon table.
type WeaponRules struct {
	Die      dice.Expr `json:"die"`
	Silenced dice.Expr `json:"silenced,omitzero"` // zero if it cannot be silenced
	Range    int       `json:"range"`             // feet; 0 is adjacent
	Notice   int       `json:"notice"`            // Observation TN
	Defense  int       `json:"defense,omitempty"` // while wielded
	Pairs    bool      `json:"pairs,omitempty"`   // two of them act as one of the next class
	Braced   bool      `json:"braced,omitempty"`  // must be braced to fire
}
