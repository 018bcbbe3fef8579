package combat

import (
	"cmp"

	"guildhall/core/guild/grid"
)

// AnyWeapon leaves the choice of weapon to PlanApproach.
const AnyWeapon = -1

// Approach is an attack, and the move that has to come before it.
type Approach struct {
	// Move is nil if none is needed.
	Move    *Command
	Walk    MovePlan
	Attack  Command
	Preview AttackPreview
}

// PlanApproach finds how someone can attack a target this turn, and moves only if it must. With AnyWeapon it closes
// in for the weapon in hand before it settles for another. Without a way, it gives why the attack is refused from here.
func (e *Engine) PlanApproach(id, target ID, weapon int, flying bool) (Approach, error) {
	weapons := []int{weapon}
	if weapon == AnyWeapon {
		weapons = []int{e.Fighter(id).Wielding}
		for _, a := range e.Attacks(id) {
			if a.Weapon != weapons[0] {
				weapons = append(weapons, a.Weapon)
			}
		}
	}
	trial := e.Fork()
	for _, w := range weapons {
		strike := Command{Kind: Attack, Actor: id, Target: target, Weapon: w}
		if e.Check(strike) == nil {
			return e.attackFromHere(strike, weapon), nil
		}
		if a, found := e.bestApproach(trial, strike, weapon, flying); found {
			return a, nil
		}
	}
	return Approach{}, e.Check(Command{Kind: Attack, Actor: id, Target: target, Weapon: weapons[0]})
}

// attackFromHere takes the best weapon in place of the strike's, unless that one was chosen.
func (e *Engine) attackFromHere(strike Command, chosen int) Approach {
	if best := e.DefaultAttack(strike.Actor, strike.Target); chosen == AnyWeapon && e.Check(best) == nil {
		strike = best
	}
	return Approach{Attack: strike, Preview: e.PreviewAttack(strike)}
}

// bestApproach tries the strike from each square in range on a fork. It takes the fewest risks, then the best chance to
// hit, and then the shortest walk.
func (e *Engine) bestApproach(trial *Engine, strike Command, chosen int, flying bool) (best Approach, found bool) {
	id := strike.Actor
	if e.s.Map == nil || e.s.Phase != Fighting || !e.CanAttack(id) {
		return best, false
	}
	home, stand := e.Fighter(id), trial.Fighter(id)
	squares := max(e.FeetLeft(id, false, flying)/e.rules.Square, 1)
	risks := func(a *Approach) int { return len(a.Walk.Threats) + len(a.Walk.Hazards) }
	for _, to := range grid.Rectangle(home.At.Add(-squares, -squares), home.At.Add(squares, squares), false) {
		if stand.At, stand.Turn = to, home.Turn; to == home.At || !e.s.Map.Contains(to) || trial.Check(strike) != nil {
			continue
		}
		move, walk := e.PlanMove(id, to, flying)
		if move.Kind == Move {
			stand.Turn.Feet += walk.Feet
		}
		if walk.Refusal != nil || move.Sprint || trial.Check(strike) != nil {
			continue
		}
		a := trial.attackFromHere(strike, chosen)
		a.Move, a.Walk = &move, walk
		if !found || cmp.Or(cmp.Compare(risks(&a), risks(&best)), cmp.Compare(best.Preview.Hit, a.Preview.Hit),
			cmp.Compare(walk.Feet, best.Walk.Feet),
			cmp.Compare(straightLine(home.At, to), straightLine(home.At, *best.Move.At))) < 0 {
			best, found = a, true
		}
	}
	return best, found
}

// straightLine is the square of the distance as the crow flies, by which the straightest of equal walks is found.
func straightLine(from, to grid.Cell) int {
	dx, dy := to.X-from.X, to.Y-from.Y
	return dx*dx + dy*dy
}
