package combat

import (
	"slices"

	"guildhall/core/guild"
)

// friendsAffected lists those whom a Talent helps: its targets, or every friend in range of a mass form with none.
func (e *Engine) friendsAffected(c *Command, t *talent) []ID {
	friends := e.emptyIDs()
	if !c.Mass || len(c.Targets) > 0 {
		for id := range c.targets {
			friends = append(friends, id)
		}
		return friends
	}
	for id := range e.IDs {
		f := e.Fighter(id)
		if f.Present() && f.Side == e.Fighter(c.Actor).Side && !e.block(id).Minions &&
			e.checkReach(c.Actor, id, t.Effect.Range) == allowed {
			friends = append(friends, id)
		}
	}
	return friends
}

func (e *Engine) checkFriends(c *Command, t *talent) Refusal {
	if c.Target == Nobody && len(c.Targets) == 0 && !c.Mass {
		c.Target = c.Actor
	}
	feet := t.Effect.Range
	if t.Price.Reach && !c.Mass {
		feet = e.rules.Ranges[len(e.rules.Ranges)-1]
	} else if t.Effect.Kind == guild.TurnsFortune {
		feet = guild.LineOfSight
	}
	friends := e.friendsAffected(c, t)
	kind := t.Effect.Kind
	givesHP := kind == guild.Heals || kind == guild.Regenerates || kind == guild.GrantsTempHP
	for _, id := range friends {
		if givesHP && e.block(id).Minions {
			return ErrMinions
		}
		e.object(e.checkReach(c.Actor, id, feet))
	}
	if len(friends) > 1 && t.Price.Extra == 0 && !c.Mass {
		return ErrOneTarget
	}
	e.objectIf(t.Effect.Kind == guild.Heals && !e.anyHurt(friends), ErrUnhurt)
	return allowed
}

func (e *Engine) checkSelf(c *Command, t *talent) Refusal {
	c.Target, c.Targets = c.Actor, nil
	if t.Effect.Kind != guild.Shapeshifts || c.Shape == nil {
		return allowed
	}
	shape, own := *c.Shape, [3]int(e.block(c.Actor).Stats[:3])
	slices.Sort(shape[:])
	slices.Sort(own[:])
	if !within(shape[0], guild.MaxScore) || !within(shape[2], guild.MaxScore) {
		return ErrMalformed
	}
	e.objectIf(shape != own, ErrNotRearranged)
	return allowed
}

func (e *Engine) useOnFriends(c *Command, t *talent) {
	switch friends := e.friendsAffected(c, t); {
	case t.Effect.Kind == guild.Heals && c.Mass:
		e.healAll(c.Actor, friends, &t.secondAmounts[c.Force], 1, t.Name)
	case t.Effect.Kind == guild.Heals:
		e.healAll(c.Actor, friends, &t.amounts[c.Force], 1, t.Name)
	default:
		for _, id := range friends {
			if c.Mode != guild.OneShot && !t.permanent {
				e.offerToEnd(c, id)
			}
			e.putToWork(c.Actor, id, c.Talent, c.Force, c.Mode)
		}
		if t.Effect.Kind == guild.Shapeshifts {
			e.reshape(c.Actor, c.Shape)
		}
	}
}

// offerToEnd gives each enemy who has End Talent the chance to react to an effect as it begins.
func (e *Engine) offerToEnd(c *Command, on ID) {
	for id := range e.IDs {
		if e.block(id).has(guild.EndsTalent) && e.enemies(id, c.Actor) && !e.talent(c.Talent).Everyone {
			e.push(task{Kind: taskOffer, Question: AskEndTalent, Who: id, Whom: on, Talent: c.Talent, Force: c.Force})
		}
	}
}

