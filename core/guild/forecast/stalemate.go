package forecast

import (
	"guildhall/core/dice"
	"guildhall/core/guild/combat"
)

// idleRounds is how long nothing must happen for a fight to be a stalemate. It outlasts the lull that stirs the
// unaware.
const idleRounds = combat.Lull + 2

// activity follows whether anything still happens in a fight, so that one in which nobody can reach anyone is not
// played to the last round allowed.
type activity struct {
	// acted is set by any command but the end of a turn.
	acted bool
	// last is the latest round in which something happened. The rest is how things stood then.
	last int
	dice dice.Rand
	hp   int
}

// stalled is asked as each round begins, and reports whether nothing more can happen.
func (a *activity) stalled(e *combat.Engine) bool {
	s, hp := e.State(), 0
	for i := range s.Fighters {
		hp += s.Fighters[i].HP
	}
	if a.acted || a.dice != s.Dice || a.hp != hp {
		*a = activity{last: s.Round - 1, dice: s.Dice, hp: hp}
	}
	return s.Round-a.last > idleRounds && !waitsForARound(e)
}

// waitsForARound reports whether time alone will change the fight.
func waitsForARound(e *combat.Engine) bool {
	for id := range e.IDs {
		f := e.Fighter(id)
		if f.Due >= e.State().Round || f.Status == combat.Awaited && e.Timing(id).When == combat.InRound {
			return true
		}
	}
	return e.Objective().Goal == combat.HoldOut
}
