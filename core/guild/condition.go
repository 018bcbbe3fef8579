package guild

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Condition is a state that a combatant is in. All that is said about one is in its row of the table below.
type Condition uint8

// The book's conditions, the GM's own, and those that only Talents and the engine give. They are stored by key,
// so a new one can go anywhere after NoCondition.
const (
	NoCondition Condition = iota
	Prone
	InCover
	Disarmed
	Grappled
	Hovering
	Stunned
	Slowed
	CustomCondition // named and given its modifiers by the GM
	Goaded
	Compelled
	Suppressed
	Empowered  // a magical weapon has gained range
	Recharging // an ability has been used
	Counted    // an ability has been used that has only so many uses
	Suffering  // ongoing damage
	InPhase
)

// ConditionModifiers are the numbers that a condition changes.
type ConditionModifiers struct {
	// ToHit and Defense are added to the combatant's own.
	ToHit, Defense int
	// MeleeAgainst and RangedAgainst are added to the roll of whoever attacks it.
	MeleeAgainst, RangedAgainst int
	// Slow is the percentage of its movement that it loses, unless a Talent rolls another.
	Slow int
}

// Against is what is added to an attack on the combatant.
func (m ConditionModifiers) Against(ranged bool) int {
	if ranged {
		return m.RangedAgainst
	}
	return m.MeleeAgainst
}

// ConditionTrait is something that is true of some conditions.
type ConditionTrait uint8

// The traits.
const (
	Imposable  ConditionTrait = 1 << iota // the GM can give it
	Obvious                               // the players' screen shows it
	Harmful                               // it works against the combatant
	Disabling                             // it keeps the combatant from attacking freely
	SaveEnds                              // a roll at the end of each turn can shake it off
	NeedsGiver                            // it ends when whoever gave it falls
	OfOneThing                            // it concerns one weapon or ability, whose index is the effect's value
)

type conditionRow struct {
	// key is the stored name. abilityKey is the one that an ability stores, where that differs.
	key, abilityKey string
	label, icon     string
	// inflicting is what an ability does to give the condition. Without it, no ability can.
	inflicting  string
	traits      ConditionTrait
	modifiers   func(*CombatRules) ConditionModifiers
	explanation string // see Condition.Explain for the words in braces
}

var conditions = [...]conditionRow{
	NoCondition: {key: "no-condition", label: "Nothing"},
	Prone: {
		key: "prone", label: "Prone", icon: "falling", inflicting: "knocks Prone",
		traits:      Imposable | Obvious | Harmful,
		explanation: "Melee attacks on it are at {melee} and ranged at {ranged}. Standing costs {stand} ft.",
		modifiers: func(r *CombatRules) ConditionModifiers {
			return ConditionModifiers{MeleeAgainst: r.ProneMelee, RangedAgainst: r.ProneRanged}
		},
	},
	InCover: {
		key: "in-cover", label: "In cover", icon: "brick-wall", traits: Imposable | Obvious,
		explanation: "{cover} Defense against ranged attacks.",
	},
	Disarmed: {
		key: "disarmed", label: "Disarmed", icon: "drop-weapon", inflicting: "disarms",
		traits:      Imposable | Obvious | Harmful | OfOneThing,
		explanation: "Picking the weapon up costs {pick up} ft.",
	},
	Grappled: {
		key: "grappled", label: "Grappled", icon: "grab", inflicting: "grapples",
		traits:      Imposable | Obvious | Harmful | Disabling | NeedsGiver,
		explanation: "It can only spend the attack action on breaking free.",
	},
	Hovering: {
		key: "hovering", label: "Hovering", icon: "feathered-wing", traits: Imposable | Obvious,
		explanation: "Floats a few inches up, which is no help with stealth, traps or liquids.",
	},
	Stunned: {
		key: "stunned", abilityKey: "loses-turn", label: "Stunned", icon: "knocked-out-stars",
		inflicting:  "costs the next turn",
		traits:      Imposable | Obvious | Harmful | Disabling,
		explanation: "Loses its next turn.",
	},
	Slowed: {
		key: "slowed", label: "Slowed", icon: "snail", inflicting: "slows", traits: Imposable | Obvious | Harmful,
		explanation: "Has lost {slow}% of its movement.",
		modifiers:   func(*CombatRules) ConditionModifiers { return ConditionModifiers{Slow: 50} },
	},
	CustomCondition: {key: "custom", label: "Custom", icon: "eclipse-flare", traits: Imposable},
	Goaded: {
		key: "goaded", label: "Goaded", icon: "enrage", traits: Harmful | SaveEnds | NeedsGiver,
		explanation: "Closes on the goader, and attacks nobody else, in melee.",
	},
	Compelled: {
		key: "compelled", label: "Compelled", icon: "puppet", traits: Harmful | Disabling | SaveEnds,
		explanation: "Obeys a short order, as the GM judges.",
	},
	Suppressed: {key: "suppressed", label: "Suppressed", icon: "bullet-impacts", traits: Harmful | Disabling},
	Empowered:  {key: "empowered", label: "Empowered", icon: "magic-swirl", traits: OfOneThing},
	Recharging: {
		key: "recharging", label: "Recharging", icon: "hourglass", traits: OfOneThing,
		explanation: "It cannot be used yet.",
	},
	Counted:   {key: "counted", label: "Used", icon: "battery-25", traits: OfOneThing},
	Suffering: {key: "ongoing", label: "Ongoing damage", icon: "bleeding-wound", traits: Obvious | Harmful},
	InPhase:   {key: "phase", label: "New phase", icon: "transform"},
}

