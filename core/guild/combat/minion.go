package combat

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
}

// regroup re-forms the minions of each kind into the fewest groups, as evenly as possible, and asks about a last
// survivor (R17). Groups that are still hidden have not joined in, and are left as they are.
func (e *Engine) regroup() {
	for first := range e.IDs {
		if !e.inRanks(first) {
			continue
		}
		heads, lead := 0, e.Fighter(first)
		e.caught = e.caught[:0]
		for id := range e.IDs {
			if f := e.Fighter(id); f.Block == lead.Block && f.Side == lead.Side && e.inRanks(id) {
				heads += f.HP
				e.caught = append(e.caught, id)
			}
		}
		if e.caught[0] != first {
			continue
		}
		e.shareHeads(heads, min((heads+e.rules.MinionGroup-1)/e.rules.MinionGroup, len(e.caught)))
		if heads == 1 && !lead.Resolute && e.Outcome() == Undecided {
			e.push(task{Kind: taskOffer, Question: AskLastMinion, Who: first})
		}
	}
}

func (e *Engine) inRanks(id ID) bool {
	f := e.Fighter(id)
	return e.kit(id).Minions && f.Status == InPlay && !f.Hidden
}

// shareHeads shares heads among the first so many of the groups in e.caught, unless they are already as even as that.
func (e *Engine) shareHeads(heads, groups int) {
	even := groups == len(e.caught)
	for _, id := range e.caught {
		hp := e.Fighter(id).HP
		even = even && hp >= heads/groups && hp <= heads/groups+1
	}
	if even {
		return
	}
	for i, id := range e.caught {
		f, share := e.Fighter(id), heads/groups
		if i < heads%groups {
			share++
		}
		switch {
		case i >= groups:
			f.HP = 0
			e.setStatus(id, Merged)
		case share != f.HP:
			f.HP, f.MaxHP = share, max(f.MaxHP, share)
			e.emit(Event{Kind: Regrouped, Whom: id, After: share})
		}
	}
}