// expiry is when a use of a Talent runs out. An unused one-shot lapses at the start of its user's next turn.
func (e *Engine) expiry(user ID, t *talent, force int, mode guild.Mode) Expiry {
	rounds := t.Duration(force).Seconds() / e.rules.RoundSeconds
	if mode == guild.OneShot || t.Duration(force) == guild.OneRound {
		rounds = 1
	}
	if rounds == 0 {
		return Expiry{}
	}
	return Expiry{Of: user, Round: max(e.s.Round, 1) + rounds}
}

// putToWork starts a Talent on someone, in place of an earlier use of it. A die of Defense is rolled now, once (T3).
func (e *Engine) putToWork(user, id ID, ref TalentRef, force int, mode guild.Mode) {
	f, t := e.Fighter(id), e.talent(ref)
	x := Effect{Kind: t.Effect.Kind, Mode: mode, Talent: ref, Force: force, Source: user}
	if x.Permanent = t.permanent && user == id; x.Permanent {
		x.Mode = guild.AnyMode
	} else {
		x.Until = e.expiry(user, t, force, mode)
	}
	f.discard(func(old Effect) bool {
		return old.Kind == x.Kind && old.isTalent() && (x.Kind == guild.Regenerates || e.talent(old.Talent).ID == t.ID)
	})
	switch x.Kind {
	case guild.AddsDefense, guild.RunsEvasively:
		x.Defense = e.rollAmount(user, ref, force)
	case guild.Presses:
		x.Defense = -e.rollAmount(user, ref, force)
	case guild.Guards:
		x.Defense = e.rollAmount(user, ref, force)
		e.addEffect(id, x)
		f.effectOf(ref).Value = e.rollAmount(user, ref, force)
		e.emit(Event{Kind: AmountRolled, Who: id, Name: t.Name, Condition: guild.InCover, Terms: e.takeTerms()})
		return
	case guild.GrantsTempHP:
		// Temporary HP does not add up: the larger store is kept.
		f.TempHP = max(f.TempHP, e.rollAmount(user, ref, force))
		e.emit(Event{Kind: TempHPGained, Who: user, Whom: id, Name: t.Name, Terms: e.takeTerms(), After: f.TempHP})
	case guild.Armors, guild.Flies, guild.WidensCritical, guild.Disarming, guild.ExtendsRange, guild.ExtendsReach,
		guild.MultipliesAttacks, guild.Displaces, guild.Vanishes, guild.Mirrors, guild.Judged:
		x.Value = e.rollAmount(user, ref, force)
		if terms := e.takeTerms(); len(t.amounts[force].Terms) > 0 {
			e.emit(Event{Kind: AmountRolled, Who: id, Name: t.Name, Terms: terms})
		}
		if x.Kind == guild.Mirrors {
			x.Value = max(x.Value, 1)
		}
	default:
	}
	e.addEffect(id, x)
	switch {
	case x.Kind == guild.AddsInitiative || x.Kind == guild.Commands:
		e.raiseInitiative(id, &x)
		e.useUp(id, f.effectOf(ref))
	case x.Kind == guild.AddsMovement && id == e.s.Active:
		e.rollRun(id, &x)
		e.useUp(id, f.effectOf(ref))
	}
}

// reshape rearranges the physical stats. Maximum HP stays as it is.
func (e *Engine) reshape(id ID, to *[3]int) {
	own := [3]int(e.block(id).Stats[:3])
	shape := own
	if to != nil {
		shape = *to
	} else {
		slices.Sort(shape[:])
		slices.Reverse(shape[:])
	}
	for i := range shape {
		e.Fighter(id).Shape[i] = shape[i] - own[i]
	}
	e.wieldBest(id)
}

// switchOnPermanents puts a creature's lasting Talents to work. Those that do something once stay to be used, free.
func (e *Engine) switchOnPermanents(id ID) {
	for _, ref := range e.block(id).talents {
		t := e.talent(ref)
		if t.permanent && t.lasts() && t.Effect.Kind != guild.Shapeshifts && e.Fighter(id).effectOf(ref) == nil {
			e.putToWork(id, id, ref, t.topForce, guild.AnyMode)
		}
	}
}
