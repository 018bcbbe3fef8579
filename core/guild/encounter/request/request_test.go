package request

import (
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/record"
)

func TestReadALine(t *testing.T) {
	for line, want := range map[string]request{
		"goblin":                {0, "goblin", false},
		" 3 goblins":            {3, "goblins", false},
		"3x goblin":             {3, "goblin", false},
		"3 xenomorphs":          {3, "xenomorphs", false},
		"goblin x12":            {12, "goblin", false},
		"8 Goblin Minions":      {8, "Goblin", true},
		"2 Ogre +6/12/30 2d6+3": {2, "Ogre +6/12/30 2d6+3", false},
		"4 Rat minions +1/12/1": {4, "Rat +1/12/1", true},
		"Dominion trooper":      {0, "Dominion trooper", false},
		"3":                     {3, "", false},
		"6/12/12":               {0, "6/12/12", false},
	} {
		if got, err := read(line); err != nil || got != want {
			t.Errorf("%q is read as %+v, %v", line, got, err)
		}
	}
	for _, line := range []string{"0 goblins", "201 goblins", "goblin x 999999"} {
		if _, err := read(line); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}

type compendium struct {
	creature.Finder
	all []creature.Creature
}

func (c compendium) Get(id record.ID) (creature.Creature, error) {
	return c.all[slices.IndexFunc(c.all, func(c creature.Creature) bool { return c.ID == id })], nil
}

func TestALooseMatchIsOfferedButNotSure(t *testing.T) {
	r := guild.Rules(guild.GM)
	var all []creature.Creature
	for _, name := range []string{"Thunder Bison", "Pirate", "Battle Droid", "Dire Wolf", "Harpy", "Goblin Archer",
		"Goblin", "Orca", "Wild Orc", "Grave\u00addigger", "Lizardman", "Sword +1", "Kobold King",
		"Kobold Sneak"} {
		all = append(all, creature.Creature{Header: record.Header{ID: record.ID(name)}, Name: name, HP: 1})
	}
	all[1].Tags = []string{"sailor"}
	all[12].Unique = new(true)
	index := search.New(r, all)
	for line, want := range map[string]struct {
		first string
		sure  bool
	}{
		"3 thugs": {"Thunder Bison", false}, "3 rats": {"Pirate", false}, "2 bats": {"Battle Droid", false},
		"sailors": {"Pirate", false}, "gobiln": {"Goblin", false},
		"3 goblins": {"Goblin", true}, "gob arch": {"Goblin Archer", true}, "4 wolves": {"Dire Wolf", true},
		"2 harpies": {"Harpy", true}, "orcs": {"Wild Orc", true}, "2 gravediggers": {"Grave\u00addigger", true},
		"5 lizardmen": {"Lizardman", true}, "2 Thug +3/12/9": {"Thug", true}, "sword +1": {"Sword +1", true},
		"3 kobolds": {"Kobold Sneak", true}, "kobold king": {"Kobold King", true},
	} {
		o, err := Answer(r, index, compendium{all: all}, line)
		if err != nil {
			t.Errorf("%s: %v", line, err)
		} else if o.Entries[0].Name != want.first || o.Sure != want.sure {
			t.Errorf("%s: got %s, sure %v", line, o.Entries[0].Name, o.Sure)
		}
	}
}
