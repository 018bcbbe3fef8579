package creature

import (
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

func TestACreatureWithNoMindGetsOneFromWhatItIs(t *testing.T) {
	for want, c := range map[string]Creature{
		"Brute: Attacks the nearest, and fights to the end.":      {},
		"Sniper: Attacks the weakest, and fights to the end.":     {Attacks: []Attack{{Range: 60}}},
		"Skirmisher: Attacks the weakest, and fights to the end.": {Fly: 30},
		"Support: Attacks the nearest, and fights to the end.": {
			Abilities: []guild.Ability{{Healing: dice.D(1, 6), Range: 30}}},
		"Controller: Attacks the most dangerous, and fights to the end.": {
			Abilities: []guild.Ability{{Inflicts: guild.Stunned, Range: 30}}},
		"Boss: Attacks whoever hurt it, and fights to the end.": {Class: guild.KindNPC,
			Tags: []string{"Boss"}},
		"Brute: Attacks the nearest, and surrenders when its leader falls.": {Class: guild.KindNPC},
		"Brute: Attacks the nearest, and flees when half its side is down.": {Tags: []string{"animal"}},
		"Brute: Attacks the weakest, and flees at half HP.": {
			Mind: guild.Mind{Target: guild.Weakest, Morale: guild.Flees}},
	} {
		c.Defense, c.HP = 10, 20
		if m := c.StatBlock(rules).Mind; m.Role.Label()+": "+m.Summary() != want {
			t.Errorf("%+v, want %s", m, want)
		}
	}
}

func TestBossesAndNamedNPCsAreUnique(t *testing.T) {
	for _, c := range []struct {
		Creature
		want bool
	}{
		{Creature{Name: "Captain Reyes", Class: guild.KindNPC}, true},
		{Creature{Name: "Palace Guard", Class: guild.KindNPC}, false},
		{Creature{Name: "Zorblax"}, false},
		{Creature{Name: "Dragon", Tags: []string{"boss"}}, true},
		{Creature{Name: "Dragon", Tags: []string{"boss"}, Unique: new(false)}, false},
		{Creature{Name: "Reyes", Class: guild.KindMinion, Unique: new(true)}, false},
	} {
		if c.StatBlock(rules).Unique != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestAMinionKeepsItsAbilitiesAndItsFace(t *testing.T) {
	boss := Creature{Name: "Wolf", Tags: []string{"boss"}, Abilities: []guild.Ability{{Name: "Howl", Push: 5}}}
	minion := boss.Minion()
	if b := minion.StatBlock(rules); len(b.Abilities) != 1 || b.Face != boss.FaceInUse() || b.Mind.Role == guild.Boss {
		t.Errorf("%+v", b)
	}
}

func TestCheckNamesABadAbilityMindOrColour(t *testing.T) {
	rat := (&Creature{Name: "Rat"}).StatBlock(rules)
	for cause, c := range map[string]Creature{
		"trigger":         {Abilities: []guild.Ability{{When: "tuesday"}}},
		"size":            {Abilities: []guild.Ability{{Size: 41}}},
		"push":            {Abilities: []guild.Ability{{Push: -5}}},
		"number summoned": {Abilities: []guild.Ability{{Summons: guild.NewSummons(rat, 25)}}},
		"summoned creatu": {Abilities: []guild.Ability{{Summons: &guild.Summons{Count: 1}}}},
		"role":            {Mind: guild.Mind{Role: "bard"}},
	} {
		c.Name, c.HP = "Thing", 1
		if err := c.Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
