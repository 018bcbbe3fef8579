package balance

import (
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

func TestReadyAbilitiesRunAndGrowWithTheTier(t *testing.T) {
	first, third := ReadyAbilities(rules, 1), ReadyAbilities(rules, 3)
	if len(first) < 60 {
		t.Errorf("only %d", len(first))
	}
	for i := range first {
		low, high := first[i].Ability, third[i].Ability
		bearer := creature.Creature{Name: "Bearer", HP: 1, Abilities: []guild.Ability{low, high}}
		if err := bearer.Check(); err != nil || !low.Runs() || !slices.Contains(guild.AllRoles(), first[i].Role) {
			t.Errorf("%s: %v", low.Name, err)
		}
		if !low.Damage.IsZero() && high.Damage.Mean() <= low.Damage.Mean() ||
			low.SaveTN > 0 && high.SaveTN <= low.SaveTN {
			t.Errorf("%s is %q at tier I and %q at tier III", low.Name, low.Summary(), high.Summary())
		}
	}
}

func TestGenerateDrawsOnTheReadyAbilitiesOfItsRole(t *testing.T) {
	ready := ReadyAbilities(rules, 2)
	for _, role := range guild.AllRoles() {
		c := Generate(rules, 2, role, 7)
		for _, a := range c.Abilities {
			same := func(r ReadyAbility) bool { return r.Role == role && r.Ability.Summary() == a.Summary() }
			if !slices.ContainsFunc(ready, same) {
				t.Errorf("a %s has %s", role, a.Name)
			}
		}
		if len(c.Abilities) < 2 || c.MindInUse(rules).Role != role {
			t.Errorf("a %s is %+v", role, c)
		}
	}
}
