package encounter_test

import (
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

func TestAnUpdateKeepsTheEncountersOwnChanges(t *testing.T) {
	ogre := parsed(t, "Ogre +4/12/30")
	g := encounter.NewGroup(rules, ogre, 1)
	damage, _ := dice.Parse("3d6")
	g.Creature.Name, g.Creature.HP = "Grum", 45
	g.Creature.SetToHit(rules, 7)
	g.Creature.SetDamage(rules, damage)

	ogre.Notes = "Slow"
	g.Decline(ogre)
	ogre.HP, ogre.Defense, ogre.Detail = 35, 14, creature.Standard
	ogre.Attacks = []creature.Attack{{Name: "Club"}}
	g.Update(rules, ogre)
	c := &g.Creature
	if n := c.Numbers(rules); c.Name != "Grum" || n.String() != "+7/14/45" || n.Damage.String() != "3d6" ||
		c.Notes != "Slow" || len(c.Attacks) != 1 || c.Attacks[0].Name != "Club" || g.Outdated(ogre) {
		t.Errorf("%v: %+v", n, c)
	}
	ogre.Defense = 16
	if g.Update(rules, ogre); c.Defense != 16 || c.HP != 45 || !ogre.Attacks[0].Damage.IsZero() {
		t.Errorf("a second update gives %+v from %+v", c, ogre)
	}
}

func TestWithoutItsBaseOnlyAnUntouchedCopyCanBeUpdatedUnasked(t *testing.T) {
	ogre := parsed(t, "Ogre +4/12/30")
	plain, tuned := encounter.NewGroup(rules, ogre, 1), encounter.NewGroup(rules, ogre, 1)
	plain.Base, tuned.Base, tuned.Creature.HP, ogre.Defense = nil, nil, 45, 14
	plain.Decline(ogre)
	if c, kept := plain.Updated(rules, ogre); !kept || c.Defense != 14 {
		t.Errorf("the untouched copy: %+v, %v", c, kept)
	}
	if _, kept := tuned.Updated(rules, ogre); kept {
		t.Error("the tuning is said to be kept")
	}
}
