package combat

import (
	"math/bits"
	"slices"

	"guildhall/core/guild"
)

// TurnRemaining is what remains of a combatant's turn. Outside its turn, only the reaction and activations can be used.
type TurnRemaining struct {
	// Attacks counts the rolls that the attack action still has in it.
	Attacks               int
	Skill, Move, Reaction bool
	Step                  bool
	Feet, FlyFeet         int
	Activations           int
	SlotsUsed, Slots      int
}

// Remaining says what a combatant can still do before its next turn.
func (e *Engine) Remaining(id ID) TurnRemaining {
	f, b := e.Fighter(id), e.block(id)
	t := &f.Turn
	left := TurnRemaining{SlotsUsed: f.SlotsUsed(), Slots: b.Slots, Reaction: e.canReact(id)}
	if f.Able() && !b.Minions && !f.Has(guild.Grappled) {
		left.Activations = max(e.rules.Activations-t.Activations, 0)
	}
	if f.Status != InPlay || t.Lost || id != e.s.Active && !f.Holding && !slices.Contains(e.s.Interrupted, id) {
		return left
	}
	if f.Has(guild.Grappled) {
		if f.Able() && !t.Attack {
			left.Attacks = 1
		}
		return left
	}
	left.Move, left.Feet, left.FlyFeet = e.HasMoveAction(id), e.FeetLeft(id, false, false), 0
	if e.FlySpeed(id) > 0 {
		left.FlyFeet = e.FeetLeft(id, false, true)
	}
	if !f.Able() {
		return left
	}
	left.Skill, left.Step, left.Attacks = !t.Skill, !t.Step && !t.Halted, bits.OnesCount32(t.Routine)+t.ExtraAttacks
	if !t.Attack && e.canBorrow(id) {
		left.Attacks = max(len(b.Routine), 1)
		if x := f.using(guild.MultipliesAttacks); x != nil {
			left.Attacks += max(x.Value-1, 0)
		}
	}
	return left
}

// AttackOption is one of a combatant's attacks. Its Range is what it reaches now, with Talents; IsRanged is in Ranged.
type AttackOption struct {
	guild.Attack
	Weapon int // for Command.Weapon
	Ranged bool
	// Empowerable is true of the ranged form of a magical weapon, which an Empower command makes ready.
	Empowerable bool
}

// Attacks lists a combatant's attacks: its stat block's, then any that its Talents and condition give it.
func (e *Engine) Attacks(id ID) []AttackOption {
	f, b := e.Fighter(id), e.block(id)
	var list []AttackOption
	for i, w := range b.weapons {
		if (w.form == animalForm || w.form == bareFists) && e.checkUsable(id, i) != allowed {
			continue
		}
		o := AttackOption{Attack: w.Attack, Weapon: i, Ranged: w.IsRanged(), Empowerable: w.form == empoweredForm}
		o.Range, o.ToHit = e.weaponRange(id, i), w.ToHit+f.HitShift+f.Shape[guild.Strength]
		if o.Damage = w.Damage.Plus(f.Shape[guild.Strength]); b.Minions {
			o.ToHit += f.HP
		}
		list = append(list, o)
	}
	return list
}

// TalentOption is one of a combatant's Talents.
type TalentOption struct {
	Ref       TalentRef // for Command.Talent
	Talent    *guild.Talent
	Aim       Aim
	Permanent bool
	// AtWork is true while the Talent has an effect on its owner.
	AtWork bool
	// Uses has an entry for each mode at each Force that its owner has, or at its lowest.
	Uses []TalentUse
}

// TalentUse is one way to use a Talent.
type TalentUse struct {
	Force int
	Mode  guild.Mode
	// Energy is for one target within touch, or oneself. Engine.Cost prices a whole command.
	Energy int
	// Refusal is why it cannot be used now on any target, or nil.
	Refusal error
}

// Talents lists what a combatant can use, ending with the Talents that everyone has.
func (e *Engine) Talents(id ID) []TalentOption {
	f := e.Fighter(id)
	var list []TalentOption
	for _, ref := range e.block(id).talents {
		t := e.talent(ref)
		o := TalentOption{Ref: ref, Talent: &t.Talent, Aim: t.aim(), Permanent: t.permanent}
		o.AtWork = e.sameTalent(f, t) != nil
		for force := t.MinForce; force <= max(t.topForce, t.MinForce); force++ {
			for _, mode := range []guild.Mode{guild.Sustained, guild.OneShot} {
				if t.Allows(mode) {
					use := Command{Kind: UseTalent, Actor: id, Talent: ref, Force: force, Mode: mode}
					o.Uses = append(o.Uses, e.talentUse(use, t))
				}
			}
		}
		list = append(list, o)
	}
	return list
}

func (e *Engine) talentUse(c Command, t *talent) TalentUse {
	if t.aim() <= AtFriends {
		c.Target = c.Actor
	}
	u := TalentUse{Force: c.Force, Mode: c.Mode, Energy: e.cost(&c, t)}
	e.objection = allowed
	e.objectIf(e.s.Pending.Question != NoQuestion, ErrPending)
	e.requireTalentUsable(&c, t)
	e.objectIf(u.Energy > e.Fighter(c.Actor).Energy, ErrEnergy)
	u.Refusal = e.objection.err()
	return u
}

// Talent is the Talent that an Effect, Zone or Decision refers to.
func (e *Engine) Talent(ref TalentRef) *guild.Talent { return &e.talent(ref).Talent }

// MeanAmount is the average of a Talent's main figure at a Force. Unlike guild.Talent.Amount, it allocates nothing.
func (e *Engine) MeanAmount(ref TalentRef, force int) float64 {
	return e.talent(ref).amounts[force].Mean()
}

// AbilityOption is one of a creature's abilities.
type AbilityOption struct {
	guild.Ability
	Index int // for Command.Index
	Aim   Aim
	// ReadyIn is the round in which it recharges, and 0 if it has.
	ReadyIn int
	// UsesLeft is -1 if there is no limit.
	UsesLeft int
}

// Abilities lists a creature's abilities.
func (e *Engine) Abilities(id ID) []AbilityOption {
	var list []AbilityOption
	for i, a := range e.block(id).abilities {
		o := AbilityOption{Ability: a.Ability, Index: i, Aim: abilityAim(&a.Ability), UsesLeft: e.usesLeft(id, a)}
		if x := e.Fighter(id).conditionAbout(guild.Recharging, i); x != nil {
			o.ReadyIn = x.Until.Round
		}
		list = append(list, o)
	}
	return list
}

// DefenseParts is how Defense adds up.
func (e *Engine) DefenseParts(id ID) []Modifier {
	e.ownDefense(id)
	return e.listModifiers(0)
}

// EffectName is the name that comes with an effect: its Talent's, the GM's own, or the weapon's or ability's
// that it concerns. It is empty for a plain condition.
func (e *Engine) EffectName(id ID, x *Effect) string {
	switch {
	case x.Talent != 0:
		return e.talent(x.Talent).Name
	case x.Condition == guild.Disarmed || x.Condition == guild.Empowered:
		return e.weapon(id, x.Value).Name
	case x.Condition == guild.Recharging || x.Condition == guild.Counted:
		return e.block(id).Abilities[x.Value].Name
	}
	return x.Name
}
