package chase

import (
	"errors"
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// obstruct has drivers roll past an obstacle. Ground lost by both the quarry and a pursuer cancels out.
func (p *step) obstruct() error {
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
		e := p.roll(Obstructed, v, guild.Target{TN: o.TN + p.wear(p.State, v)}, p.cmd.Modifier)
		e.Text = o.Name
		if p.log(e); e.Amount > 0 {
			continue
		}
		if lost[v] = p.Rules.Vehicles.ObstacleRange; !o.Damage.IsZero() {
			p.relay(p.engine.Hurt(p.id(v, Hull), o.Damage))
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
func (p *step) override() error {
	cmd := p.cmd
	if !within(p.Runs, cmd.Vehicle) {
		return errors.New("there is no such vehicle")
	}
	run := &p.Runs[cmd.Vehicle]
	if cmd.Verb == SetRange {
		if cmd.Vehicle == Quarry {
			return errors.New("set a pursuer's range from the quarry")
		}
		p.log(Event{Kind: Overridden, Vehicle: cmd.Vehicle, Seat: Hull, Text: "range",
			From: run.Range, Amount: cmd.Amount})
		run.Range, run.Lost = cmd.Amount, false
		return p.checkRange(cmd.Amount)
	}
	if !within(run.Crew, cmd.Seat) && (cmd.Seat != Hull || cmd.Verb == SetEnergy) {
		return errors.New("there is no such rider")
	}
	id := p.id(cmd.Vehicle, cmd.Seat)
	block := p.engine.Block(id)
	set := combat.Command{Kind: combat.Set, Target: id, Field: combat.FieldHP, Amount: min(cmd.Amount, block.MaxHP)}
	if cmd.Verb == SetEnergy {
		set.Field, set.Amount = combat.FieldEnergy, max(min(cmd.Amount, block.MaxEnergy), 0)
	}
	return p.act(set)
}
