package chase

import (
	"errors"
	"slices"

	"guildhall/core/guild"
)

// Check reports whether a stored state and log belong to the chase, as they may not in a file that was edited by hand.
func (c *Chase) Check(s State, log [][]Event) error {
	if !c.fits(s) || slices.ContainsFunc(slices.Concat(log...), func(e Event) bool {
		return !c.seats(e.Vehicle, e.Seat) || !c.seats(e.Other, e.OtherSeat) || !e.rolled()
	}) {
		return errors.New("the chase cannot be opened, because its steps do not match its vehicles")
	}
	return nil
}

func (c *Chase) seats(vehicle, seat int) bool {
	return within(c.Vehicles, vehicle) && (seat == Hull || within(c.Vehicles[vehicle].Crew, seat))
}

func (e Event) rolled() bool {
	thrown := 0
	for _, t := range e.Damage.Terms {
		thrown += max(t.Count, -t.Count)
	}
	return len(e.Faces) == 0 || len(e.Faces) == thrown
}

func (c *Chase) fits(s State) bool {
	if c.Rules == nil || c.Rules.Combat.Dying.Die < 1 || len(c.Vehicles) < 2 || len(s.Runs) != len(c.Vehicles) {
		return false
	}
	for i, v := range c.Vehicles {
		if len(v.Crew) == 0 || len(s.Runs[i].Crew) != len(v.Crew) ||
			slices.ContainsFunc(s.Runs[i].Boosts, func(b Boost) bool { return b.Force < 1 || b.Force > guild.TopForce }) {
			return false
		}
	}
	if s.Phase == Starting || s.Phase == Over {
		return s.Phase == Over || len(s.Order) == 0
	}
	return within(s.Order, s.Turn) && !slices.ContainsFunc(s.Order, func(v int) bool { return !within(s.Runs, v) }) &&
		s.Runs[s.Active()].Running() && len(s.Opponents(s.Active())) > 0
}
