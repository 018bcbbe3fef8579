package creature

import (
	"slices"

	"guildhall/core/guild"
)

// FromStatBlock keeps a Hero, or anyone else, as a Standard NPC that fights with the same numbers.
func FromStatBlock(r *guild.Ruleset, b guild.StatBlock) Creature {
	c := Creature{
		Name: b.Name, Class: guild.KindNPC, Detail: Standard, Picture: b.Picture, Level: b.Level,
		Stats: b.Stats, Defense: b.Defense, HP: b.MaxHP, DefenseBonus: b.Resilience - b.Stats.Physical(),
		Melee: b.Melee - b.Stats[guild.Strength], Ranged: b.Ranged - b.Stats[guild.Dexterity],
		Energy: b.MaxEnergy, Force: b.MaxForce, Slots: b.Slots, Abilities: slices.Clone(b.Abilities),
		Size: b.Size, Fly: b.Fly, Hover: b.Hover, FourLegged: b.FourLegged,
		Face: b.Face, Mind: b.Mind,
	}
	if b.Speed != r.Combat.Move {
		c.Speed = &b.Speed
	}
	for _, s := range guild.AllSkills() {
		c.Skills[s] = b.Skills[s] - b.Stats[s.Stat()]
	}
	// The block does not part the Attack skill from the two modifiers, so what they share counts as the skill.
	shared := min(c.Melee, c.Ranged)
	c.Skills[guild.AttackSkill], c.Melee, c.Ranged = shared, c.Melee-shared, c.Ranged-shared
	for _, a := range b.Attacks {
		c.Attacks = append(c.Attacks, c.attackLike(r, a))
	}
	for _, i := range b.Routine {
		c.Attacks[i].Times++
	}
	for _, known := range b.Talents {
		t := Learn(known.Talent)
		t.Force, t.Permanent = known.Force, known.Permanent
		c.Talents = append(c.Talents, t)
	}
	return c
}

// attackLike finds the weapon class behind an attack, so that it still follows the scores, and types in what differs.
func (c *Creature) attackLike(r *guild.Ruleset, want guild.Attack) Attack {
	a := Attack{Name: want.Name, Range: want.Range, Natural: want.Unarmed, Magical: want.Magical, Damage: want.Damage}
	for _, class := range guild.AllWeaponClasses() {
		w := r.Weapons[class]
		handlesAlike := w.Range == want.Range && w.Defense == want.Defense && w.Braced == want.Braced
		if !handlesAlike || (class == guild.Unarmed && !want.Unarmed) {
			continue
		}
		if slices.Equal(w.Die.Terms, want.Damage.Terms) {
			natural := want.Unarmed && class != guild.Unarmed
			a = Attack{Name: want.Name, Weapon: &class, Natural: natural, Magical: want.Magical}
			a.Enhancement = want.Damage.Bonus - c.attack(r, a).Damage.Bonus
			break
		}
		if w.Defense != 0 || w.Braced {
			a.Weapon = &class
		}
	}
	if c.attack(r, a).ToHit != want.ToHit {
		a.ToHit = &want.ToHit
	}
	return a
}
