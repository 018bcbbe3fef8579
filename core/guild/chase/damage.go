package chase

import "guildhall/core/dice"

// hurt deals damage. A hit deals its least before armor soaks any (R4), and temporary HP is lost first.
func (p *play) hurt(vehicle, seat int, rolled dice.Result, halved bool, soak int) {
	dealt := max(rolled.Total, p.Rules.Combat.MinDamage)
	if halved {
		dealt /= 2
	}
	dealt = max(dealt-soak, 0)
	temporary := 0
	if seat != Hull || p.Vehicles[vehicle].OnFoot {
		rider := &p.Runs[vehicle].Crew[max(seat, 0)]
		temporary = min(rider.TempHP, dealt)
		rider.TempHP, dealt = rider.TempHP-temporary, dealt-temporary
	}
	left := *p.hp(vehicle, seat) - dealt
	// Only a Hero goes below 0 (R13).
	if v := p.Vehicles[vehicle]; seat == Hull && !v.OnFoot || !v.Crew[max(seat, 0)].hero() {
		left = max(left, 0)
	}
	p.log(Event{Kind: Damaged, Vehicle: vehicle, Seat: seat, Damage: rolled.Expr, Faces: rolled.Faces, From: rolled.Total, Soak: soak,
		TempHP: temporary, Amount: dealt, Left: left})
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
	if seat != Hull && hp >= 0 {
		run.Crew[seat].Clock, run.Crew[seat].Dead = 0, false
	} else if seat != Hull && was >= 0 && p.dying(p.State, vehicle, seat) {
		p.log(Event{Kind: BeganDying, Vehicle: vehicle, Seat: seat})
	}
	if now := run.Driver(); now != driver && now >= 0 {
		p.log(Event{Kind: TookOver, Vehicle: vehicle, Seat: now})
	}
}

// Toll is what a rider has lost or used since the chase began.
type Toll = Seat

// Toll works out what the chase has cost a rider, or with Hull, a vehicle.
func (c *Chase) Toll(s State, vehicle, seat int) Seat {
	if seat == Hull {
		return Seat{HP: c.Vehicles[vehicle].HP - max(s.Runs[vehicle].HP, 0)}
	}
	r, left := c.Vehicles[vehicle].Crew[seat], s.Runs[vehicle].Crew[seat]
	return Seat{HP: r.HP - left.HP, TempHP: r.TempHP - left.TempHP, Energy: r.Energy - left.Energy,
		Patches: r.Patches - left.Patches, Grenades: r.Grenades - left.Grenades, Dead: left.Dead}
}
