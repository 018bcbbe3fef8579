package combat

import (
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// Footprint is the squares that a combatant stands on.
func (e *Engine) Footprint(id ID) grid.Footprint {
	return grid.Footprint{At: e.Fighter(id).At, Side: e.block(id).squares}
}

// aloft is the Footprint of one who takes to the air if it can.
func (e *Engine) aloft(id ID) grid.Footprint {
	f := e.Footprint(id)
	f.Flies = e.FlySpeed(id) > 0
	return f
}

// Distance is the feet between two combatants (R9), and 0 without a map.
func (e *Engine) Distance(a, b ID) int {
	if e.s.Map == nil {
		return 0
	}
	return e.Footprint(a).Distance(e.Footprint(b)) * e.rules.Square
}

// beside is true of everyone without a map.
func (e *Engine) beside(a, b ID) bool {
	return e.s.Map == nil || e.s.Map.Touches(e.Footprint(a), e.Footprint(b))
}

func (e *Engine) sees(a, b ID) bool {
	return e.s.Map == nil || e.s.Map.Sight(e.Footprint(a), e.Footprint(b)) != grid.Unseen
}

// Invisible reports whether a combatant is invisible, and has not been spotted.
func (f *Fighter) Invisible() bool {
	x := f.using(guild.Vanishes)
	return x != nil && !x.Spent
}

// checkReach says why one combatant cannot pick out another at a range in feet.
func (e *Engine) checkReach(id, target ID, feet int) Refusal {
	switch t := e.Fighter(target); {
	case t.Invisible() && t.Side != e.Fighter(id).Side:
		return ErrUnseen
	case e.s.Map == nil:
		return allowed
	case feet != guild.LineOfSight && e.Distance(id, target) > max(feet, e.rules.Square):
		return ErrOutOfRange
	case !e.sees(id, target):
		return ErrNoSight
	case feet != guild.LineOfSight && feet <= e.rules.Square && !e.beside(id, target):
		return ErrNotAdjacent // a window or bars are in the way
	}
	return allowed
}

// flanked reports whether an attacker and an ally are both beside the target (R12). The hidden give no flank (R36).
func (e *Engine) flanked(attacker, target ID) bool {
	if e.block(attacker).Minions || !e.beside(attacker, target) {
		return false
	}
	for id := range e.IDs {
		f := e.Fighter(id)
		ally := id != attacker && id != target && f.Side == e.Fighter(attacker).Side
		if ally && f.Able() && !f.Hidden && !f.Unaware && !e.block(id).Minions && e.beside(id, target) {
			return true
		}
	}
	return false
}

// occupied reports whether anyone else who still takes turns stands where a token would.
func (e *Engine) occupied(id ID, at grid.Cell) bool {
	there := e.Footprint(id).Moved(at)
	for other := range e.IDs {
		if other != id && e.Fighter(other).Present() && e.Footprint(other).Distance(there) == 0 {
			return true
		}
	}
	return false
}

// placeNear puts a token on the free square nearest to the one wanted.
func (e *Engine) placeNear(id ID, at grid.Cell) {
	w, h := e.s.Map.Size()
	at = grid.Cell{X: min(max(at.X, 0), w-1), Y: min(max(at.Y, 0), h-1)}
	e.obstacles = e.obstacles[:0]
	for other := range e.IDs {
		if other != id && e.Fighter(other).Present() {
			e.obstacles = append(e.obstacles, e.Footprint(other))
		}
	}
	e.Fighter(id).At, _ = e.s.Map.Vacancy(e.aloft(id).Moved(at), e.obstacles)
}

// checkSquare refuses a square that a token cannot stand on, and objects to one that is taken.
func (e *Engine) checkSquare(id ID, at *grid.Cell) Refusal { return e.checkRoom(id, e.aloft(id), at) }

func (e *Engine) checkRoom(id ID, token grid.Footprint, at *grid.Cell) Refusal {
	switch {
	case e.s.Map == nil:
		return ErrNoMap
	case at == nil:
		return ErrNoSquare
	case !e.s.Map.Fits(token.Moved(*at)):
		return ErrNoWay
	}
	e.objectIf(e.occupied(id, *at), ErrOccupied)
	return allowed
}

// moveToken moves a token, which ends any grapple that it pulls apart.
func (e *Engine) moveToken(id ID, to grid.Cell) {
	if e.Fighter(id).At = to; e.watched && e.looksForPlayers(id) {
		e.trail = append(e.trail, e.Footprint(id))
	}
	e.showToUnaware(id)
	for held := range e.IDs {
		x := e.Fighter(held).condition(guild.Grappled)
		if x != nil && x.Source != Nobody && (held == id || x.Source == id) && !e.holds(x, held) {
			e.endEffect(held, x)
		}
	}
}
