package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// isChosen reports whether a trigger lets its user pick one ability or none, where the others set off all they have.
func isChosen(when guild.Trigger) bool {
	return when == guild.AsReaction || when == guild.AfterHeroTurn
}

// trigger queues a combatant's abilities that happen at some moment. other is whom the moment concerns, if anyone.
func (e *Engine) trigger(id ID, when guild.Trigger, other ID) {
	if len(e.abilities) > 0 { // apart from the rest so that it is inlined
		e.queueAbilities(id, when, other)
	}
}

func (e *Engine) queueAbilities(id ID, when guild.Trigger, other ID) {
	b := e.block(id)
	if !b.hasTriggers || e.Plain || e.s.Phase != Fighting {
		return
	}
	for _, a := range slices.Backward(b.abilities) {
		if a.When != when || !a.Runs() {
			continue
		}
		if e.push(task{Kind: taskAbility, Who: id, Whom: other, Ability: a.ref}); isChosen(when) {
			return
		}
	}
}

// wounded is what a loss of HP or heads sets off.
func (e *Engine) wounded(by, id ID, before int) {
	f := e.Fighter(id)
	if by != Nobody && by != id {
		f.HurtBy = by
	}
	if f.HP < before {
		f.noteHarm()
	}
	switch {
	case f.HP >= before || before <= 0 || !e.block(id).hasTriggers:
	case f.Status == Out:
		e.trigger(id, guild.OnFalling, by)
	case 2*f.HP <= f.MaxHP && 2*before > f.MaxHP:
		e.trigger(id, guild.AtHalfHP, by)
		fallthrough
	default:
		if e.block(id).Minions {
			e.trigger(id, guild.OnFalling, by)
		}
	}
}

// fallUnresolved reports whether an ability that happens on falling still waits for a decision.
func (e *Engine) fallUnresolved() bool {
	onFalling := func(ref AbilityRef) bool { return ref != 0 && e.ability(ref).When == guild.OnFalling }
	return onFalling(e.s.Pending.Ability) ||
		slices.ContainsFunc(e.s.Agenda, func(t task) bool { return onFalling(t.Ability) })
}

// afterHero gives the enemies of a Hero whose turn has ended their chance, and reports whether any has one.
func (e *Engine) afterHero(hero ID) bool {
	waiting := len(e.s.Agenda)
	for _, id := range slices.Backward(e.s.Order) {
		if e.block(id).hasTriggers && e.enemies(id, hero) {
			e.trigger(id, guild.AfterHeroTurn, Nobody)
		}
	}
	if len(e.s.Agenda) == waiting {
		return false
	}
	e.s.Agenda, e.s.Active = slices.Insert(e.s.Agenda, waiting, task{Kind: taskNextTurn}), Nobody
	return true
}

// canTrigger reports whether a combatant is fit for an ability that takes no action.
// One who is hidden gives itself away by nothing that it did not start or suffer.
func (e *Engine) canTrigger(id ID, a *ability) bool {
	f := e.Fighter(id)
	switch {
	case !e.AbilityReady(id, a.index) || !a.Runs():
		return false
	case a.When == guild.OnFalling:
		return true
	case !f.Able() || f.Hidden && (a.When == guild.AsAura || a.When == guild.AfterHeroTurn):
		return false
	case f.Unaware && isChosen(a.When):
		return false
	case isChosen(a.When):
		return !f.Has(guild.Stunned) && !f.Has(guild.Grappled) && (a.When != guild.AsReaction || !f.Turn.Reaction)
	}
	return true
}

// fire uses an ability whose moment has come, or asks first if there is a choice to make.
func (e *Engine) fire(t *task) {
	queued := e.ability(t.Ability)
	for _, a := range e.block(t.Who).abilities {
		c := Command{Kind: UseAbility, Actor: t.Who, Index: a.index}
		switch {
		case e.Plain, a != queued && (!isChosen(a.When) || a.When != queued.When):
		case !e.canTrigger(t.Who, a) || !e.aimAbility(&c, t.Whom):
		case isChosen(a.When), e.s.Map == nil && abilityAim(&a.Ability) == AtArea && isResisted(&a.Ability):
			e.s.Pending = Decision{Question: AskAbility, Who: t.Who, Against: t.Whom, Ability: a.ref}
			return
		default:
			e.useAbility(&c)
			return
		}
	}
}

// isOffered reports whether an ability, by its index, answers the pending question.
func (e *Engine) isOffered(index int) bool {
	d := &e.s.Pending
	all, asked := e.block(d.Who).abilities, e.ability(d.Ability)
	if index >= len(all) {
		return false
	}
	a := all[index]
	return a == asked || isChosen(a.When) && a.When == asked.When && e.canTrigger(d.Who, a)
}

// acceptAbility turns an Accept into the use of an ability. Its Index and Target count if they can.
func (e *Engine) acceptAbility(c *Command) {
	d, wanted := &e.s.Pending, c.Target
	if wanted == Nobody || d.Against != Nobody {
		wanted = d.Against
	}
	c.Kind, c.Actor = UseAbility, d.Who
	if !e.isOffered(c.Index) || !e.aimAbility(c, wanted) {
		c.Index = e.ability(d.Ability).index
		e.aimAbility(c, wanted)
	}
}

// OfferedAbilities lists the uses that Accept can make of the pending AskAbility, each with whom it would affect
// as its Targets. To make one, Accept with its Index.
func (e *Engine) OfferedAbilities() (uses []Command) {
	d := &e.s.Pending
	if d.Question != AskAbility {
		return nil
	}
	for i, a := range e.block(d.Who).abilities {
		c := Command{Kind: UseAbility, Actor: d.Who, Index: i}
		if e.isOffered(i) && e.aimAbility(&c, d.Against) {
			c.Targets, c.At = slices.Clone(e.abilityTargets(&c, &a.Ability)), nil
			uses = append(uses, c)
		}
	}
	return uses
}

