package chase

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Effect says what a maneuver does, under some rules.
func (m Maneuver) Effect(rules *guild.Ruleset) string {
	r := &rules.Vehicles
	switch m {
	case Offense:
		return fmt.Sprintf("Defense %s. Each success, up to %d, is +1 to hit or +1 damage for all aboard.",
			guild.Signed(r.OffenseDefense), r.MaxSuccesses)
	case Defense:
		return fmt.Sprintf("Attacks from aboard %s. Each success, up to %d, is +1 Defense.",
			guild.Signed(r.DefenseAttack), r.MaxSuccesses)
	case StandPat:
		return "The driver attacks too. Failing the roll scores nothing in any race until their next turn."
	default:
		return "Opposed. The range moves by the difference in successes, and each that the quarry wins by is −1 to " +
			"hit it. A pursuer who wins at range 0 catches it."
	}
}

// wear is what lost HP adds to a vehicle's TNs and takes from its Defense.
func (c *Chase) wear(s State, vehicle int) int {
	v := c.Vehicles[vehicle]
	if v.OnFoot {
		return 0
	}
	return c.Rules.Vehicles.Wear * (4 * max(v.MaxHP-s.Runs[vehicle].HP, 0) / max(v.MaxHP, 1))
}

// skill is what the vehicle is driven with.
func (v Vehicle) skill() guild.Skill {
	if v.OnFoot {
		return guild.Athletics
	}
	return guild.Vehicle
}

// Drive gives the driver's bonus, before any Talent's dice, and the target with some right-angle turns.
func (c *Chase) Drive(s State, vehicle, turns int) (guild.Sum, guild.Target) {
	v, skill := c.Vehicles[vehicle], c.Vehicles[vehicle].skill()
	driver := v.Crew[max(s.Runs[vehicle].Driver(), 0)].Block
	bonus := guild.Sum{{Label: "Dex", Value: v.Handling}, {Label: skill.String(), Value: driver.Training(skill)}}
	tn := c.Rules.Vehicles.TN + turns*c.Rules.Vehicles.TurnStep + c.wear(s, vehicle)
	return bonus, guild.Target{TN: tn, Complex: true}
}

// speedBonus is what the faster of two vehicles adds in a race, where the rules count speed (R25).
func (c *Chase) speedBonus(vehicle, rival int) int {
	if !c.Rules.Vehicles.SpeedCounts {
		return 0
	}
	return max(c.Vehicles[vehicle].Speed-c.Vehicles[rival].Speed, 0)
}

// roll makes a driver's roll, with the dice of Control Proxy if the vehicle is piloted from afar.
func (p *step) roll(kind EventKind, vehicle int, target guild.Target, modifier int) Event {
	e := Event{Kind: kind, Vehicle: vehicle, Seat: p.Runs[vehicle].Driver(), Target: target}
	bonus, _ := p.Drive(p.State, vehicle, 0)
	e.Bonus = bonus.With("GM", modifier)
	boosts := []boost{{name: "Control Proxy"}}
	if force := p.Vehicles[vehicle].Control; force > 0 {
		talent, _ := p.Rules.Talent(combat.ControlProxy)
		boosts[0].dice = talent.Amount(force)
	}
	drive := &combat.Test{Score: combat.ScoreVehicle, Free: true}
	if p.Vehicles[vehicle].OnFoot {
		drive.Score = combat.ScoreAthletics
	}
	for _, m := range p.engine.PreviewRoll(combat.Command{Actor: p.id(vehicle, e.Seat), Test: drive}).Modifiers {
		if m.Source == combat.FromTalent {
			boosts = append(boosts, boost{m.Name, m.Amount})
		}
	}
	if amounts := p.rollD20(&e, drive.Score.Label(), boosts...); kind == Steered {
		p.Runs[vehicle].Piloted = amounts[0]
	}
	return p.score(e)
}

// maneuverTarget is what a driver must meet in the maneuver that is being made.
func (p *step) maneuverTarget(vehicle int) guild.Target {
	_, target := p.Drive(p.State, vehicle, p.cmd.Turns)
	return target
}

func (p *step) score(e Event) Event {
	e.Amount = p.Rules.Successes(e.Target, e.Natural, e.Bonus.Total())
	return e
}

func (p *step) steer() error {
	if err := p.during(Steering); err != nil {
		return err
	}
	v, m := p.Active(), p.cmd.Maneuver
	if !slices.Contains(Maneuvers(), m) || p.cmd.Turns < 0 || p.cmd.Turns > MaxTurns {
		return fmt.Errorf("pick one of the four maneuvers, with 0 to %d turns", MaxTurns)
	}
	run := &p.Runs[v]
	run.Maneuver, p.Phase = m, Firing
	if m != StandPat {
		p.fighter(v, run.Driver()).Turn.Attack = true
	}
	e := p.roll(Steered, v, p.maneuverTarget(v), p.cmd.Modifier)
	e.Maneuver = m
	if m == Race {
		p.race(e)
		return nil
	}
	p.log(e)
	switch successes := min(e.Amount, p.Rules.Vehicles.MaxSuccesses); {
	case m == Offense && successes > 0:
		run.Pool, p.Phase = successes, Spending
	case m == Defense:
		run.Guard = successes
		p.log(Event{Kind: Guarded, Vehicle: v, Amount: p.Chase.Scene(p.State).Defense(v).Total()})
	case m == StandPat && e.Amount == 0:
		run.Stalled = true
	}
	return nil
}

// race sets one roll against that of each vehicle on the other side, which takes the same turns (R24, R25, R39).
func (p *step) race(first Event) {
	v := first.Vehicle
	logged := -1
	for _, rival := range p.Opponents(v) {
		own := first
		own.Bonus = own.Bonus.With("speed", p.speedBonus(v, rival))
		if own = p.score(own); logged != p.speedBonus(v, rival) {
			logged = p.speedBonus(v, rival)
			p.log(own)
		}
		answer := Event{Kind: FellBack, Vehicle: rival}
		if !p.Runs[rival].Stalled {
			answer = p.roll(Answered, rival, p.maneuverTarget(rival), 0)
			answer.Bonus = answer.Bonus.With("speed", p.speedBonus(rival, v))
			answer = p.score(answer)
		}
		p.log(answer)
		lead, pursuer := own.Amount-answer.Amount, rival
		if v != Quarry {
			lead, pursuer = -lead, v
		}
		run := &p.Runs[pursuer]
		if lead < 0 && run.Range == 0 {
			p.Catcher = pursuer
			return
		}
		// What the quarry has won lasts until its next turn, whatever the pursuer rolls before then.
		run.Outrun = max(run.Outrun, lead)
		p.shift(pursuer, lead)
	}
}

func (p *step) shift(pursuer, by int) {
	run := &p.Runs[pursuer]
	from := run.Range
	run.Range = max(from+by, 0)
	p.log(Event{Kind: Ranged, Vehicle: pursuer, From: from, Amount: run.Range})
}

func (p *step) spend() error {
	if err := p.during(Spending); err != nil {
		return err
	}
	run := &p.Runs[p.Active()]
	if p.cmd.Amount < 0 || p.cmd.Amount > run.Pool {
		return fmt.Errorf("there are %d successes to spend", run.Pool)
	}
	run.ToHit, run.Damage, run.Pool, p.Phase = p.cmd.Amount, run.Pool-p.cmd.Amount, 0, Firing
	p.log(Event{Kind: Spent, Vehicle: p.Active(), From: run.ToHit, Amount: run.Damage})
	return nil
}
