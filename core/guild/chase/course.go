package chase

import (
	"errors"
	"fmt"

	"guildhall/core/guild"
)

// obstruct has drivers roll past an obstacle. Ground lost by both the quarry and a pursuer cancels out.
func (p *play) obstruct() error {
	o, only := p.cmd.Obstacle, p.cmd.Vehicle
	if o.TN < 0 || o.TN > guild.MaxScore {
		return fmt.Errorf("an obstacle's TN is from 0 to %d", guild.MaxScore)
	}
	if only != Everyone && (!within(p.Runs, only) || !p.Runs[only].Running()) {
		return errors.New("choose a vehicle that is still in the chase")
	}
	lost := make([]int, len(p.Runs))
	for v := range p.Runs {
		if !p.Runs[v].Running() || only != Everyone && only != v {
			continue
		}
		e := p.roll(Obstructed, v, 0, p.cmd.Modifier)
		e.Target, e.Text = guild.Target{TN: o.TN + p.wear(p.State, v)}, o.Name
		e = p.score(e)
		if p.log(e); e.Amount > 0 {
			continue
		}
		if lost[v] = p.Rules.Vehicles.ObstacleRange; !o.Damage.IsZero() {
			p.hurt(v, Hull, o.Damage.Roll(&p.roller), false, 0)
		}
	}
	for _, v := range p.Opponents(Quarry) {
		if by := lost[v] - lost[Quarry]; by != 0 {
			p.shift(v, by)
		}
	}
	return nil
}

// override sets a figure as the GM says.
func (p *play) override() error {
	cmd := p.cmd
	if !within(p.Runs, cmd.Vehicle) {
		return errors.New("there is no such vehicle")
	}
	run, vehicle := &p.Runs[cmd.Vehicle], p.Vehicles[cmd.Vehicle]
	e := Event{Kind: Overridden, Vehicle: cmd.Vehicle, Seat: cmd.Seat, Amount: cmd.Amount}
	switch {
	case cmd.Verb == SetRange:
		if cmd.Vehicle == Quarry {
			return errors.New("set a pursuer's range from the quarry")
		}
		if err := p.checkRange(cmd.Amount); err != nil {
			return err
		}
		e.Seat, e.Text, e.From = Hull, "range", run.Range
		run.Range, run.Lost = cmd.Amount, false
		p.log(e)
	case !within(run.Crew, cmd.Seat) && (cmd.Seat != Hull || cmd.Verb == SetEnergy):
		return errors.New("there is no such rider")
	case cmd.Verb == SetEnergy:
		e.Text, e.From = "Energy", run.Crew[cmd.Seat].Energy
		e.Amount = min(max(cmd.Amount, 0), vehicle.Crew[cmd.Seat].Block.MaxEnergy)
		run.Crew[cmd.Seat].Energy = e.Amount
		p.log(e)
	default:
		top := vehicle.MaxHP
		if cmd.Seat != Hull {
			top = vehicle.Crew[cmd.Seat].Block.MaxHP
		}
		e.Text, e.From, e.Amount = "HP", *p.hp(cmd.Vehicle, cmd.Seat), min(cmd.Amount, top)
		p.log(e)
		p.setHP(cmd.Vehicle, cmd.Seat, e.Amount)
	}
	return nil
}
