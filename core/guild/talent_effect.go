package guild

import (
	"cmp"

	"guildhall/core/dice"
)

// Effect is what a Talent does: one mechanic of a closed set, and its figures.
type Effect struct {
	Kind EffectKind `json:"kind,omitempty"`
	// Amount is the main figure; EffectInfo.Amount says what it measures. Steps replaces it with one figure for
	// each Force from the Talent's lowest.
	Amount dice.Expr   `json:"amount,omitzero"`
	Steps  []dice.Expr `json:"steps,omitempty"`
	// Second is the mass form of a heal, the penalty of suppression, or what size or four legs add against a trip.
	Second dice.Expr `json:"second,omitzero"`
	// PerForce multiplies Amount and Second by the Force used.
	PerForce bool `json:"per_force,omitempty"`
	// Upgrade is the Force from which the greater form applies: mass healing, teleporting others, staying invisible.
	Upgrade int `json:"upgrade,omitempty"`
	// Range is in feet: how far it works, or how far apart the targets of several attacks may stand.
	Range int  `json:"range,omitempty"`
	Save  Save `json:"save,omitempty"`
	TN    int  `json:"tn,omitempty"`
	// TNPerForce is added for each Force above the lowest, and TNPerSuccess for each success of a hit past the
	// first (T2).
	TNPerForce   int `json:"tn_per_force,omitempty"`
	TNPerSuccess int `json:"tn_per_success,omitempty"`

	// Factor multiplies a change of fortune, on top of its Force.
	Factor int `json:"factor,omitempty"`
	// Sections is how many of a wall the price includes.
	Sections int `json:"sections,omitempty"`
	// Width is the feet across a section of wall, a lane of fire or an illusion.
	Width int `json:"width,omitempty"`
	// Die is the sides of a die that Force does not multiply, such as the one that Displacement is read on.
	Die int `json:"die,omitempty"`
	// Miles is a distance outside a fight. PerForce multiplies it.
	Miles int `json:"miles,omitempty"`

	Skill Skill `json:"skill,omitempty"`
	// When confines a skill bonus to one purpose, such as "to detect lies".
	When string `json:"when,omitempty"`
	// Brawn rolls the skill with Strength in place of its own stat.
	Brawn bool `json:"brawn,omitempty"`

	// Wording replaces the kind's own, with one entry for each Force from the lowest; the last serves the rest.
	// It may hold {force}, and the name of any figure above as it is stored: {amount}, {tn}, {width}.
	Wording []string `json:"wording,omitempty"`
}

// Filled supplies the figures that a mechanic cannot work without, for a Talent that was stored with none.
func (e Effect) Filled() Effect {
	switch e.Kind {
	case TurnsFortune:
		e.Factor = cmp.Or(e.Factor, 2)
	case RaisesWall:
		e.Sections, e.Width = cmp.Or(e.Sections, 2), cmp.Or(e.Width, 10)
	case Suppresses:
		e.Width = cmp.Or(e.Width, 10)
	case Displaces:
		e.Die = cmp.Or(e.Die, 6)
	case Disarming:
		e.TNPerSuccess = cmp.Or(e.TNPerSuccess, 1)
	default:
	}
	return e
}
