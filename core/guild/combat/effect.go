package combat

import (
	"slices"

	"guildhall/core/guild"
)

// Effect is a Talent at work on a combatant, or a condition.
type Effect struct {
	Condition guild.Condition `json:"condition,omitempty"`
	// Kind is the mechanic of a Talent that benefits the combatant. It is guild.Judged for a condition.
	Kind      guild.EffectKind `json:"kind,omitempty"`
	Mode      guild.Mode       `json:"mode,omitempty"` // set for a combat Talent only
	Permanent bool             `json:"permanent,omitempty"`
	// Spent marks a one-shot stance whose attack has been made, or invisibility that has been seen through.
	Spent bool `json:"spent,omitempty"`

	Talent TalentRef `json:"talent,omitempty"`
	// Ability is where ongoing damage, a bonus or a phase comes from. Uses counts those of a Counted ability.
	Ability AbilityRef `json:"ability,omitempty"`
	Uses    int        `json:"uses,omitempty"`
	Force   int        `json:"force,omitempty"`
	Source  ID         `json:"source,omitempty"`
	// Value is the figure fixed when it began, such as images left, or the index of the weapon or ability concerned.
	Value int `json:"value,omitempty"`
	// Feet is the range of an Empowered weapon, or of a hold made from a distance, or a phase's added speed.
	Feet    int `json:"feet,omitempty"`
	Defense int `json:"defense,omitempty"`
	ToHit   int `json:"to_hit,omitempty"`
	Damage  int `json:"damage,omitempty"`

	Name  string `json:"name,omitempty"` // of a Custom condition
	Until Expiry `json:"until,omitzero"`
}

// isTalent tells a Talent at work from a condition.
func (x *Effect) isTalent() bool { return x.Condition == guild.NoCondition }

// Has reports whether the combatant is in a condition.
func (f *Fighter) Has(c guild.Condition) bool { return f.condition(c) != nil }

// HasAny reports whether the combatant is in any condition that has a trait.
func (f *Fighter) HasAny(trait guild.ConditionTrait) bool {
	for i := range f.Effects {
		if f.Effects[i].Condition.Is(trait) {
			return true
		}
	}
	return false
}

// Using reports whether a Talent with this mechanic is at work on the combatant.
func (f *Fighter) Using(kind guild.EffectKind) bool { return f.using(kind) != nil }

func (f *Fighter) condition(c guild.Condition) *Effect {
	for i := range f.Effects {
		if f.Effects[i].Condition == c {
			return &f.Effects[i]
		}
	}
	return nil
}

// conditionAbout finds a condition that concerns one weapon or ability.
func (f *Fighter) conditionAbout(c guild.Condition, index int) *Effect {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Condition == c && x.Value == index {
			return x
		}
	}
	return nil
}

func (f *Fighter) using(kind guild.EffectKind) *Effect {
	for i := range f.Effects {
		if f.Effects[i].Kind == kind {
			return &f.Effects[i]
		}
	}
	return nil
}

// discard takes away effects that are being replaced. Unlike endEffect, it logs nothing and undoes nothing.
func (f *Fighter) discard(match func(Effect) bool) { f.Effects = slices.DeleteFunc(f.Effects, match) }

func (e *Engine) addEffect(id ID, x Effect) {
	f := e.Fighter(id)
	f.Effects = append(f.Effects, x)
	e.schedule(x.Until)
	// Using a Talent on oneself is in the log already.
	if !e.Quiet && (x.Source != id || x.Talent == 0 || x.Permanent || x.Defense != 0 || len(e.terms) > e.taken) {
		e.emit(Event{Kind: EffectBegan, Who: x.Source, Whom: id, Condition: x.Condition, Name: e.EffectName(id, &x),
			Amount: x.Defense, Terms: e.takeTerms()})
	}
}

// newCondition is a condition with the modifiers of its row, before it is given to anyone.
func (e *Engine) newCondition(c guild.Condition, from ID) Effect {
	m := c.Modifiers(e.rules)
	x := Effect{Condition: c, Source: from, ToHit: m.ToHit, Defense: m.Defense, Value: m.Slow}
	if m.ToHit != 0 || m.Defense != 0 {
		x.Name = c.Label() // for the sums that it shows in
	}
	return x
}

// setCondition gives a condition that does not stack, in place of any that is there.
func (e *Engine) setCondition(id ID, x Effect) {
	e.Fighter(id).discard(func(old Effect) bool { return old.Condition == x.Condition })
	e.addEffect(id, x)
}

// endEffect ends an effect. Pointers into the combatant's effects do not survive it.
func (e *Engine) endEffect(id ID, x *Effect) {
	f := e.Fighter(id)
	if !e.Quiet && (x.Mode != guild.OneShot || x.Defense != 0) {
		e.emit(Event{Kind: EffectEnded, Whom: id, Condition: x.Condition, Name: e.EffectName(id, x)})
	}
	kind := x.Kind
	for i := range f.Effects {
		if &f.Effects[i] == x {
			f.Effects = slices.Delete(f.Effects, i, i+1)
			break
		}
	}
	switch {
	case kind == guild.GrantsTempHP && !f.Using(kind):
		f.TempHP = 0
	case kind == guild.Shapeshifts:
		f.Shape = [3]int{}
	}
	if e.checkUsable(id, f.Wielding) != allowed {
		e.wieldBest(id)
	}
}

// endEffects ends each of a combatant's effects that matches.
func (e *Engine) endEffects(id ID, match func(*Effect) bool) {
	f := e.Fighter(id)
	for i := 0; i < len(f.Effects); {
		if x := &f.Effects[i]; match(x) {
			e.endEffect(id, x)
		} else {
			i++
		}
	}
}

// useUp ends an effect that has done its work, if it is a one-shot.
func (e *Engine) useUp(id ID, x *Effect) {
	if x.Mode == guild.OneShot {
		e.endEffect(id, x)
	}
}
