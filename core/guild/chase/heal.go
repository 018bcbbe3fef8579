package chase

import (
	"cmp"
	"errors"
	"slices"

	"guildhall/core/dice"
)

const maxPatches = 99

// patch spends an attack action on Trauma Patches.
func (p *play) patch() error {
	if err := p.during(Firing); err != nil {
		return err
	}
	v, count, patient := p.Active(), p.cmd.Amount, p.cmd.Shot.At
	crew := p.Runs[v].Crew
	if !within(crew, p.cmd.Seat) || !within(crew, patient) || crew[patient].Dead || count < 1 || count > maxPatches {
		return errors.New("choose who uses how many patches, on someone alive and aboard")
	}
	seat := &crew[p.cmd.Seat]
	if err := p.checkAction(p.cmd.Seat, rule{count > seat.Patches, p.Who(v, p.cmd.Seat) + " has too few patches."}); err != nil {
		return err
	}
	seat.Attacks, seat.Patches = 0, max(seat.Patches-count, 0)
	p.heal([]int{patient}, p.Rules.Combat.Patch.Times(count), "")
	return nil
}

// heal rolls once for some of those aboard the active vehicle, with a Talent or else with patches.
// For the dying it only stops the dying (R29).
func (p *play) heal(patients []int, amount dice.Expr, talent string) {
	v := p.Active()
	var rolled dice.Result
	if slices.ContainsFunc(patients, func(seat int) bool { return !p.dying(p.State, v, seat) }) {
		rolled = amount.Roll(&p.roller)
	}
	for _, seat := range patients {
		if p.dying(p.State, v, seat) {
			p.aid(place{v, p.cmd.Seat}, place{v, seat}, cmp.Or(talent, "a Trauma Patch"))
			continue
		}
		hp := min(max(p.Runs[v].Crew[seat].HP, 0)+rolled.Total, p.Vehicles[v].Crew[seat].Block.MaxHP)
		p.log(Event{Kind: Healed, Vehicle: v, Seat: p.cmd.Seat, Other: v, OtherSeat: seat, Text: talent,
			Damage: rolled.Expr, Faces: rolled.Faces, From: rolled.Total, Left: hp})
		p.setHP(v, seat, hp)
	}
}
