package creature

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/face"
)

// checkAbility names the first part of an ability that is past a limit, or that no rule knows.
func checkAbility(a *guild.Ability) error {
	between := func(what string, low, high int, values ...int) error {
		if slices.Min(values) < low || slices.Max(values) > high {
			return fmt.Errorf("an ability's %s must be from %d to %d", what, low, high)
		}
		return nil
	}
	phase := cmp.Or(a.Phase, &guild.Phase{})
	err := cmp.Or(
		oneOf("trigger", a.When, guild.AllTriggers()),
		between("size", 0, guild.MaxAreaSize, a.Size),
		between("push, pull and teleport", 0, MaxFeet, a.Push, a.Pull, a.Teleport),
		between("turns, rounds and uses", 0, MaxEvery, a.Turns, a.Zone, a.Uses),
		between("bonus", -MaxScore, MaxScore, a.Bonus.ToHit, a.Bonus.Damage, a.Bonus.Defense),
		between("phase", -MaxScore, MaxScore, phase.ToHit, phase.Damage, phase.Defense, phase.Speed),
		between("phase's HP", 0, MaxScore, phase.HP))
	if s := a.Summons; s != nil && err == nil {
		if s.Block.Name == "" || len(s.Block.Attacks) == 0 {
			return errors.New("a summoned creature needs a name and an attack")
		}
		for _, own := range s.Block.Abilities {
			if own.Summons != nil {
				return fmt.Errorf("%.40q is summoned, so it cannot summon", s.Block.Name)
			}
			err = cmp.Or(err, checkAbility(&own))
		}
		err = cmp.Or(err, between("number summoned", 1, guild.MaxSummoned, s.Count))
	}
	return err
}

// CheckBehaviour is the part of Check that holds for any creature, even a Hero who is kept as one: its abilities,
// mind and colour. It allows any icon, since a program built without the icons knows none.
func (c *Creature) CheckBehaviour() error {
	if len(c.Abilities) > MaxEntries {
		return fmt.Errorf("a creature can have %d abilities, not %d", MaxEntries, len(c.Abilities))
	}
	for i := range c.Abilities {
		if err := checkAbility(&c.Abilities[i]); err != nil {
			return err
		}
	}
	m := c.Mind
	return cmp.Or(
		oneOf("role", cmp.Or(m.Role, guild.Brute), guild.AllRoles()),
		oneOf("target", cmp.Or(m.Target, guild.Nearest), guild.AllTargetChoices()),
		oneOf("morale", cmp.Or(m.Morale, guild.Flees), guild.AllMorales()),
		oneOf("breaking point", cmp.Or(m.Breaks, guild.WhenAtHalfHP), guild.AllBreakingPoints()),
		oneOf("colour", cmp.Or(c.Colour, face.Colours()[0]), face.Colours()))
}