// Label is the condition's name: "Prone", "In cover".
func (c Condition) Label() string { return conditions[c].label }

// Icon names the condition's icon in the set of game icons.
func (c Condition) Icon() string { return conditions[c].icon }

// Is reports whether the condition has a trait.
func (c Condition) Is(trait ConditionTrait) bool {
	return int(c) < len(conditions) && conditions[c].traits&trait != 0
}

// Inflictable reports whether an ability can give the condition.
func (c Condition) Inflictable() bool {
	return int(c) < len(conditions) && conditions[c].inflicting != ""
}

// Modifiers are the numbers that the condition changes under some rules.
func (c Condition) Modifiers(r *CombatRules) ConditionModifiers {
	if of := conditions[c].modifiers; of != nil {
		return of(r)
	}
	return ConditionModifiers{}
}

// Explain says what the condition does, given its Modifiers. It is empty where that depends wholly on its source.
func (c Condition) Explain(r *CombatRules, m ConditionModifiers) string {
	return strings.NewReplacer(
		"{to hit}", Signed(m.ToHit), "{defense}", Signed(m.Defense), "{slow}", fmt.Sprint(m.Slow),
		"{melee}", Signed(m.MeleeAgainst), "{ranged}", Signed(m.RangedAgainst),
		"{cover}", Signed(r.Cover), "{stand}", fmt.Sprint(r.Stand), "{pick up}", fmt.Sprint(r.PickUp),
	).Replace(conditions[c].explanation)
}

func conditionsWhere(match func(Condition) bool) (list []Condition) {
	for c := range Condition(len(conditions)) {
		if match(c) {
			list = append(list, c)
		}
	}
	return list
}

// ImposableConditions lists what the GM can give.
func ImposableConditions() []Condition {
	return conditionsWhere(func(c Condition) bool { return c.Is(Imposable) })
}

// AbilityConditions lists what Ability.Inflicts can be, starting with NoCondition.
func AbilityConditions() []Condition {
	return conditionsWhere(func(c Condition) bool { return c == NoCondition || c.Inflictable() })
}

func (c Condition) String() string { return conditions[c].key }

// MarshalText implements encoding.TextMarshaler.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It reads either key, in any case, and nothing as NoCondition.
func (c *Condition) UnmarshalText(text []byte) error {
	key := cmp.Or(strings.ToLower(string(text)), NoCondition.String())
	i := slices.IndexFunc(conditions[:], func(row conditionRow) bool { return key == row.key || key == row.abilityKey })
	if i < 0 {
		return fmt.Errorf("%.40q is not a condition, such as %q", text, AbilityConditions()[1:])
	}
	*c = Condition(i)
	return nil
}
