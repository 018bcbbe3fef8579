package guild

import (
	"cmp"
	"encoding/json"

	"guildhall/core/dice"
)

// Ability is a creature's own power, put together from when, whom, what and how often.
// It needs no roll to hit. One that does nothing but have a Text is the GM's to judge.
//
// Its harm is Damage, Ongoing, Inflicts, Push and Pull. A successful Save halves the Damage and avoids the rest.
// Its help is Healing and Bonus, for one ally or the user's side in its area, unless it HelpsOnlyItsUser.
// Teleport, Summons and Phase concern its user.
type Ability struct {
	Name string `json:"name"`
	// Text says what it looks like.
	Text string  `json:"text,omitempty"`
	When Trigger `json:"when,omitempty"`

	Area Area `json:"area,omitempty"`
	// Size is the area's measure in squares: how far around the user, a square's side, or a line's or cone's length.
	// With 0 it is the book's.
	Size int `json:"size,omitempty"`
	// Range is in feet, to the target or to a square. With 0 it is adjacent.
	Range int `json:"range,omitempty"`

	Damage dice.Expr `json:"damage,omitzero"`
	// Ongoing is damage at the start of each of the target's turns.
	Ongoing  dice.Expr `json:"ongoing,omitzero"`
	Inflicts Condition `json:"inflicts,omitempty"`
	// Push and Pull are feet away from the user, and toward it.
	Push    int       `json:"push,omitempty"`
	Pull    int       `json:"pull,omitempty"`
	Healing dice.Expr `json:"healing,omitzero"`
	Bonus   Bonus     `json:"bonus,omitzero"`
	// Turns is how many of its bearer's turns the condition, Ongoing and Bonus last. With 0 a condition ends as it
	// usually does, and the others last for one.
	Turns int `json:"turns,omitempty"`
	// Zone is how many rounds the area stays. It harms whoever enters it or starts a turn in it, once a turn.
	Zone int `json:"zone,omitempty"`
	// Teleport is how many feet the user can jump, provoking nothing.
	Teleport int `json:"teleport,omitempty"`
	// Summons and Phase are replaced, never changed in place, since copies of an ability share them.
	Summons *Summons `json:"summons,omitempty"`
	Phase   *Phase   `json:"phase,omitempty"`

	Save   Save `json:"save,omitempty"`
	SaveTN int  `json:"save_tn,omitempty"`
	// Every makes it usable once in so many of its user's turns; 0 or 1 is at will.
	Every int `json:"every,omitempty"`
	// Uses is the most times in one fight; 0 is no limit.
	Uses int `json:"uses,omitempty"`
}

// MarshalJSON implements json.Marshaler. An ability stores Stunned under a key of its own.
func (a Ability) MarshalJSON() ([]byte, error) {
	type fields Ability
	stored := struct {
		fields
		Inflicts string `json:"inflicts,omitempty"`
	}{fields: fields(a)}
	if a.Inflicts != NoCondition {
		stored.Inflicts = cmp.Or(conditions[a.Inflicts].abilityKey, a.Inflicts.String())
	}
	return json.Marshal(stored)
}

// Trigger is when an ability happens. The zero value is when its user spends the attack action on it.
// The others cost no action, and their areas spare the user's own side.
type Trigger string

// The triggers.
const (
	AsAction Trigger = ""
	// OnHit follows a hit with one of the user's attacks, and its target is whoever was hit.
	OnHit Trigger = "on-hit"
	// AsReaction spends the user's reaction when an attack hits it, and its target is the attacker, if in range.
	AsReaction Trigger = "reaction"
	// AsAura happens at the start of each of the user's turns, around it.
	AsAura Trigger = "aura"
	// AtHalfHP happens once, when the user is first at half its HP or less and still standing.
	AtHalfHP Trigger = "half-hp"
	// OnFalling happens once, as the user drops, or each time that a group loses minions.
	// Healing or a Phase's HP brings the user back.
	OnFalling Trigger = "falling"
	// AfterHeroTurn can be used at the end of a Hero's turn, so that a boss acts more than once a round.
	// At will, that is after every Hero's turn, one such ability each time.
	AfterHeroTurn Trigger = "after-hero"
)

