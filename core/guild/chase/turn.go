package chase

import (
	"cmp"
	"errors"
	"slices"

	"guildhall/core/guild"
)

// begin rolls each driver's initiative. Ties go to the Heroes.
func (p *play) begin() error {
	if p.Phase != Starting {
		return errors.New("initiative has been rolled")
	}
	if err := p.link(); err != nil {
		return err
	}
	scores := make([]int, len(p.Vehicles))
	for i, v := range p.Vehicles {
		driver := max(p.Runs[i].Driver(), 0)
		e := Event{Kind: Initiative, Vehicle: i, Seat: driver, Natural: p.d20(),
			Bonus: guild.Sum{}.With("initiative", v.Crew[driver].Block.Initiative)}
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

func (p *play) next() error {
	if p.Phase == Steering {
		if err := p.forbid(rule{true, "The driver has not picked a maneuver."}); err != nil {
			return err
		}
	} else if err := p.during(Firing); err != nil {
		return err
	}
	p.advance()
	return nil
}

// advance starts the turn of the next running vehicle. There is one, or review would have ended the chase.
func (p *play) advance() {
	p.Phase = Steering
	for range p.Order {
		// The dying bleed even aboard a vehicle that has dropped out.
		if p.Round > 0 {
			p.bleedAboard(p.Active())
		}
		if p.Turn = (p.Turn + 1) % len(p.Order); p.Turn == 0 {
			p.Round++
			p.log(Event{Kind: NewRound, Amount: p.Round})
		}
		if p.Runs[p.Active()].Running() {
			break
		}
	}
	v := p.Active()
	run := &p.Runs[v]
	run.Stance, run.Boosts = Stance{}, slices.DeleteFunc(run.Boosts, func(b Boost) bool { return b.OneShot })
	for i := range run.Crew {
		seat := &run.Crew[i]
		seat.Attacks, seat.Activations, seat.MoveSpent = p.attacksInAction(p.State, v, i), 0, false
	}
	if v == Quarry {
		for i := range p.Runs {
			p.Runs[i].Outrun = 0
		}
	}
	p.log(Event{Kind: NewTurn, Vehicle: v, Seat: run.Driver()})
}

// review drops the pursuers that are out of range, and ends the chase or the turn if it cannot go on.
func (p *play) review() {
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
	case len(p.Opponents(Quarry)) == 0:
		p.end(Escaped, "nobody is left in pursuit")
	case rules.EscapeMisses > 0 && p.Misses >= rules.EscapeMisses:
		p.end(Escaped, "one attack after another missed it as it fled")
	case p.Phase != Starting && !p.Runs[p.Active()].Running():
		p.advance()
	}
}

func (p *play) end(o Outcome, why string) {
	p.Phase, p.Outcome = Over, o
	p.log(Event{Kind: Ended, Outcome: o, Text: why})
	p.rollItOut()
}
