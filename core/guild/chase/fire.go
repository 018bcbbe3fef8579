package chase

import (
	"guildhall/core/dice"
	"guildhall/core/guild"
)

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
	seat, boosts := &p.Runs[v].Crew[shot.Seat], p.shotBoosts(p.State, shot)
	if seat.Attacks = max(seat.Attacks-1, 0); shot.Weapon == Grenade {
		seat.Attacks, seat.Grenades = 0, max(seat.Grenades-1, 0)
	}
	e := p.score(Event{Kind: Attacked, Vehicle: v, Seat: shot.Seat, Other: shot.Target, OtherSeat: shot.At, Natural: p.d20(),
		Bonus: p.rollBoosts(aim.ToHit, boosts.of(guild.AddsToHit)), Target: guild.Target{TN: aim.Defense.Total()}, Text: p.Weapon(v, shot.Seat, shot.Weapon).Name})
	p.log(e)
	if shot.Target == Quarry {
		if p.Misses++; e.Amount > 0 || p.Runs[Quarry].Maneuver != Race {
			p.Misses = 0
		}
	}
	p.useUp(v, boosts.of(guild.AddsToHit, guild.WidensCritical, guild.ExtendsRange))
	if e.Amount == 0 {
		return nil
	}
	p.useUp(v, boosts)
	criticalFrom := guild.Critical
	if wider := boosts.of(guild.WidensCritical); len(wider) > 0 {
		criticalFrom = min(wider[:1].amount().Max(), criticalFrom)
	}
	halved := shot.Weapon == Grenade && p.swerves(shot.Target)
	rolled := dice.Result{Expr: aim.Damage, Total: aim.Damage.Max()}
	if e.Natural >= criticalFrom && p.Vehicles[v].Crew[shot.Seat].hero() {
		seat.Attacks++
		p.log(Event{Kind: FreeAttack, Vehicle: v, Seat: shot.Seat})
	} else if rolled = aim.Damage.Roll(&p.roller); len(boosts.of(guild.RerollsDamage)) > 0 {
		if again := aim.Damage.Roll(&p.roller); again.Total > rolled.Total {
			rolled = again
		}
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
