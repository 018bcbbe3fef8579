package chase

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
)

// Deed is something that a rider can do besides attack, with each way to do it.
type Deed struct {
	Name string
	Ways []Way
}

// Way is one command of a Deed, in words.
type Way struct {
	Label   string
	Command Command
}

// Deeds lists the first aid and the Talents that are open to a rider of the active vehicle.
func (c *Chase) Deeds(s State, seat int) []Deed {
	v := s.Active()
	aid := Deed{Name: "First aid"}
	for patient := range s.Runs[v].Crew {
		if patient != seat && c.dying(s, v, patient) {
			aid.Ways = append(aid.Ways, Way{"For " + c.Who(v, patient), Command{Verb: FirstAid, Seat: seat, Shot: Shot{At: patient}}})
		}
	}
	deeds, talents := []Deed{aid}, c.Vehicles[v].Crew[seat].Block.Talents
	for i := range talents {
		if k := &talents[i]; c.Vehicles[v].applies(k) {
			deeds = append(deeds, Deed{k.Talent.Name, c.ways(s, seat, k)})
		}
	}
	return slices.DeleteFunc(deeds, func(d Deed) bool { return len(d.Ways) == 0 })
}

func (c *Chase) ways(s State, seat int, k *guild.KnownTalent) (ways []Way) {
	v, t := s.Active(), &k.Talent
	offer := func(cmd Command, what string) {
		ways = append(ways, Way{fmt.Sprintf("%s: %s, %d Energy", cmd.way(), what, c.price(k, cmd)), cmd})
	}
	for _, force := range t.Forces() {
		cmd := Command{Verb: UseTalent, Seat: seat, Talent: t.ID, Amount: force}
		switch {
		case force > c.Vehicles[v].Crew[seat].Block.MaxForce:
		case t.Effect.Kind == guild.Heals:
			for patient, now := range s.Runs[v].Crew {
				if cmd.Shot.At = patient; c.dying(s, v, patient) {
					offer(cmd, fmt.Sprintf("stop %s's dying", c.Who(v, patient)))
				} else if !now.Dead && now.HP < c.Vehicles[v].Crew[patient].Block.MaxHP {
					offer(cmd, fmt.Sprintf("%v to %s", t.Amount(force), c.Who(v, patient)))
				}
			}
			if cmd.Shot.At = Everyone; t.Upgraded(force) && len(ways) > 0 {
				offer(cmd, fmt.Sprintf("%v to all aboard", t.Second(force)))
			}
		default:
			for _, cmd.OneShot = range []bool{false, true} {
				if t.Allows(cmd.mode()) {
					offer(cmd, t.EffectText(force))
				}
			}
		}
	}
	return ways
}

// way is a use of a Talent in short: "F2", "F1 one-shot".
func (cmd Command) way() string {
	if cmd.OneShot {
		return fmt.Sprintf("F%d one-shot", cmd.Amount)
	}
	return fmt.Sprintf("F%d", cmd.Amount)
}

// AtWork names the Talents at work aboard a vehicle: "Ada: Aim F2".
func (c *Chase) AtWork(s State, vehicle int) (names []string) {
	for seat := range c.Vehicles[vehicle].Crew {
		for _, w := range c.boostsOn(s, vehicle, seat) {
			if !w.known.Permanent {
				names = append(names, fmt.Sprintf("%s: %s %s", c.Who(vehicle, seat), w.known.Talent.Name, Command{Amount: w.Force, OneShot: w.OneShot}.way()))
			}
		}
	}
	return names
}
