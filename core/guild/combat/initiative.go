package combat

import (
	"math"
	"slices"

	"guildhall/core/guild"
)

func (e *Engine) checkStart(*Command) Refusal {
	if e.s.Phase != Preparing {
		return ErrStarted
	}
	if !e.anyone((*Fighter).Present) {
		return ErrNoActor
	}
	return allowed
}

func (e *Engine) start(*Command) {
	e.s.Phase = Fighting
	for id := range e.IDs {
		if e.Fighter(id).Present() {
			e.rollInitiative(id)
		}
	}
	e.shareInitiative(Party)
	e.shareInitiative(Foes)
	order := e.s.Order
	for i := 1; i < len(order); i++ {
		for j := i; j > 0 && e.ahead(order[j], order[j-1]); j-- {
			order[j], order[j-1] = order[j-1], order[j]
		}
	}
	e.nextRound()
}

// rollInitiative rolls a combatant's initiative, on top of what Talents have already added.
func (e *Engine) rollInitiative(id ID) {
	f, b := e.Fighter(id), e.block(id)
	if b.Minions {
		return
	}
	e.switchOnPermanents(id)
	e.rolling(id, ForInitiative)
	rolled := e.die(20, "") + e.addTerm(FromScore, "Intuition", b.Initiative)
	f.Initiative = rolled + e.addTerm(FromTalent, "from before the roll", f.Initiative)
	e.emit(Event{Kind: InitiativeRolled, Who: id, Terms: e.takeTerms()})
}

// ahead reports whether a acts before b: minions last, then by initiative, with ties to the Heroes.
func (e *Engine) ahead(a, b ID) bool {
	blockA, blockB := e.block(a), e.block(b)
	if blockA.Minions || blockB.Minions {
		return !blockA.Minions
	}
	if foeA, foeB := e.Fighter(a).Side == Foes, e.Fighter(b).Side == Foes; e.fight.Hesitant && foeA != foeB {
		return foeB
	}
	if ia, ib := e.Fighter(a).Initiative, e.Fighter(b).Initiative; ia != ib {
		return ia > ib
	}
	return blockA.hero && !blockB.hero
}

// shareInitiative raises a side to its Tactical Commander's initiative and, under Advanced initiative, its Heroes to
// their best.
func (e *Engine) shareInitiative(side Side) {
	commander, best, name := math.MinInt, math.MinInt, ""
	for id := range e.IDs {
		f := e.Fighter(id)
		if f.Side != side || !f.Present() {
			continue
		}
		if x := f.using(guild.Commands); x != nil && f.Initiative > commander {
			commander, name = f.Initiative, e.talent(x.Talent).Name
		}
		if e.fight.Advanced && e.IsHero(id) {
			best = max(best, f.Initiative)
		}
	}
	if commander == math.MinInt && best == math.MinInt {
		return
	}
	for id := range e.IDs {
		f, to, why := e.Fighter(id), commander, name
		if e.IsHero(id) && best > commander {
			to, why = best, ""
		}
		if f.Side == side && f.Present() && f.Initiative < to && !e.block(id).Minions {
			f.Initiative = to
			e.emit(Event{Kind: InitiativeChanged, Who: id, Name: why, After: to})
			e.placeInOrder(id)
		}
	}
}

// placeInOrder moves one combatant to its place in the order, and leaves the GM's arrangement of the others alone.
func (e *Engine) placeInOrder(id ID) {
	if e.s.Round == 0 {
		return
	}
	at := slices.Index(e.s.Order, id)
	order := slices.Delete(e.s.Order, at, at+1)
	at = 0
	for at < len(order) && (!e.ahead(id, order[at]) || e.Fighter(order[at]).Status == Awaited) {
		at++
	}
	e.s.Order = slices.Insert(order, at, id)
}

// raiseInitiative adds a Talent's roll to initiative. Getting ahead of a foe who has not used its turn takes the turn.
func (e *Engine) raiseInitiative(id ID, x *Effect) {
	f, t := e.Fighter(id), e.talent(x.Talent)
	f.Initiative += e.rollAmount(id, x.Talent, x.Force)
	if x.Kind == guild.Commands {
		f.Initiative += e.addTerm(FromScore, "Charisma", e.block(id).Stats[guild.Charisma])
	}
	e.emit(Event{Kind: InitiativeChanged, Who: id, Name: t.Name, Terms: e.takeTerms(), After: f.Initiative})
	if e.s.Round == 0 || x.Permanent {
		return
	}
	e.placeInOrder(id)
	e.shareInitiative(f.Side)
	active := e.s.Active
	if active == Nobody || len(e.s.Interrupted) > 0 || !e.turnUnused(active) || e.Fighter(active).Side == f.Side {
		return
	}
	for _, other := range e.s.Order[:slices.Index(e.s.Order, active)] {
		if o := e.Fighter(other); o.takesTurns() && o.Went < e.s.Round {
			e.Fighter(active).Went--
			e.push(task{Kind: taskNextTurn})
			return
		}
	}
}

// TurnOrder lists those who are Present, in order.
func (e *Engine) TurnOrder() []ID {
	return slices.DeleteFunc(slices.Clone(e.s.Order), func(id ID) bool { return !e.Fighter(id).Present() })
}
