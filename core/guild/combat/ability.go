package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
)

// AbilityRef names an ability of one of a fight's blocks. 0 is none.
type AbilityRef int

// ability is a creature's ability with its place in the fight.
type ability struct {
	guild.Ability
	ref   AbilityRef
	index int // in its block
	// summoned is the block of those whom it summons, or -1.
	summoned int
}

func (e *Engine) ability(ref AbilityRef) *ability { return e.abilities[ref-1] }

// Ability is the ability that an Effect, Zone or Decision refers to.
func (e *Engine) Ability(ref AbilityRef) *guild.Ability { return &e.ability(ref).Ability }

// onlyHelps reports whether an ability picks out friends.
func onlyHelps(a *guild.Ability) bool { return a.Helps() && !a.Harms() }

// onlyHeals reports whether an ability is wasted on the unhurt.
func onlyHeals(a *guild.Ability) bool {
	return onlyHelps(a) && a.Bonus == guild.Bonus{} && a.Zone == 0 && !changesItsUser(a)
}

func changesItsUser(a *guild.Ability) bool {
	return a.Teleport > 0 || a.Summons != nil || a.Phase != nil
}

// worksWithoutTarget reports whether an ability that takes no action still happens with nobody in reach, for what it
// does to its user. A moment that comes only once is not wasted.
func worksWithoutTarget(a *guild.Ability) bool {
	once := a.When == guild.AtHalfHP || a.When == guild.OnFalling
	return a.When != guild.AsAction && changesItsUser(a) || once && a.Helps() && a.HelpsOnlyItsUser()
}

// isResisted reports whether those whom an ability reaches suffer it or roll against it.
func isResisted(a *guild.Ability) bool { return a.Harms() || a.Save != guild.NoSave && !a.Helps() }

func abilityAim(a *guild.Ability) Aim {
	switch {
	case a.Area != guild.OneTarget && (a.Harms() || a.Helps() || !changesItsUser(a)):
		return AtArea
	case isResisted(a):
		return AtFoe
	case a.Helps() && !a.HelpsOnlyItsUser():
		return AtFriends
	}
	return AtSelf
}

// AbilityReady reports whether an ability has recharged, and has a use left.
func (e *Engine) AbilityReady(id ID, index int) bool { return e.checkReady(id, index) == allowed }

func (e *Engine) checkReady(id ID, index int) Refusal {
	a := e.block(id).abilities[index]
	switch {
	case e.usesLeft(id, a) == 0:
		return ErrUsedUp
	case e.Fighter(id).conditionAbout(guild.Recharging, index) != nil:
		return ErrRecharging
	case a.Summons != nil && e.roomToSummon() == 0 && !a.Harms() && !a.Helps():
		return ErrSummonedOut
	}
	return allowed
}

// usesLeft is -1 if there is no limit.
func (e *Engine) usesLeft(id ID, a *ability) int {
	most := a.MostUses()
	if a.When == guild.OnFalling && !e.block(id).Minions {
		most = cmp.Or(most, 1)
	}
	if most == 0 {
		return -1
	}
	if x := e.Fighter(id).conditionAbout(guild.Counted, a.index); x != nil {
		return max(most-x.Uses, 0)
	}
	return most
}

// squareRange is how many feet away an ability's square can be centred.
func (e *Engine) squareRange(a *guild.Ability) int {
	return cmp.Or(a.Range, e.rules.Square*(1+cmp.Or(a.Size, e.rules.Areas.Square)/2))
}

