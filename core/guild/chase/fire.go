package chase

import (
	"errors"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Shot is an attack from aboard the active vehicle.
type Shot struct {
	Seat   int `json:"seat"`
	Weapon int `json:"weapon"` // indexes the rider's Attacks, or is Grenade
	Target int `json:"target"`
	At     int `json:"at"` // a seat of the target, or Hull
}

// Aim is an attack before its roll.
type Aim struct {
	ToHit, Defense guild.Sum
	Damage         dice.Expr
	// InRange reports whether the weapon reaches.
	InRange bool
}

// Chance is the chance to hit.
func (a Aim) Chance() float64 { return guild.Chance(a.Defense.Total(), a.ToHit.Total()) }

// Defense is a vehicle's now, with its maneuver and wear.
func (c *Chase) Defense(s State, vehicle int) guild.Sum {
	run := s.Runs[vehicle]
	sum := guild.Sum{{Label: "base", Value: c.Vehicles[vehicle].Defense}}
	if run.Maneuver == Offense {
		sum = sum.With("Offense", c.Rules.Vehicles.OffenseDefense)
	}
	return sum.With("maneuver", run.Guard).With("Control Proxy", run.Piloted).With("wear", -c.wear(s, vehicle))
}

// Aim works out a shot from the active vehicle, with the GM's modifier.
func (c *Chase) Aim(s State, shot Shot, modifier int) (Aim, error) {
	v := s.Active()
	if v < 0 || !within(c.Vehicles[v].Crew, shot.Seat) || shot.Weapon != Grenade && !within(c.Vehicles[v].Crew[shot.Seat].Block.Attacks, shot.Weapon) {
		return Aim{}, errors.New("choose who attacks, and with what")
	}
	if !slices.Contains(s.Opponents(v), shot.Target) || shot.At != Hull && !within(c.Vehicles[shot.Target].Crew, shot.At) {
		return Aim{}, errors.New("choose a target on the other side that is still in the chase")
	}
	run, weapon, distance := s.Runs[v], c.Weapon(v, shot.Seat, shot.Weapon), s.between(v, shot.Target)
	aim := Aim{
		ToHit:   guild.Sum{{Label: "to hit", Value: weapon.ToHit}}.With("Offense", run.ToHit).With("outrun", -run.Outrun),
		Defense: c.Defense(s, shot.Target),
		Damage:  weapon.Damage.Plus(run.Damage),
		InRange: distance == 0 || weapon.Range == guild.LineOfSight || weapon.Range >= c.Rules.Vehicles.Band(distance).Feet,
	}
	if run.Maneuver == Defense {
		aim.ToHit = aim.ToHit.With("Defense", c.Rules.Vehicles.DefenseAttack)
	}
	aim.ToHit = aim.ToHit.With("GM", modifier)
	if shot.At != Hull && !c.Vehicles[shot.Target].OnFoot {
		aim.Defense = guild.Sum{{Label: "own", Value: c.Vehicles[shot.Target].Crew[shot.At].Block.Defense}}
	}
	if shot.Weapon == Grenade {
		aim.Defense = guild.Sum{{Label: "to land it", Value: c.Rules.Combat.Areas.ThrowTN}}
	}
	return aim, nil
}

// Weapon is one of a rider's attacks, or their Grenade.
func (c *Chase) Weapon(vehicle, seat, weapon int) guild.Attack {
	block := c.Vehicles[vehicle].Crew[seat].Block
	if weapon == Grenade {
		return guild.Attack{Name: "Grenade", ToHit: block.Ranged, Damage: c.Rules.Combat.Grenade, Range: c.Rules.Combat.Areas.Thrown}
	}
	return block.Attacks[weapon]
}

func (p *play) fire() error {
	if err := p.during(Firing); err != nil {
		return err
	}
	v, shot := p.Active(), p.cmd.Shot
	aim, err := p.Aim(p.State, shot, p.cmd.Modifier)
	if err != nil {
		return err
	}
	if err := p.checkShot(aim); err != nil {
		return err
	}
	seat, block := &p.Runs[v].Crew[shot.Seat], p.Vehicles[v].Crew[shot.Seat].Block
	if seat.Attacks = max(seat.Attacks-1, 0); shot.Weapon == Grenade {
		seat.Grenades = max(seat.Grenades-1, 0)
	}
	e := p.score(Event{Kind: Attacked, Vehicle: v, Seat: shot.Seat, Other: shot.Target, OtherSeat: shot.At, Natural: p.d20(),
		Bonus: aim.ToHit, Target: guild.Target{TN: aim.Defense.Total()}, Text: p.Weapon(v, shot.Seat, shot.Weapon).Name})
	p.log(e)
	if shot.Target == Quarry {
		if p.Misses++; e.Amount > 0 || p.Runs[Quarry].Maneuver != Race {
			p.Misses = 0
		}
	}
	if e.Amount == 0 {
		return nil
	}
	halved := shot.Weapon == Grenade && p.swerves(shot.Target)
	rolled := dice.Result{Expr: aim.Damage, Total: aim.Damage.Max()}
	if e.Natural == guild.Critical && block.Kind == guild.KindHero {
		seat.Attacks++
		p.log(Event{Kind: FreeAttack, Vehicle: v, Seat: shot.Seat})
	} else {
		rolled = aim.Damage.Roll(&p.roller)
	}
	soak := 0
	if shot.At == Hull || p.Vehicles[shot.Target].OnFoot {
		soak = p.Runs[shot.Target].Ablative
	}
	p.hurt(shot.Target, shot.At, rolled, halved, soak)
	return nil
}

// swerves has a driver roll against a grenade, as someone on foot would roll Athletics (R20).
func (p *play) swerves(vehicle int) bool {
	e := p.roll(Dodged, vehicle, 0, 0)
	e.Target = guild.Target{TN: p.Rules.Combat.Areas.GrenadeTN + p.wear(p.State, vehicle)}
	e = p.score(e)
	p.log(e)
	return e.Amount > 0
}

// checkAction refuses a rider of the active vehicle who has no attack action to spend, or breaks another rule.
func (p *play) checkAction(seat int, more ...rule) error {
	run, name := p.Runs[p.Active()], p.Who(p.Active(), seat)
	spent, driving := run.Crew[seat].Attacks < 1, seat == run.Driver() && run.Maneuver != StandPat
	return p.forbid(append([]rule{
		{run.Crew[seat].HP < 1, name + " is down."},
		{spent && driving, "The driver has an attack action only when standing pat."},
		{spent && !driving, name + " has attacked this turn."}}, more...)...)
}

func (p *play) checkShot(aim Aim) error {
	v, shot := p.Active(), p.cmd.Shot
	target := p.Vehicles[shot.Target]
	return p.checkAction(shot.Seat,
		rule{shot.Weapon == Grenade && p.Runs[v].Crew[shot.Seat].Grenades < 1, p.Who(v, shot.Seat) + " has no grenade."},
		rule{!aim.InRange, p.Weapon(v, shot.Seat, shot.Weapon).Name + " does not reach that far."},
		rule{shot.At != Hull && !target.Exposed && !target.OnFoot, target.Name + " shelters its crew."})
}
