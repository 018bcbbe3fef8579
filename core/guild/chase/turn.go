package chase

import (
	"cmp"
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// begin rolls each driver's initiative. Ties go to the Heroes.
func (p *step) begin() error {
	if p.Phase != Starting {
		return errors.New("initiative has been rolled")
	}
	if err := p.payForControl(); err != nil {
		return err
	}
	for id := range p.engine.IDs {
		p.relay(p.engine.Ready(id))
	}
	scores := make([]int, len(p.Vehicles))
	for i, v := range p.Vehicles {
		driver := max(p.Runs[i].Driver(), 0)
		e := Event{Kind: Initiative, Vehicle: i, Seat: driver,
			Bonus: guild.Sum{}.With("initiative", v.Crew[driver].Block.Initiative)}
		e.Bonus = e.Bonus.With("Talents", p.fighter(i, driver).Initiative)
		p.rollD20(&e, "initiative")
		p.log(e)
		if scores[i] = 2 * e.total(); v.Heroes() {
			scores[i]++
		}
		p.Order = append(p.Order, i)
	}
	slices.SortStableFunc(p.Order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	p.Turn = len(p.Order) - 1
	p.advance()
	return nil
}

func (p *step) next() error {
	if p.Phase == Steering {
		if err := p.forbid(rule{true, "The driver has not picked a maneuver."}); err != nil {
			return err
		}
	} else if err := p.during(Firing); err != nil {
		return err
	}
	if v := p.Active(); p.LosingQuarry(p.State) && p.Misses >= p.Rules.Vehicles.EscapeMisses {
		p.Runs[v].Lost = true
		p.log(Event{Kind: LostSight, Vehicle: v, Amount: p.Misses})
		return nil // review moves on, if there is anyone left
	}
	p.advance()
	return nil
}

// LosingQuarry reports whether the active pursuer will lose the quarry if its turn ends with enough Misses: the quarry
// is fleeing past short range, and nothing has hit it yet (R26).
func (c *Chase) LosingQuarry(s State) bool {
	v := s.Active()
	return v > Quarry && s.Misses > 0 && !s.Struck && s.Runs[Quarry].Maneuver == Race &&
		c.Rules.Vehicles.Band(s.Runs[v].Range) != c.Rules.Vehicles.Band(0)
}

// advance starts the turn of the next running vehicle. There is one, or review would have ended the chase.
func (p *step) advance() {
	p.declineAll()
	p.Phase, p.Misses, p.Struck = Steering, 0, false
	for range p.Order {
		// The dying bleed even aboard a vehicle that has dropped out.
		if p.Round > 0 {
			for seat := range p.Runs[p.Active()].Crew {
				p.relay(p.engine.EndTurn(p.id(p.Active(), seat)))
			}
		}
		if p.Turn = (p.Turn + 1) % len(p.Order); p.Turn == 0 {
			p.Round++
			p.engine.State().Round = p.Round
			p.log(Event{Kind: NewRound, Amount: p.Round})
		}
		if p.Runs[p.Active()].Running() {
			break
		}
	}
	v := p.Active()
	run := &p.Runs[v]
	run.Stance = Stance{}
	if v == Quarry {
		for i := range p.Runs {
			p.Runs[i].Outrun = 0
		}
	}
	p.log(Event{Kind: NewTurn, Vehicle: v, Seat: run.Driver()})
	for seat := range run.Crew {
		if p.fighter(v, seat).Present() {
			p.relay(p.engine.BeginTurn(p.id(v, seat)))
		}
	}
}

// review drops the pursuers that are out of range, and ends the chase or the turn if it cannot go on.
func (p *step) review() {
	if p.Phase == Over {
		return
	}
	rules := &p.Rules.Vehicles
	for _, i := range p.Opponents(Quarry) {
		if p.Runs[i].Range >= rules.EscapeRange {
			p.Runs[i].Lost = true
			p.log(Event{Kind: LostSight, Vehicle: i})
		}
	}
	switch {
	case !p.Runs[Quarry].Running():
		p.end(Caught, "")
	case p.Catcher != Quarry:
		p.end(Caught, p.Who(p.Catcher, Hull)+" won the roll at range 0")
	case len(p.Opponents(Quarry)) == 0:
		p.end(Escaped, "nobody is left in pursuit")
	case p.Phase != Starting && !p.Runs[p.Active()].Running():
		p.advance()
	}
}

// end has the dying roll it out as after a fight, with first aid from any vehicle on their side.
func (p *step) end(o Outcome, why string) {
	p.declineAll()
	p.Phase, p.Outcome = Over, o
	p.log(Event{Kind: Ended, Outcome: o, Text: why})
	for id := range p.engine.IDs {
		if p.engine.Block(id).Vehicle {
			p.engine.Fighter(id).Status = combat.Removed // a car gives no first aid
		}
	}
	events, _ := p.engine.Apply(combat.Command{Kind: combat.Finish}) // which is refused only a second time
	p.relay(events)
}
