package guild

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
)

// TopForce is the highest Force in the game.
const TopForce = 4

// TalentID names a Talent for good: "ferocious-attack" in the catalogue, a record ID for the GM's own.
type TalentID string

// Talent is one entry of the catalogue.
type Talent struct {
	ID          TalentID    `json:"id"`
	Name        string      `json:"name"`
	Group       TalentGroup `json:"group"`
	Description string      `json:"description"`
	MinForce    int         `json:"min_force"`
	MaxForce    int         `json:"max_force"`
	// Everyone has this Talent without buying it, and uses it for no Energy.
	Everyone bool `json:"everyone,omitempty"`

	// Action is what using it takes. A combat Talent takes an activation as well.
	Action Action   `json:"action,omitempty"`
	Lasts  Duration `json:"lasts,omitempty"`
	// LastsAtTop replaces Lasts at MaxForce, unless it is Instant.
	LastsAtTop Duration `json:"lasts_at_top,omitempty"`
	// Only confines a combat Talent to one of its two modes.
	Only Mode `json:"only,omitempty"`
	// Excludes lists Talents that cannot be in use together with this one. It is enough that either names the other.
	Excludes []TalentID `json:"excludes,omitempty"`

	Price  Price  `json:"price,omitzero"`
	Effect Effect `json:"effect,omitzero"`
}

// Price is how a Talent's Energy differs from the table of Forces.
type Price struct {
	ByForce   bool `json:"by_force,omitempty"`   // Energy equals Force
	Surcharge int  `json:"surcharge,omitempty"`  // on every use
	SelfCheap bool `json:"self_cheap,omitempty"` // the one-shot price on oneself alone
	Reach     bool `json:"reach,omitempty"`      // touch, or more Energy for each range step
	Extra     int  `json:"extra,omitempty"`      // for each further target; 0 allows none
	Spare     int  `json:"spare,omitempty"`      // for each one left out of an area
	Unnoticed int  `json:"unnoticed,omitempty"`  // for the target not to notice
}

// Forces lists the Forces at which the Talent can be used.
func (t *Talent) Forces() []int {
	var forces []int
	for force := max(t.MinForce, 1); force <= min(t.MaxForce, TopForce); force++ {
		forces = append(forces, force)
	}
	return forces
}

// ForceText is the span of Forces: "F2", "F1–F2" or "F2+".
func (t *Talent) ForceText() string {
	switch {
	case t.Everyone:
		return "Free"
	case t.MinForce >= t.MaxForce:
		return fmt.Sprintf("F%d", t.MinForce)
	case t.MaxForce >= TopForce:
		return fmt.Sprintf("F%d+", t.MinForce)
	}
	return fmt.Sprintf("F%d–F%d", t.MinForce, t.MaxForce)
}

// Allows reports whether the Talent can be used in a mode. Only combat Talents have a one-shot mode (T5).
func (t *Talent) Allows(m Mode) bool {
	if t.Group != CombatTalent {
		return m != OneShot
	}
	return t.Only == AnyMode || t.Only == m
}

// Clashes reports whether two Talents cannot be in use together.
func (t *Talent) Clashes(other *Talent) bool {
	return slices.Contains(t.Excludes, other.ID) || slices.Contains(other.Excludes, t.ID)
}

// Duration is how long the Talent lasts at a Force, when it is not a one-shot.
func (t *Talent) Duration(force int) Duration {
	switch {
	case t.Group == CombatTalent && t.Only != OneShot:
		return TheFight
	case force >= t.MaxForce && t.LastsAtTop != Instant:
		return t.LastsAtTop
	}
	return t.Lasts
}

// Amount is the effect's main figure at a Force.
func (t *Talent) Amount(force int) dice.Expr {
	if steps := t.Effect.Steps; len(steps) > 0 {
		return steps[min(max(force-t.MinForce, 0), len(steps)-1)]
	}
	return t.scaled(t.Effect.Amount, force)
}

// TN is the effect's target number at a Force.
func (t *Talent) TN(force int) int { return t.Effect.TN + t.Effect.TNPerForce*(force-t.MinForce) }

// Upgraded reports whether the effect has its greater form at a Force.
func (t *Talent) Upgraded(force int) bool { return t.Effect.Upgrade > 0 && force >= t.Effect.Upgrade }

// Second is the effect's other figure at a Force.
func (t *Talent) Second(force int) dice.Expr { return t.scaled(t.Effect.Second, force) }

// scaled multiplies both dice and bonus (T8).
func (t *Talent) scaled(e dice.Expr, force int) dice.Expr {
	if t.Effect.PerForce {
		return e.Times(force)
	}
	return e
}

// Check says what keeps a Talent of the GM's own from being used.
func (t *Talent) Check() error {
	p := t.Price
	switch {
	case strings.TrimSpace(t.Name) == "":
		return errors.New("the Talent needs a name")
	case t.MinForce < 1 || t.MaxForce > TopForce || t.MinForce > t.MaxForce:
		return fmt.Errorf("its Force must run from low to high, within F1 to F%d", TopForce)
	case min(p.Surcharge, p.Extra, p.Spare, p.Unnoticed) < 0:
		return errors.New("a price cannot be below 0")
	case t.Effect.Kind.Info().Amount != "" && t.Amount(t.MinForce).IsZero():
		return fmt.Errorf("its effect needs a figure: %s", strings.ToLower(t.Effect.Kind.Info().Amount))
	}
	return nil
}
