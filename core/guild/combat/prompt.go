package combat

import "guildhall/core/guild/grid"

// hasPrompts reports whether the fight has squads or an objective to ask the GM about.
func (e *Engine) hasPrompts() bool {
	return len(e.fight.Squads) > 0 || e.fight.Objective.Goal != LastFoe
}

// promptAfter asks about whatever a command has brought about, once its own questions are answered. was is the map
// before it.
func (e *Engine) promptAfter(c *Command, was *grid.Map) {
	switch c.Kind {
	case Attack, Move, Step, EndTurn, Decline:
		// Most commands are these, and a step is seen as it is taken. Only a door can show anyone else.
		if e.s.Map != was {
			e.lookAround()
		}
	default:
		e.lookAround()
	}
	e.prompt(false)
}

// openRound asks who wakes or arrives as a round begins, before anybody's turn.
func (e *Engine) openRound() {
	e.lookAround()
	e.breakLull()
	e.push(task{Kind: taskNextTurn})
	e.push(task{Kind: taskPrompt})
}

// closeRound asks whether the objective ends the fight, before the next round is counted.
func (e *Engine) closeRound() {
	if o := &e.fight.Objective; o.Goal == HoldOut && e.s.Round >= o.Rounds {
		e.s.Ending.HeldOut = true
	}
	e.prompt(true)
}

// prompt asks the first of the GM's questions that applies, and reports whether there is one.
func (e *Engine) prompt(roundOver bool) bool {
	s := &e.s
	if !e.hasPrompts() || s.Phase != Fighting || s.Pending.Question != NoQuestion || e.Outcome() != Undecided {
		return false
	}
	verdict := e.Verdict()
	if verdict != Undecided && (verdict != s.Ending.Declined || roundOver && s.Round > s.Ending.DeclinedIn) {
		s.Pending = Decision{Question: AskEnding, Who: 1}
	} else if id := e.nextToArrive(); id != Nobody {
		s.Pending = Decision{Question: AskArrival, Who: id}
	} else if id := e.nextToWake(); id != Nobody {
		s.Pending = Decision{Question: AskWake, Who: id}
	}
	return s.Pending.Question != NoQuestion
}

// answerPrompt settles one of the GM's questions. After a no it is not asked again in the same round.
func (e *Engine) answerPrompt(yes bool) {
	s, d := &e.s, e.s.Pending
	if s.Pending = (Decision{}); !yes {
		e.emit(Event{Kind: Declined, Who: d.Who, Question: d.Question})
	}
	switch {
	case d.Question != AskEnding:
		for _, id := range e.appendWaitingWith(e.emptyIDs(), d.Who) {
			if f := e.Fighter(id); yes {
				e.endWait(id)
			} else {
				f.Cue, f.PutOff = NoCue, s.Round+1
			}
		}
	case yes:
		s.Agenda = s.Agenda[:0]
		e.finish(&Command{Kind: Finish})
	default:
		s.Ending.Declined, s.Ending.DeclinedIn = e.Verdict(), s.Round
	}
}
