package campaign

import (
	"cmp"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Boarding is how the party enters a chase.
type Boarding struct {
	Passengers []Passenger
	// Driver takes the controls of their vehicle. The most skilled aboard drives any other.
	Driver record.ID
	// Control and ControlPaid are as in chase.Vehicle, for those that are drones.
	Control     int
	ControlPaid bool
}

// Passenger is a Hero in a chase. Those with the same In ride together, and with none a Hero is on foot.
type Passenger struct {
	Hero *hero.Hero
	In   *Vehicle
}

// Driving is the Vehicle skill without its Dexterity, since the vehicle's is rolled.
func Driving(b guild.StatBlock) int { return b.Training(guild.Vehicle) }

// Rides lists what the party can take into a chase: its vehicles that are not wrecked, then a borrowed one of each
// class. usual indexes its first vehicle, or else the borrowed one of ordinary size.
func (c *Campaign) Rides(rules *guild.Ruleset) (rides []Vehicle, usual int) {
	rides = slices.DeleteFunc(slices.Clone(c.Vehicles), func(v Vehicle) bool { return v.HP(rules) == 0 })
	for _, class := range rules.Vehicles.Classes {
		rides = append(rides, Vehicle{Name: "Borrowed " + class.Name, Size: class.Size})
	}
	ordinary := rules.Vehicles.Class(0).Size
	return rides, slices.IndexFunc(rides, func(v Vehicle) bool { return v.Key != 0 || v.Size == ordinary })
}

// Board gives the party's side of a chase.
func (c *Campaign) Board(rules *guild.Ruleset, b Boarding) (side []chase.Vehicle) {
	var rides []*Vehicle
	crews := map[*Vehicle][]chase.Rider{}
	for _, p := range b.Passengers {
		rider := c.Ride(rules, p.Hero)
		if p.In == nil {
			side = append(side, chase.OnFoot(rider))
			continue
		}
		if crews[p.In] == nil {
			rides = append(rides, p.In)
		}
		crews[p.In] = append(crews[p.In], rider)
	}
	claim := func(r chase.Rider) int {
		if r.Hero == b.Driver {
			return math.MaxInt
		}
		return Driving(r.Block)
	}
	for _, ride := range rides {
		slices.SortStableFunc(crews[ride], func(x, y chase.Rider) int { return cmp.Compare(claim(y), claim(x)) })
		v := ride.Crewed(rules, crews[ride]...)
		if ride.Drone {
			v.Control, v.ControlPaid = b.Control, b.ControlPaid
		}
		side = append(side, v)
	}
	return side
}

// Ride is a Hero as a chase takes them, with their gear.
func (c *Campaign) Ride(rules *guild.Ruleset, h *hero.Hero) chase.Rider {
	sheet, block := h.Sheet(rules), h.StatBlock(rules)
	gear := c.Gear(rules, h.ID, block)
	block.Attacks = append(block.Attacks, gear.Weapons...)
	return chase.Rider{Hero: h.ID, Block: block, HP: sheet.HP, TempHP: h.TempHP, Energy: sheet.Energy,
		Patches: gear.Patches, Grenades: gear.Grenades}
}

// Crewed readies the vehicle for a chase, with the driver first in the crew. Each Hero gets a gun to man, as does
// anyone else with no ranged attack, and the driver gets the fixed weapon. A Hero aims these with the vehicle's stat.
func (v Vehicle) Crewed(rules *guild.Ruleset, crew ...chase.Rider) chase.Vehicle {
	crew = slices.Clone(crew)
	for i := range crew {
		b := &crew[i].Block
		b.Attacks = slices.Clone(b.Attacks)
		if b.Kind == guild.KindHero || !slices.ContainsFunc(b.Attacks, guild.Attack.IsRanged) {
			gun := guild.WeaponRules{Die: rules.Vehicles.Gun, Range: guild.LineOfSight}
			b.Attacks = append(b.Attacks, v.mount(*b, "Vehicle gun", gun))
		}
		if i == 0 && v.Weapon != nil {
			fixed := v.mount(*b, cmp.Or(v.Weapon.Name, "Fixed weapon"), rules.Weapons[v.Weapon.Class])
			b.Attacks = append(b.Attacks, fixed)
		}
	}
	return chase.Vehicle{
		Name: v.Title(), Garage: int(v.Key), Speed: v.Build.Strength, Handling: v.Build.Dexterity,
		Defense: v.Defense(rules).Total(), MaxHP: v.MaxHP(rules).Total(), HP: v.HP(rules),
		Exposed: rules.Vehicles.Class(v.Size).Exposed, Crew: crew,
	}
}

func (v Vehicle) mount(user guild.StatBlock, name string, weapon guild.WeaponRules) guild.Attack {
	skill, stat := user.Ranged-user.Stats[guild.Dexterity], v.Build.Dexterity
	if weapon.Range == 0 {
		skill, stat = user.Melee-user.Stats[guild.Strength], v.Build.Strength
	}
	a := guild.Attack{Name: name, ToHit: skill + stat, Damage: weapon.Die.Plus(stat), Range: weapon.Range}
	if user.Kind != guild.KindHero {
		// A creature's bonus is often one typed number, with no skill to tell apart from its stat.
		a.ToHit = user.Skills[guild.AttackSkill]
	}
	return a
}
