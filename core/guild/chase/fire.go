package chase

import (
	"errors"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Shot is an attack from aboard the active vehicle.
type Shot struct {
	Seat   int `json:"seat"`
	Weapon int `json:"weapon"` // one of Scene.Weapons
	Target int `json:"target"`
	At     int `json:"at"` // a seat of the target, or Hull
}

// outOfPlace is what a hit cannot do in a chase, where nobody stands on a square or can pick up a weapon.
const outOfPlace combat.Sources = 1<<combat.FromTrip | 1<<combat.FromPush | 1<<combat.FromGrapple | 1<<combat.FromDisarm

// Weapons lists the attacks of a rider of the active vehicle, and then a Grenade if they have one.
func (sc *Scene) Weapons(seat int) []combat.AttackOption {
	weapons := slices.DeleteFunc(sc.engine.Attacks(sc.acting(seat)),
		func(w combat.AttackOption) bool { return w.Empowerable })
	if sc.Runs[sc.Active()].Crew[seat].Grenades > 0 {
		weapons = append(weapons, sc.grenade())
	}
	return weapons
}

func (sc *Scene) grenade() combat.AttackOption {
	r := &sc.Rules.Combat
	return combat.AttackOption{Weapon: Grenade, Ranged: true,
		Attack: guild.Attack{Name: "Grenade", Damage: r.Grenade, Range: r.Areas.Thrown}}
}

// AttacksLeft counts the attacks that a rider of the active vehicle can still make this turn.
func (sc *Scene) AttacksLeft(seat int) int {
	left := sc.engine.Remaining(sc.acting(seat)).Attacks
	if q, _ := sc.Question(); q.Gunner == seat {
		left++
	}
	return left
}

// NextGunner is the seat of the rider whose attack comes next, or -1.
func (sc *Scene) NextGunner() int {
	if q, asked := sc.Question(); asked || sc.Phase != Firing {
		return q.Gunner
	}
	for seat := range sc.Runs[sc.Active()].Crew {
		if sc.AttacksLeft(seat) > 0 {
			return seat
		}
	}
	return -1
}

// attack is a shot as a command of the combat engine, with the weapon that it uses.
func (sc *Scene) attack(shot Shot, modifier int) (c combat.Command, weapon combat.AttackOption, err error) {
	v := sc.Active()
	if v < 0 || !within(sc.Vehicles[v].Crew, shot.Seat) {
		return c, weapon, errors.New("choose who attacks")
	}
	if !slices.Contains(sc.Opponents(v), shot.Target) ||
		shot.At != Hull && !within(sc.Vehicles[shot.Target].Crew, shot.At) {
		return c, weapon, errors.New("choose a target on the other side that is still in the chase")
	}
	c = combat.Command{Kind: combat.ThrowGrenade, Actor: sc.acting(shot.Seat), Target: sc.id(shot.Target, shot.At),
		Bonus: modifier, Off: outOfPlace}
	if shot.Weapon == Grenade {
		return c, sc.grenade(), nil
	}
	for _, weapon := range sc.Weapons(shot.Seat) {
		if weapon.Weapon == shot.Weapon {
			c.Kind, c.Weapon = combat.Attack, shot.Weapon
			return c, weapon, nil
		}
	}
	return c, weapon, errors.New("choose a weapon")
}

// reaches reports whether a weapon carries from the active vehicle to another.
func (sc *Scene) reaches(w combat.AttackOption, target int) bool {
	distance := sc.between(sc.Active(), target)
	return distance == 0 ||
		w.Ranged && (w.Range == guild.LineOfSight || w.Range >= sc.Rules.Vehicles.Band(distance).Feet)
}

// Aim is an attack before its roll.
type Aim struct {
	ToHit, Damage dice.Expr
	// Against is the target's Defense, or the TN to land a grenade.
	Against int
	Chance  float64
	// InRange reports whether the weapon reaches, and Ready whether the rider has an attack left with it.
	InRange, Ready bool
}

// Aim works out a shot, with the GM's modifier.
func (sc *Scene) Aim(shot Shot, modifier int) (Aim, error) {
	c, weapon, err := sc.attack(shot, modifier)
	if err != nil {
		return Aim{}, err
	}
	aim := Aim{InRange: sc.reaches(weapon, shot.Target), Ready: sc.engine.Check(c) == nil}
	c.Forced = true
	if shot.Weapon == Grenade {
		p := sc.engine.PreviewArea(c)
		aim.ToHit, aim.Against, aim.Chance = combat.Total(p.Roll.Modifiers), p.Roll.TN, p.Roll.Chance
		aim.Damage = weapon.Damage.Plus(sc.Runs[sc.Active()].Damage)
		return aim, p.Refusal
	}
	p := sc.engine.PreviewAttack(c)
	aim.ToHit, aim.Against, aim.Chance = combat.Total(p.ToHit), combat.Total(p.Defense).Bonus, p.Hit
	aim.Damage = combat.Total(p.Damage)
	return aim, p.Refusal
}

// BestShot gives a shot the weapon that the board would pick, such as the next of claw, claw and bite.
// If that one cannot be used from here, it takes the one that should hurt most.
func (sc *Scene) BestShot(shot Shot) Shot {
	shot.Weapon, _ = sc.engine.BestWeapon(sc.acting(shot.Seat), sc.id(shot.Target, shot.At))
	if aim, err := sc.Aim(shot, 0); err != nil || aim.InRange {
		return shot
	}
	best, most := shot, Aim{}
	for _, w := range sc.Weapons(shot.Seat) {
		shot.Weapon = w.Weapon
		aim, err := sc.Aim(shot, 0)
		if err != nil || w.Weapon == Grenade || !aim.InRange || most.Ready && !aim.Ready {
			continue
		}
		if aim.Ready && !most.Ready || aim.Chance*aim.Damage.Mean() > most.Chance*most.Damage.Mean() {
			best, most = shot, aim
		}
	}
	return best
}

// PreferredShot is a shot with the weapon that the GM picked for it. The BestShot takes its place once that weapon
// is used up, as a bite is while there are claws to come.
func (sc *Scene) PreferredShot(shot Shot) Shot {
	picked := func(w combat.AttackOption) bool { return w.Weapon == shot.Weapon }
	held := slices.ContainsFunc(sc.Weapons(shot.Seat), picked)
	if aim, _ := sc.Aim(shot, 0); !held || !aim.Ready && sc.AttacksLeft(shot.Seat) > 0 {
		return sc.BestShot(shot)
	}
	return shot
}

func (p *step) fire() error {
	if err := p.during(Firing); err != nil {
		return err
	}
	shot := p.cmd.Shot
	c, weapon, err := p.attack(shot, p.cmd.Modifier)
	if err != nil {
		return err
	}
	if shot.Target == Quarry {
		p.Misses++
	}
	target := p.Vehicles[shot.Target]
	return p.act(c,
		rule{!p.reaches(weapon, shot.Target), weapon.Name + " does not reach that far."},
		rule{shot.At != Hull && !target.Exposed && !target.OnFoot, target.Name + " shelters its crew."})
}
