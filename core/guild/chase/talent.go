package chase

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
)

// applies reports whether a chase knows what to do with a Talent. The rest are for the GM to rule on.
func (v Vehicle) applies(k *guild.KnownTalent) bool {
	switch e := &k.Talent.Effect; e.Kind {
	case guild.Heals:
		return true
	case guild.AddsToHit, guild.AddsDamage, guild.AddsMeleeDamage, guild.RerollsDamage, guild.WidensCritical, guild.ExtendsRange, guild.MultipliesAttacks:
		return !k.Permanent
	default:
		return !k.Permanent && v.drivenBy(e)
	}
}

func (c *Chase) price(k *guild.KnownTalent, cmd Command) int {
	if k.Permanent {
		return 0
	}
	return c.Rules.Energy(&k.Talent, cmd.Amount, cmd.mode())
}

func (cmd Command) mode() guild.Mode {
	if cmd.OneShot {
		return guild.OneShot
	}
	return guild.Sustained
}

func (p *play) useTalent() error {
	if err := p.during(Firing); err != nil {
		return err
	}
	v, cmd := p.Active(), p.cmd
	if !within(p.Runs[v].Crew, cmd.Seat) {
		return errors.New("there is no such rider")
	}
	k := p.Vehicles[v].Crew[cmd.Seat].known(cmd.Talent)
	if k == nil || !p.Vehicles[v].applies(k) || !slices.Contains(k.Talent.Forces(), cmd.Amount) || !k.Talent.Allows(cmd.mode()) {
		return errors.New("choose one of the rider's Talents that a chase applies, and a way to use it")
	}
	t, price := &k.Talent, p.price(k, cmd)
	if err := cmp.Or(p.activate(v, cmd.Seat, *t, cmd.Amount, price), p.spendOn(t)); err != nil {
		return err
	}
	p.log(Event{Kind: TalentUsed, Vehicle: v, Seat: cmd.Seat, From: price, Text: t.Name + " " + cmd.way()})
	if t.Effect.Kind == guild.Heals {
		return p.healWith(t)
	}
	return p.boost(t)
}

// spendOn takes the activation or action that a Talent needs.
func (p *play) spendOn(t *guild.Talent) error {
	seat := &p.Runs[p.Active()].Crew[p.cmd.Seat]
	var err error
	if t.Group == guild.CombatTalent {
		err = p.forbid(rule{seat.Activations >= p.Rules.Combat.Activations, "This turn's activations are spent."})
		seat.Activations++
	}
	if t.Action == guild.AttackAction || t.Action == guild.MoveAndAttack {
		err = cmp.Or(err, p.checkAction(p.cmd.Seat))
		seat.Attacks = 0
	}
	if t.Action == guild.MoveAction || t.Action == guild.MoveAndAttack {
		err = cmp.Or(err, p.spendMove(p.cmd.Seat))
	}
	return err
}

// spendMove takes the move action of a rider of the active vehicle, who has it for anything but moving.
func (p *play) spendMove(seat int) error {
	v := p.Active()
	now, name := &p.Runs[v].Crew[seat], p.Who(v, seat)
	err := p.forbid(
		rule{now.HP < 0 || now.HP == 0 && !p.Vehicles[v].Crew[seat].hero(), name + " is down."},
		rule{now.MoveSpent, name + " has spent this turn's move action."})
	now.MoveSpent = true
	return err
}

func (p *play) healWith(t *guild.Talent) error {
	crew, at, force := p.Runs[p.Active()].Crew, p.cmd.Shot.At, p.cmd.Amount
	switch {
	case at == Everyone && t.Upgraded(force):
		var living []int
		for seat := range crew {
			if !crew[seat].Dead {
				living = append(living, seat)
			}
		}
		p.heal(living, t.Second(force), t.Name)
	case within(crew, at) && !crew[at].Dead:
		p.heal([]int{at}, t.Amount(force), t.Name)
	default:
		return errors.New("choose someone alive and aboard to heal")
	}
	return nil
}

// boost puts a Talent to work, in place of an earlier use of it.
func (p *play) boost(t *guild.Talent) error {
	v, cmd := p.Active(), p.cmd
	run, slots := &p.Runs[v], 0
	attacks := p.attacksInAction(p.State, v, cmd.Seat)
	var rules []rule
	for _, w := range p.boostsOn(p.State, v, cmd.Seat) {
		other := &w.known.Talent
		rules = append(rules, rule{t.Clashes(other), fmt.Sprintf("%s cannot be used with %s.", t.Name, other.Name)},
			rule{other.ID == t.ID && w.Force >= cmd.Amount && (cmd.OneShot || !w.OneShot), t.Name + " is already at work."})
		if other.ID != t.ID && other.Group == guild.CombatTalent && !w.OneShot && !w.known.Permanent {
			slots++
		}
	}
	if err := p.forbid(append(rules,
		rule{t.Group == guild.CombatTalent && !cmd.OneShot && slots >= p.Vehicles[v].Crew[cmd.Seat].Block.Slots, "Every slot is taken."})...); err != nil {
		return err
	}
	run.Boosts = append(slices.DeleteFunc(run.Boosts, func(b Boost) bool { return b.Seat == cmd.Seat && b.Talent == t.ID }),
		Boost{Seat: cmd.Seat, Talent: t.ID, Force: cmd.Amount, OneShot: cmd.OneShot})
	// Multi-attack lengthens an attack action that is still whole.
	if seat := &run.Crew[cmd.Seat]; seat.Attacks == attacks {
		seat.Attacks = p.attacksInAction(p.State, v, cmd.Seat)
	}
	return nil
}
