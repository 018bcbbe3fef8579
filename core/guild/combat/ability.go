package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
)

// onlyHeals reports whether an ability only heals, and so picks out friends.
func onlyHeals(a *guild.Ability) bool {
	return !a.Healing.IsZero() && a.Damage.IsZero() && a.Inflicts == guild.NoCondition
}

func abilityAim(a *guild.Ability) Aim {
	switch {
	case a.Area != guild.OneTarget:
		return AtArea
	case onlyHeals(a):
		return AtFriends
	case a.Damage.IsZero() && a.Inflicts == guild.NoCondition && a.Save == guild.NoSave:
		return AtSelf
	}
	return AtFoe
}

// AbilityReady reports whether an ability has recharged.
func (f *Fighter) AbilityReady(index int) bool {
	return f.conditionAbout(guild.Recharging, index) == nil
}

func (e *Engine) checkAbility(c *Command) Refusal {
	f, b := e.Fighter(c.Actor), e.block(c.Actor)
	if c.Index >= len(b.Abilities) {
		return ErrMalformed
	}
	a := &b.Abilities[c.Index]
	e.requireAction(c.Actor, guild.AttackAction)
	e.objectIf(!f.AbilityReady(c.Index), ErrRecharging)
	c.Area = a.Area
	switch abilityAim(a) {
	case AtArea:
		feet := a.Range
		if feet == 0 {
			feet = e.rules.Square * (1 + e.rules.Areas.Square/2)
		}
		if r := e.checkArea(c, feet); r != allowed {
			return r
		}
		e.objectIf(onlyHeals(a) && !e.anyHurt(e.abilityTargets(c, a)), ErrUnhurt)
		return allowed
	case AtFoe:
		if r := e.checkRequirements(c, actorAndOther); r != allowed {
			return r
		}
		x := f.condition(guild.Goaded)
		e.objectIf(x != nil && (x.Source != c.Target || a.Range != 0), ErrGoaded)
	default:
		if c.Target = cmp.Or(c.Target, c.Actor); onlyHeals(a) && e.block(c.Target).Minions {
			return ErrMinions
		}
	}
	e.objectIf(onlyHeals(a) && !e.isHurt(c.Target), ErrUnhurt)
	e.object(e.checkReach(c.Actor, c.Target, a.Range))
	return allowed
}

// abilityTargets lists those whom an ability affects. An area that only heals passes over foes and minions.
func (e *Engine) abilityTargets(c *Command, a *guild.Ability) []ID {
	if abilityAim(a) != AtArea {
		return append(e.emptyIDs(), c.Target)
	}
	return slices.DeleteFunc(e.caughtBy(c, c.At), func(id ID) bool {
		return onlyHeals(a) && (e.Fighter(id).Side != e.Fighter(c.Actor).Side || e.block(id).Minions)
	})
}

// useAbility needs no roll to hit. One that both harms and heals, heals its user.
func (e *Engine) useAbility(c *Command) {
	a := &e.block(c.Actor).Abilities[c.Index]
	e.spend(c.Actor, guild.AttackAction)
	e.emit(Event{Kind: AbilityUsed, Who: c.Actor, Whom: c.Target, Name: a.Name})
	if a.Every > 1 {
		e.Fighter(c.Actor).discard(func(x Effect) bool { return x.Condition == guild.Recharging && x.Value == c.Index })
		ready := e.until(c.Actor, a.Every, false)
		e.addEffect(c.Actor, Effect{Condition: guild.Recharging, Value: c.Index, Until: ready})
	}
	targets := e.abilityTargets(c, a)
	if !onlyHeals(a) && abilityAim(a) != AtSelf {
		e.revealAttacker(c.Actor)
		save := task{Name: a.Name, Score: scoreOf(a.Save), TN: a.SaveTN, Halved: true, Range: a.Range,
			Inflicts: a.Inflicts}
		if !a.Inflicts.Inflictable() {
			save.Inflicts = guild.NoCondition
		}
		e.hitArea(c, targets, &save, &a.Damage, false)
		targets = append(targets[:0], c.Actor)
	}
	if !a.Healing.IsZero() {
		e.healAll(c.Actor, targets, &a.Healing, 1, a.Name)
	}
}
