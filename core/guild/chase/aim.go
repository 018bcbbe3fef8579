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
	// Boost is the dice that Talents add to ToHit.
	Boost, Damage dice.Expr
	// InRange reports whether the weapon reaches.
	InRange bool
}

// Chance is the chance to hit.
func (a Aim) Chance() (chance float64) {
	boost := a.Boost.Distribution()
	for i, share := range boost.Chance {
		chance += share * guild.Chance(a.Defense.Total(), a.ToHit.Total()+boost.Min+i)
	}
	return chance
}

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
	boosts := c.shotBoosts(s, shot)
	if steps := boosts.of(guild.ExtendsRange).amount().Max(); steps > 0 {
		weapon.Range = c.Rules.Combat.Lengthen(weapon.Range, steps)
	}
	aim := Aim{
		ToHit:   guild.Sum{{Label: "to hit", Value: weapon.ToHit}}.With("Offense", run.ToHit).With("outrun", -run.Outrun),
		Defense: c.Defense(s, shot.Target),
		Boost:   boosts.of(guild.AddsToHit).amount(),
		Damage:  together(weapon.Damage.Plus(run.Damage), boosts.of(guild.AddsDamage, guild.AddsMeleeDamage).amount()),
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
