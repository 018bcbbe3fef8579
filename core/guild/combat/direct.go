package combat

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Directed is an engine whose owner keeps the order of turns and the dice, as a chase does: it sets State.Round
// and State.Active itself. Attacks, harm, healing, dying and Talents go through Apply as on the board.
// Creatures' morale and the abilities that take no action are left out. The events that a method returns are good
// until the next.
type Directed struct{ *Engine }

// Direct takes up a fight at a state that Resume would accept, with every die coming from the roller.
func Direct(fight *Fight, s *State, roller *dice.Typed) Directed {
	e := newEngine(fight)
	e.dice.from, e.Plain = roller, true
	e.Load(s)
	return Directed{e}
}

// Wanted is the first die that the roller had no face for, if there has been one.
func (d Directed) Wanted() (Die, bool) { return d.dice.wanted, d.dice.wanted.Sides != 0 }

func (d Directed) step(do func()) []Event {
	d.events, d.terms, d.taken = d.events[:0], d.terms[:0], 0
	do()
	return d.events
}

// Ready has a combatant wield its best weapon and switch on its permanent Talents, as initiative does.
// Typed dice are not meant for those.
func (d Directed) Ready(id ID) []Event {
	defer func(was diceSource) { d.dice = was }(d.dice)
	d.dice.from = &dice.Typed{Then: d.dice.from.Then}
	return d.step(func() {
		d.wieldBest(id)
		d.switchOnPermanents(id)
	})
}

// BeginTurn gives a combatant its actions back, and applies whatever happens as its turn starts.
func (d Directed) BeginTurn(id ID) []Event {
	return d.step(func() { d.startOfTurn(id) })
}

// EndTurn has one who is dying roll, and ends whatever lasted until the end of the turn.
func (d Directed) EndTurn(id ID) []Event {
	return d.step(func() {
		if d.Fighter(id).Status == Dying {
			d.rollToStopDying(id)
		}
		d.expire(id, true)
	})
}

// Hurt rolls damage that is no attack, such as a crash, and deals it.
func (d Directed) Hurt(id ID, damage dice.Expr) []Event {
	return d.step(func() { d.hurt(Nobody, id, d.atLeastMinimum(d.roll(&damage, 1, FromRoll, "", false)), false) })
}

// Known finds one of a combatant's Talents. It is 0 if there is none.
func (d Directed) Known(id ID, talent guild.TalentID) TalentRef {
	refs := d.block(id).talents
	if i := slices.IndexFunc(refs, func(ref TalentRef) bool { return d.talent(ref).ID == talent }); i >= 0 {
		return refs[i]
	}
	return 0
}

// PutToWork puts one of a combatant's own Talents to work on it, for nothing.
func (d Directed) PutToWork(id ID, ref TalentRef, force int, mode guild.Mode) {
	d.step(func() { d.putToWork(id, id, ref, force, mode) })
}

// Charge takes an action and Energy for a Talent whose effect the owner applies. It takes them even when it
// returns a Refusal, which is what the rules have against it.
func (d Directed) Charge(id ID, talent guild.TalentID, force, energy int, action guild.Action) error {
	f := d.Fighter(id)
	d.objection, d.s.Active = allowed, id
	d.objectIf(d.Known(id, talent) == 0, ErrUnknownTalent)
	d.objectIf(force > d.block(id).MaxForce, ErrAboveForce)
	d.requireAction(id, action)
	d.objectIf(energy > f.Energy, ErrEnergy)
	d.spend(id, action)
	f.Energy = max(f.Energy-energy, 0)
	return d.objection.err()
}
