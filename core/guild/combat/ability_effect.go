package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// affect does an ability's harm or help to those whom it has reached.
func (e *Engine) affect(c *Command, a *ability, targets []ID) {
	switch {
	case isResisted(&a.Ability):
		save := task{Name: a.Name, Ability: a.ref, Score: scoreOf(a.Save), TN: a.SaveTN, Halved: true, Range: a.Range}
		if a.Inflicts.Inflictable() {
			save.Inflicts = a.Inflicts
		}
		e.hitArea(c, targets, &save, &a.Damage, false)
	case !a.HelpsOnlyItsUser():
		e.help(c.Actor, a, targets)
	}
}

// help gives an ability's Bonus, in place of any of the same name, and its Healing. Minions cannot be healed.
func (e *Engine) help(by ID, a *ability, friends []ID) {
	for _, id := range friends {
		if a.Bonus != (guild.Bonus{}) {
			e.Fighter(id).discard(func(x Effect) bool { return x.Ability != 0 && x.Name == a.Name && x.isBonus() })
			e.addEffect(id, Effect{Condition: guild.CustomCondition, Name: a.Name, Ability: a.ref, Source: by,
				ToHit: a.Bonus.ToHit, Damage: a.Bonus.Damage, Defense: a.Bonus.Defense,
				Until: e.until(id, a.Lasts(), true)})
		}
	}
	patients := slices.DeleteFunc(friends, func(id ID) bool { return e.block(id).Minions || !e.isHurt(id) })
	if !a.Healing.IsZero() && len(patients) > 0 {
		e.healAll(by, patients, &a.Healing, 1, a.Name)
	}
}

func (x *Effect) isBonus() bool { return x.Condition == guild.CustomCondition }

// suffer is what an ability does, beside its damage and its condition, to one who has failed to resist it.
// It returns when the condition ends, which is the zero Expiry if it ends as it usually does.
func (e *Engine) suffer(t *task) (ends Expiry) {
	a := e.ability(t.Ability)
	if !a.Ongoing.IsZero() {
		e.Fighter(t.Who).discard(func(x Effect) bool { return x.Condition == guild.Suffering && x.Name == a.Name })
		e.addEffect(t.Who, Effect{Condition: guild.Suffering, Name: a.Name, Ability: a.ref, Source: t.Whom,
			Until: e.until(t.Who, a.Lasts(), true)})
	}
	if a.Push > 0 {
		e.shove(t.Whom, t.Who, e.addTerm(FromRoll, a.Name, a.Push), Pushed)
	}
	if a.Pull > 0 {
		e.shove(t.Whom, t.Who, e.addTerm(FromRoll, a.Name, a.Pull), Pulled)
	}
	if a.Turns > 0 {
		return e.until(t.Who, a.Turns, true)
	}
	return Expiry{}
}

// takeOngoing deals the ongoing damage at the start of a turn. Armor is no help, and the dying lose no more by it.
func (e *Engine) takeOngoing(id ID) {
	for i := len(e.Fighter(id).Effects) - 1; i >= 0; i-- {
		if x := &e.Fighter(id).Effects[i]; x.Condition == guild.Suffering {
			e.push(task{Kind: taskOngoing, Who: id, Whom: x.Source, Ability: x.Ability})
		}
	}
}

func (e *Engine) dealOngoing(t *task) {
	switch a := e.ability(t.Ability); {
	case e.Fighter(t.Who).Status != InPlay:
	case e.block(t.Who).Minions:
		e.killMinions(t.Whom, t.Who, 1)
	default:
		e.rolling(cmp.Or(t.Whom, t.Who), ForDamage)
		amount := e.atLeastMinimum(e.roll(&a.Ongoing, 1, FromRoll, a.Name, false))
		e.emit(Event{Kind: OngoingRolled, Whom: t.Who, Name: a.Name, Terms: e.takeTerms()})
		e.hurt(t.Whom, t.Who, amount, false)
	}
}

// applyOwnEffects is what an ability does to its user, after what it does to others.
func (e *Engine) applyOwnEffects(t *task) {
	id, a := t.Who, e.ability(t.Ability)
	f := e.Fighter(id)
	if !f.Present() && a.When != guild.OnFalling {
		return
	}
	if a.Phase != nil {
		e.enterPhase(id, a)
	}
	if a.Helps() && a.HelpsOnlyItsUser() {
		e.help(id, a, append(e.emptyIDs(), id))
	}
	if f.Status == Out && f.HP > 0 {
		e.setStatus(id, InPlay)
	}
	if a.Teleport > 0 && f.Present() {
		if t.Plain && e.s.Map != nil {
			t.At = e.teleportSquare(id, &a.Ability)
		}
		e.teleportTo(id, t.At)
	}
	if a.summoned >= 0 {
		e.summon(id, a)
	}
}

