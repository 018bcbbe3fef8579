package chase

import (
	"errors"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

const ablativeArmor guild.TalentID = "ablative-armor"

// Shot is an attack from aboard the active vehicle.
type Shot struct {
	Seat   int `json:"seat"`
	Weapon int `json:"weapon"` // indexes the rider's Attacks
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
	if v < 0 || !within(c.Vehicles[v].Crew, shot.Seat) || !within(c.Vehicles[v].Crew[shot.Seat].Block.Attacks, shot.Weapon) {
		return Aim{}, errors.New("choose who attacks, and with what")
	}
	if !slices.Contains(s.Opponents(v), shot.Target) || shot.At != Hull && !within(c.Vehicles[shot.Target].Crew, shot.At) {
		return Aim{}, errors.New("choose a target on the other side that is still in the chase")
	}
	run, weapon, distance := s.Runs[v], c.Vehicles[v].Crew[shot.Seat].Block.Attacks[shot.Weapon], s.Between(v, shot.Target)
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
	return aim, nil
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
	seat.Attacks = max(seat.Attacks-1, 0)
	e := p.score(Event{Kind: Attacked, Vehicle: v, Seat: shot.Seat, Other: shot.Target, OtherSeat: shot.At, Natural: p.d20(),
		Bonus: aim.ToHit, Target: guild.Target{TN: aim.Defense.Total()}, Text: block.Attacks[shot.Weapon].Name})
	p.log(e)
	if shot.Target == Quarry {
		if p.Misses++; e.Amount > 0 || p.Runs[Quarry].Maneuver != Race {
			p.Misses = 0
		}
	}
	if e.Amount == 0 {
		return nil
	}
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
	p.hurt(shot.Target, shot.At, rolled, soak)
	return nil
}

func (p *play) checkShot(aim Aim) error {
	v, shot := p.Active(), p.cmd.Shot
	run, block, target := p.Runs[v], p.Vehicles[v].Crew[shot.Seat].Block, p.Vehicles[shot.Target]
	for _, rule := range []struct {
		broken bool
		reason string
	}{
		{run.Crew[shot.Seat].HP < 1, block.Name + " is down."},
		{run.Crew[shot.Seat].Attacks < 1 && shot.Seat == run.Driver() && run.Maneuver != StandPat, "The driver attacks only by standing pat."},
		{run.Crew[shot.Seat].Attacks < 1 && (shot.Seat != run.Driver() || run.Maneuver == StandPat), block.Name + " has attacked this turn."},
		{!aim.InRange, block.Attacks[shot.Weapon].Name + " does not reach that far."},
		{shot.At != Hull && !target.Exposed && !target.OnFoot, target.Name + " shelters its crew."},
	} {
		if rule.broken {
			if err := p.forbid("%s", rule.reason); err != nil {
				return err
			}
		}
	}
	return nil
}

// hurt deals damage. A hit deals its least before armor soaks any (R4).
func (p *play) hurt(vehicle, seat int, rolled dice.Result, soak int) {
	dealt := max(max(rolled.Total, p.Rules.Combat.MinDamage)-soak, 0)
	left := *p.hp(vehicle, seat) - dealt
	p.log(Event{Kind: Damaged, Vehicle: vehicle, Seat: seat, Damage: rolled.Expr, Faces: rolled.Faces, From: rolled.Total, Soak: soak, Amount: dealt, Left: left})
	p.setHP(vehicle, seat, left)
}

func (p *play) hp(vehicle, seat int) *int {
	if seat == Hull {
		return &p.Runs[vehicle].HP
	}
	return &p.Runs[vehicle].Crew[seat].HP
}

func (p *play) setHP(vehicle, seat, hp int) {
	run := &p.Runs[vehicle]
	was, driver := *p.hp(vehicle, seat), run.Driver()
	if *p.hp(vehicle, seat) = hp; p.Vehicles[vehicle].OnFoot {
		run.HP, run.Crew[0].HP, seat = hp, hp, 0
	}
	if was > 0 && hp < 1 {
		p.log(Event{Kind: Downed, Vehicle: vehicle, Seat: seat})
	}
	if now := run.Driver(); now != driver && now >= 0 {
		p.log(Event{Kind: TookOver, Vehicle: vehicle, Seat: now})
	}
}

// Armorer reports whether a rider knows Ablative Armor.
func (r Rider) Armorer() bool {
	return slices.ContainsFunc(r.Block.Talents, func(k guild.KnownTalent) bool { return k.Talent.ID == ablativeArmor })
}

// ArmorEnergy is the price of Ablative Armor on a vehicle: that of a one-shot, though it lasts the chase.
func (c *Chase) ArmorEnergy(force int) int {
	talent, _ := c.Rules.Talent(ablativeArmor)
	return c.Rules.Energy(&talent, force, guild.OneShot)
}

func (p *play) shield() error {
	v, force := p.Active(), p.cmd.Amount
	if v < 0 {
		return p.during(Steering)
	}
	if !within(p.Runs[v].Crew, p.cmd.Seat) || force < 1 || force > guild.TopForce {
		return errors.New("choose a rider and a Force")
	}
	rider, seat, price := p.Vehicles[v].Crew[p.cmd.Seat], &p.Runs[v].Crew[p.cmd.Seat], p.ArmorEnergy(force)
	var err error
	switch name := rider.Block.Name; {
	case seat.HP < 1:
		err = p.forbid("%s is down.", name)
	case !rider.Armorer():
		err = p.forbid("%s does not know Ablative Armor.", name)
	case force > rider.Block.MaxForce:
		err = p.forbid("F%d is above %s's Force.", force, name)
	case price > seat.Energy:
		err = p.forbid("That takes %d Energy and %s has %d.", price, name, seat.Energy)
	}
	if err != nil {
		return err
	}
	talent, _ := p.Rules.Talent(ablativeArmor)
	seat.Energy, p.Runs[v].Ablative = max(seat.Energy-price, 0), talent.Amount(force).Max()
	p.log(Event{Kind: Shielded, Vehicle: v, Seat: p.cmd.Seat, From: price, Amount: p.Runs[v].Ablative})
	return nil
}
