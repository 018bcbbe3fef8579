package combat

import (
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// evades gives Displacement and Multiple Image their chance at a hit.
func (e *Engine) evades(t *task) bool {
	f := e.Fighter(t.Whom)
	e.rolling(t.Whom, ForTalent)
	if x := f.using(guild.Displaces); x != nil {
		name := e.talent(x.Talent).Name
		missed := e.die(e.talent(x.Talent).Effect.Die, name) >= x.Value
		e.emit(Event{Kind: Evaded, Who: t.Whom, Name: name, Terms: e.takeTerms(), Result: resultOf(missed)})
		if missed {
			return true
		}
	}
	x := f.using(guild.Mirrors)
	if x == nil {
		return false
	}
	name := e.talent(x.Talent).Name
	missed := e.die(x.Value+1, name) > 1
	e.emit(Event{Kind: Evaded, Who: t.Whom, Name: name, Terms: e.takeTerms(), Result: resultOf(missed)})
	if missed {
		if x.Value--; x.Value == 0 {
			e.endEffect(t.Whom, x)
		}
	}
	return missed
}

// hitTalent finds a Talent that adds something to this strike, unless the GM has switched it off.
func (e *Engine) hitTalent(t *task, kind guild.EffectKind, source Source) *Effect {
	if t.Off.Has(source) || t.Talent != 0 {
		return nil
	}
	return e.Fighter(t.Who).using(kind)
}

// tryDisarm has the target roll to keep its weapon, before the damage that losing it halves.
func (e *Engine) tryDisarm(t *task) bool {
	x := e.hitTalent(t, guild.Disarming, FromDisarm)
	if x == nil || e.weapon(t.Whom, e.Fighter(t.Whom).Wielding).Unarmed {
		return false
	}
	successes := e.fight.Rules.Successes(guild.Target{TN: t.TN, Complex: true}, t.Natural, t.Total-t.Natural)
	save := e.saveAgainst(x.Talent, x.Force, t.Whom, t.Who)
	save.Consequence = thenDisarm
	save.TN += (successes - 1) * e.talent(x.Talent).Effect.TNPerSuccess // T2
	e.push(*t)
	e.push(save)
	return true
}

// land deals a hit's damage, and queues what follows from it.
func (e *Engine) land(t *task) {
	if t.Critical {
		e.grantFreeAttack(t.Who)
	}
	if t.Talent != 0 {
		e.closeStrike(t, false)
		e.applyTalentHit(t)
		return
	}
	target, b := e.Fighter(t.Whom), e.block(t.Whom)
	wasAble := target.Able()
	e.trigger(t.Whom, guild.AsReaction, t.Who)
	e.trigger(t.Who, guild.OnHit, t.Whom)
	if b.Minions {
		e.killMinions(t.Who, t.Whom, 1)
	} else {
		amount := e.rollDamage(t)
		if t.Halved {
			amount += e.addTerm(FromHalving, "", amount/2-amount)
		}
		e.hurt(t.Who, t.Whom, amount, !t.Off.Has(FromArmor))
	}
	if e.block(t.Who).has(guild.FollowsOn) && (b.Minions || wasAble && !target.Able()) {
		e.push(task{Kind: taskOffer, Question: AskFollowOn, Who: t.Who})
	}
	if t.Adjacent && b.has(guild.Counters) {
		e.push(task{Kind: taskOffer, Question: AskCounterstrike, Who: t.Whom, Whom: t.Who})
	}
	if len(e.Fighter(t.Who).Effects) > 0 {
		e.applyHitTalents(t)
		e.closeStrike(t, true)
	}
}

// grantFreeAttack offers what a critical earns, once all else that follows from it is done (R11).
func (e *Engine) grantFreeAttack(id ID) {
	e.push(task{Kind: taskOffer, Question: AskFreeAttack, Who: id})
}

// atLeastMinimum raises rolled damage to the least that a hit deals (R4).
func (e *Engine) atLeastMinimum(rolled int) int {
	return rolled + e.addTerm(FromMinimum, "", max(e.rules.MinDamage-rolled, 0))
}

// rollDamage is the maximum for a critical.
func (e *Engine) rollDamage(t *task) int {
	e.rolling(t.Who, ForDamage)
	e.damageModifiers(t)
	amount := e.rollModifiers(t.Off, t.Critical)
	if x := e.hitTalent(t, guild.RerollsDamage, FromReroll); x != nil && !t.Critical && !t.Plain {
		first := e.takeTerms()
		again := e.rollModifiers(t.Off, false)
		second := e.takeTerms()
		e.emit(Event{Kind: Rerolled, Who: t.Who, Name: e.talent(x.Talent).Name, Terms: first, Against: second})
		if again > amount {
			amount, first = again, second
		}
		e.repeatTerms(first)
	}
	return e.atLeastMinimum(amount)
}

// applyHitTalents applies Trip, Push and Grapple to one who has been hit and still stands.
func (e *Engine) applyHitTalents(t *task) {
	target, b := e.Fighter(t.Whom), e.block(t.Whom)
	const kinds = 1<<guild.Trips | 1<<guild.Pushes | 1<<guild.Grappling
	if target.Status != InPlay || b.Minions || e.effectKinds(t.Who)&kinds == 0 {
		return
	}
	if x := e.hitTalent(t, guild.Trips, FromTrip); x != nil && !target.Has(guild.Prone) {
		save := e.saveAgainst(x.Talent, x.Force, t.Whom, t.Who)
		if save.Inflicts = guild.Prone; b.FourLegged || b.squares > 1 {
			save.Bonus = e.talent(x.Talent).secondAmounts[x.Force].Bonus
		}
		e.push(save)
	}
	if x := e.hitTalent(t, guild.Pushes, FromPush); x != nil {
		e.shove(t.Who, t.Whom, e.rollAmount(t.Who, x.Talent, x.Force), Pushed)
	}
	x := e.hitTalent(t, guild.Grappling, FromGrapple)
	if x == nil || t.Ranged || target.Has(guild.Grappled) || !e.beside(t.Who, t.Whom) {
		return
	}
	contest := task{Who: t.Who, Whom: t.Whom, Score: ScoreAthletics, Name: e.talent(x.Talent).Name}
	if e.oppose(&contest, ScoreAthletics) {
		e.setCondition(t.Whom, e.newCondition(guild.Grappled, t.Who))
	}
}

// shove has a target Pushed straight back or Pulled straight in, until a wall or someone else is in the way.
// The distance is halved for each size above Medium (R36).
func (e *Engine) shove(by, id ID, feet int, way EventKind) {
	feet += e.addTerm(FromHalving, "for size", feet>>(e.block(id).squares-1)-feet)
	terms := e.takeTerms()
	if m := e.s.Map; m != nil {
		at := e.Footprint(id)
		start, from := at.At, e.Footprint(by).Nearest(at.At)
		near := at.Nearest(from)
		away, squares := start.Add(near.X-from.X, near.Y-from.Y), 0
		if way == Pulled {
			away = start.Add(from.X-near.X, from.Y-near.Y)
			feet = min(feet, e.Distance(by, id)-e.rules.Square)
		}
		for squares < feet/e.rules.Square {
			next := grid.Along(start, away, squares+1)
			if !m.CanStep(at, next) || e.occupied(id, next) || e.walled(at.Moved(next)) {
				break
			}
			at.At, squares = next, squares+1
			e.Fighter(id).At = next
			e.enterHazards(id)
		}
		feet = squares * e.rules.Square
		e.emit(Event{Kind: way, Who: by, Whom: id, Terms: terms, Amount: feet, At: e.eventSquare(at.At)})
		e.moveToken(id, at.At)
		e.enterAreas(id, false)
		return
	}
	e.emit(Event{Kind: way, Who: by, Whom: id, Terms: terms, Amount: feet})
	if feet >= e.rules.Square && way == Pushed {
		e.endGrapples(id, feet)
	}
}

// closeStrike uses up the one-shots that a strike has gained from. Those that need a hit are kept after a miss.
func (e *Engine) closeStrike(t *task, landed bool) {
	if len(e.Fighter(t.Who).Effects) == 0 {
		return
	}
	e.endEffects(t.Who, func(x *Effect) bool {
		if x.Mode != guild.OneShot {
			return false
		}
		switch x.Kind {
		case guild.Guards, guild.Presses:
			x.Spent = x.Spent || !t.Off.Has(FromStance)
		case guild.AddsToHit:
			return !t.Off.Has(FromAim)
		case guild.Ambushes:
			return t.With.Has(FromAmbush) && !t.Off.Has(FromAmbush)
		case guild.Disarming:
			return !t.Off.Has(FromDisarm) && t.Talent == 0
		case guild.WidensCritical:
			return true
		case guild.FightsClose:
			return t.With.Has(FromPointBlank)
		case guild.ExtendsRange:
			return t.Ranged
		case guild.ExtendsReach:
			return !t.Ranged
		case guild.AddsDamage, guild.AddsMeleeDamage:
			return landed && !t.Plain && !t.Off.Has(FromFerocity) && (x.Kind == guild.AddsDamage || !t.Ranged)
		case guild.RerollsDamage:
			return landed && !t.Plain && !t.Critical && !t.Off.Has(FromReroll)
		case guild.HardensFists:
			return landed && e.weapon(t.Who, t.Weapon).Unarmed
		case guild.Trips:
			return landed && !t.Off.Has(FromTrip)
		case guild.Pushes:
			return landed && !t.Off.Has(FromPush)
		case guild.Grappling:
			return landed && !t.Ranged && !t.Off.Has(FromGrapple)
		default:
		}
		return false
	})
}