func (e *Engine) checkAbility(c *Command) Refusal {
	asked := e.s.Pending.Question == AskAbility
	if c.Actor = cmp.Or(c.Actor, e.s.Active); !asked { // one who is asked may just have fallen
		if r := e.checkRequirements(c, presentActor); r != allowed {
			return r
		}
	}
	f, b := e.Fighter(c.Actor), e.block(c.Actor)
	if c.Index >= len(b.abilities) {
		return ErrMalformed
	}
	a := &b.abilities[c.Index].Ability
	if a.When == guild.AsAction {
		e.requireAction(c.Actor, guild.AttackAction)
	} else {
		e.objectIf(!asked, ErrOffered)
	}
	e.object(e.checkReady(c.Actor, c.Index))
	if a.Teleport > 0 && c.To != nil {
		if r := e.checkSquare(c.Actor, c.To); r != allowed {
			return r
		}
		e.objectIf(f.At.Distance(*c.To)*e.rules.Square > a.Teleport, ErrOutOfRange)
	}
	c.Area = a.Area
	aimed := c.Target != Nobody || len(c.Targets) > 0 || abilityAim(a) == AtArea && e.onMap(c)
	if !aimed && worksWithoutTarget(a) {
		return allowed
	}
	switch abilityAim(a) {
	case AtArea:
		if r := e.checkArea(c, e.squareRange(a)); r != allowed {
			return r
		}
		e.objectIf(onlyHeals(a) && !e.anyHurt(e.abilityTargets(c, a)), ErrUnhurt)
		return allowed
	case AtFoe:
		if r := e.checkRequirements(c, actorAndOther&^presentActor); r != allowed {
			return r
		}
		x := f.condition(guild.Goaded)
		e.objectIf(x != nil && !asked && (x.Source != c.Target || a.Range != 0), ErrGoaded)
	case AtFriends:
		if c.Target = cmp.Or(c.Target, c.Actor); onlyHeals(a) && e.block(c.Target).Minions {
			return ErrMinions
		}
		e.objectIf(onlyHeals(a) && !e.isHurt(c.Target), ErrUnhurt)
	default:
		c.Target = cmp.Or(c.Target, c.Actor)
	}
	e.object(e.checkReach(c.Actor, c.Target, a.Range))
	return allowed
}

// reaches reports whether an ability's area does anything to someone who is in it. Help is for the user's side.
// Harm is for anyone, unless it came at no choice of the user's.
func (e *Engine) reaches(a *guild.Ability, user, id ID) bool {
	if onlyHelps(a) {
		return e.Fighter(id).Side == e.Fighter(user).Side && (!e.block(id).Minions || a.Bonus != guild.Bonus{})
	}
	return a.When == guild.AsAction || e.enemies(id, user)
}

// abilityTargets lists those whom an ability affects.
func (e *Engine) abilityTargets(c *Command, a *guild.Ability) []ID {
	switch {
	case abilityAim(a) == AtArea:
		return slices.DeleteFunc(e.caughtBy(c, c.At), func(id ID) bool { return !e.reaches(a, c.Actor, id) })
	case c.Target == Nobody:
		return e.emptyIDs()
	}
	return append(e.emptyIDs(), c.Target)
}

// useAbility needs no roll to hit.
func (e *Engine) useAbility(c *Command) {
	a := e.block(c.Actor).abilities[c.Index]
	e.s.Pending = Decision{}
	e.payForAbility(c.Actor, a)
	used := Event{Kind: AbilityUsed, Who: c.Actor, Whom: c.Target, Name: a.Name}
	if abilityAim(&a.Ability) == AtArea && a.When != guild.AsAction {
		used.Whom = Nobody
	}
	e.emit(used)
	if a.Every > 1 {
		e.Fighter(c.Actor).discard(func(x Effect) bool { return x.Condition == guild.Recharging && x.Value == c.Index })
		ready := e.until(c.Actor, a.Every, false)
		e.addEffect(c.Actor, Effect{Condition: guild.Recharging, Value: c.Index, Until: ready})
	}
	if isResisted(&a.Ability) {
		e.revealAttacker(c.Actor)
	}
	if changesItsUser(&a.Ability) || a.Helps() && a.HelpsOnlyItsUser() {
		own := task{Kind: taskOwnEffects, Who: c.Actor, Ability: a.ref, Plain: c.To == nil}
		if c.To != nil {
			own.At = *c.To
		}
		e.push(own)
	}
	targets := e.abilityTargets(c, &a.Ability)
	if a.Zone > 0 && abilityAim(&a.Ability) == AtArea {
		e.leaveArea(c, a, targets)
	}
	e.affect(c, a, targets)
}

func (e *Engine) payForAbility(id ID, a *ability) {
	switch a.When {
	case guild.AsAction:
		e.spend(id, guild.AttackAction)
	case guild.AsReaction:
		e.spend(id, guild.Reaction)
	default:
	}
	f := e.Fighter(id)
	if x := f.conditionAbout(guild.Counted, a.index); x != nil {
		x.Uses++
	} else if e.usesLeft(id, a) > 0 {
		f.Effects = append(f.Effects, Effect{Condition: guild.Counted, Value: a.index, Uses: 1})
	}
}