// enterPhase replaces any earlier phase.
func (e *Engine) enterPhase(id ID, a *ability) {
	f, p := e.Fighter(id), a.Phase
	e.setCondition(id, Effect{Condition: guild.InPhase, Name: cmp.Or(p.Name, "second") + " phase", Ability: a.ref,
		ToHit: p.ToHit, Damage: p.Damage, Defense: p.Defense, Feet: p.Speed})
	if p.HP > 0 && !e.block(id).Minions {
		f.MaxHP = max(f.MaxHP, f.HP+p.HP)
		e.heal(Nobody, id, e.addTerm(FromRoll, a.Name, p.HP), a.Name)
	}
}

// speed is the feet in a move action on foot.
func (e *Engine) speed(id ID) int {
	if x := e.Fighter(id).condition(guild.InPhase); x != nil {
		return max(e.block(id).Speed+x.Feet, 0)
	}
	return e.block(id).Speed
}

func (e *Engine) roomToSummon() int {
	return max(min(guild.MaxSummoned-e.s.Summoned, MaxFighters-len(e.s.Fighters)), 0)
}

// summon brings creatures in beside their summoner. Pointers to fighters do not survive it.
func (e *Engine) summon(id ID, a *ability) {
	f := e.Fighter(id)
	arrival := Arrival{Side: f.Side, Hidden: f.Hidden, At: []grid.Cell{f.At}}
	left := min(max(a.Summons.Count, 1), e.roomToSummon())
	for e.s.Summoned += left; left > 0; left -= max(arrival.Minions, 1) {
		if e.blocks[a.summoned].Minions {
			arrival.Minions = min(left, e.rules.MinionGroup)
		}
		e.addFighters(a.summoned, &arrival)
	}
}

// summonedBlock is the block of those whom an ability summons. They summon nobody, whatever was stored.
func summonedBlock(s *guild.Summons) Block {
	return Block{StatBlock: guild.NewSummons(s.Block, s.Count).Block, Minions: s.Block.Kind == guild.KindMinion}
}

// leaveArea makes an ability's area last. Without a map it keeps those whom it caught, until their next turns.
func (e *Engine) leaveArea(c *Command, a *ability, caught []ID) {
	z := Zone{Ability: a.ref, Owner: c.Actor, Tested: slices.Clone(caught), Until: e.until(c.Actor, a.Zone, false)}
	if e.onMap(c) {
		z.Cells = slices.Clone(e.template(c, c.At))
	}
	e.addZone(z)
	e.emit(Event{Kind: AreaLeft, Who: c.Actor, Name: a.Name, Amount: a.Zone})
}

// enterAreas has each lasting area that a combatant is in affect it, once between the starts of its turns.
func (e *Engine) enterAreas(id ID, turnBegins bool) {
	for i := range e.s.Zones {
		z := &e.s.Zones[i]
		if z.Ability == 0 {
			continue
		}
		tested := slices.Contains(z.Tested, id)
		inside := e.Footprint(id).Caught(z.Cells) && (turnBegins || !tested) || z.Cells == nil && tested && turnBegins
		if a := &e.ability(z.Ability).Ability; inside && (id != z.Owner || onlyHelps(a)) && e.reaches(a, z.Owner, id) {
			e.push(task{Kind: taskLastingArea, Who: id, Whom: z.Owner, Ability: z.Ability})
		}
		if counts := inside && z.Cells != nil; counts && !tested {
			e.editZone(i).Tested = append(slices.Clip(z.Tested), id)
		} else if !counts && tested && turnBegins {
			e.editZone(i).Tested = slices.DeleteFunc(slices.Clone(z.Tested), func(other ID) bool { return other == id })
		}
	}
}

func (e *Engine) affectInArea(t *task) {
	if a := e.ability(t.Ability); e.Fighter(t.Who).Status == InPlay {
		e.emit(Event{Kind: AreaEntered, Who: t.Whom, Whom: t.Who, Name: a.Name})
		e.affect(&Command{Actor: t.Whom, Area: a.Area}, a, append(e.emptyIDs(), t.Who))
	}
}
