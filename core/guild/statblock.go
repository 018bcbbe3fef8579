package guild

import (
	"guildhall/core/dice"
	"guildhall/core/guild/face"
	"guildhall/core/record"
)

// Kind is the book's classification of anyone who can fight.
type Kind string

// The four kinds.
const (
	KindHero    Kind = "hero"
	KindNPC     Kind = "npc"
	KindMonster Kind = "monster"
	KindMinion  Kind = "minion"
)

// Size is how many squares a token spans on a side. The zero value is one square.
type Size string

// The sizes. Large and above count as over 8 ft tall.
const (
	Tiny       Size = "tiny"
	Small      Size = "small"
	Medium     Size = "medium"
	Large      Size = "large"
	Huge       Size = "huge"
	Gargantuan Size = "gargantuan"
)

// Squares is the side of the token.
func (s Size) Squares() int {
	switch s {
	case Large:
		return 2
	case Huge:
		return 3
	case Gargantuan:
		return 4
	default:
		return 1
	}
}

// StatBlock is a Hero, creature or proxy with every number worked out. A fight freezes one for each combatant,
// so it holds its Talents whole and needs no catalogue.
type StatBlock struct {
	Name    string           `json:"name"`
	Kind    Kind             `json:"kind"`
	Level   int              `json:"level,omitempty"`
	Picture record.PictureID `json:"picture,omitempty"`
	// Face shows where there is no Picture.
	Face face.Face `json:"face,omitzero"`
	Mind Mind      `json:"mind,omitzero"`
	// Unique is true of someone of whom there is only one.
	Unique bool `json:"unique,omitempty"`

	Stats Stats `json:"stats"`
	// Skills are totals with their stat. AttackSkill holds the better of Melee and Ranged.
	Skills Skills `json:"skills"`
	Melee  int    `json:"melee"`  // to hit
	Ranged int    `json:"ranged"` // to hit

	Defense    int `json:"defense"` // without the wielded weapon's Attack.Defense
	MaxHP      int `json:"max_hp"`
	MaxEnergy  int `json:"max_energy,omitempty"`
	MaxForce   int `json:"max_force,omitempty"`
	Slots      int `json:"slots,omitempty"`
	Resilience int `json:"resilience"`
	Ego        int `json:"ego"`
	Initiative int `json:"initiative"`

	Size       Size `json:"size,omitempty"`
	Speed      int  `json:"speed"`         // feet in a move action
	Fly        int  `json:"fly,omitempty"` // feet in a move action, by nature rather than by Talent
	Hover      bool `json:"hover,omitempty"`
	FourLegged bool `json:"four_legged,omitempty"`

	// Attacks is never empty: everyone can fight unarmed.
	Attacks []Attack `json:"attacks"`
	// Routine indexes the Attacks that one attack action makes: claw, claw, bite. Empty means any one attack.
	Routine   []int         `json:"routine,omitempty"`
	Talents   []KnownTalent `json:"talents,omitempty"`
	Abilities []Ability     `json:"abilities,omitempty"`
}

// Attack is a weapon in someone's hands, or a claw.
type Attack struct {
	Name    string    `json:"name"`
	ToHit   int       `json:"to_hit"`
	Damage  dice.Expr `json:"damage"`
	Range   int       `json:"range,omitempty"`   // feet or LineOfSight; 0 is melee
	Defense int       `json:"defense,omitempty"` // while wielded
	Unarmed bool      `json:"unarmed,omitempty"` // or natural: it cannot be dropped
	Braced  bool      `json:"braced,omitempty"`  // must be braced to fire
	Magical bool      `json:"magical,omitempty"` // melee that Energy can turn into a ranged attack
}

// IsRanged reports whether the attack is made from a distance.
func (a Attack) IsRanged() bool { return a.Range != 0 }

// KnownTalent is a Talent that someone has. A permanent one is always on at Force, and costs nothing.
type KnownTalent struct {
	Talent    Talent `json:"talent"`
	Permanent bool   `json:"permanent,omitempty"`
	Force     int    `json:"force,omitempty"`
}

// Training is a skill's bonus without its stat, for when another is rolled in its place, as a vehicle's is.
func (b *StatBlock) Training(s Skill) int { return b.Skills[s] - b.Stats[s.Stat()] }