// AllTriggers lists the triggers.
func AllTriggers() []Trigger {
	return []Trigger{AsAction, OnHit, AsReaction, AsAura, AtHalfHP, OnFalling, AfterHeroTurn}
}

// Bonus is added to attacks and Defense. Any part may be negative.
type Bonus struct {
	ToHit   int `json:"to_hit,omitempty"`
	Damage  int `json:"damage,omitempty"`
	Defense int `json:"defense,omitempty"`
}

// Summons is creatures that join the fight on the user's side. They cannot summon in their turn.
type Summons struct {
	// Count is how many come. Of a minion base, it is the heads of one group.
	Count int `json:"count"`
	// Block is a copy of the creature, so that the ability is whole wherever it is exported or frozen.
	Block StatBlock `json:"block"`
}

// Phase is other numbers that the user keeps for the rest of the fight.
type Phase struct {
	Name string `json:"name,omitempty"`
	Bonus
	// HP is gained, above the maximum if need be.
	HP int `json:"hp,omitempty"`
	// Speed is feet added to a move.
	Speed int `json:"speed,omitempty"`
}

// MaxAreaSize is the largest Size of an ability's area, in squares.
const MaxAreaSize = 40

// MaxSummoned is the most creatures that abilities can bring into one fight, however often they are used.
const MaxSummoned = 24

// NewSummons copies a creature to be summoned. The copy loses its own summoning, so that no chain can run away.
func NewSummons(block StatBlock, count int) *Summons {
	all := block.Abilities
	block.Abilities = nil
	for _, a := range all {
		summoned := a.Summons != nil
		if a.Summons = nil; !summoned || a.Runs() {
			block.Abilities = append(block.Abilities, a)
		}
	}
	return &Summons{count, block}
}

// Harms reports whether it does anything that a target would resist.
func (a *Ability) Harms() bool {
	return !a.Damage.IsZero() || !a.Ongoing.IsZero() || a.Inflicts != NoCondition || a.Push > 0 || a.Pull > 0
}

// Helps reports whether it heals or gives a bonus.
func (a *Ability) Helps() bool { return !a.Healing.IsZero() || a.Bonus != (Bonus{}) }

// HelpsOnlyItsUser reports whether its Healing and Bonus go to its user: it harms too, or nobody chooses its target.
func (a *Ability) HelpsOnlyItsUser() bool {
	return a.Harms() || a.Area == OneTarget && a.When != AsAction && a.When != AfterHeroTurn
}

// Runs reports whether it has any part that the board applies.
func (a *Ability) Runs() bool {
	return a.Harms() || a.Helps() || a.Teleport > 0 || a.Summons != nil || a.Phase != nil
}

// MostUses is how often it can be used in one fight, and 0 if there is no limit.
func (a *Ability) MostUses() int {
	if a.When == AtHalfHP || a.Phase != nil {
		return cmp.Or(a.Uses, 1)
	}
	return a.Uses
}

// Lasts is how many turns its Ongoing and Bonus last.
func (a *Ability) Lasts() int { return cmp.Or(a.Turns, 1) }

// Area is the shape that an attack covers. The zero value is a single target.
type Area string

// The book's four templates.
const (
	OneTarget  Area = ""
	GroundZero Area = "ground-zero"
	Square     Area = "square"
	Line       Area = "line"
	Cone       Area = "cone"
)

// Save is what a target rolls to resist. The zero value is no roll.
type Save string

// The three scores that resist.
const (
	NoSave         Save = ""
	AthleticsSave  Save = "athletics"
	ResilienceSave Save = "resilience"
	EgoSave        Save = "ego"
)
