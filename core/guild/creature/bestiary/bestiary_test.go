package bestiary

import (
	"slices"
	"strings"
	"testing"

	"guildhall/assets/gameicons"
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
		if b.Mind.Role == guild.Boss {
			n.HP = row.HP.High // it has the HP of a whole encounter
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
	if len(ids) < 150 {
		t.Errorf("only %d creatures", len(ids))
	}
	for _, setting := range []string{"fantasy", "western", "cyberpunk", "space", "superhero", "horror", "multiverse"} {
		if got := slices.Compact(slices.Sorted(slices.Values(tiers[setting]))); len(got) != 3 {
			t.Errorf("%s has tiers %v", setting, got)
		}
	}
}

func TestNoAbilityIsOnlyTextAndNoTwoCreaturesPlayAlike(t *testing.T) {
	plays := map[string]string{}
	for _, c := range All() {
		var parts []string
		for _, a := range c.Abilities {
			if !a.Runs() {
				t.Errorf("%s's %s is only text", c.Name, a.Name)
			}
			parts = append(parts, a.Summary())
		}
		for _, known := range c.Talents {
			parts = append(parts, string(known.ID))
		}
		play := strings.Join(slices.Sorted(slices.Values(parts)), "; ")
		if twin, taken := plays[play]; taken {
			t.Errorf("%s and %s both have only %s", twin, c.Name, play)
		}
		plays[play] = c.Name
	}
}

func TestItHasEverydayFolkMinionsAndBosses(t *testing.T) {
	var names []string
	minions, bosses := map[int]bool{}, 0
	for _, c := range All() {
		if names = append(names, record.Fold(c.Name)); c.Class == guild.KindMinion {
			minions[c.Tier(rules)] = true
		}
		if slices.Contains(c.Tags, "boss") {
			bosses++
		}
		if f := c.FaceInUse(); len(gameicons.Names()) > 0 && f.Outline() == "" {
			t.Errorf("%s has no icon %q", c.Name, f.Icon)
		}
	}
	for name := range strings.SplitSeq("thug,guard,bandit,cultist,soldier,police officer,commoner,wolf", ",") {
		if !slices.Contains(names, name) {
			t.Errorf("there is no %s", name)
		}
	}
	if len(minions) != 3 || bosses < 21 {
		t.Errorf("minions of tiers %v, and %d bosses", minions, bosses)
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
