package encounter

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
)

// IsUnique reports whether the group is of someone of whom there is only one. Minions never are.
func (g *Group) IsUnique(r *guild.Ruleset) bool { return g.Minions == 0 && g.Creature.IsUnique(r) }

// CheckUnique refuses to add several of a unique creature, or one beside one of the same name.
func (g *Group) CheckUnique(r *guild.Ruleset, present []string) error {
	const remedy = "to have several, untick Unique in the creature"
	switch name := g.Creature.Title(); {
	case !g.IsUnique(r):
	case g.Count > 1:
		return fmt.Errorf("there is only one %s; %s", name, remedy)
	case slices.Contains(present, name):
		return fmt.Errorf("%s is already here; %s", name, remedy)
	}
	return nil
}

// Admit is Join for the GM's own picks, which must pass CheckUnique.
func (e *Encounter) Admit(r *guild.Ruleset, groups ...Group) error {
	for _, g := range groups {
		var present []string
		for i := range e.Groups {
			if e.Groups[i].Count > 0 {
				present = append(present, e.Groups[i].Title())
			}
		}
		if err := g.CheckUnique(r, present); err != nil {
			return err
		}
		e.Join(g)
	}
	return nil
}
