package chase

import (
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/record"
)

// Check reports whether a stored state and log belong to the chase, as they may not in a file that was edited by hand.
func (c *Chase) Check(s State, log [][]Event) error {
	strange := func(e Event) bool { return !c.logged(e) }
	if !c.fits(s) || !c.fightFits(s) || slices.ContainsFunc(slices.Concat(log...), strange) {
		return errors.New("the chase cannot be opened, because its steps do not match its vehicles")
	}
	return nil
}

func (c *Chase) seats(vehicle, seat int) bool {
	return within(c.Vehicles, vehicle) && (seat == Hull || within(c.Vehicles[vehicle].Crew, seat))
}

// logged reports whether an event could be one of this chase's.
func (c *Chase) logged(e Event) bool {
	if e.Kind == Fought {
		last := combat.ID(len(c.places()))
		return e.Combat != nil && min(e.Combat.Who, e.Combat.Whom) >= 0 && max(e.Combat.Who, e.Combat.Whom) <= last
	}
	return c.seats(e.Vehicle, e.Seat) && c.seats(e.Other, e.OtherSeat) && e.whole()
}

// fightFits reports whether the combat engine can take up a state.
func (c *Chase) fightFits(s State) bool {
	fight, state := c.asFight(s)
	_, err := combat.Resume(fight, state)
	asked := s.Pending.Question != combat.NoQuestion
	return err == nil && record.CheckLimits(state) == nil && asked == (s.Pending.Who != combat.Nobody) &&
		(!asked || s.Active() >= 0)
}

func (c *Chase) fits(s State) bool {
	if c.Rules == nil || !within(c.Vehicles, s.Catcher) || len(c.Vehicles) < 2 || len(s.Runs) != len(c.Vehicles) {
		return false
	}
	unheardOf := func(b Version1Boost) bool { return b.Force < 1 || b.Force > guild.TopForce }
	for i, v := range c.Vehicles {
		if len(v.Crew) == 0 || len(s.Runs[i].Crew) != len(v.Crew) || v.OnFoot && len(v.Crew) > 1 ||
			slices.ContainsFunc(s.Runs[i].Boosts, unheardOf) {
			return false
		}
	}
	if s.Phase == Starting || s.Phase == Over {
		return s.Phase == Over || len(s.Order) == 0
	}
	return within(s.Order, s.Turn) && !slices.ContainsFunc(s.Order, func(v int) bool { return !within(s.Runs, v) }) &&
		s.Runs[s.Active()].Running() && len(s.Opponents(s.Active())) > 0
}
