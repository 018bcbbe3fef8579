package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// ProvokesNobody reports whether a move provokes nobody.
func (e *Engine) ProvokesNobody(id ID) bool {
	f := e.Fighter(id)
	return e.s.Phase != Fighting || f.Using(guild.Escapes) || f.Invisible()
}

// Threatens reports whether a combatant could make a Threat Response. The stunned cannot (R36), nor can a proxy that
// has no attack of its own (R38).
func (e *Engine) Threatens(id ID) bool {
	f := e.Fighter(id)
	losingTurn := f.Turn.Lost && slices.Contains(e.s.Interrupted, id)
	return e.canReact(id) && !f.Has(guild.Stunned) && !losingTurn && e.Lender(id) == Nobody
}

// provokes reports whether one step takes a mover from the side of an enemy who can respond.
func (e *Engine) provokes(mover, enemy ID, from, to grid.Footprint) bool {
	there := e.Footprint(enemy)
	return from.Adjacent(there) && !to.Adjacent(there) && e.enemies(enemy, mover) &&
		e.Threatens(enemy) && e.s.Map.Touches(from, there)
}

// canWalkOn reports whether a mover who was interrupted on a square is still there, and fit to go on.
func (f *Fighter) canWalkOn(from grid.Cell) bool {
	return f.Status == InPlay && f.At == from && !f.Turn.Halted && !f.Has(guild.Prone) && !f.Has(guild.Grappled)
}

// walk takes the steps of State.Path from t.Amount on, or without a map covers t.Total feet. At each Threat Response,
// hazard or lane of fire it waits, and goes on only if the mover is still fit to.
func (e *Engine) walk(t *task) {
	f, path, feet := e.Fighter(t.Who), e.s.Path, 0
	if t.Stage != stageRoll && !f.canWalkOn(t.At) {
		path, t.Total = nil, 0
	}
	for t.Amount < len(path) {
		from, waiting := e.Footprint(t.Who), len(e.s.Agenda)
		from.Flies = t.Flying
		to := from.Moved(path[t.Amount])
		if t.Stage != stageProvoked && !t.Plain {
			for i := len(e.s.Order) - 1; i >= 0; i-- {
				if id := e.s.Order[i]; e.Fighter(id).Side != f.Side && e.provokes(t.Who, id, from, to) {
					e.push(task{Kind: taskOffer, Question: AskThreat, Who: id, Whom: t.Who})
				}
			}
		}
		if t.Stage = stageProvoked; len(e.s.Agenda) == waiting {
			t.Amount, t.At, t.Stage = t.Amount+1, to.At, stageLand
			if !e.s.Map.CanStep(from, to.At) {
				e.logWalk(t.Who, feet)
				feet = 0
				e.openDoorsAcross(t.Who, from, to.At)
			}
			cost := e.stepFeet(from, to.At)
			feet += cost
			e.spendFeet(t.Who, cost)
			e.moveToken(t.Who, to.At)
			e.enterZones(t.Who)
		}
		if len(e.s.Agenda) > waiting {
			e.logWalk(t.Who, feet)
			e.s.Agenda = slices.Insert(e.s.Agenda, waiting, *t)
			return
		}
	}
	e.spendFeet(t.Who, t.Total)
	e.logWalk(t.Who, feet+t.Total)
	e.s.Path = e.s.Path[:0]
	if x := f.using(guild.Escapes); x != nil {
		e.useUp(t.Who, x)
	}
}

func (e *Engine) logWalk(id ID, feet int) {
	if feet > 0 {
		e.emit(Event{Kind: Moved, Who: id, Amount: feet, At: e.eventSquare(e.Fighter(id).At)})
	}
}
