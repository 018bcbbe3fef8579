package chase

import (
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

const ablativeArmor guild.TalentID = "ablative-armor"

// known finds one of a rider's Talents, or returns nil.
func (r Rider) known(id guild.TalentID) *guild.KnownTalent {
	if i := slices.IndexFunc(r.Block.Talents, func(k guild.KnownTalent) bool { return k.Talent.ID == id }); i >= 0 {
		return &r.Block.Talents[i]
	}
	return nil
}

// KnowsAblativeArmor reports whether a rider knows Ablative Armor.
func (r Rider) KnowsAblativeArmor() bool { return r.known(ablativeArmor) != nil }

// ControlEnergy lists the price of Control Proxy at each Force, from F1.
func ControlEnergy(rules *guild.Ruleset) (prices []int) {
	talent, _ := rules.Talent(combat.ControlProxy)
	for force := 1; force <= talent.MaxForce; force++ {
		prices = append(prices, rules.Energy(&talent, force, guild.Sustained))
	}
	return prices
}

// charge has a rider pay for a Talent that works on the vehicle.
func (p *step) charge(id combat.ID, talent guild.TalentID, force, price int, action guild.Action) error {
	return p.forbid(p.objection(id, p.engine.Charge(id, talent, force, price, action)))
}

// payForControl charges the pilot of each drone for Control Proxy.
func (p *step) payForControl() error {
	talent, _ := p.Rules.Talent(combat.ControlProxy)
	for v, vehicle := range p.Vehicles {
		if vehicle.Control < 1 || vehicle.ControlPaid {
			continue
		}
		pilot, price := max(p.Runs[v].Driver(), 0), p.Rules.Energy(&talent, vehicle.Control, guild.Sustained)
		if err := p.charge(p.id(v, pilot), talent.ID, vehicle.Control, price, guild.NoAction); err != nil {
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

func (p *step) shield() error {
	v, force := p.Active(), p.cmd.Amount
	if v < 0 {
		return p.during(Steering)
	}
	if !within(p.Runs[v].Crew, p.cmd.Seat) || force < 1 || force > guild.TopForce {
		return errors.New("choose a rider and a Force")
	}
	talent, _ := p.Rules.Talent(ablativeArmor)
	price := p.ArmorEnergy(p.Vehicles[v].Crew[p.cmd.Seat], force)
	if err := p.charge(p.id(v, p.cmd.Seat), talent.ID, force, price, guild.MoveAction); err != nil {
		return err
	}
	p.Runs[v].Ablative = talent.Amount(force).Max()
	p.log(Event{Kind: Shielded, Vehicle: v, Seat: p.cmd.Seat, From: price, Amount: p.Runs[v].Ablative})
	return nil
}
