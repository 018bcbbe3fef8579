package combat

import "slices"

func (e *Engine) killMinions(by, id ID, heads int) {
	f := e.Fighter(id)
	heads = min(heads, f.HP)
	f.HP -= heads
	if by != Nobody {
		e.Fighter(by).Tally.Felled += heads
	}
	e.takeTerms()
	e.emit(Event{Kind: MinionsKilled, Who: by, Whom: id, Amount: heads, After: f.HP})
	if f.HP == 0 {
		e.setStatus(id, Out)
	}
	e.wounded(by, id, f.HP+heads)
}

// regroup re-forms the groups of minions that have had losses, and asks about a last survivor (R17).
func (e *Engine) regroup() {
	if !slices.ContainsFunc(e.blocks, func(b *preparedBlock) bool { return b.Minions }) {
		return
	}
	for id := range e.IDs {
		if e.depleted(id) {
			e.shareHeads(e.reformingWith(id))
		}
	}
	for id := range e.IDs {
		if e.visibleGroup(id) && e.lastOfKind(id) && !e.Fighter(id).FightsOn && e.Outcome() == Undecided {
			e.push(task{Kind: taskOffer, Question: AskLastMinion, Who: id})
		}
	}
}

// visibleGroup reports whether a combatant is a group of minions in play. A hidden or unaware one has not joined in.
func (e *Engine) visibleGroup(id ID) bool {
	f := e.Fighter(id)
	return e.block(id).Minions && f.Status == InPlay && !f.Unaware && e.InSight(id)
}

// depleted reports whether a visible group has lost someone.
func (e *Engine) depleted(id ID) bool {
	f := e.Fighter(id)
	return e.visibleGroup(id) && (f.HP < f.MaxHP || f.Reformed)
}

// bothMinions reports whether two targets are groups of minions, who all count as adjacent to each other.
func (e *Engine) bothMinions(a, b ID) bool {
	return a != Nobody && e.block(a).Minions && e.block(b).Minions
}

func (e *Engine) sameKind(a, b ID) bool {
	return e.Fighter(a).Block == e.Fighter(b).Block && e.Fighter(a).Side == e.Fighter(b).Side
}

func (e *Engine) lastOfKind(id ID) bool {
	for other := range e.IDs {
		if other != id && e.sameKind(id, other) && e.visibleGroup(other) {
			return false
		}
	}
	return e.Fighter(id).HP == 1
}

// reformingWith lists a depleted group and the others that it re-forms with, in the order of joining.
// Each is within a move of all the rest, so that no minion crosses the map by way of a chain of groups.
func (e *Engine) reformingWith(lead ID) []ID {
	groups := append(e.emptyIDs(), lead)
	for id := range e.IDs {
		if id == lead || !e.sameKind(lead, id) || !e.depleted(id) {
			continue
		}
		if a, b := e.Fighter(lead).Squad, e.Fighter(id).Squad; a != b && (e.fallMatters(a) || e.fallMatters(b)) {
			continue
		}
		if e.s.Map == nil || !slices.ContainsFunc(groups, func(other ID) bool { return !e.withinAMove(id, other) }) {
			groups = append(groups, id)
		}
	}
	slices.Sort(groups)
	return groups
}

// withinAMove reports whether one move action would walk a combatant as far as another's square on the map.
func (e *Engine) withinAMove(id, to ID) bool {
	speed := e.block(id).Speed
	return e.Distance(id, to) <= speed && e.findPath(&Command{Actor: id, At: &e.Fighter(to).At}) &&
		len(e.cells)*e.rules.Square <= speed
}

// shareHeads shares out the minions of some groups among the fewest of them, unless they are already as even as that.
func (e *Engine) shareHeads(groups []ID) {
	heads, least, most := 0, e.Fighter(groups[0]).HP, 0
	for _, id := range groups {
		hp := e.Fighter(id).HP
		heads, least, most = heads+hp, min(least, hp), max(most, hp)
	}
	kept := min((heads+e.rules.MinionGroup-1)/e.rules.MinionGroup, len(groups))
	if kept == 0 || kept == len(groups) && most-least <= 1 {
		return
	}
	for i, id := range groups {
		f, share := e.Fighter(id), heads/kept
		if i < heads%kept {
			share++
		}
		switch {
		case i >= kept:
			f.HP = 0
			e.setStatus(id, Merged)
		case share != f.HP:
			f.HP, f.MaxHP, f.Reformed = share, max(f.MaxHP, share), true
			e.emit(Event{Kind: Regrouped, Whom: id, After: share})
		}
	}
}
