package combat

import (
	"cmp"
	"math"
	"slices"

	"guildhall/core/guild"
)

// InSight reports whether the players can see a combatant: it is on the board and not hidden, and it is either in
// plain sight or revealed by the GM.
func (e *Engine) InSight(id ID) bool {
	f := e.Fighter(id)
	return !f.Hidden && f.Status.OnBoard() && (f.Revealed || e.inPlainSight(id))
}

// inPlainSight is true of the Heroes, and of anyone who stands where the players see and is not an invisible foe.
func (e *Engine) inPlainSight(id ID) bool {
	switch f := e.Fighter(id); {
	case f.Side == Party && (!e.bySight() || e.looksForPlayers(id)):
		return true
	case f.Side != Party && (f.Invisible() || e.s.Round == 0 && e.Block(id).AlwaysInvisible()):
		return false
	case !e.bySight():
		return !e.s.Map.Conceals(e.Footprint(id))
	}
	return e.s.Map.Shows(e.eyes(), e.Footprint(id))
}

// AlwaysInvisible reports whether a creature is invisible by nature. Its Talent comes into effect with initiative,
// but the players must not see it before then either.
func (b *Block) AlwaysInvisible() bool {
	return !b.Minions && slices.ContainsFunc(b.Talents, func(t guild.KnownTalent) bool {
		return t.Permanent && t.Talent.Effect.Kind == guild.Vanishes
	})
}

func (e *Engine) secret(id ID) bool { return e.Fighter(id).Seen == 0 && !e.InSight(id) }

// inOrderSeen lists those whom the players have seen, earliest first, then those newly in sight, then the secret.
func (e *Engine) inOrderSeen() []ID {
	ranks := make([]int, 1+len(e.s.Fighters))
	for id := range e.IDs {
		if ranks[id] = cmp.Or(e.Fighter(id).Seen, math.MaxInt-1); e.secret(id) {
			ranks[id] = math.MaxInt
		}
	}
	return slices.SortedStableFunc(e.IDs, func(a, b ID) int { return cmp.Compare(ranks[a], ranks[b]) })
}

// noteSeen records who has come into sight. Like combatants are numbered in that order, with the secret ones after
// them, so that the GM and the players use the same numbers and no gap gives anyone away.
func (e *Engine) noteSeen() {
	e.s.Shown = e.s.Shown || e.s.Round > 0
	latest, numbers := 0, map[string]int{}
	for _, id := range e.inOrderSeen() {
		f, title := e.Fighter(id), e.title(id)
		if f.Revealed = f.Revealed && !e.inPlainSight(id); f.Seen == 0 {
			if f.Number = numbers[title] + 1; e.s.Shown && e.InSight(id) {
				f.Seen = latest + 1
			}
		}
		latest, numbers[title] = max(latest, f.Seen), max(numbers[title], f.Number)
	}
}

// inferSeen fills in a state that was stored with no record of who has been seen. Whoever has been hurt or has left
// in the open is taken as seen, and so keeps their number.
func (e *Engine) inferSeen() {
	numbers := map[string]int{}
	for id := range e.IDs {
		f, title := e.Fighter(id), e.title(id)
		if e.InSight(id) || !f.Hidden && f.Status != Awaited && (!f.Status.OnBoard() || f.Tally.Taken > 0) {
			numbers[title]++
			f.Seen, f.Number = int(id), numbers[title]
		}
	}
	e.noteSeen()
}

func (e *Engine) show(*Command) {
	e.s.Shown = true
	e.emit(Event{Kind: Noted, Name: "The players' screen shows the map and whoever is in sight."})
}
