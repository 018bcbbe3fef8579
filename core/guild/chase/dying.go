package chase

import (
	"errors"
	"slices"

	"guildhall/core/guild"
)

// place is one rider's seat in one vehicle.
type place struct{ vehicle, seat int }

func (c *Chase) dying(s State, vehicle, seat int) bool {
	now := s.Runs[vehicle].Crew[seat]
	return now.HP < 0 && !now.Dead && c.Vehicles[vehicle].Crew[seat].hero()
}

// bleedAboard is the end of a turn for the dying in one vehicle (R14).
func (p *play) bleedAboard(vehicle int) {
	r := p.Rules.Combat.Dying
	for seat, rider := range p.Vehicles[vehicle].Crew {
		if !p.dying(p.State, vehicle, seat) {
			continue
		}
		now := &p.Runs[vehicle].Crew[seat]
		e := p.score(Event{Kind: Bled, Vehicle: vehicle, Seat: seat, Natural: p.d20(), Target: guild.Target{TN: r.TN},
			Bonus: guild.Sum{}.With("Endurance", rider.Block.Stats[guild.Endurance])})
		p.setHP(vehicle, seat, now.HP-r.Bleed)
		now.Clock = r.Count(now.Clock, e.Amount > 0)
		e.From, e.Left = now.Clock, now.HP
		if p.log(e); now.Clock > r.Die {
			now.Dead = true
			p.log(Event{Kind: Died, Vehicle: vehicle, Seat: seat})
		} else if e.Amount > 0 {
			p.showDie(place{vehicle, seat})
		}
	}
}

// showDie settles whether a Hero whose dying has stopped is stable at 0 HP, or dead. As on the board, it is rolled only now.
func (p *play) showDie(at place) {
	now := &p.Runs[at.vehicle].Crew[at.seat]
	e := Event{Kind: Stabilized, Vehicle: at.vehicle, Seat: at.seat, From: p.roller.Roll(p.Rules.Combat.Dying.Die), Amount: now.Clock}
	if now.Dead = e.From < now.Clock; now.Dead {
		e.Kind = Died
	} else {
		p.setHP(at.vehicle, at.seat, 0)
	}
	p.log(e)
}

func (p *play) aid(helper, patient place, with string) {
	p.log(Event{Kind: Aided, Vehicle: helper.vehicle, Seat: helper.seat, Other: patient.vehicle, OtherSeat: patient.seat, Text: with})
	p.showDie(patient)
}

func (p *play) firstAid() error {
	if err := p.during(Firing); err != nil {
		return err
	}
	v, helper, patient := p.Active(), p.cmd.Seat, p.cmd.Shot.At
	if crew := p.Runs[v].Crew; !within(crew, helper) || !within(crew, patient) || helper == patient || !p.dying(p.State, v, patient) {
		return errors.New("choose who gives first aid, to someone aboard who is dying")
	}
	if err := p.spendMove(helper); err != nil {
		return err
	}
	p.aid(place{v, helper}, place{v, patient}, "first aid")
	return nil
}

// rollItOut settles the dying once the chase is over. Each round, every Hero who can move gives first aid to the one
// with the highest count, and the rest bleed. With no Hero left standing, nobody gives any.
func (p *play) rollItOut() {
	for {
		var helpers, patients []place
		standing := false
		for v, vehicle := range p.Vehicles {
			for seat, rider := range vehicle.Crew {
				if hp := p.Runs[v].Crew[seat].HP; p.dying(p.State, v, seat) {
					patients = append(patients, place{v, seat})
				} else if rider.hero() && hp >= 0 {
					helpers, standing = append(helpers, place{v, seat}), standing || hp > 0
				}
			}
		}
		if len(patients) == 0 {
			return
		}
		count := func(at place) int { return p.Runs[at.vehicle].Crew[at.seat].Clock }
		slices.SortStableFunc(patients, func(a, b place) int { return count(b) - count(a) })
		for i := 0; standing && i < min(len(helpers), len(patients)); i++ {
			p.aid(helpers[i], patients[i], "first aid")
		}
		for v := range p.Vehicles {
			p.bleedAboard(v)
		}
	}
}
