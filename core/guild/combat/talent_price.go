package combat

import "guildhall/core/guild"

func (e *Engine) basePrice(t *talent, force int, mode guild.Mode) int {
	if t.permanent {
		return 0
	}
	return e.fight.Rules.Energy(&t.Talent, force, mode)
}

// Cost is the Energy that a UseTalent command would take, with its range, further targets and the rest.
// It fails only for a command that cannot be forced.
func (e *Engine) Cost(c Command) (int, error) {
	c.Forced = true
	if err := e.Check(c); err != nil || c.Kind != UseTalent {
		return 0, err
	}
	return e.cost(&e.c, e.talent(c.Talent)), nil
}

func (e *Engine) cost(c *Command, t *talent) int {
	if t.permanent || e.goadsAgain(c, t) {
		return 0
	}
	mode, further, furthest := c.Mode, -1, 0
	for id := range c.targets {
		further, furthest = further+1, max(furthest, e.Distance(c.Actor, id))
	}
	if t.Price.SelfCheap && further == 0 && c.Target == c.Actor {
		mode = guild.OneShot
	}
	energy := e.basePrice(t, c.Force, mode)
	if c.Unnoticed {
		energy += t.Price.Unnoticed
	}
	switch t.aim() {
	case AtArea:
		return energy + t.Price.Spare*len(c.Spared)
	case AtWalls:
		return energy + t.Price.Extra*max(e.sections(c)-t.Effect.Sections, 0)
	case AtSquare:
		return energy + t.Price.Extra*len(c.Targets)
	default:
		if c.Mass {
			return energy
		}
	}
	if step := e.rangeStep(c, furthest); step > 0 && t.Price.Reach {
		energy += e.fight.Rules.Talents.Reach[step-1]
	}
	return energy + t.Price.Extra*max(further, 0)
}

// rangeStep is 0 for touch, and 1 to 3 for short to long range (R8).
func (e *Engine) rangeStep(c *Command, feet int) int {
	if e.s.Map == nil {
		return c.Reach
	}
	if feet <= e.rules.Square {
		return 0
	}
	step := 1
	for step < len(e.rules.Ranges) && feet > e.rules.Ranges[step-1] {
		step++
	}
	return step
}

// pay takes a Talent's Energy and activation. One who is forced past their Energy is left with none.
func (e *Engine) pay(id ID, t *talent, force int, mode guild.Mode, energy int) {
	f, kind := e.Fighter(id), TalentUsed
	f.Energy = max(f.Energy-energy, 0)
	if t.Group == guild.CombatTalent {
		if e.s.Phase == Fighting && !t.permanent {
			f.Turn.Activations++
		}
		if mode == guild.OneShot {
			kind = OneShotUsed
		}
	}
	if t.Everyone {
		force = 0
	}
	e.emit(Event{Kind: kind, Who: id, Name: t.Name, Force: force, Amount: energy, After: f.Energy})
}
