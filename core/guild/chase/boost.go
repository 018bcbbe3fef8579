package chase

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Boost is a Talent at work on a rider. One that is not a OneShot lasts the chase.
type Boost struct {
	Seat    int            `json:"seat"`
	Talent  guild.TalentID `json:"talent"`
	Force   int            `json:"force"`
	OneShot bool           `json:"one_shot,omitempty"`
}

// working is a Boost with its Talent looked up.
type working struct {
	Boost
	known *guild.KnownTalent
}

type boosts []working

// boostsOn lists the Talents at work on a rider, permanent ones included.
func (c *Chase) boostsOn(s State, vehicle, seat int) (all boosts) {
	talents := c.Vehicles[vehicle].Crew[seat].Block.Talents
	for i := range talents {
		k := &talents[i]
		at := slices.IndexFunc(s.Runs[vehicle].Boosts, func(b Boost) bool { return b.Seat == seat && b.Talent == k.Talent.ID })
		if k.Permanent {
			all = append(all, working{Boost{Seat: seat, Talent: k.Talent.ID, Force: max(k.Force, k.Talent.MinForce)}, k})
		} else if at >= 0 {
			all = append(all, working{s.Runs[vehicle].Boosts[at], k})
		}
	}
	return all
}

func (all boosts) where(keep func(*guild.Effect) bool) boosts {
	return slices.DeleteFunc(slices.Clone(all), func(w working) bool { return !keep(&w.known.Talent.Effect) })
}

func (all boosts) of(kinds ...guild.EffectKind) boosts {
	return all.where(func(e *guild.Effect) bool { return slices.Contains(kinds, e.Kind) })
}

func (all boosts) amount() (sum dice.Expr) {
	for _, w := range all {
		sum = together(sum, w.known.Talent.Amount(w.Force))
	}
	return sum
}

func together(a, b dice.Expr) dice.Expr {
	return dice.Expr{Terms: slices.Concat(a.Terms, b.Terms), Bonus: a.Bonus + b.Bonus}
}

// shotBoosts are those that bear on a shot from the active vehicle. As on the board, a grenade has none.
func (c *Chase) shotBoosts(s State, shot Shot) boosts {
	if shot.Weapon == Grenade {
		return nil
	}
	kinds := []guild.EffectKind{guild.AddsToHit, guild.AddsDamage, guild.RerollsDamage, guild.WidensCritical}
	switch feet := c.Weapon(s.Active(), shot.Seat, shot.Weapon).Range; {
	case feet == 0:
		kinds = append(kinds, guild.AddsMeleeDamage)
	case feet != guild.LineOfSight:
		kinds = append(kinds, guild.ExtendsRange)
	}
	return c.boostsOn(s, s.Active(), shot.Seat).of(kinds...)
}

func (c *Chase) drivingBoosts(s State, vehicle int) boosts {
	return c.boostsOn(s, vehicle, max(s.Runs[vehicle].Driver(), 0)).where(c.Vehicles[vehicle].drivenBy)
}

// drivenBy reports whether an effect adds to the driver's rolls.
func (v Vehicle) drivenBy(e *guild.Effect) bool {
	return e.Kind == guild.AddsSkill && e.Skill == v.skill() && e.When == ""
}

// attacksInAction counts the attacks of a rider's whole attack action.
func (c *Chase) attacksInAction(s State, vehicle, seat int) int {
	flurry := c.boostsOn(s, vehicle, seat).of(guild.MultipliesAttacks).amount().Max()
	return max(len(c.Vehicles[vehicle].Crew[seat].Block.Routine), 1) + max(flurry-1, 0)
}

func (p *play) rollBoosts(bonus guild.Sum, all boosts) guild.Sum {
	for _, w := range all {
		bonus = bonus.With(w.known.Talent.Name, w.known.Talent.Amount(w.Force).Roll(&p.roller).Total)
	}
	return bonus
}

// useUp ends those of the boosts that are one-shots.
func (p *play) useUp(vehicle int, used boosts) {
	p.Runs[vehicle].Boosts = slices.DeleteFunc(p.Runs[vehicle].Boosts, func(b Boost) bool {
		return b.OneShot && slices.ContainsFunc(used, func(w working) bool { return w.Boost == b })
	})
}
