package chase

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
)

// Ability is something that a rider can do besides attack, with each way to do it.
type Ability struct {
	Name string
	Uses []AbilityUse
}

// AbilityUse is one command of an Ability, in words.
type AbilityUse struct {
	Label   string
	Command Command
}

// applies reports whether a Talent means anything in a chase. Those that need a map are for the GM to rule on.
func (v Vehicle) applies(o combat.TalentOption) bool {
	switch e := &o.Talent.Effect; e.Kind {
	case guild.Heals:
		return true
	case guild.AddsToHit, guild.AddsDamage, guild.AddsMeleeDamage, guild.RerollsDamage, guild.WidensCritical,
		guild.ExtendsRange, guild.MultipliesAttacks, guild.HardensFists, guild.Ambushes, guild.FollowsOn,
		guild.AddsDefense, guild.Guards, guild.Presses, guild.Armors, guild.Parries, guild.Counters, guild.Displaces,
		guild.Mirrors, guild.Regenerates, guild.GrantsTempHP, guild.Revives, guild.TurnsFortune:
		return !o.Permanent
	default:
		return !o.Permanent && e.Kind == guild.AddsSkill && e.Skill == v.skill() && e.When == ""
	}
}

// talents lists those that a rider of the active vehicle can use in a chase.
func (sc *Scene) talents(seat int) []combat.TalentOption {
	return slices.DeleteFunc(sc.engine.Talents(sc.acting(seat)),
		func(o combat.TalentOption) bool { return !sc.Vehicles[sc.Active()].applies(o) })
}

// abilityCommand is a Patch, FirstAid or UseTalent command as the engine's. Everyone aboard is within touch.
func (sc *Scene) abilityCommand(cmd Command) (combat.Command, error) {
	v, patient := sc.Active(), cmd.Shot.At
	crew := sc.Runs[v].Crew
	if !within(crew, cmd.Seat) || !within(crew, patient) && (patient != Everyone || cmd.Verb != UseTalent) {
		return combat.Command{}, errors.New("choose who does it, and for whom aboard")
	}
	c := combat.Command{Kind: combat.FirstAid, Actor: sc.acting(cmd.Seat), Target: sc.id(v, patient)}
	if cmd.Verb == Patch {
		c.Kind, c.Amount = combat.UsePatches, cmd.Amount
	}
	if cmd.Verb != UseTalent {
		return c, nil
	}
	talents := sc.talents(cmd.Seat)
	i := slices.IndexFunc(talents, func(o combat.TalentOption) bool { return o.Talent.ID == cmd.Talent })
	if i < 0 {
		return c, errors.New("choose one of the rider's Talents that a chase applies")
	}
	c.Kind, c.Talent, c.Force, c.Mode = combat.UseTalent, talents[i].Ref, cmd.Amount, guild.Sustained
	if cmd.OneShot {
		c.Mode = guild.OneShot
	}
	if c.Mass = patient == Everyone; c.Mass || talents[i].Aim == combat.AtSelf {
		c.Target = combat.Nobody
	}
	for seat := range crew {
		if c.Mass && sc.fighter(v, seat).Present() {
			c.Targets = append(c.Targets, sc.id(v, seat))
		}
	}
	return c, nil
}

func (p *step) useAbility() error {
	if err := p.during(Firing); err != nil {
		return err
	}
	c, err := p.abilityCommand(p.cmd)
	if err != nil {
		return err
	}
	return p.act(c)
}

// Abilities lists the first aid and the Talents that are open to a rider of the active vehicle.
func (sc *Scene) Abilities(seat int) []Ability {
	v, abilities := sc.Active(), []Ability{{Name: "First aid"}}
	for patient := range sc.Runs[v].Crew {
		if patient != seat && sc.fighter(v, patient).Status == combat.Dying {
			aid := Command{Verb: FirstAid, Seat: seat, Shot: Shot{At: patient}}
			abilities[0].Uses = append(abilities[0].Uses, AbilityUse{"For " + sc.Who(v, patient), aid})
		}
	}
	for _, o := range sc.talents(seat) {
		ability := Ability{Name: o.Talent.Name}
		for _, use := range o.Uses {
			ability.Uses = append(ability.Uses, sc.abilityUses(seat, o, use)...)
		}
		abilities = append(abilities, ability)
	}
	return slices.DeleteFunc(abilities, func(d Ability) bool { return len(d.Uses) == 0 })
}

// abilityUses lists one use of a Talent for each rider whom it could help.
func (sc *Scene) abilityUses(seat int, o combat.TalentOption, use combat.TalentUse) (abilityUses []AbilityUse) {
	v, t := sc.Active(), o.Talent
	cmd := Command{Verb: UseTalent, Seat: seat, Talent: t.ID, Amount: use.Force, OneShot: use.Mode == guild.OneShot}
	how := fmt.Sprintf("F%d", use.Force)
	if cmd.OneShot {
		how += " one-shot"
	}
	offer := func(patient int, what string) {
		cmd.Shot.At = patient
		c, _ := sc.abilityCommand(cmd)
		if energy, err := sc.engine.Cost(c); err == nil {
			abilityUses = append(abilityUses, AbilityUse{fmt.Sprintf("%s: %s, %d Energy", how, what, energy), cmd})
		}
	}
	switch {
	case errors.Is(use.Refusal, combat.ErrAboveForce), errors.Is(use.Refusal, combat.ErrOffered):
	case o.Aim == combat.AtSelf:
		offer(seat, t.EffectText(use.Force))
	case t.Effect.Kind != guild.Heals:
		for patient := range sc.Runs[v].Crew {
			offer(patient, t.EffectText(use.Force)+" for "+sc.Who(v, patient))
		}
	default:
		hurt := false
		for patient := range sc.Runs[v].Crew {
			f := sc.fighter(v, patient)
			switch hurt = hurt || f.Present() && f.HP < f.MaxHP; {
			case f.Status == combat.Dying && use.Force == t.MinForce: // R29
				offer(patient, fmt.Sprintf("stop %s's dying", sc.Who(v, patient)))
			case f.Status == combat.InPlay && f.HP < f.MaxHP:
				offer(patient, fmt.Sprintf("%v to %s", t.Amount(use.Force), sc.Who(v, patient)))
			}
		}
		if hurt && t.Upgraded(use.Force) {
			offer(Everyone, fmt.Sprintf("%v to all aboard", t.Second(use.Force)))
		}
	}
	return abilityUses
}

// ActiveTalents names the Talents at work aboard a vehicle: "Ada: Aim F2". A creature's permanent ones are left out.
func (sc *Scene) ActiveTalents(vehicle int) (names []string) {
	for seat := range sc.Vehicles[vehicle].Crew {
		for _, chip := range narrate.Chips(sc.engine.Engine, sc.id(vehicle, seat)) {
			x := sc.fighter(vehicle, seat).Effects[chip.Index]
			if x.Condition != guild.CustomCondition && !x.Permanent {
				names = append(names, sc.Who(vehicle, seat)+": "+chip.Label)
			}
		}
	}
	return names
}
