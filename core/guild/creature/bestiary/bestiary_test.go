package bestiary

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/record"
)

var rules = guild.Rules(guild.GM)

func TestEachCreatureKeepsToItsTierOrSaysWhy(t *testing.T) {
	for _, e := range entries() {
		n, b, row := e.Numbers(rules), e.StatBlock(rules), rules.Tiers[e.Tier-1]
		within := func(v int, band guild.Band, open bool) bool {
			return v >= band.Low && (v <= band.High || open && e.Tier == 3)
		}
		inLine := n.Tier == e.Tier && within(n.Attack, row.Attack, true) &&
			within(n.Defense, row.Defense, false) && within(n.HP, row.HP, true)
		// The book's own Giant flies at F3 in tier I.
		inLine = inLine && (b.MaxForce <= row.Force.High || e.Name == "Giant")
		if inLine == (e.Exception != "") {
			t.Errorf("%s, tier %d: %v, F%d, tier %d, exception %q", e.Name, e.Tier, n, b.MaxForce, n.Tier, e.Exception)
		}
	}
}

func TestEachCreatureIsWhole(t *testing.T) {
	ids, names, tiers := map[record.ID]bool{}, map[string]bool{}, map[string][]int{}
	for _, c := range All() {
		if ids[c.ID] || names[c.Name] || !strings.HasPrefix(string(c.ID), IDPrefix) {
			t.Errorf("%s repeats an ID or a name, or lacks the prefix", c.ID)
		}
		ids[c.ID], names[c.Name] = true, true
		tiers[c.Setting] = append(tiers[c.Setting], c.Tier(rules))
		if c.Flavour == "" || c.Tactics == "" || len(c.Talents)+len(c.Abilities) == 0 {
			t.Errorf("%s lacks flavour, tactics or a trick of its own", c.Name)
		}
		if err := c.Check(); err != nil {
			t.Errorf("%s: %v", c.Name, err)
		}
		for _, known := range c.Talents {
			if entry, ok := rules.Talent(known.ID); !ok ||
				known.Permanent && !slices.Contains(entry.Forces(), known.Force) {
				t.Errorf("%s cannot have %s", c.Name, known.Text(rules))
			}
		}
	}
	if len(ids) < 60 {
		t.Errorf("only %d creatures", len(ids))
	}
	for _, setting := range []string{"fantasy", "western", "cyberpunk", "space", "superhero", "horror", "multiverse"} {
		if got := slices.Compact(slices.Sorted(slices.Values(tiers[setting]))); len(got) != 3 {
			t.Errorf("%s has tiers %v", setting, got)
		}
	}
}

func TestTheBooksCreatures(t *testing.T) {
	giant, _ := Original("bestiary-giant")
	if n := giant.Numbers(rules); n.String() != "+6/12/12" || n.Damage.String() != "d12" ||
		giant.Stats != (guild.Stats{8, -1, 3, 0, -3, -2}) || giant.Talents[0].Text(rules) != "Fly F3 (permanent)" {
		t.Errorf("the Giant is %+v", giant)
	}
	if goblin, _ := Original("bestiary-goblin-scrapper"); goblin.Numbers(rules).String() != "+3/14/8" {
		t.Errorf("the Goblin Scrapper is %v", goblin.Numbers(rules))
	}
	dragon, _ := Original("bestiary-red-dragon")
	b := dragon.StatBlock(rules)
	if fire := b.Abilities[0]; !slices.Equal(b.Routine, []int{0, 0, 1}) || fire.Damage.String() != "2d6" ||
		fire.Every != 3 ||
		dragon.Skills[guild.AttackSkill] >= 0 {
		t.Errorf("the dragon is %+v", b)
	}
}

func TestEditingACopyLeavesTheOriginal(t *testing.T) {
	c, _ := Original("bestiary-red-dragon")
	c.Revision = 7
	if got := OriginOf(&c); got != Untouched {
		t.Errorf("before: %s", got)
	}
	c.Attacks[0].Name = "Tickle"
	if got := OriginOf(&c); got != Edited {
		t.Errorf("after: %s", got)
	}
}
