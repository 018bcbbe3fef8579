package chase

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
)

const (
	ablativeArmor guild.TalentID = "ablative-armor"
	controlProxy  guild.TalentID = "control-proxy"
)

// known finds one of a rider's Talents, or returns nil.
func (r Rider) known(id guild.TalentID) *guild.KnownTalent {
	if i := slices.IndexFunc(r.Block.Talents, func(k guild.KnownTalent) bool { return k.Talent.ID == id }); i >= 0 {
		return &r.Block.Talents[i]
	}
	return nil
}

// Armorer reports whether a rider knows Ablative Armor.
func (r Rider) Armorer() bool { return r.known(ablativeArmor) != nil }

// ControlEnergy lists the price of Control Proxy at each Force, from F1.
func ControlEnergy(rules *guild.Ruleset) (prices []int) {
	talent, _ := rules.Talent(controlProxy)
	for force := 1; force <= talent.MaxForce; force++ {
		prices = append(prices, rules.Energy(&talent, force, guild.Sustained))
	}
	return prices
}

// activate has a rider pay for a Talent.
func (p *play) activate(v, seat int, talent guild.Talent, force, price int) error {
	rider, now := p.Vehicles[v].Crew[seat], &p.Runs[v].Crew[seat]
	name := rider.Block.Name
	if err := p.forbid(
		// A Hero at 0 HP still has the move action.
		rule{now.HP < 0 || now.HP == 0 && (!rider.hero() || talent.Action != guild.MoveAction), name + " is down."},
		rule{rider.known(talent.ID) == nil, fmt.Sprintf("%s does not know %s.", name, talent.Name)},
		rule{force > rider.Block.MaxForce, fmt.Sprintf("F%d is above %s's Force.", force, name)},
		rule{price > now.Energy, fmt.Sprintf("That takes %d Energy and %s has %d.", price, name, now.Energy)},
	); err != nil {
		return err
	}
	now.Energy = max(now.Energy-price, 0)
	return nil
}

// link charges the pilot of each drone for Control Proxy.
func (p *play) link() error {
	talent, _ := p.Rules.Talent(controlProxy)
	for v, vehicle := range p.Vehicles {
		if vehicle.Control < 1 || vehicle.ControlPaid {
			continue
		}
		pilot, price := max(p.Runs[v].Driver(), 0), p.Rules.Energy(&talent, vehicle.Control, guild.Sustained)
		if err := p.activate(v, pilot, talent, vehicle.Control, price); err != nil {
			return err
		}
		p.log(Event{Kind: Linked, Vehicle: v, Seat: pilot, From: price, Amount: vehicle.Control})
	}
	return nil
}

// ArmorEnergy is the price of Ablative Armor on a vehicle: that of a one-shot, though it lasts the chase.
// A creature's permanent Talent costs nothing.
func (c *Chase) ArmorEnergy(r Rider, force int) int {
	if k := r.known(ablativeArmor); k != nil && k.Permanent {
		return 0
	}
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
	talent, _ := p.Rules.Talent(ablativeArmor)
	price := p.ArmorEnergy(p.Vehicles[v].Crew[p.cmd.Seat], force)
	if err := p.spendMove(p.cmd.Seat); err != nil {
		return err
	}
	if err := p.activate(v, p.cmd.Seat, talent, force, price); err != nil {
		return err
	}
	p.Runs[v].Ablative = talent.Amount(force).Max()
	p.log(Event{Kind: Shielded, Vehicle: v, Seat: p.cmd.Seat, From: price, Amount: p.Runs[v].Ablative})
	return nil
}
