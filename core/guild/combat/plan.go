package combat

import "guildhall/core/guild/grid"

// MovePlan is the preview of a planned move. Beyond counts the squares of its Path that a plain move would not reach.
type MovePlan struct {
	MovePreview
	Beyond int
}

// PlanMove picks the cheapest way to a square: the free step where that saves the move action or a Threat Response, or
// else a move, or a sprint if it must be. It opens doors on the way, and of equally short walks prefers the safer.
func (e *Engine) PlanMove(id ID, to grid.Cell, flying bool) (Command, MovePlan) {
	c := Command{Kind: Move, Actor: id, At: &to, Flying: flying, Opens: true}
	p := e.PreviewMove(c)
	for _, bend := range grid.Bends(e.Fighter(id).At, to) {
		if len(p.Threats) == 0 {
			break
		}
		bent := c
		bent.Cells = []grid.Cell{bend}
		if other := e.PreviewMove(bent); other.Feet == p.Feet && len(other.Threats) < len(p.Threats) &&
			len(other.Hazards) <= len(p.Hazards) && other.Doors <= p.Doors {
			c, p = bent, other
		}
	}
	beyond, at := len(p.Path), e.Footprint(id)
	at.Flies = flying
	for feet := p.Left + p.Feet; beyond > 0; beyond-- {
		next := p.Path[len(p.Path)-beyond]
		if feet -= e.s.Map.StepCost(at, next, grid.UnlockedDoors) * e.rules.Square; feet < 0 && p.Left < 0 {
			break
		}
		at.At = next
	}
	switch {
	case p.Step && (len(p.Threats) > 0 || p.Refusal != nil || e.Fighter(id).Turn.Feet == 0):
		c.Kind, p.Threats, p.Refusal, beyond = Step, nil, nil, 0
	case p.Sprint:
		c.Sprint = true
		p = e.PreviewMove(c)
	}
	return c, MovePlan{p, beyond}
}

// LikelyFoe is whom an actor's attack is first aimed at: the one selected, unless that is the actor, Nobody or gone.
// Then it is the nearest enemy who is neither hidden nor invisible, and of equals the one last attacked.
func (e *Engine) LikelyFoe(actor, selected ID) ID {
	if e.exists(selected) && e.Fighter(selected).Present() && selected != actor {
		return selected
	}
	best, least, self := Nobody, 0, e.Fighter(actor)
	for id := range e.IDs {
		if f := e.Fighter(id); !f.Able() || !self.Side.Opposes(f.Side) || f.Hidden || f.Invisible() {
			continue
		}
		feet := e.Distance(actor, id)
		if e.Fighter(id).Unaware {
			feet += grid.MaxSide * e.rules.Square // after all who are fighting
		}
		if best == Nobody || feet < least || feet == least && id == self.LastTarget {
			best, least = id, feet
		}
	}
	return best
}

// LikelyFriend is whom an actor's help is first aimed at: the one selected if that is no enemy, or else the actor.
func (e *Engine) LikelyFriend(actor, selected ID) ID {
	if !e.exists(selected) {
		return actor
	}
	if f := e.Fighter(selected); f.Present() && !f.Side.Opposes(e.Fighter(actor).Side) {
		return selected
	}
	return actor
}