// aimAbility points the command's ability at someone, or else at whom its user would choose. It reports whether
// the ability would do anything. The command's Targets and At are good until the next call.
func (e *Engine) aimAbility(c *Command, wanted ID) bool {
	id, a := c.Actor, &e.block(c.Actor).abilities[c.Index].Ability
	c.Area, c.Target, c.Targets, c.At = a.Area, Nobody, nil, nil
	switch abilityAim(a) {
	case AtFoe:
		c.Target = e.victim(id, a, wanted, a.Range)
		return c.Target != Nobody || worksWithoutTarget(a)
	case AtFriends:
		c.Target = e.patient(id, a)
		return c.Target != Nobody || worksWithoutTarget(a)
	case AtArea:
		e.aimArea(c, a, wanted)
		caught := e.abilityTargets(c, a)
		return worksWithoutTarget(a) || len(caught) > 0 && (!onlyHeals(a) || e.anyHurt(caught))
	default:
		c.Target = id
		return !onlyHeals(a) || e.isHurt(id) && !e.block(id).Minions
	}
}

// victim is whom an ability harms. One that follows a hit is for the other party to it alone.
func (e *Engine) victim(id ID, a *guild.Ability, wanted ID, feet int) ID {
	fit := wanted != Nobody && wanted != id && e.Fighter(wanted).Status == InPlay
	switch {
	case fit && (a.When == guild.OnHit || e.checkReach(id, wanted, feet) == allowed && e.enemies(id, wanted)):
		return wanted
	case a.Area == guild.OneTarget && (a.When == guild.OnHit || a.When == guild.AsReaction):
		return Nobody
	}
	return e.PreferredTarget(id, feet)
}

// patient is the friend in range who lacks the most HP. A bonus goes to the user only if nobody else is there.
func (e *Engine) patient(id ID, a *guild.Ability) ID {
	best, most := Nobody, -2
	for other := range e.IDs {
		f := e.Fighter(other)
		if !f.Present() || !e.reaches(a, id, other) || e.checkReach(id, other, a.Range) != allowed {
			continue
		}
		need := f.MaxHP - f.HP
		if a.Healing.IsZero() && other == id {
			need = -1
		}
		if need > most && (need > 0 || !onlyHeals(a)) {
			best, most = other, need
		}
	}
	return best
}

func (e *Engine) aimArea(c *Command, a *guild.Ability, wanted ID) {
	id, feet := c.Actor, guild.LineOfSight
	if a.Area == guild.Square {
		feet = e.squareRange(a)
	} else if a.Area != guild.GroundZero {
		feet = cmp.Or(a.Size, e.bookSize(a.Area)) * e.rules.Square
	}
	centre := id
	if !onlyHelps(a) {
		centre = e.victim(id, a, wanted, feet)
	}
	if e.s.Map != nil {
		if centre != Nobody && a.Area != guild.GroundZero {
			e.aimedAt = e.Footprint(centre).Nearest(e.Fighter(id).At)
			c.At = &e.aimedAt
		}
		return
	}
	e.aimed = e.aimed[:0]
	if centre != Nobody && (centre != id || a.Area == guild.Square) {
		e.aimed = append(e.aimed, centre)
	}
	for i := range e.s.Fighters {
		other := ID(1 + (int(centre)+i)%len(e.s.Fighters))
		fit := other != centre && other != id && e.Fighter(other).Able() && !e.Fighter(other).Hidden
		meant := e.reaches(a, id, other) && e.enemies(id, other) != onlyHelps(a)
		if fit && meant && len(e.aimed) < e.CaughtWithoutMap(a) {
			e.aimed = append(e.aimed, other)
		}
	}
	c.Targets = e.aimed
}

// CaughtWithoutMap is how many an ability's area is taken to catch where no map says: two for the book's templates,
// three for a larger one, and four for one that is over twice their size.
func (e *Engine) CaughtWithoutMap(a *guild.Ability) int {
	book := e.bookSize(a.Area)
	switch {
	case a.Size > 2*book:
		return 4
	case a.Size > book:
		return 3
	}
	return 2
}

// teleportSquare is where a creature jumps if nobody says. On its own initiative one that fights in melee goes for
// its target; otherwise it gets as far from its enemies as it can. It has to see the square.
func (e *Engine) teleportSquare(id ID, a *guild.Ability) grid.Cell {
	here, reach := e.Footprint(id), min(a.Teleport/e.rules.Square, guild.MaxAreaSize)
	quarry := Nobody
	if (a.When == guild.AsAction || a.When == guild.AfterHeroTurn) && !a.Harms() &&
		!e.weapon(id, e.Fighter(id).Wielding).IsRanged() {
		quarry = e.PreferredTarget(id, guild.LineOfSight)
	}
	worth := func(at grid.Footprint) int {
		if quarry != Nobody {
			return -at.Distance(e.Footprint(quarry))
		}
		nearest := grid.MaxSide
		for other := range e.IDs {
			if e.Fighter(other).Able() && e.enemies(id, other) {
				nearest = min(nearest, at.Distance(e.Footprint(other)))
			}
		}
		return nearest
	}
	best, most := here.At, worth(here)
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			at := here.Moved(here.At.Add(dx, dy))
			better := e.s.Map.Fits(at) && worth(at) > most
			if better && !e.occupied(id, at.At) && e.s.Map.Sight(here, at) != grid.Unseen {
				best, most = at.At, worth(at)
			}
		}
	}
	return best
}
